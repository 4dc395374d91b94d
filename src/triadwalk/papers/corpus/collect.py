"""results/corpus/networks.csv and models.csv, from each network's comparison."""

from collections.abc import Iterable
from typing import Any

import pandas as pd

from triadwalk.comparison.results import PART_COLUMNS, Comparison
from triadwalk.measures.small_world import small_world_test
from triadwalk.pipeline.datasets import Dataset

MEASURES = (
    *("vertices", "edges", "clustering", "transitivity", "mean_distance", "diameter"),
    *("degree_spread", "assortativity", "largest_core"),
)
# What the collectors published, and we check, by our names.
PUBLISHED = MEASURES[:5]
SIMULATED = ("clustering", "mean_distance", "degree_spread", "assortativity", "largest_core")
NETWORK_COLUMNS = [
    *("network", "family", *MEASURES, *(f"published_{name}" for name in PUBLISHED)),
    *("power_law", "slope", "abs_r", "small_world", "small_world_as_printed"),
]
MODEL_COLUMNS = [
    *("network", "family", "model", "score", *PART_COLUMNS, "likeness", "reached", "level_with"),
    *(f"simulated_{name}" for name in SIMULATED),
]


def collect(found: Iterable[tuple[Dataset, Comparison]]) -> dict[str, pd.DataFrame]:
    """Return both tables by name. In `models`, each parameter has a column of its own."""
    networks, models = [], []
    for dataset, comparison in found:
        names = {"network": dataset.title, "family": dataset.family}
        networks.append(names | _network_row(dataset, comparison))
        models += [names | row for row in _model_rows(comparison)]
    parameters = sorted({column for row in models for column in row} - set(MODEL_COLUMNS))
    return {
        "networks": pd.DataFrame(networks, columns=NETWORK_COLUMNS),
        "models": pd.DataFrame(models, columns=MODEL_COLUMNS + parameters),
    }


def _network_row(dataset: Dataset, comparison: Comparison) -> dict[str, Any]:
    real = comparison.statistics.groupby("statistic")["real"].first()
    row = {name: real[name] for name in MEASURES}
    published, n = dict(dataset.published), row["vertices"]
    published["clustering"] = published["mean_local_clustering"]
    # The collectors average over all ordered pairs, with each vertex at distance 0 from itself.
    published["mean_distance"] = published["mean_path_with_self_pairs"] * n / (n - 1)
    line = {key: float(value or 0) for key, value in comparison.network["least_squares"].items()}

    def is_small_world(correlation: float) -> bool:
        measures = (row["transitivity"], row["diameter"], line["slope"], correlation)
        return small_world_test(n, row["edges"], *measures).passed

    return row | {
        **{f"published_{name}": published[name] for name in PUBLISHED},
        "power_law": comparison.network["power_law"]["verdict"],
        "slope": line["slope"],
        "abs_r": line["abs_r"],
        "small_world": is_small_world(line["abs_r"]),
        "small_world_as_printed": is_small_world(line["r_squared"]),
    }


def _model_rows(comparison: Comparison) -> list[dict[str, Any]]:
    rows = {
        row["model"]: {column: row[column] for column in MODEL_COLUMNS if column in row}
        for row in comparison.ranking.to_dict("records")
        if row["graphs"]
    }
    for row in comparison.statistics.itertuples():
        if row.statistic in SIMULATED:
            rows[row.model][f"simulated_{row.statistic}"] = row.mean
    for row in comparison.parameters.itertuples():
        rows[row.model][row.parameter] = row.value
    return [rows[key] for key in sorted(rows)]
