import zlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles.eta import literal_eta_graph
from oracles.small_graphs import is_simple
from scipy import integrate, stats

from triadwalk.errors import TriadwalkError
from triadwalk.measures.clustering import clustering
from triadwalk.measures.components import component_sizes
from triadwalk.measures.distances import distances
from triadwalk.models import theory
from triadwalk.models.eta import eta_graph
from triadwalk.models.growth import grow as growth
from triadwalk.models.growth.neighbour_lists import LONGEST_SCAN

READINGS = st.sampled_from(["skip", "redraw"])


def summary(graph):
    triads = clustering(graph)
    degrees = graph.degrees
    return graph.n_edges, triads.triangles, triads.mean_local, degrees.max(), *degrees[[0, -1]]


def assert_same_distributions(n, m, eta, reading, count):
    literal = np.array([summary(literal_eta_graph(n, m, eta, s, reading)) for s in range(count)])
    ours = np.array([summary(eta_graph(n, m, eta, s, reading)) for s in range(10 * count)])
    error = np.sqrt(ours.var(axis=0) * (1 / len(literal) + 1 / len(ours)))
    assert np.all(abs(literal.mean(axis=0) - ours.mean(axis=0)) <= 4 * error + 1e-12)
    for a, b in zip(literal.T, ours.T, strict=True):
        assert stats.ks_2samp(a, b, method="asymp").pvalue > 1e-4


@pytest.mark.parametrize(
    ("n", "m", "eta", "reading", "count"),
    [
        (5, 1, 1, "skip", 1500),
        (8, 1.5, 3, "skip", 800),
        (12, 5, 2, "redraw", 400),
        (40, 2, 0, "skip", 200),
        (40, 2.4, 0.7, "skip", 200),
        (40, 1, 2, "redraw", 150),
        (40, 1, 20, "skip", 100),
        (200, 3, 6, "skip", 25),
    ],
)
def test_distributions_match_the_literal_algorithm(n, m, eta, reading, count):
    assert_same_distributions(n, m, eta, reading, count)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("n", "m", "eta", "reading", "count"),
    [
        (6, 1, 2, "skip", 30000),
        (60, 2, 5, "redraw", 1500),
        (400, 2, 50, "skip", 100),
        (3000, 2, 1, "skip", 60),
    ],
)
def test_distributions_match_closely(n, m, eta, reading, count):
    assert_same_distributions(n, m, eta, reading, count)


@given(st.integers(2, 300), st.floats(1, 12), st.floats(0, 80), st.integers(0, 2**70), READINGS)
def test_any_graph_is_simple_connected_and_repeatable(n, m, eta, seed, reading):
    graph = eta_graph(n, m, eta, seed, reading)
    assert is_simple(graph)
    assert component_sizes(graph).tolist() == [n]
    older_neighbours = np.bincount(graph.edges[:, 1], minlength=n)
    assert np.all(older_neighbours >= np.minimum(np.arange(n), int(m)))
    assert graph == eta_graph(n, m, eta, seed, reading)


@pytest.mark.parametrize(("n", "m", "eta"), [(3000, 1, 50), (1500, 70, 30), (1200, 2, 600)])
def test_long_neighbour_lists_never_repeat_an_edge(n, m, eta):
    graph = eta_graph(n, m, eta, seed=1, linked_pair="redraw")
    assert np.count_nonzero(graph.degrees > 2 * LONGEST_SCAN) > 100
    assert len(np.unique(graph.edges @ np.array([n, 1]))) == graph.n_edges


def test_it_reduces_to_simpler_models():
    assert eta_graph(500, 1, 0, seed=1).n_edges == 499
    assert eta_graph(500, 3, 0, seed=1).n_edges == 3 * 500 - 6
    assert eta_graph(30, 1e30, 1e30, seed=1).n_edges == 30 * 29 // 2


def test_a_fractional_m_is_the_mean():
    links = np.bincount(eta_graph(20_000, 2.3, 0, seed=1).edges[:, 1])[3:]
    assert set(links) == {2, 3}
    assert links.mean() == pytest.approx(2.3, abs=4 * np.sqrt(0.21 / len(links)))


