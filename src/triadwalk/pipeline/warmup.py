"""Compiling the kernels once, before parallel jobs would each do so."""

from triadwalk.graph import Graph
from triadwalk.measures.clustering import MATRIX_FITS, clustering
from triadwalk.measures.distances import distances
from triadwalk.measures.power_law_test import goodness_of_fit
from triadwalk.measures.summary import measure
from triadwalk.models.eta import eta_graph
from triadwalk.models.holme_kim import holme_kim_graph
from triadwalk.models.rewiring import rewire
from triadwalk.models.uniform import uniform_graph
from triadwalk.models.wandering.confluence import count_above
from triadwalk.models.wandering.generator import wandering_graph
from triadwalk.models.wandering.walk import mixing_time, walk_from


def compile_kernels() -> None:
    """Call the kernels of every model and measure on a small input, which caches them.

    Those that write files or scan large ones are left to the one job or command that needs them.
    """
    graph = eta_graph(200, 2, 1, seed=1)
    uniform_graph(200, 100, seed=1).subgraph([0, 1])
    wandering_graph(50, 75, 200, 9, seed=1)
    wandering_graph(2000, 1000, 3000, 1, seed=1)
    holme_kim_graph(50, 2, 0.5, seed=1)
    rewire(graph, 10, seed=1)
    measure(graph)
    clustering(eta_graph(MATRIX_FITS + 1, 2, 1, seed=1))
    goodness_of_fit(graph.degrees, 20, seed=1)
    distances(Graph.from_edges(3, [(0, 1), (1, 2)]))
    distances(graph, sources=2)
    walk_from(graph, 0, 2)
    mixing_time(graph)
    count_above(graph, [2], [0.1])
