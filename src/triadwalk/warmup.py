"""Compiling the kernels once, before parallel jobs would each do so."""

from triadwalk.measures.clustering import clustering
from triadwalk.measures.distances import distances
from triadwalk.models.confluence import count_above
from triadwalk.models.eta import eta_graph
from triadwalk.models.uniform import uniform_graph
from triadwalk.models.walk import mutual_confluence, walk_from
from triadwalk.models.wandering import wandering_graph


def compile_kernels() -> None:
    """Call every kernel on a small input, which leaves it in the cache."""
    graph = eta_graph(50, 2, 1, seed=1)
    uniform_graph(200, 100, seed=1).subgraph([0, 1])
    wandering_graph(50, 75, 200, 3, seed=1)
    clustering(graph)
    distances(graph)
    distances(graph, sources=2)
    walk_from(graph, 0, 2)
    mutual_confluence(graph, 2)
    count_above(graph, [2], [0.1])
