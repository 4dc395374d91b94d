"""What a comparison finds, and the files that hold it."""

import json
import math
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from triadwalk.comparison.answer import COPY, MECHANISM
from triadwalk.comparison.effort import Effort
from triadwalk.comparison.score import GOOD, NOT_GOOD, PARTS
from triadwalk.errors import TriadwalkError
from triadwalk.support.csv_files import read_csv, write_csv
from triadwalk.support.files import write_text
lazy from triadwalk.comparison.folder import write_report

FORMAT = 2
PART_COLUMNS = [f"part_{part}" for part in PARTS]
COLUMNS = {
    "ranking": [
        *("model", "label", "kind", "rank", "score", "low", "high", "likeness", "good"),
        *(*PART_COLUMNS, "fitted_parts", "level_with", "reached", "parameters", "graphs"),
        *("tests", "passed", "note"),
    ],
    "parameters": ["model", "parameter", "value", "low", "high"],
    "statistics": [
        *("model", "statistic", "fitted", "graphs", "real", "mean", "sd", "low", "high", "z", "p")
    ],
    "curves": ["curve", "model", "x", "mean", "low", "high"],
    "replicates": ["model", "replicate", "statistic", "value"],
}
MAY_BE_EMPTY = ("likeness", "fitted_parts", "level_with", "parameters", "note")
# In the curves, the network itself and its fitted power law stand beside the models.
REAL, POWER_LAW = "network", "power_law"


@dataclass(frozen=True, repr=False)
class Comparison:
    """One network against several models.

    Attributes
    ----------
    network : its name and size, the conclusion, notes, power-law verdict and methods paragraph.
    ranking : a row a model, with its score and the parts of the score. Mechanisms come first.
    parameters : a row a model and fitted parameter, with its range.
    statistics : a row a model and statistic, with the network's value and the ensemble's.
    curves : the distributions that the figure draws.
    replicates : every statistic of every simulated graph.
    """

    network: dict[str, Any]
    ranking: pd.DataFrame
    parameters: pd.DataFrame
    statistics: pd.DataFrame
    curves: pd.DataFrame
    replicates: pd.DataFrame

    @property
    def effort(self) -> Effort:
        return Effort(**self.network["effort"])

    def __repr__(self) -> str:
        return f"{self.network['name']}: {self.network['conclusion']}"

    def write_report(self, folder: str | Path, force: bool = False) -> Path:
        """Write what `triadwalk compare` writes, and return the path of the page."""
        return Comparisons({self.network["name"]: self}).write_report(folder, force)

    def save(self, folder: str | Path) -> None:
        """Write DATA_FILES."""
        for name in COLUMNS:
            write_csv(getattr(self, name), Path(folder, f"{name}.csv"))
        text = json.dumps(self.network, indent=2, ensure_ascii=False, allow_nan=False)
        write_text(Path(folder, "network.json"), text + "\n")

    @classmethod
    def load(cls, folder: str | Path) -> Comparison:
        def read(name: str) -> pd.DataFrame:
            frame = read_csv(
                Path(folder, f"{name}.csv"), (*MAY_BE_EMPTY, "model", "label", "statistic")
            )
            return frame.fillna(dict.fromkeys(MAY_BE_EMPTY, ""))

        try:
            network = json.loads(Path(folder, "network.json").read_bytes())
            frames = {name: read(name) for name in COLUMNS if name != "parameters"}
            if "format" not in network:
                return _from_format_1(network, frames)
            return cls(network, parameters=read("parameters"), **frames)
        except (ValueError, KeyError) as error:
            raise TriadwalkError(f"the comparison in {folder} is damaged: {error}") from None


class Comparisons(dict[str, Comparison]):
    """Each network's comparison by name, and their tables joined under a `network` column."""

    @property
    def ranking(self) -> pd.DataFrame:
        return joined(self.values(), "ranking")

    @property
    def parameters(self) -> pd.DataFrame:
        return joined(self.values(), "parameters")

    @property
    def statistics(self) -> pd.DataFrame:
        return joined(self.values(), "statistics")

    def write_report(self, folder: str | Path, force: bool = False) -> Path:
        """Write what `triadwalk compare` writes, and return the path of the page."""
        return write_report(list(self.values()), Path(folder), force)


def joined(comparisons: Iterable[Comparison], table: str) -> pd.DataFrame:
    frames = [getattr(each, table).assign(network=each.network["name"]) for each in comparisons]
    return pd.concat(frames, ignore_index=True)[["network", *COLUMNS[table]]]


def _from_format_1(network: dict[str, Any], frames: dict[str, pd.DataFrame]) -> Comparison:
    """Format 1 had another score, without parts, and gave the parameters only as text."""
    old = frames["ranking"]
    ranking = old.assign(
        kind=[COPY if model == "rewiring" else MECHANISM for model in old["model"]],
        likeness=[GOOD if good else NOT_GOOD for good in old["good"]],
        reached=["nearest" not in note for note in old["note"]],
        fitted_parts="",
        **dict.fromkeys(PART_COLUMNS, math.nan),
    )
    parameters = [
        (model, name.replace("η", "eta").replace(" ", "_"), float(value.replace(",", "")))
        for model, text in zip(old["model"], old["parameters"], strict=True)
        for name, value in (setting.split(" = ") for setting in text.split(", ") if setting)
    ]
    table = pd.DataFrame(parameters, columns=["model", "parameter", "value"])
    defaults = {"format": 1, "command": "", "copying": [], "own_statistics": []}
    return Comparison(
        defaults | network | {"answer": [network["conclusion"]]},
        parameters=table.reindex(columns=COLUMNS["parameters"]),
        **(frames | {"ranking": ranking}),
    )
