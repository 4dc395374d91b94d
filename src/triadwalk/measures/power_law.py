"""The maximum-likelihood discrete power law (Clauset, Shalizi and Newman 2009), with no cap.

The search for xmin tries the candidates that the powerlaw package tries, and measures the same
distance. It works on the counts of degrees, which makes it quick enough for resampling.
"""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from triadwalk.kernels.edge_lists import Floats, Int64s
from triadwalk.kernels.jit import kernel

# A tail needs three distinct values, and the search needs two tails to choose between.
FEWEST_DISTINCT = 4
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

    >>> fit_power_law([1] * 80 + [2] * 14 + [3] * 5 + [4] * 2 + [9]).xmin
    1
    """
    return fit_counts(*positive_counts(degrees))


def positive_counts(degrees: ArrayLike) -> tuple[Floats, Int64s]:
    degrees = np.asarray(degrees)
    values, counts = np.unique(degrees[degrees > 0], return_counts=True)
    return values.astype(np.float64), counts


def fit_counts(values: Floats, counts: Int64s) -> PowerLaw | None:
    """Fit a sample given as ascending values and their counts, which may be zero."""
    seen = counts.nonzero()[0]
    if len(seen) < FEWEST_DISTINCT:
        return None
    values, counts = values[seen], counts[seen]
    first, tail, alpha = _best_tail(values, counts)
    alpha = round(alpha, 6)  # Further digits could differ from one machine to another.
    ks = _ks_distance(values[first:], counts[first:], tail, alpha, math.inf)
    return PowerLaw(alpha, int(values[first]), tail, ks)


@kernel
def _best_tail(values: Floats, counts: Int64s) -> tuple[int, int, float]:
    """Return the first index, the size and the exponent of the tail that fits best."""
    from_here = np.cumsum(counts[::-1])[::-1]
    logs_from_here = np.cumsum((counts * np.log(values))[::-1])[::-1]
    best, least = (0, 0, math.nan), math.inf
    for first in range(len(values) - 2):
        xmin, tail = values[first], from_here[first]
        alpha = _likeliest_exponent(xmin, logs_from_here[first] / tail - math.log(xmin))
        distance = _ks_distance(values[first:], counts[first:], tail, alpha, least)
        if distance < least:
            best, least = (first, tail, alpha), distance
    return best


@kernel
def _ks_distance(values: Floats, counts: Int64s, tail: int, alpha: float, enough: float) -> float:
    """Return the tail's Kolmogorov–Smirnov distance from the law, or stop once it is `enough`."""
    distance, from_here = 0.0, tail
    for i in range(1, len(values)):
        from_here -= counts[i - 1]
        distance = max(distance, abs(share_from(values[i], alpha, values[0]) - from_here / tail))
        if distance >= enough:
            break
    return distance


@kernel
def _likeliest_exponent(xmin: float, mean_log_ratio: float) -> float:
    """Maximise the concave log-likelihood by Newton's method, given the mean of log(x / xmin)."""
    alpha = 1 + 1 / (mean_log_ratio + math.log(xmin / (xmin - 0.5)))
    for _ in range(100):
        h = 1e-4 * (alpha - 1)
        below = math.log(scaled_zeta(alpha - h, xmin))
        here = math.log(scaled_zeta(alpha, xmin))
        above = math.log(scaled_zeta(alpha + h, xmin))
        slope = mean_log_ratio + (above - below) / (2 * h)
        curvature = max((above - 2 * here + below) / h**2, 1e-300)
        step = min(max(-slope / curvature, (1 - alpha) / 2), alpha)
        alpha += step
        if abs(step) < 1e-7 * alpha:
            break
    return alpha


@kernel
def share_from(value: float, alpha: float, xmin: float) -> float:
    """Return P(X ≥ value) under the discrete power law that starts at xmin."""
    return (value / xmin) ** -alpha * scaled_zeta(alpha, value) / scaled_zeta(alpha, xmin)


@kernel
def scaled_zeta(alpha: float, start: float) -> float:
    """Return start^α · ζ(α, start), which cannot underflow as the Hurwitz ζ itself does."""
    total, x, term = 0.0, start, 1.0
    while x < 2 * alpha + 12:
        total += term
        x += 1
        term = (x / start) ** -alpha
        if term < 1e-18:
            return total
    # Euler–Maclaurin for the rest. From this x on, its error is below 1e-10 of the term.
    first = alpha / x
    third = first * (alpha + 1) * (alpha + 2) / x**2
    fifth = third * (alpha + 3) * (alpha + 4) / x**2
    seventh = fifth * (alpha + 5) * (alpha + 6) / x**2
    corrections = first / 12 - third / 720 + fifth / 30240 - seventh / 1209600
    return total + term * (x / (alpha - 1) + 0.5 + corrections)
