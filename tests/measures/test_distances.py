import math
from collections import Counter
from unittest.mock import patch

import igraph
import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles.small_graphs import graphs, in_networkx
from scipy.sparse import csgraph

from triadwalk.errors import TriadwalkError
from triadwalk.graph import Graph, as_graph
from triadwalk.kernels.random import random_stream, random_subset
from triadwalk.kernels.threads import Meter, thread_limit
from triadwalk.measures import distances as module
from triadwalk.measures.components import largest_component
from triadwalk.measures.distances import distances, predicted_work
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
    tree = Graph.from_edges(10**6, np.column_stack((np.arange(10**6) // 1000, np.arange(10**6))))
    sample = np.flatnonzero(random_subset(random_stream(0, "sources"), 10**6, 2))
    rows = csgraph.shortest_path(tree.to_scipy(), unweighted=True, indices=sample).astype(int)
    assert distances(tree, 2).histogram[1:].tolist() == np.bincount(rows.ravel())[1:].tolist()


@pytest.mark.parametrize("sources", [2, 64, 150])
@pytest.mark.parametrize("shape", ["eta", "strip", "lollipop"])
def test_a_sample_is_measured_exactly(shape, sources):
    graph = as_graph(SHAPES[shape]())
    n = graph.n_vertices
    sample = np.flatnonzero(random_subset(random_stream(3, "sources"), n, sources))
    rows = np.array(graph.to_igraph().distances(sample.tolist()))
    means = rows.sum(axis=1) / (n - 1)
    with thread_limit(3):
        found = distances(graph, sources, seed=3, bound_diameter=False)
    assert (found.exact, found.sources, found.diameter) == (False, sources, rows.max())
    assert found.histogram[1:].tolist() == np.bincount(rows.ravel())[1:].tolist()
    assert found.mean == pytest.approx(means.mean())
    error = means.std(ddof=1) * math.sqrt(1 / sources - 1 / n)
    assert found.standard_error == pytest.approx(error)


@given(graphs(most=120), st.integers(1, 30), st.integers(0, 16))
def test_a_diameter_is_called_exact_only_if_it_is(graph, sources, searches):
    truth = largest_component(graph).to_igraph().diameter()
    with patch.object(module, "FEWEST_SEARCHES", searches):
        found = distances(graph, sources)
    assert found.diameter == truth if found.diameter_exact else found.diameter <= truth


@pytest.mark.parametrize("shape", sorted(SHAPES.keys() - {"dense"}))
def test_bounds_prove_the_diameter_unless_all_vertices_are_alike(shape):
    graph = largest_component(SHAPES[shape]())
    found = distances(graph, 256)
    assert (found.diameter, found.diameter_exact) == (graph.to_igraph().diameter(), shape != "ring")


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


def test_the_default_is_sampled_by_work_and_not_by_vertices(monkeypatch):
    monkeypatch.setattr(module, "EXACT_WORK", 5e5)
    small_world, grid = eta_graph(2000, 2, 1, seed=1), SHAPES["grid"]()
    assert distances(small_world).exact
    assert distances(grid).sources == 256
    assert distances(grid, sources=10**6).exact
    assert predicted_work(small_world) < 5e5 < predicted_work(grid, 10**6)


def test_long_exact_work_is_announced(monkeypatch, capsys):
    monkeypatch.setattr(Meter, "announced_until", 0)
    monkeypatch.setattr(module, "SECONDS_A_STEP", 1)
    distances(SHAPES["grid"]())
    assert "measuring distances will take about" in capsys.readouterr().err


def test_degenerate_requests():
    assert distances(Graph.from_edges(0, [])).mean == 0
    assert math.isnan(distances(nx.path_graph(5), sources=1).standard_error)
    with pytest.raises(TriadwalkError, match=r"sources .* not 0"):
        distances(nx.path_graph(5), sources=0)
