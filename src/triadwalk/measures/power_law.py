"""The maximum-likelihood discrete power law, through the powerlaw package and with no cap."""

import math
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from triadwalk.measures.power_law_scan import FEWEST_DISTINCT, scaled_zeta, scan_xmin, share_from

NO_FIT = (
    f"A power law needs at least {FEWEST_DISTINCT} distinct positive degrees, so none is fitted."
)


@dataclass(frozen=True)
class PowerLaw:
    """P(k) ∝ k^−alpha for the `tail` degrees from `xmin` up, at KS distance `ks` from them."""

    alpha: float
    xmin: int
    tail: int
    ks: float


def fit_power_law(degrees: ArrayLike) -> PowerLaw | None:
    """Fit the positive degrees, or return None when they have too few distinct values.

    A compiled scan chooses xmin and a starting exponent, and powerlaw makes the fit there.

    >>> fit_power_law([1] * 80 + [2] * 14 + [3] * 5 + [4] * 2 + [9]).xmin
    1
    """
    return fit_counts(*positive_counts(degrees))


def fit_counts(values: NDArray[np.float64], counts: NDArray[np.int64]) -> PowerLaw | None:
    """Fit a sample given as ascending values and their counts, which may be zero."""
    start = scan_counts(values, counts)
    if start is None:
        return None
    in_tail = values >= start.xmin
    with quiet():
        fit = fit_tail(np.repeat(values[in_tail], counts[in_tail]), start)
    return PowerLaw(round(float(fit.alpha), 6), start.xmin, start.tail, float(fit.D))


def likelihood_ratio(degrees: ArrayLike, fit: PowerLaw) -> tuple[float, float]:
    """Return Vuong's normalised ratio against a lognormal tail, and its two-sided p.

    A positive ratio favours the power law.
    """
    import powerlaw

    tail = tail_of(degrees, fit)
    with quiet():
        lognormal = powerlaw.Lognormal(data=tail, xmin=fit.xmin, discrete=True, verbose=0)
        ratio, p = powerlaw.loglikelihood_ratio(
            fit_tail(tail, fit).loglikelihoods(),
            lognormal.loglikelihoods(tail),
            normalized_ratio=True,
        )
    return float(ratio), float(p)


def positive_counts(degrees: ArrayLike) -> tuple[NDArray[np.float64], NDArray[np.int64]]:
    degrees = np.asarray(degrees)
    values, counts = np.unique(degrees[degrees > 0], return_counts=True)
    return values.astype(np.float64), counts


def scan_counts(values: NDArray[np.float64], counts: NDArray[np.int64]) -> PowerLaw | None:
    """Choose xmin, and the exponent that powerlaw starts from."""
    seen = counts > 0
    if seen.sum() < FEWEST_DISTINCT:
        return None
    alpha, xmin, tail, ks = scan_xmin(values[seen], counts[seen])
    return PowerLaw(round(alpha, 6), int(xmin), tail, ks)


def tail_of(degrees: ArrayLike, fit: PowerLaw) -> NDArray[np.float64]:
    values = np.asarray(degrees, dtype=np.float64)
    return values[values >= fit.xmin]


def fit_tail(tail: NDArray[np.float64], start: PowerLaw) -> Any:
    return steep_power_law()(
        data=tail,
        xmin=start.xmin,
        discrete=True,
        estimate_discrete=False,
        parameters={"alpha": start.alpha},
        parameter_ranges={"alpha": [1, None]},  # powerlaw's default stops at 3.
        verbose=0,
    )


@cache
def steep_power_law() -> type:
    """Return powerlaw's distribution, rescaled so that steep tails keep their precision.

    powerlaw normalises by 1 − (1 − ζ(α, xmin)), which rounds to 0 on Poisson-like degrees.
    """
    import powerlaw

    class SteepPowerLaw(powerlaw.Power_Law):  # type: ignore[misc]
        @cached_property
        def log_ratios(self) -> NDArray[np.float64]:
            return np.log(self.data / self.xmin)

        def loglikelihoods(self, _own_data: object = None) -> NDArray[np.float64]:
            """Always of the data that it is fitted to, whose logarithms each step can share."""
            alpha = float(self.alpha)
            return -alpha * self.log_ratios - math.log(scaled_zeta(alpha, float(self.xmin)))

        def cdf(self, data: NDArray[np.float64]) -> NDArray[np.float64]:
            return 1 - np.array([share_from(x, float(self.alpha), float(self.xmin)) for x in data])

    return SteepPowerLaw


@contextmanager
def quiet() -> Iterator[None]:
    """Hide the warnings that powerlaw raises about its own trial steps."""
    with warnings.catch_warnings(action="ignore"), np.errstate(all="ignore"):
        yield
