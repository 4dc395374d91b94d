"""The parameters that match each network, beside the best whole m and the paper's choice."""

from typing import Any

import pandas as pd

from triadwalk import published
from triadwalk.exhibits.per_dataset import stacked, why_no_fit
from triadwalk.exhibits.table import Table
from triadwalk.experiments.evidence import Evidence
from triadwalk.wording import number, with_spread

_HEADER = ["Network", "Fit", "m", "η", "Edges", "Error", "Clustering", "Error", "Graphs", "Reached"]
_NOTE = (
    "Ensemble mean ± standard error, on seeds that the search did not use. A target is reached "
    "when the mean is within 1% on edges and 2% on mean local clustering; a fit that misses gives "
    "the nearest point found. The outcome is unsure if a standard error is above a quarter of its "
    "tolerance. Published counts of edges are taken at face value, though some are arcs."
)


def fits(evidence: Evidence) -> Table:
    measured = stacked(evidence, "fit", list(evidence.datasets))
    printed = evidence.frames["published_fits"].assign(standing="as published")
    titles = published.table1_settings()["title"]
    rows = []
    for key, found in measured.groupby("dataset", sort=False):
        rows += _block(evidence.label(key), found, why_no_fit(evidence, key, found))
    for row, found in printed.groupby("row", sort=False):
        rows += _block(f"{titles[row]} (published)", found, None)
    data = pd.concat([measured, printed], ignore_index=True)
    data = data[list(dict.fromkeys(["dataset", "row", *data]))]
    return Table(data, _HEADER, rows, "llrrrrrrrl", [_NOTE])


def _block(label: str, found: pd.DataFrame, absence: str | None) -> list[list[str]]:
    if absence:
        return [[label, absence, *[""] * 8]]
    first = found.iloc[0]
    target = [number(first.target_edges), "", number(first.target_clustering, 4), ""]
    fitted = [[label, fit.method, *_cells(fit)] for fit in found.itertuples()]
    return [[label, "target", "", "", *target, "", ""], *fitted]


def _cells(fit: Any) -> list[str]:
    return [
        f"{fit.m:g}",
        f"{fit.eta:g}",
        with_spread(fit.edges, fit.edges_se),
        _error(fit.edges, fit.target_edges),
        with_spread(fit.clustering, fit.clustering_se),
        _error(fit.clustering, fit.target_clustering),
        number(fit.replicates),
        fit.reached,
    ]


def _error(achieved: float, target: float) -> str:
    return f"{achieved / target - 1:+z.1%}".replace("-", "−") if target else ""
