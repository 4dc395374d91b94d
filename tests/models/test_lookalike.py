from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import patch

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles.small_graphs import edge_set, graphs, in_networkx, is_simple

import triadwalk as tw
from triadwalk.graph import as_graph
from triadwalk.models import lookalike
from triadwalk.models.lookalike import MODEL
from triadwalk.models.swaps import wiring


def literal_statistics(graph):
    """Return what a search follows, in the order of its gaps."""
    plain = in_networkx(graph)
    corners, by_class = nx.triangles(plain), np.zeros(int(graph.degrees.max()).bit_length() + 1)
    for v, degree in plain.degree:
        by_class[degree.bit_length()] += corners[v]
    products = sum(plain.degree(u) * plain.degree(v) for u, v in plain.edges)
    paths = np.triu(np.linalg.matrix_power(nx.to_numpy_array(plain), 2), 1)
    squares = np.sum(paths * (paths - 1)) / 4
    return np.array(
        [nx.average_clustering(plain), by_class.sum() / 3, products, squares, *by_class]
    )


def with_edges(graph):
    return graph.n_edges > 0


@given(graphs(2, 80).filter(with_edges), st.sampled_from([0, 10, 256]), st.integers(0, 99))
def test_a_search_keeps_true_count_of_its_gaps(network, bits, seed):
    with patch.object(wiring, "BITS_PER_ARC", bits):
        search = lookalike._search(lookalike._plan(network, seed), seed)
    graph = wiring.graph_of(search.wiring, network)
    assert is_simple(graph)
    assert np.array_equal(graph.degrees, network.degrees)
    true_gaps = literal_statistics(graph) - literal_statistics(network)
    assert search.gaps == pytest.approx(true_gaps, abs=1e-9)


@pytest.mark.parametrize(
    "network",
    [
        nx.les_miserables_graph(),
        nx.powerlaw_cluster_graph(1000, 3, 0.6, seed=1),
        nx.random_geometric_graph(600, 0.07, seed=1),
        nx.watts_strogatz_graph(500, 6, 0.2, seed=1),
    ],
)
def test_graphs_are_new_but_have_the_networks_statistics(network):
    original = as_graph(network)
    fit = MODEL.fit_to(original, seed=1)
    graph = fit.sample(seed=2)
    made = graph.to_networkx()
    assert fit.reached
    assert dict(made.degree) == dict(network.degree)
    for measure in (nx.average_clustering, nx.transitivity):
        assert measure(made) == pytest.approx(measure(network), rel=0.05)
    assortativity = nx.degree_pearson_correlation_coefficient
    assert assortativity(made) == pytest.approx(assortativity(network), abs=0.03)
    ours, real = literal_statistics(graph), literal_statistics(original)
    assert ours[3] == pytest.approx(real[3], rel=0.1)
    assert abs(ours[4:] - real[4:]).sum() < 0.1 * real[4:].sum()
    copied = len(edge_set(graph) & edge_set(original)) / original.n_edges
    assert lookalike.copied_share(original, graph) == copied
    assert fit.parameters["copied_share"] == pytest.approx(copied, abs=2 / original.n_edges**0.5)
    assert copied < (0.8 if len(network) < 100 else 0.4)


def test_the_edges_between_planted_communities_are_kept():
    network = as_graph(nx.planted_partition_graph(5, 40, 0.3, 0.01, seed=1))
    fit = MODEL.fit_to(network, seed=1)

    def between(graph):
        return Counter(map(tuple, (graph.edges // 40).tolist()))

    assert fit.parameters["communities"] == 5
    assert between(fit.sample(seed=2)) == between(network)


@pytest.mark.parametrize("network", [nx.davis_southern_women_graph(), nx.grid_2d_graph(12, 12)])
def test_a_bipartite_network_keeps_its_sides(network):
    made = MODEL.fit_to(as_graph(network), seed=1).sample(seed=2).to_networkx()
    side = nx.bipartite.color(network)
    assert all(side[u] != side[v] for u, v in made.edges)
    assert not nx.utils.edges_equal(made.edges, network.edges)


@pytest.mark.parametrize("network", [nx.complete_graph(6), nx.star_graph(7), nx.path_graph(2)])
def test_the_note_admits_to_a_whole_copy(network):
    fit = MODEL.fit_to(as_graph(network), seed=1)
    assert fit.sample(seed=1) == as_graph(network)
    assert fit.parameters["copied_share"] == 1
    assert "100%" in fit.note
    assert "no way to anonymise" in fit.note


def test_a_search_cut_short_is_not_reached(monkeypatch):
    monkeypatch.setattr(lookalike, "TRIANGLE_WORK", 1)
    monkeypatch.setattr(lookalike, "ALL_WORK", 2)
    assert not MODEL.fit_to(tw.eta_graph(500, 2, 2, seed=1), seed=1).reached


def test_a_seed_gives_one_graph_on_any_thread():
    fit = MODEL.fit_to(tw.eta_graph(300, 2, 1, seed=1), seed=1)
    with ThreadPoolExecutor(3) as pool:
        first, second, again = pool.map(fit.sample, [1, 2, 1])
    assert first == again == fit.sample(1)
    assert first != second
