import math
from collections import Counter

import igraph
import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from oracles.small_graphs import graphs, in_networkx

from triadwalk.errors import TriadwalkError
from triadwalk.graph import Graph
from triadwalk.kernels.random import random_stream, random_subset
from triadwalk.kernels.threads import thread_limit
from triadwalk.measures import distances as module
from triadwalk.measures.distances import distances
from triadwalk.models.eta import eta_graph
from triadwalk.models.uniform import uniform_graph

SHAPES = {
    "path": lambda: nx.path_graph(1700),
    "ring": lambda: nx.cycle_graph(641),
    "ladder": lambda: nx.ladder_graph(403),
    "strip": lambda: nx.grid_2d_graph(200, 4),
    "grid": lambda: nx.grid_2d_graph(40, 33),
    "tree": lambda: nx.balanced_tree(3, 6),
    "star": lambda: nx.star_graph(511),
    "lollipop": lambda: nx.lollipop_graph(120, 393),
    "caves": lambda: nx.connected_caveman_graph(60, 12),
    "dense": lambda: uniform_graph(600, 60_000, seed=1).to_networkx(),
    "in pieces": lambda: uniform_graph(2500, 1900, seed=1).to_networkx(),
    "eta": lambda: eta_graph(2000, 2, 1, seed=1).to_networkx(),
}


@given(graphs())
def test_small_graphs_match_networkx(graph):
    peer = in_networkx(graph)
    main = peer.subgraph(max(nx.connected_components(peer), key=len))
    pairs = Counter(d for _, row in nx.shortest_path_length(main) for d in row.values() if d)
    found = distances(graph)
    assert found.histogram.tolist() == [pairs[d] // 2 for d in range(nx.diameter(main) + 1)]
    assert found.mean == pytest.approx(nx.average_shortest_path_length(main))
    assert (found.diameter, found.exact, found.standard_error) == (nx.diameter(main), True, 0)


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_matches_igraph(shape, threads):
    graph = SHAPES[shape]()
    peer = igraph.Graph.from_networkx(graph).connected_components().giant()
    with thread_limit(threads):
        found = distances(graph)
    assert found.histogram.tolist() == [0, *(n for *_, n in peer.path_length_hist().bins())]


def test_a_search_long_enough_to_pause():
    n = 100_001
    found = distances(Graph.from_edges(n, np.column_stack((range(n), np.roll(range(n), 1)))), 70)
    assert found.histogram.tolist() == [0] + [2 * 70] * (n // 2)
    assert found.standard_error == 0


@pytest.mark.parametrize("sources", [2, 64, 150])
def test_a_sample_is_measured_exactly(sources):
    graph = eta_graph(800, 1.2, 0.5, seed=1)
    sample = np.flatnonzero(random_subset(random_stream(3, "sources"), 800, sources))
    rows = np.array(igraph.Graph(graph.edges.tolist()).distances(sample.tolist()))
    means = rows.sum(axis=1) / 799
    found = distances(graph, sources, seed=3)
    assert (found.exact, found.sources, found.diameter) == (False, sources, rows.max())
    assert found.mean == pytest.approx(means.mean())
    error = means.std(ddof=1) * math.sqrt(1 / sources - 1 / 800)
    assert found.standard_error == pytest.approx(error)


def test_the_standard_error_is_honest():
    graph = eta_graph(1000, 2, 1, seed=1)
    samples = [distances(graph, 400, seed) for seed in range(300)]
    truth = distances(graph).mean
    scores = [(sample.mean - truth) / sample.standard_error for sample in samples]
    assert (np.mean(scores), np.std(scores)) == pytest.approx((0, 1), abs=0.2)


def test_a_sample_is_the_same_on_any_threads():
    graph = eta_graph(30_000, 2, 1, seed=1)
    results = set()
    for threads in (1, 3):
        with thread_limit(threads):
            results.add(repr(distances(graph, 500)))
    assert len(results) == 1


def test_the_default_is_sampled_only_above_the_limit(monkeypatch):
    monkeypatch.setattr(module, "EXACT_UP_TO", 400)
    assert distances(eta_graph(400, 2, 1, seed=1)).exact
    larger = eta_graph(401, 2, 1, seed=1)
    assert not distances(larger).exact
    assert distances(larger, sources=10**6).exact


def test_degenerate_requests():
    assert distances(Graph.from_edges(0, [])).mean == 0
    assert math.isnan(distances(nx.path_graph(5), sources=1).standard_error)
    with pytest.raises(TriadwalkError, match=r"sources .* not 0"):
        distances(nx.path_graph(5), sources=0)
