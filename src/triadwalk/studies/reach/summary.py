"""The grid's means beside the paper's formulas, and each real network at its fit."""

from typing import Any

import pandas as pd

from triadwalk.experiments.evidence import Evidence
from triadwalk.models.theory import clustering_bound, exponent

COLUMNS = [
    *("dataset", "network", "m", "eta", "vertices", "graphs", "mean_degree", "clustering"),
    *("clustering_sd", "bound", "exponent", "equation_14", "fitted_clustering", "reached"),
]


def summary(evidence: Evidence) -> pd.DataFrame:
    """A network's row has its own measures, and its fit's m and η. The grid's have no dataset."""
    grid = (
        evidence.frames["reach"]
        .groupby(["m", "eta", "vertices"], as_index=False)
        .agg(
            graphs=("replicate", "size"),
            mean_degree=("mean_degree", "mean"),
            clustering=("clustering", "mean"),
            clustering_sd=("clustering", "std"),
            exponent=("exponent", "median"),  # One graph's choice of xmin can throw a mean.
        )
    )
    networks = [_network(evidence, key) for key in evidence.datasets]
    data = pd.DataFrame([*grid.to_dict("records"), *networks], columns=COLUMNS)
    return data.assign(
        bound=clustering_bound(data.m, data.eta),
        exponent=data.exponent.round(4),
        equation_14=exponent(data.m, data.eta),
    )


def _network(evidence: Evidence, key: str) -> dict[str, Any]:
    row: dict[str, Any] = {"dataset": key, "network": evidence.label(key)}
    if absence := evidence.absence(key):
        return row | {"reached": absence}
    measured, fits = evidence.measured(key), evidence.rows("fit", dataset=key, method="real m")
    row |= measured[["vertices", "mean_degree"]].to_dict()
    row |= {"clustering": measured.mean_local_clustering, "exponent": measured.alpha}
    if fits.empty:
        return row | {"reached": "no fit"}
    fit = fits.iloc[0]
    return row | fit[["m", "eta", "reached"]].to_dict() | {"fitted_clustering": fit.clustering}
