"""Clustering."""

import math
from collections.abc import Iterator

import networkit

from benchmarks.harness import Row, best_time, require_agreement, versus
from benchmarks.inputs import fresh, real_networks, to_igraph, to_networkit
from triadwalk.graph import Graph
from triadwalk.measures.clustering import clustering
from triadwalk.models.eta import eta_graph


def run() -> Iterator[Row]:
    clustering(eta_graph(100, 2, 1, seed=0))
    for n, m, eta in ((10**4, 2, 1), (10**4, 5, 2), (10**4, 2, 50), (10**6, 2, 1)):
        yield _row(f"η graph, n = {n:,}, m = {m}, η = {eta}", eta_graph(n, m, eta, seed=1))
    for key, graph in real_networks("roget", "email", "french_verbs", "dicosyn", "circuits"):
        yield _row(key, graph)


def _row(work: str, graph: Graph) -> Row:
    in_igraph, in_networkit = to_igraph(graph), to_networkit(graph)

    def by_networkit(turbo: bool) -> float:
        local = networkit.centrality.LocalClusteringCoefficient(in_networkit, turbo)
        return sum(local.run().scores()) / graph.n_vertices

    ours = best_time(lambda: clustering(fresh(graph)).mean_local, 0.3)
    peers = {
        "igraph": best_time(lambda: in_igraph.transitivity_avglocal_undirected("zero"), 0.3),
        "NetworKit, turbo": best_time(lambda: by_networkit(True), 0.3),
    }
    require_agreement(all(math.isclose(ours.result, peer.result) for peer in peers.values()), work)
    return versus(work, ours, peers, 2)
