"""Generating and converting graphs."""

import itertools
import math
from collections.abc import Iterator

import igraph
import networkit
import networkx as nx
import numpy as np

import triadwalk as tw
from benchmarks.harness import Row, best_time, require_agreement, versus
from benchmarks.inputs import fresh
from triadwalk.models.holme_kim import holme_kim_graph
from triadwalk.models.rewiring import rewire
from triadwalk.models.uniform import uniform_graph


def run() -> Iterator[Row]:
    tw.eta_graph(1000, 2, 1, seed=0)
    uniform_graph(1000, 1000, seed=0)
    for n in (10**4, 10**6):
        yield from _generators(n)
    yield _holme_kim()
    yield _rewiring(tw.eta_graph(10**4, 2, 1, seed=1))
    yield from _conversions(tw.eta_graph(10**5, 2, 1, seed=1))


def _generators(n: int) -> Iterator[Row]:
    seeds = itertools.count()  # A repeated graph would let the processor learn its branches.
    work = f"`eta_graph`, η = 0, m = 3, n = {n:,}"
    ours = best_time(lambda: tw.eta_graph(n, 3, 0, next(seeds)))
    peer = best_time(lambda: networkit.generators.BarabasiAlbertGenerator(3, n).generate())
    require_agreement(abs(ours.result.n_edges - peer.result.numberOfEdges()) < 10, work)
    yield versus(work, ours, {"NetworKit Barabási–Albert": peer})

    # No peer grows this model, so only the size can agree.
    work = f"`eta_graph`, η = 1, m = 2, n = {n:,}"
    ours = best_time(lambda: tw.eta_graph(n, 2, 1, next(seeds)))
    peer = best_time(lambda: igraph.Graph.Barabasi(n, 3))
    require_agreement(math.isclose(ours.result.n_edges, peer.result.ecount(), rel_tol=0.07), work)
    yield versus(work, ours, {"igraph `Barabasi`, m = 3": peer})

    work = f"`uniform_graph`, n = {n:,}, {3 * n:,} edges"
    ours = best_time(lambda: uniform_graph(n, 3 * n, next(seeds)))
    peer = best_time(lambda: igraph.Graph.Erdos_Renyi(n, m=3 * n))
    require_agreement(ours.result.n_edges == peer.result.ecount(), work)
    yield versus(work, ours, {"igraph `Erdos_Renyi`": peer})


def _holme_kim() -> Row:
    holme_kim_graph(10, 2, 0.5, seed=1)
    work = "Holme–Kim, n = 10,000"
    ours = best_time(lambda: holme_kim_graph(10_000, 3, 0.5, seed=1))
    peer = best_time(lambda: nx.powerlaw_cluster_graph(10_000, 3, 0.5, seed=1))
    local = [tw.clustering(side.result).mean_local for side in (ours, peer)]
    require_agreement(math.isclose(*local, rel_tol=0.05), work)
    return versus(work, ours, {"NetworkX": peer})


def _rewiring(graph: tw.Graph) -> Row:
    tries, copy = 10 * graph.n_edges, graph.to_igraph()
    rewire(graph, 1, seed=1)
    work = f"Rewiring, 10 tries an edge, n = {graph.n_vertices:,}"
    ours = best_time(lambda: rewire(fresh(graph), tries, 1))
    peer = best_time(lambda: copy.rewire(tries))
    require_agreement(ours.result.graph.degrees.tolist() == copy.degree(), work)
    return versus(work, ours, {"igraph": peer})


def _conversions(graph: tw.Graph) -> Iterator[Row]:
    n, in_igraph = graph.n_vertices, graph.to_igraph()
    pairs = np.random.default_rng(1).integers(n, size=(10 * n, 2))
    work = f"`as_graph`, an array of {len(pairs):,} pairs"
    ours = best_time(lambda: tw.as_graph(pairs))
    peer = best_time(lambda: igraph.Graph(n, pairs).simplify())
    require_agreement(ours.result.n_edges == peer.result.ecount(), work)
    yield versus(work, ours, {"igraph, simplified": peer})

    work = f"`to_networkx`, n = {n:,}"
    ours, peer = best_time(graph.to_networkx), best_time(in_igraph.to_networkx)
    require_agreement(set(ours.result.edges) == set(peer.result.edges), work)
    yield versus(work, ours, {"igraph": peer})

    work, in_networkx = f"`as_graph`, NetworkX, n = {n:,}", ours.result
    ours = best_time(lambda: tw.as_graph(in_networkx))
    peer = best_time(lambda: igraph.Graph.from_networkx(in_networkx))
    require_agreement(ours.result == graph and peer.result.ecount() == graph.n_edges, work)
    yield versus(work, ours, {"igraph": peer})

    work, table = (
        f"`as_graph`, a table of {graph.n_edges:,} rows of text",
        graph.to_pandas().map(str),
    )
    ours = best_time(lambda: tw.as_graph(table))
    peer = best_time(lambda: igraph.Graph.DataFrame(table, directed=False, use_vids=False))
    require_agreement(ours.result.n_edges == peer.result.ecount(), work)
    yield versus(work, ours, {"igraph": peer})
