"""Compiling the kernels once, before parallel jobs would each do so."""

from triadwalk.graph import Graph
from triadwalk.measures.clustering import MATRIX_FITS, clustering
from triadwalk.measures.distances import distances
from triadwalk.measures.power_law_test import goodness_of_fit
from triadwalk.measures.statistics import STATISTICS, Measurements
from triadwalk.models.eta import eta_graph
from triadwalk.models.registry import MODELS
from triadwalk.models.wandering.confluence import count_above
from triadwalk.models.wandering.generator import wandering_graph
from triadwalk.models.wandering.walk import mixing_time


def compile_kernels() -> None:
    """Fit and sample every model, and compute every statistic, on a small graph.

    Kernels that write files or scan large ones are left to the one job that needs them.
    """
    graph = eta_graph(30, 2, 1, seed=1)
    for model in MODELS.values():
        model.fit_to(graph, seed=1).sample(seed=1)
    for statistic in STATISTICS.values():
        statistic.value(Measurements(graph))
    # These take paths that such a graph does not.
    clustering(eta_graph(MATRIX_FITS + 1, 2, 1, seed=1))
    distances(Graph.from_edges(4, [(0, 1), (1, 2)]))
    distances(graph, sources=2)
    goodness_of_fit(graph.degrees, 1, seed=1)
    wandering_graph(2000, 1000, 3000, 1, seed=1)
    mixing_time(graph)
    count_above(graph, [2], [0.1])
