import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import triadwalk as tw
from triadwalk.kernels.threads import thread_limit
from triadwalk.models.eta import fit_eta_to, judge_eta
from triadwalk.models.fitting import Trial, attached_edges, attachment_for, find_zero

# Published sizes and clustering of real networks.
TARGETS = [(135, 598, 0.23), (307, 2359, 0.28), (1022, 5103, 0.15), (154, 366, 0.141)]


def ensemble_means(make, count):
    graphs = [make(seed) for seed in range(count)]
    return np.mean([(g.n_edges, tw.clustering(g).mean_local) for g in graphs], axis=0)


@pytest.mark.parametrize("linked_pair", ["skip", "redraw"])
@pytest.mark.parametrize(("n", "edges", "clustering"), TARGETS)
def test_a_reached_fit_holds_on_other_seeds(n, edges, clustering, linked_pair):
    fit = fit_eta_to(n, edges, clustering, seed=3, linked_pair=linked_pair)
    assert fit.reached
    assert fit.edges_se < 0.01 * edges / 4
    assert fit.clustering_se < 0.02 * clustering / 4
    assert (fit.m, fit.eta) == (round(fit.m, 3), round(fit.eta, 3))
    means = ensemble_means(
        lambda s: tw.eta_graph(n, fit.m, fit.eta, s, linked_pair), fit.replicates
    )
    assert means[0] == pytest.approx(edges, rel=0.01)
    assert means[1] == pytest.approx(clustering, rel=0.02)


@pytest.mark.parametrize(("m", "eta"), [(2, 0.4), (3.5, 2), (5, 6)])
def test_eta_parameters_are_recovered(m, eta):
    edges, clustering = ensemble_means(lambda seed: tw.eta_graph(1000, m, eta, seed), 200)
    fit = fit_eta_to(1000, round(edges), clustering)
    assert (fit.m, fit.eta) == pytest.approx((m, eta), rel=0.04)
    whole = fit_eta_to(1000, round(edges), clustering, whole_m=True)
    assert whole.m.is_integer()
    assert abs(whole.m - m) <= 0.5
    assert whole.reached == (whole.m == m)


@pytest.mark.parametrize(("m", "p"), [(2, 0.3), (4, 0.8)])
def test_holme_kim_parameters_are_recovered_from_networkx(m, p):
    fit = tw.fit(nx.powerlaw_cluster_graph(1000, m, p, seed=1), "holme_kim")
    assert fit.reached
    assert fit.parameters == pytest.approx({"m": m, "p": p}, abs=0.06)


def test_too_much_clustering_gives_the_most_that_those_edges_allow():
    fit = fit_eta_to(1000, 8000, 0.8)
    assert not fit.reached
    assert "not reached" in str(fit)
    assert fit.edges == pytest.approx(8000, rel=0.01)
    assert fit.clustering > fit_eta_to(1000, 8000, 0.42).clustering


def test_too_little_clustering_gives_barabasi_albert():
    fit = tw.fit_eta(nx.complete_bipartite_graph(10, 90))
    assert (fit.reached, fit.eta) == (False, 0)
    assert fit.edges == pytest.approx(900, rel=0.01)


@pytest.mark.parametrize("whole_m", [False, True])
@pytest.mark.parametrize(
    ("graph", "m", "reached"),
    [
        (nx.empty_graph(10), 1, False),
        (nx.path_graph(2), 1, True),
        (nx.random_labeled_tree(200, seed=1), 1, True),
        (nx.complete_graph(6), 5, True),
    ],
)
def test_graphs_that_leave_no_choice(graph, m, reached, whole_m):
    fit = tw.fit_eta(graph, whole_m=whole_m)
    assert (fit.m, fit.eta, fit.reached) == (m, 0, reached)


@given(st.integers(2, 40), st.floats(0, 1), st.floats(0, 1), st.booleans())
def test_any_target_gets_an_honest_answer(n, density, clustering, whole_m):
    edges = round(density * n * (n - 1) / 2)
    fit = fit_eta_to(n, edges, clustering, whole_m=whole_m, max_replicates=5)
    assert fit.replicates <= 5
    assert fit.m >= 1
    assert fit.eta >= 0
    if fit.reached:
        assert fit.edges == pytest.approx(edges, rel=0.0101)
        assert fit.clustering == pytest.approx(clustering, rel=0.0201, abs=1e-7)


def test_a_fit_depends_on_its_seed_alone():
    with thread_limit(1):
        one = fit_eta_to(*TARGETS[2], seed=5)
    with thread_limit(2):
        assert fit_eta_to(*TARGETS[2], seed=5) == one
    assert fit_eta_to(*TARGETS[2], seed=6) != one
    assert judge_eta(*TARGETS[2], one.m, one.eta, seed=5) == one


def test_the_papers_parameters_for_circuits_are_judged_a_miss():
    assert not judge_eta(24_097, 53_248, 0.03, 2, 0.23).reached


@pytest.mark.parametrize(
    ("target", "quoted"), [((1, 0, 0), "not 1"), ((4, 7, 0), "7 edges"), ((4, 3, 1.5), "1.5")]
)
def test_impossible_targets_are_refused(target, quoted):
    with pytest.raises(tw.TriadwalkError, match=quoted):
        fit_eta_to(*target)


@given(st.integers(2, 60), st.integers(1, 70), st.floats(0, 0.999))
def test_attachment_counts_and_its_inverse(n, whole, part):
    assert attached_edges(n, whole) == tw.eta_graph(n, whole, 0, seed=1).n_edges
    assert attachment_for(n, attached_edges(n, whole + part)) == pytest.approx(
        min(whole + part, n - 1), abs=6e-4
    )


@pytest.mark.parametrize(
    ("miss", "expected"),
    [
        (lambda x: 100 * (x**0.5 - 0.3), 0.09),
        (lambda x: 5 + x, 0),
        (lambda x: -10 - 100 * (x - 0.62) ** 2, 0.62),
        (lambda x: 10 * x - 50, 1),
    ],
)
def test_the_search_finds_a_zero_an_end_or_a_peak(miss, expected):
    found = find_zero(lambda x, _: Trial(x, miss(x), 0), (0, 0.25, 0.5, 0.75, 1))
    assert found == pytest.approx(expected, abs=0.01)
