import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from triadwalk.papers.claim import Estimate, verdict


@pytest.mark.parametrize(
    ("published", "precision", "ours", "expected"),
    [
        (0.15, 0.01, Estimate(0.1498), "reproduced"),
        (0.15, 0.01, Estimate(0.155), "reproduced"),
        (0.15, 0.01, Estimate(0.156), "close"),
        (0.15, 0.01, Estimate(0.141), "differs"),
        (307, 1, Estimate(307), "reproduced"),
        (307, 1, Estimate(306), "close"),
        (-2.01, 0.01, Estimate(-2.02), "close"),
        (100, 1, Estimate(90, sd=4, runs=100), "reproduced"),
        (100, 1, Estimate(90, sd=3, runs=100), "differs"),
        (100, 1, Estimate(90, sd=3, runs=5), "reproduced"),
    ],
)
def test_verdicts(published, precision, ours, expected):
    assert verdict(published, precision, ours) == expected


@given(st.floats(0.01, 1e4), st.floats(0.01, 1e4))
def test_another_edition_is_never_reproduced(published, ours):
    assert verdict(published, 0.01, Estimate(ours), other_edition=True) != "reproduced"
    assert verdict(published, 0.01, Estimate(published), other_edition=True) == "close"


def test_the_interval_is_student_t_for_one_further_run():
    sample = pd.Series([1.0, 2.0, 4.0, 8.0])
    low, high = stats.t.interval(0.99, 3, sample.mean(), sample.std() * (1 + 1 / 4) ** 0.5)
    assert Estimate.of(sample).margin == pytest.approx((high - low) / 2)


def test_one_run_in_a_hundred_misses_by_chance():
    runs = np.random.default_rng(1).normal(size=(20_000, 9))
    means, spreads = runs[:, 1:].mean(axis=1), runs[:, 1:].std(axis=1, ddof=1)
    outcomes = [
        verdict(value, 0, Estimate(mean, sd, 8))
        for value, mean, sd in zip(runs[:, 0], means, spreads, strict=True)
    ]
    assert 0.007 < 1 - outcomes.count("reproduced") / len(outcomes) < 0.013
