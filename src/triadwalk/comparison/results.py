"""The files of a comparison: the data that it simulates, and the exhibits drawn from them."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from triadwalk.support.csv_files import read_csv, write_csv
from triadwalk.support.files import write_text

COLUMNS = {
    "ranking": "model label parameters graphs score low high own_high rank level_with "
    "tests passed good note",
    "statistics": "model statistic fitted graphs real mean sd low high z p",
    "curves": "curve model x mean low high",
    "replicates": "model replicate statistic value",
}
DATA_FILES = ("network.json", *(f"{name}.csv" for name in COLUMNS))
EXHIBIT_FILES = (
    *(
        f"{table}.{form}"
        for table in ("ranking", "fitted", "tests", "power_law")
        for form in ("csv", "md", "tex")
    ),
    *(
        f"{figure}.{form}"
        for figure in ("distributions", "ranges")
        for form in ("png", "pdf", "csv")
    ),
    "methods.md",
    "methods.tex",
)
# In the curves, the network itself and its fitted power law stand beside the models.
REAL, POWER_LAW = "network", "power_law"
# Among nine skewed statistics, a true model often has one past 3 but seldom one past this.
LARGEST_GOOD_Z = 5
# A model whose graphs vary wildly cannot be rejected, but that does not make it good.
LARGEST_GOOD_SCORE = 0.15
# Large graphs vary so little that the fits' own tolerance would fail a true model.
NEGLIGIBLE_SCORE = 0.02


@dataclass(frozen=True)
class Comparison:
    """`network` holds the name, notes, conclusion, power-law verdict and methods paragraph."""

    network: dict[str, Any]
    ranking: pd.DataFrame
    statistics: pd.DataFrame
    curves: pd.DataFrame
    replicates: pd.DataFrame

    def save(self, folder: str | Path) -> None:
        for name in COLUMNS:
            write_csv(getattr(self, name), Path(folder, f"{name}.csv"))
        text = json.dumps(self.network, indent=2, ensure_ascii=False, allow_nan=False)
        write_text(Path(folder, "network.json"), text + "\n")

    @classmethod
    def load(cls, folder: str | Path) -> "Comparison":
        network = json.loads(Path(folder, "network.json").read_text(encoding="utf-8"))
        text = ("parameters", "level_with", "note")
        frames = {name: read_csv(Path(folder, f"{name}.csv"), text) for name in COLUMNS}
        frames["ranking"] = frames["ranking"].fillna(dict.fromkeys(text, ""))
        return cls(network, **frames)


def frame(name: str, rows: list[dict[str, Any]]) -> pd.DataFrame:
    """Keep a file's columns even when it has no rows."""
    return pd.DataFrame(rows, columns=COLUMNS[name].split())
