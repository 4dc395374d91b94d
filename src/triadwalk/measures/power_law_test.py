"""Do the degrees follow a power law? The tests of Clauset, Shalizi and Newman (2009)."""

import math
import warnings
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
lazy import powerlaw

from triadwalk.measures.power_law import (
    NO_FIT,
    PowerLaw,
    fit_counts,
    fit_power_law,
    positive_counts,
    scaled_zeta,
    share_from,
)
from triadwalk.support.seeds import derive_seed
from triadwalk.support.text import number

SIGNIFICANCE = 0.1
SHORTEST_TAIL = 50
# Any short stretch of a falling curve looks straight, Poisson's included.
NARROWEST_RANGE = 10
FEWEST_RESAMPLES = 20
# This many values from xmin on are drawn exactly; beyond them the rounded continuous law serves.
EXACT_VALUES = 1000


@dataclass(frozen=True)
class PowerLawVerdict:
    """`verdict` is a short label and `reason` a sentence. What was not computed is NaN."""

    verdict: str
    reason: str
    fit: PowerLaw | None = None
    largest: int = 0
    alpha_low: float = math.nan
    alpha_high: float = math.nan
    p: float = math.nan
    lognormal_ratio: float = math.nan
    lognormal_p: float = math.nan


def goodness_of_fit(degrees: ArrayLike, resamples: int = 200, seed: int = 1) -> float:
    """Return the share of samples, ours included, that fit their power law no better than ours.

    Each synthetic sample follows the data below xmin and the fitted law from there, and gets its
    own xmin. A p under 0.1 rules the power law out. Without a fit, or with under 20 samples that
    have one, the result is NaN.
    """
    values, counts = positive_counts(degrees)
    fit = fit_counts(values, counts)
    if fit is None:
        return math.nan
    alpha, xmin, size = fit.alpha, float(fit.xmin), counts.sum()
    body, near, far = values < xmin, xmin + np.arange(EXACT_VALUES), xmin + EXACT_VALUES
    law = np.append(
        (near / xmin) ** -alpha / scaled_zeta(alpha, xmin), share_from(far, alpha, xmin)
    )
    shares = np.append(counts[body], fit.tail * law / law.sum()) / size

    def synthetic_fit(random: np.random.RandomState) -> PowerLaw | None:
        drawn = random.multinomial(size, shares)
        beyond = (far - 0.5) * (1 - random.random_sample(drawn[-1])) ** (-1 / (alpha - 1))
        far_values, far_counts = np.unique(np.floor(beyond + 0.5), return_counts=True)
        return fit_counts(
            np.concatenate([values[body], near, far_values]), np.append(drawn[:-1], far_counts)
        )

    random = frozen_stream(seed, "goodness of fit")
    others = fitted(synthetic_fit(random) for _ in range(resamples))
    if len(others) < FEWEST_RESAMPLES:
        return math.nan
    return (1 + sum(other.ks >= fit.ks for other in others)) / (1 + len(others))


def exponent_interval(degrees: ArrayLike, resamples: int, seed: int) -> tuple[float, float]:
    """Return the exponent's 95% bootstrap interval. Each resample gets its own xmin."""
    values, counts = positive_counts(degrees)
    random = frozen_stream(seed, "exponent interval")
    draws = random.multinomial(counts.sum(), counts / counts.sum(), size=resamples)
    alphas = [fit.alpha for fit in fitted(fit_counts(values, drawn) for drawn in draws)]
    if len(alphas) < FEWEST_RESAMPLES:
        return math.nan, math.nan
    low, high = np.quantile(alphas, [0.025, 0.975])
    return float(low), float(high)


def likelihood_ratio(degrees: ArrayLike, fit: PowerLaw) -> tuple[float, float]:
    """Return Vuong's normalised ratio against a lognormal tail, and its two-sided p.

    A positive ratio favours the power law. The powerlaw package fits the lognormal.
    """
    values = np.asarray(degrees, np.float64)
    tail, xmin = values[values >= fit.xmin], float(fit.xmin)
    by_power_law = -fit.alpha * np.log(tail / xmin) - math.log(scaled_zeta(fit.alpha, xmin))
    # powerlaw warns about its own trial steps.
    with warnings.catch_warnings(action="ignore"), np.errstate(all="ignore"):
        lognormal = powerlaw.Lognormal(data=tail, xmin=fit.xmin, discrete=True, verbose=0)
        ratio, p = powerlaw.loglikelihood_ratio(
            by_power_law, lognormal.loglikelihoods(tail), normalized_ratio=True
        )
    return float(ratio), float(p)


def judge_power_law(degrees: ArrayLike, resamples: int = 200, seed: int = 1) -> PowerLawVerdict:
    """Fit, resample, compare with a lognormal, and say what the evidence supports."""
    fit = fit_power_law(degrees)
    if fit is None:
        return PowerLawVerdict("no fit", NO_FIT)
    largest = int(np.max(np.asarray(degrees)))
    p = goodness_of_fit(degrees, resamples, seed)
    ratio, ratio_p = likelihood_ratio(degrees, fit)
    verdict, reason = conclude(fit, largest, p, ratio, ratio_p)
    low, high = exponent_interval(degrees, resamples, seed)
    return PowerLawVerdict(verdict, reason, fit, largest, low, high, p, ratio, ratio_p)


def conclude(
    fit: PowerLaw, largest: int, p: float, ratio: float, ratio_p: float
) -> tuple[str, str]:
    tail = describe_tail(fit, largest)
    if p < SIGNIFICANCE:
        return "ruled out", f"A power law is ruled out for {tail} (p = {number(p)})."
    if note := short_tail_note(fit, largest):
        return "tail too short", note
    if math.isnan(p):
        return "not run", f"The goodness of fit needs at least {FEWEST_RESAMPLES} resamples."
    passes = f"A power law is plausible for {tail} (p = {number(p)})"
    if not ratio_p < SIGNIFICANCE:
        return "plausible", f"{passes}, though a lognormal fits about as well."
    if ratio < 0:
        return "lognormal is better", f"{passes}, but a lognormal fits better."
    return "favoured", f"{passes}, and fits better than a lognormal."


def short_tail_note(fit: PowerLaw, largest: int) -> str:
    """Return a sentence if the tail is too short to be evidence of a power law, or else ""."""
    if fit.tail >= SHORTEST_TAIL and largest >= NARROWEST_RANGE * fit.xmin:
        return ""
    return (
        f"There is no evidence of a power law: the best tail holds {describe_tail(fit, largest)}, "
        f"and a claim needs {SHORTEST_TAIL} or more that span a factor of {NARROWEST_RANGE}."
    )


def describe_tail(fit: PowerLaw, largest: int) -> str:
    return f"the {fit.tail:,} degrees from {fit.xmin:,} to {largest:,}"


def fitted(fits: Iterable[PowerLaw | None]) -> list[PowerLaw]:
    return [fit for fit in fits if fit is not None]


def frozen_stream(seed: int, label: str) -> np.random.RandomState:
    """NumPy keeps RandomState's draws the same in every release, which Generator's are not."""
    return np.random.RandomState(np.random.PCG64(derive_seed(seed, label)))
