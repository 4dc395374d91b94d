"""For each input, the share of small worlds over stretches of t."""

import pandas as pd

from triadwalk.experiments.evidence import Evidence
from triadwalk.judging.claim import MOST

COLUMNS = [
    *("dataset", "input", "vertices", "first_t", "last_t", "edges", "graphs", "share"),
    *("main_component", "input_passes", "mixing_time", "not_run"),
]


def summary(evidence: Evidence) -> pd.DataFrame:
    """A row for each stretch of equal share. `main_component` is the mean size at its first t."""
    random = evidence.frames["shorter_walks"].groupby(["input", "vertices"], sort=False)
    parts = [_stretches(graphs).assign(input=start) for (start, _), graphs in random]
    for key in evidence.datasets:
        if absence := evidence.absence(key):
            part = pd.DataFrame({"not_run": [absence]})
        else:
            part = evidence.rows("walk_lengths", dataset=key).dropna(axis="columns")
            part = part if "not_run" in part else _stretches(part)
        parts.append(part.assign(dataset=key, input=evidence.label(key)))
    return pd.concat(parts, ignore_index=True).reindex(columns=COLUMNS)


def shortest(data: pd.DataFrame) -> pd.DataFrame:
    """Each input's first stretch in which most graphs pass; `first_t` is missing if none is."""
    rows = []
    for _, stretches in data.groupby(["dataset", "input", "vertices"], sort=False, dropna=False):
        passing = stretches[stretches.share >= MOST]
        rows.append(passing.head(1) if len(passing) else stretches.head(1).assign(first_t=None))
    return pd.concat(rows).astype({"first_t": float})


def _stretches(graphs: pd.DataFrame) -> pd.DataFrame:
    means = ["vertices", "edges", "passes", "main_component", "input_passes", "mixing_time"]
    groups = graphs.groupby("t")
    by_t = groups[means].mean().assign(graphs=groups.size()).reset_index()
    stretches = by_t.groupby(by_t.passes.ne(by_t.passes.shift()).cumsum())
    found = stretches.first().assign(last_t=stretches.t.last())
    return found.rename(columns={"t": "first_t", "passes": "share"})
