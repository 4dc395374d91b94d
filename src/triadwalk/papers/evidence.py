"""What a table, a figure or a verdict may draw on: the results that its job was given."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import pandas as pd

from triadwalk.pipeline.datasets import Dataset
from triadwalk.support.csv_files import NO_FIT, NOT_FETCHED, read_csv

NOT_SELECTED = "not selected"


@dataclass(frozen=True)
class Evidence:
    frames: Mapping[str, pd.DataFrame]
    config: Mapping[str, Any] = field(default_factory=dict)
    datasets: Mapping[str, Dataset] = field(default_factory=dict)
    fetched: Sequence[str] = ()

    @classmethod
    def load(
        cls,
        files: Mapping[str, Sequence[str]],
        config: Mapping[str, Any],
        datasets: Sequence[Mapping[str, Any]] = (),
        fetched: Sequence[str] = (),
    ) -> Evidence:
        """The files under one name, such as one for each dataset, become one frame."""
        frames = {
            name: pd.concat(map(read_csv, paths), ignore_index=True)
            for name, paths in files.items()
            if paths
        }
        return cls(frames, config, {entry["key"]: Dataset(**entry) for entry in datasets}, fetched)

    def rows(self, name: str, **equal: object) -> pd.DataFrame:
        """The rows of a frame whose columns have the given values."""
        frame = self.frames[name]
        for column, value in equal.items():
            frame = frame[frame[column] == value]
        return frame

    def eta_graphs(self, **equal: object) -> pd.DataFrame:
        """The η ensembles under the config's reading."""
        return self.rows("eta_ensembles", variant=self.config["eta"]["linked_pair"], **equal)

    def measured(self, key: str, view: str = "whole") -> pd.Series:
        return self.rows("measures", dataset=key, view=view).iloc[0]

    def absence(self, key: str) -> str | None:
        """Why a dataset has no results, or None if it has them."""
        if key not in self.datasets:
            return NOT_SELECTED
        return None if key in self.fetched else NOT_FETCHED

    def label(self, key: str) -> str:
        return self.datasets[key].label if key in self.datasets else key


def stacked(evidence: Evidence, name: str, keys: Sequence[str], **equal: object) -> pd.DataFrame:
    """Each dataset's rows of a frame with its standing, or one row that says why it has none."""
    parts = [
        pd.DataFrame({"dataset": [key], "standing": [absence]})
        if (absence := evidence.absence(key))
        else evidence.rows(name, dataset=key, **equal).assign(
            standing=evidence.datasets[key].standing
        )
        for key in keys
    ]
    data = pd.concat(parts, ignore_index=True) if parts else pd.DataFrame()
    return data.reindex(columns=list(dict.fromkeys(["dataset", "standing", *data])))


def why_no_fit(evidence: Evidence, key: str, rows: pd.DataFrame) -> str | None:
    return evidence.absence(key) or (NO_FIT if rows.iloc[0].get("method") == NO_FIT else None)
