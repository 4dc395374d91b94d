"""The search for xmin (Clauset, Shalizi and Newman 2009), compiled and run on degree counts.

It tries the candidates that the powerlaw package tries and measures the same distance. powerlaw
passes over every value at each step of each candidate's fit, which rules out resampling.
"""

import math

import numpy as np
from numpy.typing import NDArray

from triadwalk.kernels.jit import kernel

# A tail needs three distinct values, and the search needs two tails to choose between.
FEWEST_DISTINCT = 4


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


@kernel
def share_from(value: float, alpha: float, xmin: float) -> float:
    """Return P(X ≥ value) under the discrete power law that starts at xmin."""
    return (value / xmin) ** -alpha * scaled_zeta(alpha, value) / scaled_zeta(alpha, xmin)


@kernel
def likeliest_exponent(xmin: float, mean_log_ratio: float) -> float:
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
def scan_xmin(
    values: NDArray[np.float64], counts: NDArray[np.int64]
) -> tuple[float, float, int, float]:
    """Return (α, xmin, tail size, KS distance) of the best fit to ascending positive values."""
    from_here = np.cumsum(counts[::-1])[::-1]
    logs_from_here = np.cumsum((counts * np.log(values))[::-1])[::-1]
    best = (math.nan, math.nan, 0, math.inf)
    for first in range(len(values) - 2):
        xmin, tail = values[first], from_here[first]
        alpha = likeliest_exponent(xmin, logs_from_here[first] / tail - math.log(xmin))
        distance = 0.0
        for i in range(first + 1, len(values)):
            distance = max(distance, abs(share_from(values[i], alpha, xmin) - from_here[i] / tail))
            if distance >= best[3]:
                break
        if distance < best[3]:
            best = (alpha, xmin, tail, distance)
    return best
