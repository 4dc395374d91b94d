"""The five studies' questions and conclusions, from their figures' CSV files alone."""

from pathlib import Path

import pandas as pd

from triadwalk.studies.reach import answer as reach
from triadwalk.studies.readings import answer as readings
from triadwalk.studies.shorter_walks import answer as shorter_walks
from triadwalk.studies.threshold import answer as threshold
from triadwalk.studies.window import answer as window
from triadwalk.tidy import read_csv

STUDIES = {
    "readings": readings,
    "threshold": threshold,
    "shorter_walks": shorter_walks,
    "window": window,
    "reach": reach,
}


def conclusions(folder: Path) -> list[tuple[str, str]]:
    """Pairs of a question and its answer, as plain text. `folder` is results/beyond or a copy."""
    return [(study.QUESTION, study.answer(_data(folder, name))) for name, study in STUDIES.items()]


def section(folder: Path) -> dict[str, object]:
    """What templates/studies.html needs."""
    answers = zip(STUDIES, conclusions(folder), strict=True)
    return {
        "answers": {f"beyond/{name}": answer for name, (_, answer) in answers},
        "unreached": readings.unreached(_data(folder, "readings")),
    }


def _data(folder: Path, name: str) -> pd.DataFrame:
    return read_csv(folder / f"{name}.csv", text=("input", "not_run"))
