import networkx as nx
import numpy as np
import pytest

import triadwalk as tw
from triadwalk.kernels.threads import thread_limit
from triadwalk.models.model import NotRunError
from triadwalk.models.wandering import fit as wandering
from triadwalk.models.wandering.generator import wander
from triadwalk.models.wandering.search import MOST_AT_RANDOM, Shape, Size, scaled_down


# Short walks, long ones, and ones so long that hubs have begun to take over.
@pytest.mark.parametrize(
    "made_by", [(600, 1200, 2400, 2), (400, 600, 1800, 15), (600, 1800, 3000, 10)]
)
def test_it_recovers_the_parameters_of_its_own_graphs(made_by):
    graph = tw.wandering_graph(*made_by, seed=1)
    fit = tw.fit(graph, "wandering", seed=1)
    assert fit.reached
    assert not fit.note
    for name, true in (("input_edges", made_by[1]), ("t", made_by[3])):
        low, high = fit.ranges[name]
        assert low <= true <= high
        assert low <= fit.parameters[name] <= high
    shapes = np.array([Shape.of(fit.sample(seed)) for seed in range(20)])
    wanted = np.array(Shape.of(graph))
    assert np.all(abs(shapes.mean(axis=0) - wanted) <= 2 * shapes.std(axis=0) + wanted / 200)


def test_long_walks_are_told_from_short_ones_of_the_same_clustering():
    """An input of 1,130 edges gives the same clustering at t = 9, with more even degrees."""
    fit = tw.fit(tw.wandering_graph(1000, 1500, 4500, 28, seed=102), "wandering", seed=2)
    assert fit.parameters["t"] > 20
    assert fit.parameters["input_edges"] == pytest.approx(1500, rel=0.1)


@pytest.mark.parametrize("made_by", [(500, 330, 1800, 2), (700, 50_000, 100_000, 1)])
def test_no_fit_wins_by_edges_drawn_at_random(made_by):
    """Walks that join too few pairs would match these graphs, which they made."""
    graph = tw.wandering_graph(*made_by, seed=1)
    fit = tw.fit(graph, "wandering", seed=1)
    chosen = wander(*fit.parameters.values(), seed=1, threshold=None, start="uniform")
    assert chosen.zeros <= MOST_AT_RANDOM * fit.parameters["edges"] + 1


def test_a_miss_is_named_with_its_numbers():
    fit = tw.fit(nx.complete_bipartite_graph(20, 40), "wandering", seed=1)
    assert not fit.reached
    assert "transitivity of 0.4" in fit.note
    assert "(the network has 0.000)" in fit.note


def test_the_work_limit_keeps_walks_short_and_says_so(monkeypatch):
    graph = tw.wandering_graph(400, 600, 1800, 30, seed=1)
    monkeypatch.setattr(wandering, "MOST_WALKING", 2e-4)
    limited = tw.fit(graph, "wandering", seed=1)
    assert limited.parameters["t"] < 10
    assert "only walks of up to" in limited.note
    assert limited.limited
    unlimited = tw.fit(graph, "wandering", seed=1, unlimited=True)
    assert unlimited.parameters["t"] > 20
    assert not unlimited.limited
    assert unlimited.most_replicates < limited.most_replicates
    monkeypatch.setattr(wandering, "MOST_WALKING", 1e-9)
    with pytest.raises(NotRunError, match="even the shortest walks"):
        tw.fit(graph, "wandering", seed=1)


def test_a_large_network_is_fitted_over_short_walks():
    graph = tw.wandering_graph(20_000, 60_000, 100_000, 2, seed=1)
    fit = tw.fit(graph, "wandering", seed=1)
    assert fit.reached
    assert fit.parameters["input_edges"] == pytest.approx(60_000, rel=0.1)
    assert "only walks of up to" in fit.note


def test_a_survey_keeps_a_sparse_networks_degree_and_a_dense_ones_share_of_pairs():
    assert scaled_down(Size(900, 4000)) == (900, pytest.approx(4000))
    assert scaled_down(Size(10**6, 4 * 10**6)) == (1500, 6000)
    n, edges = scaled_down(Size(3000, 1_350_000))
    assert (edges, edges / n**2) == pytest.approx((50_000, 0.15), rel=0.01)


@pytest.mark.parametrize(
    "graph",
    [nx.path_graph(2), nx.complete_graph(6), nx.star_graph(20), tw.Graph.from_edges(50, [(0, 1)])],
)
def test_degenerate_networks_get_a_fit(graph):
    assert tw.fit(graph, "wandering", seed=1, max_replicates=2).sample(1).n_edges > 0


def test_the_seed_does_not_choose_the_parameters():
    graph = nx.random_geometric_graph(250, 0.16, seed=1)
    first, *others = (tw.fit(graph, "wandering", seed=seed) for seed in range(3))
    assert all(fit.parameters == first.parameters for fit in others)


def test_a_seed_gives_the_same_fit_at_any_thread_count():
    graph, fits = tw.eta_graph(700, 3, 1, seed=1), []
    for threads in (1, 3):
        with thread_limit(threads):
            fit = tw.fit(graph, "wandering", seed=2, max_replicates=1)
        fits.append((fit.parameters, fit.ranges, fit.note))
    assert fits[0] == fits[1]
