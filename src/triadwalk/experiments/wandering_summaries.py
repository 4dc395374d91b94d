"""The numbers behind Figure 4 of the wandering paper."""

import pandas as pd

from triadwalk.experiments.evidence import Evidence
from triadwalk.experiments.wandering_reading import as_read

_SPREAD = {
    "vertices": "vertices",
    "diameter": "diameter",
    "clustering": "clustering",
    "steepness": "lambda",
    "correlation": "correlation",
    "transitivity": "transitivity",
    "mean_local_clustering": "mean_local_clustering",
    "r_squared": "r_squared",
    "zero_confluences": "zero_confluences",
}


def read_sweep(evidence: Evidence) -> pd.DataFrame:
    return as_read(evidence.frames["sweep"], evidence.config["wandering"]["reading"])


def sweep_by_length(evidence: Evidence) -> pd.DataFrame:
    """For each t: every statistic's mean, spread and central 95%, and the share that pass."""
    sweep, reading = evidence.frames["sweep"], evidence.config["wandering"]["reading"]
    squared = as_read(sweep, reading | {"correlation": "r_squared"})
    by_t = read_sweep(evidence).assign(r_squared=squared["correlation"]).groupby("t")
    columns = {"graphs": by_t.size()}
    for column, name in _SPREAD.items():
        columns[name], columns[f"{name}_sd"] = by_t[column].mean(), by_t[column].std()
        columns[f"{name}_low"] = by_t[column].quantile(0.025)
        columns[f"{name}_high"] = by_t[column].quantile(0.975)
    columns["small_world_share"] = by_t["small_world"].mean()
    columns["small_world_share_by_r_squared"] = squared.groupby("t")["small_world"].mean()
    return pd.DataFrame(columns).reset_index()
