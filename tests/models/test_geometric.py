import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles.small_graphs import is_simple
from scipy import stats

import triadwalk as tw
from triadwalk.graph import as_graph
from triadwalk.models import geometric
from triadwalk.models.geometric import MODEL, geometric_graph


def literal_geometric(n, mean_degree, exponent, temperature, seeds):
    """Try every pair, with the constant found by bisection over a fine grid of distances."""
    weights = (n / (np.arange(n) + 0.5)) ** (1 / (exponent - 1))
    u, v = np.triu_indices(n, 1)
    products = (weights[u] * weights[v]) ** max(temperature, 1)

    def chances(reach, distance):
        if temperature == 0:
            return distance <= reach
        return np.minimum(1, reach / distance) ** (1 / temperature)

    grid, low, high = (np.arange(400)[:, None] + 0.5) / 400, -60, 0
    for _ in range(20):
        middle = (low + high) / 2
        mean_chances = np.mean(2 * grid * chances(np.exp(middle) * products, grid**2), axis=0)
        low, high = (middle, high) if 2 * mean_chances.sum() < mean_degree * n else (low, middle)
    for seed in seeds:
        draw = np.random.default_rng(seed)
        places = draw.uniform(0, 2, n)
        apart = abs(places[u] - places[v])
        linked = draw.random(len(u)) < chances(np.exp(low) * products, np.minimum(apart, 2 - apart))
        yield tw.Graph.from_edges(n, np.column_stack((u, v))[linked])


def signature(graph):
    triads, degrees = tw.clustering(graph), graph.degrees
    return graph.n_edges, triads.triangles, triads.mean_local, degrees.max(), degrees @ degrees


@pytest.mark.parametrize(
    "parameters",
    [(40, 5, 2.5, 0), (40, 4, 2.1, 0.5), (30, 3, 6, 1), (30, 6, 1.6, 2.5), (8, 5.5, 3, 0.3)],
)
def test_graphs_are_distributed_as_the_literal_model(parameters):
    ours = np.array([signature(geometric_graph(*parameters, seed)) for seed in range(1000)])
    literal = np.array([signature(graph) for graph in literal_geometric(*parameters, range(1000))])
    for a, b in zip(ours.T, literal.T, strict=True):
        assert stats.ks_2samp(a.round(9), b.round(9), method="asymp").pvalue > 0.001


@pytest.mark.parametrize(("exponent", "temperature"), [(1.5, 5), (2.2, 0), (3, 1), (100, 0.7)])
def test_a_large_graph_has_the_mean_degree(exponent, temperature):
    graph = geometric_graph(30_000, 8, exponent, temperature, seed=1)
    assert graph.degrees.mean() == pytest.approx(8, rel=0.015)


@given(st.integers(2, 60), st.floats(0, 1), st.floats(1.5, 100), st.floats(0, 5), st.integers(0, 9))
def test_graphs_are_simple_and_repeatable(n, density, exponent, temperature, seed):
    parameters = n, max(density * (n - 1), 1 / n), exponent, temperature, seed
    graph = geometric_graph(*parameters)
    assert is_simple(graph)
    assert graph == geometric_graph(*parameters)


def test_a_graph_does_not_depend_on_where_its_slices_end(monkeypatch):
    whole = geometric_graph(300, 12, 2.3, 0.4, seed=1)
    monkeypatch.setattr(geometric, "SLICE", 80)
    assert geometric_graph(300, 12, 2.3, 0.4, seed=1) == whole


@pytest.mark.parametrize(
    ("parameters", "named"),
    [
        ((1, 1, 3, 0), "n must"),
        ((10, 9.5, 3, 0), "mean_degree"),
        ((10, 4, 1, 0), "exponent"),
        ((10, 4, 3, -1), "temperature"),
        ((10, 4, 3, float("nan")), "temperature"),
    ],
)
def test_a_bad_parameter_is_named(parameters, named):
    with pytest.raises(tw.TriadwalkError, match=named):
        geometric_graph(*parameters)


@pytest.mark.parametrize("truth", [(500, 6, 2.5, 0.5), (300, 10, 3.5, 0.2), (200, 20, 2.2, 1.5)])
def test_the_fit_recovers_the_parameters(truth, monkeypatch):
    monkeypatch.setattr(geometric, "ENSEMBLE_EDGES", 50_000)
    fits = [MODEL.fit_to(geometric_graph(*truth, seed), seed) for seed in range(10)]
    assert sum(fit.reached for fit in fits) >= 9
    for name, true in zip(("mean_degree", "exponent", "temperature"), truth[1:], strict=True):
        found = np.array([fit.parameters[name] for fit in fits])
        least, most = np.transpose([fit.ranges[name] for fit in fits])
        assert np.all((least <= found) & (found <= most))
        assert np.sum((least <= true) & (true <= most)) >= 8
        assert np.median(found) == pytest.approx(true, rel=0.1, abs=0.05)
        assert np.median(most - least) < true


def test_the_fit_meets_its_targets_on_a_real_network():
    network = as_graph(nx.karate_club_graph())
    fit = MODEL.fit_to(network, seed=1)

    def measured(graph):
        spread = graph.degrees.std() / graph.degrees.mean()
        return graph.n_edges, spread, tw.clustering(graph).mean_local

    means = np.mean([measured(fit.sample(seed)) for seed in range(500)], axis=0)
    assert fit.reached
    assert means == pytest.approx(measured(network), rel=0.03)


@pytest.mark.parametrize(
    ("network", "reached"),
    [
        (nx.path_graph(2), True),
        (nx.complete_graph(7), True),
        (nx.cycle_graph(30), False),
        (nx.star_graph(40), False),
        (nx.complete_bipartite_graph(8, 9), False),
    ],
)
def test_the_fit_copes_with_extreme_networks(network, reached):
    fit = MODEL.fit_to(as_graph(network), seed=1)
    assert fit.reached == reached
    edges = np.mean([fit.sample(seed).n_edges for seed in range(200)])
    assert edges == pytest.approx(network.size(), rel=0.04)
