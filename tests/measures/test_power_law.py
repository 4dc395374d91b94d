import math
import warnings

import igraph
import networkx as nx
import numpy as np
import powerlaw
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from scipy.optimize import minimize_scalar
from scipy.special import zeta

from triadwalk.measures.power_law import PowerLaw, fit_power_law, scaled_zeta
from triadwalk.measures.power_law_test import (
    conclude,
    exponent_interval,
    goodness_of_fit,
    judge_power_law,
)


def degrees_of(graph):
    return np.array([degree for _, degree in graph.degree()])


def zipf(alpha, size, seed):
    return np.random.RandomState(seed).zipf(alpha, size)


HEAVY = {
    "barabasi-albert": degrees_of(nx.barabasi_albert_graph(2000, 2, seed=1)),
    "holme-kim": degrees_of(nx.powerlaw_cluster_graph(1000, 4, 0.5, seed=2)),
    "zipf": zipf(2.5, 3000, 3),
    "shallow zipf": zipf(1.7, 400, 4),
    "lognormal": np.ceil(np.random.RandomState(5).lognormal(1, 1, 1500)).astype(int),
}
POISSON = degrees_of(nx.gnm_random_graph(300, 1200, seed=1))


@given(st.floats(1.05, 40), st.integers(1, 5000))
def test_scaled_zeta_matches_scipy(alpha, start):
    expected = zeta(alpha, start) * float(start) ** alpha
    assert scaled_zeta(alpha, float(start)) == pytest.approx(expected, rel=1e-10)


@pytest.mark.parametrize("name", HEAVY)
def test_equals_the_full_scan_of_powerlaw(name):
    with warnings.catch_warnings(action="ignore"):
        full = powerlaw.Fit(
            HEAVY[name],
            discrete=True,
            estimate_discrete=False,
            parameter_ranges={"alpha": [1, 100]},
            verbose=0,
        )
    fit = fit_power_law(HEAVY[name])
    assert (fit.xmin, fit.tail) == (full.xmin, full.n)
    assert (fit.alpha, fit.ks) == pytest.approx((full.alpha, full.D), abs=2e-4)


@pytest.mark.parametrize("degrees", [*HEAVY.values(), POISSON])
def test_equals_igraph(degrees):
    other = igraph.power_law_fit(degrees.tolist(), method="discrete", p_precision=0.5)
    fit = fit_power_law(degrees)
    assert fit.xmin == other.xmin
    assert (fit.alpha, fit.ks) == pytest.approx((other.alpha, other.D), abs=1e-4)


@given(st.lists(st.integers(1, 400), min_size=4, max_size=60, unique=True), st.integers(0, 500))
def test_the_exponent_and_distance_match_scipy(values, shift):
    degrees = np.repeat(np.array(values) + shift, np.arange(len(values)) % 3 + 1)
    fit = fit_power_law(degrees)
    assume(fit.alpha < 50)  # SciPy's ζ underflows on steeper tails.
    tail = np.sort(degrees[degrees >= fit.xmin])
    best = minimize_scalar(
        lambda alpha: alpha * np.log(tail).mean() + np.log(zeta(alpha, fit.xmin)), bounds=(1, 60)
    )
    below = 1 - zeta(fit.alpha, tail) / zeta(fit.alpha, fit.xmin)
    assert fit.alpha == pytest.approx(best.x, rel=1e-5)
    assert fit.ks == pytest.approx(np.abs(below - tail.searchsorted(tail) / len(tail)).max())


def test_a_very_steep_tail_gets_its_likeliest_exponent():
    degrees = np.random.RandomState(1).poisson(900, 2000)
    fit = fit_power_law(degrees)
    tail, support = degrees[degrees >= fit.xmin], np.arange(fit.xmin, 5000)

    def likelihood(alpha):
        norm = np.sum((support / fit.xmin) ** -alpha)
        return -alpha * np.log(tail / fit.xmin).sum() - len(tail) * np.log(norm)

    assert fit.alpha > 50
    assert likelihood(fit.alpha) > max(likelihood(fit.alpha - 0.01), likelihood(fit.alpha + 0.01))


@pytest.mark.parametrize("degrees", [[], [0, 0], [2] * 8 + [0, 0], [1, 2, 2, 3]])
def test_too_few_distinct_degrees_give_no_fit(degrees):
    assert fit_power_law(degrees) is None
    assert math.isnan(goodness_of_fit(degrees, 50, 1))
    assert judge_power_law(degrees).verdict == "no fit"


def test_zero_degrees_are_left_out():
    assert fit_power_law([*HEAVY["zipf"], 0, 0, 0]) == fit_power_law(HEAVY["zipf"])


def test_p_is_about_uniform_under_a_true_power_law():
    ps = np.array([goodness_of_fit(zipf(2.3, 800, seed), 100, seed) for seed in range(100)])
    assert 0.02 <= np.mean(ps < 0.1) <= 0.2
    assert 0.4 < ps.mean() < 0.65


def test_a_cut_off_tail_is_ruled_out():
    degrees = zipf(1.5, 20_000, 1)
    assert judge_power_law(degrees[degrees < 100]).verdict == "ruled out"


def test_the_interval_covers_the_true_exponent():
    intervals = [exponent_interval(zipf(2.3, 1000, seed), 100, seed) for seed in range(40)]
    assert sum(low < 2.3 < high for low, high in intervals) >= 34
    assert np.median([high - low for low, high in intervals]) < 0.5


@pytest.mark.parametrize("mean", [0.5, 1, 3, 8, 50, 400])
@pytest.mark.parametrize("size", [60, 1000, 50_000])
def test_poisson_degrees_are_never_scale_free(mean, size):
    for seed in range(3):
        verdict = judge_power_law(np.random.RandomState(seed).poisson(mean, size), 40, seed).verdict
        assert verdict in {"ruled out", "tail too short", "no fit"}


def test_a_true_power_law_passes_without_touching_numpys_global_state():
    before = np.random.get_state()[1].copy()  # noqa: NPY002
    verdict = judge_power_law(HEAVY["zipf"], seed=7)
    assert verdict.verdict in {"plausible", "favoured"}
    assert verdict == judge_power_law(HEAVY["zipf"], seed=7)
    assert np.array_equal(before, np.random.get_state()[1])  # noqa: NPY002


def test_lognormal_degrees_lean_to_the_lognormal():
    assert judge_power_law(HEAVY["lognormal"]).lognormal_ratio < 0


@pytest.mark.parametrize(
    ("p", "ratio", "ratio_p", "verdict"),
    [
        (0.05, 2, 0.01, "ruled out"),
        (0.5, 2, 0.01, "favoured"),
        (0.5, -2, 0.01, "lognormal is better"),
        (0.5, -1, 0.3, "plausible"),
        (math.nan, 2, 0.01, "not run"),
    ],
)
def test_verdicts(p, ratio, ratio_p, verdict):
    assert conclude(PowerLaw(2.5, 3, 500, 0.01), 300, p, ratio, ratio_p)[0] == verdict
