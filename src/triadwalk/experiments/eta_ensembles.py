"""The ensembles behind Tables 1 to 3 and Figures 1 to 4 of the η paper."""

from collections.abc import Sequence
from itertools import product

import pandas as pd

from triadwalk.experiments.cohorts import COHORTS, births
from triadwalk.experiments.degree_bins import binned
from triadwalk.experiments.rows import BARABASI_ALBERT, READINGS, Row
from triadwalk.graph import Graph
from triadwalk.measures.clustering import clustering
from triadwalk.measures.distances import distances
from triadwalk.models.eta import eta_graph


def simulate(rows: Sequence[Row], replicates: range, seed: int) -> dict[str, pd.DataFrame]:
    """The statistics of each graph, and its binned degrees.

    Both are in order of replicate, so batches of any size join into the same file.
    """
    statistics, degrees = [], []
    for replicate, row in product(replicates, rows):
        # Table 1 prints no distance, but does print the clustering without triangle closing.
        in_table1 = row.table == "table1"
        for variant in (*READINGS, BARABASI_ALBERT) if in_table1 else READINGS:
            eta, reading = (0, READINGS[0]) if variant == BARABASI_ALBERT else (row.eta, variant)
            graph = eta_graph(row.vertices, row.m, eta, row.seed(seed, replicate), reading)
            which = {"variant": variant, "replicate": replicate}
            statistics.append(row.columns() | which | _statistics(graph, not in_table1))
            if variant in READINGS:
                bins = binned(graph.degrees).items()
                degrees += [(row.table, row.label, variant, replicate, *pair) for pair in bins]
    columns = ["exhibit", "row", "variant", "replicate", "degree", "count"]
    return {
        "ensembles": pd.DataFrame(statistics),
        "degrees": pd.DataFrame(degrees, columns=columns),
    }


def _statistics(graph: Graph, with_distance: bool) -> dict[str, float | None]:
    coefficients = clustering(graph)
    return {
        "edges": graph.n_edges,
        "mean_degree": 2 * graph.n_edges / graph.n_vertices,
        "max_degree": graph.degrees.max(),
        "mean_local_clustering": coefficients.mean_local,
        "transitivity": coefficients.transitivity,
        "mean_distance": distances(graph).mean if with_distance else None,
        **{name: graph.degrees[births(name, graph.n_vertices) - 1].mean() for name in COHORTS},
    }
