"""The choices that the wandering paper leaves open, applied to a sweep that recorded them all."""

from dataclasses import dataclass
from typing import Any

import pandas as pd

from triadwalk.measures.small_world import small_world_test, undirected_edges


@dataclass(frozen=True)
class Sizes:
    """In undirected edges, however the config counts them."""

    vertices: int
    input_edges: int
    edges: int

    @classmethod
    def of(cls, wandering: dict[str, Any]) -> Sizes:
        n, counts = wandering["vertices"], (wandering["input_edges"], wandering["edges"])
        if wandering["reading"]["edge_counts"] == "arcs":
            return cls(n, *(undirected_edges(count, n) for count in counts))
        return cls(n, *counts)


def tested_edges(n: int, edges: int, reading: dict[str, Any]) -> float:
    """The test's limits come from the paper's m, whatever m is taken to count.

    `small_world_test` takes m to be 2·edges + n, so this undoes that where m is the edges.
    """
    return (edges - n) / 2 if reading.get("edge_counts") == "undirected" else edges


def as_read(graphs: pd.DataFrame, reading: dict[str, Any]) -> pd.DataFrame:
    """Add the paper's C, λ and correlation, and each part of its small-world test."""
    degree = "" if reading["loop_in_degree"] else "_without_loop"
    local = reading["clustering"] == "mean_local"
    c = graphs["mean_local_clustering" if local else "transitivity"]
    slope = graphs[f"slope{degree}"]
    correlation = graphs[f"abs_r{degree}"] ** (2 if reading["correlation"] == "r_squared" else 1)
    n, edges = (int(graphs[column].iloc[0]) for column in ("requested_vertices", "requested_edges"))
    test = small_world_test(
        n,
        tested_edges(n, edges, reading),
        *(column.to_numpy() for column in (c, graphs["diameter"], slope, correlation)),
    )
    return graphs.assign(
        clustering=c,
        steepness=-slope,
        correlation=correlation,
        sparse=test.sparse,
        clustered=test.clustered,
        short=test.short,
        heavy_tailed=test.heavy_tailed,
        small_world=test.passed,
    )
