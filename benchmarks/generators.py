"""Generating graphs."""

import itertools
import math
from collections.abc import Iterator

import igraph
import networkit
import networkx

from benchmarks.harness import Row, best_time, require_agreement, versus
from triadwalk.models.eta import eta_graph
from triadwalk.models.uniform import uniform_graph


def run() -> Iterator[Row]:
    eta_graph(100, 2, 1, seed=0)
    uniform_graph(1000, 1000, seed=0)
    for n in (10**4, 10**6):
        yield from _at_size(n)


def _at_size(n: int) -> Iterator[Row]:
    seeds = itertools.count()  # A repeated graph would let the processor learn its branches.
    ours = best_time(lambda: eta_graph(n, 3, 0, next(seeds)))
    peer = best_time(lambda: networkit.generators.BarabasiAlbertGenerator(3, n).generate())
    work = f"`eta_graph`, η = 0, m = 3, n = {n:,}"
    require_agreement(abs(ours.result.n_edges - peer.result.numberOfEdges()) < 10, work)
    yield versus(work, ours, {"NetworKit Barabási–Albert": peer}, 2)

    # These peers grow other models, so only the size can agree.
    ours = best_time(lambda: eta_graph(n, 2, 1, next(seeds)), budget=1)
    work = f"`eta_graph`, η = 1, m = 2, n = {n:,}"
    peer = best_time(lambda: igraph.Graph.Barabasi(n, 3))
    require_agreement(math.isclose(ours.result.n_edges, peer.result.ecount(), rel_tol=0.07), work)
    yield versus(work, ours, {"igraph `Barabasi`, m = 3": peer}, 3)
    peer = best_time(lambda: networkx.powerlaw_cluster_graph(n, 3, 0.5, next(seeds)))
    require_agreement(math.isclose(ours.result.n_edges, peer.result.size(), rel_tol=0.07), work)
    yield versus(work, ours, {"NetworkX `powerlaw_cluster_graph`, m = 3": peer}, 60)

    ours = best_time(lambda: uniform_graph(n, 3 * n, next(seeds)))
    peer = best_time(lambda: igraph.Graph.Erdos_Renyi(n, m=3 * n))
    work = f"`uniform_graph`, n = {n:,}, {3 * n:,} edges"
    require_agreement(ours.result.n_edges == peer.result.ecount(), work)
    yield versus(work, ours, {"igraph `Erdos_Renyi`": peer})