def test_pausing_for_interrupts_changes_nothing(monkeypatch):
    whole = eta_graph(500, 2.5, 3, seed=1)

    def vertex_by_vertex(meter, n, sliced, state, links, *rest):
        for v in range(1, n):
            sliced(v, state, links[: v + 1], *rest)

    monkeypatch.setattr(growth, "run_in_slices", vertex_by_vertex)
    assert np.array_equal(eta_graph(500, 2.5, 3, seed=1).edges, whole.edges)


def test_a_seed_means_the_same_graph_everywhere():
    """Published results name their seeds, so this may change only with the version."""
    edges = eta_graph(100_000, 2.5, 1.5, seed=1).edges
    assert zlib.crc32(edges.astype("<i4").tobytes()) == 2931841027


def test_no_seed_means_a_new_graph():
    assert eta_graph(100, 2, 1) != eta_graph(100, 2, 1)


@pytest.mark.parametrize(
    ("n", "m", "eta", "graphs", "edges", "local", "distance"),
    [
        (10_000, 2, 0.4, 20, (23608, 40), (0.1069, 0.0019), (4.34, 0.06)),
        (10_000, 2, 2, 20, (36164, 94), (0.2591, 0.0037), (3.57, 0.02)),
        (10_000, 5, 1, 20, (59375, 66), (0.0481, 0.0007), (3.35, 0.02)),
    ],
)
def test_large_ensembles_match_a_literal_run(n, m, eta, graphs, edges, local, distance):
    """The figures are the mean and deviation of a literal implementation, measured by igraph."""
    ensemble = [eta_graph(n, m, eta, seed) for seed in range(graphs)]
    ours = np.mean([(g.n_edges, clustering(g).mean_local, distances(g).mean) for g in ensemble], 0)
    means, deviations = np.transpose([edges, local, distance])
    assert np.all(abs(ours - means) <= 4 * deviations * np.sqrt(2 / graphs) + [0.5, 5e-5, 5e-3])


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"n": 1}, "n must .* not 1"),
        ({"n": 10.5}, "10.5"),
        ({"n": "10"}, "'10'"),
        ({"m": 0.5}, "m must .* not 0.5"),
        ({"m": np.nan}, "nan"),
        ({"eta": -1}, "eta must .* not -1"),
        ({"eta": np.inf}, "inf"),
        ({"seed": -1}, "seed"),
        ({"seed": 1.5}, "seed"),
        ({"linked_pair": "retry"}, "'retry'"),
        ({"n": 2 * 10**9, "m": 10**6}, "memory"),
    ],
)
def test_bad_parameters_are_quoted(change, complaint):
    with pytest.raises(TriadwalkError, match=complaint):
        eta_graph(**{"n": 10, "m": 2, "eta": 1} | change)


def test_equation_3_holds_when_closures_are_redrawn():
    edges = eta_graph(50_000, 4, 1, seed=1, linked_pair="redraw").n_edges
    assert edges == pytest.approx(theory.expected_edges(50_000, 4, 1), abs=4 * np.sqrt(50_000))


@pytest.mark.parametrize(("m", "eta"), [(2, 0), (2, 1), (5, 2.8)])
def test_the_equations_follow_from_one_another(m, eta):
    alpha = (2 * eta + m) / (2 * (eta + m))
    k = 2 * eta / (2 * eta + m)
    assert theory.exponent(m, eta) == pytest.approx(1 + 1 / alpha)
    bound = k / (m * (alpha + 1)) - k / (m * (2 * alpha + 1))
    assert theory.clustering_bound(m, eta) == pytest.approx(bound)
    # The oldest tenth of the vertices are those above the degree of the last of them.
    degree = theory.expected_degree(1000, 100, m, eta)
    share = integrate.quad(theory.degree_probability, degree, np.inf, args=(m, eta))[0]
    assert share == pytest.approx(0.1)
