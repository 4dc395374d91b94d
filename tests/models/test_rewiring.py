from collections import Counter
from itertools import combinations, product

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles.small_graphs import edge_set, is_simple
from scipy import stats

import triadwalk as tw
from triadwalk.graph import as_graph
from triadwalk.models.rewiring import MODEL, rewire
from triadwalk.models.swaps import wiring


@given(st.integers(1, 25), st.floats(0, 1), st.integers(0, 99))
def test_rewiring_keeps_degrees_names_and_the_original(n, density, seed):
    graph = as_graph(nx.relabel_nodes(nx.gnp_random_graph(n, density, seed), str))
    before = edge_set(graph)
    rewired = rewire(graph, 500, seed).graph
    assert is_simple(rewired)
    assert np.array_equal(rewired.degrees, graph.degrees)
    assert rewired.names == graph.names
    assert edge_set(graph) == before


@pytest.mark.parametrize(
    ("edges", "allowed"),
    [
        ([(0, 1), (0, 2), (0, 3), (1, 2), (3, 4), (4, 5)], list(combinations(range(6), 2))),
        ([(0, 3), (0, 4), (1, 4), (1, 5), (2, 5), (2, 6)], list(product(range(3), range(3, 7)))),
    ],
    ids=["any pairs", "across the sides"],
)
def test_rewiring_reaches_every_graph_with_the_degrees_equally_often(edges, allowed):
    graph = as_graph(np.array(edges))
    possible = {
        frozenset(chosen)
        for chosen in combinations(allowed, len(edges))
        if np.array_equal(np.bincount(np.ravel(chosen)), graph.degrees)
    }
    seen = Counter(frozenset(edge_set(rewire(graph, 200, seed).graph)) for seed in range(2000))
    assert set(seen) == possible
    assert stats.chisquare(list(seen.values())).pvalue > 0.001


def test_the_model_mixes_a_bipartite_network_and_keeps_its_sides():
    network = nx.davis_southern_women_graph()
    rewired = MODEL.fit_to(as_graph(network), seed=1).sample(seed=2).to_networkx()
    side = nx.get_node_attributes(network, "bipartite")
    assert all(side[u] != side[v] for u, v in rewired.edges)
    assert dict(rewired.degree) == dict(network.degree)
    assert nx.intersection(rewired, network).size() < 0.65 * network.size()


@pytest.mark.parametrize("bits", [0, 40])
def test_rows_of_bits_do_not_change_the_graph(bits, monkeypatch):
    graph = tw.eta_graph(200, 2, 1, seed=1)
    with_all_rows = rewire(graph, 5000, seed=1)
    monkeypatch.setattr(wiring, "BITS_PER_ARC", bits)
    assert rewire(graph, 5000, seed=1) == with_all_rows


@pytest.mark.parametrize("network", [nx.complete_graph(6), nx.star_graph(7), nx.path_graph(2)])
def test_a_graph_that_its_degrees_determine_has_no_swaps(network):
    fit = MODEL.fit_to(as_graph(network), seed=1)
    assert fit.parameters == {"swaps": 0}
    assert fit.sample(seed=1) == as_graph(network)
