"""Exact distances."""

import math
from collections.abc import Iterator

import igraph

from benchmarks.harness import Row, best_time, require_agreement, versus
from benchmarks.inputs import fresh, real_networks, to_igraph
from triadwalk.graph import Graph
from triadwalk.measures.components import largest_component
from triadwalk.measures.distances import distances
from triadwalk.models.eta import eta_graph
from triadwalk.models.uniform import uniform_graph

TARGETS = {"dicosyn": 100, "circuits": 50}


def run() -> Iterator[Row]:
    distances(eta_graph(100, 2, 1, seed=0))
    yield _row("η graph, n = 10,000, m = 2, η = 1", eta_graph(10**4, 2, 1, seed=1), 150)
    for key, graph in real_networks(*TARGETS):
        yield _row(key, graph, TARGETS[key])
    for name, shape in {
        "path of 10,000": igraph.Graph.Ring(10**4, circular=False),
        "ring of 10,000": igraph.Graph.Ring(10**4),
        "grid of 100 × 100": igraph.Graph.Lattice([100, 100], circular=False),
        "binary tree of 10,000": igraph.Graph.Tree(10**4, 2),
    }.items():
        yield _row(name, Graph.from_edges(shape.vcount(), shape.get_edgelist()), 2)
    yield _row("1,000 vertices, half of all pairs", uniform_graph(1000, 250_000, seed=1), 2)


def _row(work: str, graph: Graph, target: float) -> Row:
    component = to_igraph(largest_component(graph))
    ours = best_time(lambda: distances(fresh(graph)).mean)
    peer = best_time(component.average_path_length)
    require_agreement(math.isclose(ours.result, peer.result), work)
    return versus(work, ours, {"igraph `average_path_length`": peer}, target)
