"""The CSV files that stages hand each other."""

import re
from collections.abc import Mapping
from pathlib import Path

import pandas as pd

from triadwalk.support.files import replacing

NOT_FETCHED = "not fetched"
NO_FIT = "no edges to fit"
_FORMULA_START = r"[=+\-@\t\r]"


def write_csv(frame: pd.DataFrame, path: str | Path) -> None:
    """Write ten significant digits, and text in a form that no spreadsheet runs as a formula."""
    text = frame.select_dtypes(["object", "str"]).columns
    safe = frame.assign(**{name: frame[name].map(_cell) for name in text})
    with replacing(path) as scratch:
        safe.to_csv(scratch, index=False, float_format="%.10g", lineterminator="\n")


def write_each(frames: Mapping[str, pd.DataFrame], paths: Mapping[str, str], **labels: str) -> None:
    """Write each frame to the path of the same name, with a leading column for each label."""
    for name, frame in frames.items():
        write_csv(frame.assign(**labels)[[*labels, *frame]], paths[name])


def read_csv(path: str | Path, text: tuple[str, ...] = ()) -> pd.DataFrame:
    """Only an empty cell is missing. Columns that name things, and those in `text`, stay text."""
    names = dict.fromkeys(("dataset", "network", "row", *text), "str")
    frame = pd.read_csv(path, dtype=names, keep_default_na=False, na_values=[""])
    for name in frame.select_dtypes("str").columns:
        frame[name] = frame[name].str.replace(f"^'(?='*{_FORMULA_START})", "", regex=True)
    return frame


def _cell(value: object) -> object:
    if isinstance(value, float):
        return "" if pd.isna(value) else f"{value:.10g}"
    if isinstance(value, str) and re.match(f"'*{_FORMULA_START}", value):
        return value if re.fullmatch(r"-[\d.]+", value) else f"'{value}"
    return value
