"""The η paper's statements about its model."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

import numpy as np
import pandas as pd

from triadwalk.measures.statistics import STATISTICS
from triadwalk.models import theory
from triadwalk.papers import published
from triadwalk.papers.claim import (
    CLOSE_WITHIN,
    DIFFERS,
    EXTENSION,
    MOST,
    Claim,
    Estimate,
    Finding,
    UncheckableError,
    plausible_power_laws,
    verdict,
)
from triadwalk.papers.eta.fits import UNFITTED_STATISTICS, is_as_precise_as_published
from triadwalk.papers.eta.simulate import COHORTS, GRIDS, READINGS, births
from triadwalk.papers.eta.tables import SYMBOL, VARIED, signed_error
from triadwalk.papers.evidence import Evidence
from triadwalk.pipeline.datasets import STAND_IN
from triadwalk.support.text import listing, number, percent

_SIGNIFICANT = 2.33  # standard errors: one-sided, at 1%
_TOO_FEW = "This config has too few graphs to tell."
_DIRECTIONS = {"rises": 1, "falls": -1}


def _in_grids(graphs: pd.DataFrame) -> pd.DataFrame:
    return graphs[graphs.exhibit.isin(GRIDS)]


@dataclass(frozen=True, order=True)
class _Gap:
    """How far one row's mean is from its prediction, as a share of the prediction."""

    size: float
    sampling_error: float
    phrase: str


def _gaps(graphs: pd.DataFrame, ratios: pd.Series) -> list[_Gap]:
    gaps = []
    for (_, m, eta), of_row in ratios.groupby([graphs.exhibit, graphs.m, graphs.eta]):
        ratio = Estimate.of(of_row)
        size = abs(ratio.value - 1)
        side = "above" if ratio.value > 1 else "below"
        phrase = f"{percent(size, 1)} {side} the prediction, at m = {m:g}, η = {eta:g}"
        gaps.append(_Gap(size, ratio.margin_of_mean, phrase))
    return gaps


def _largest(gaps: list[_Gap], detail: str) -> Finding:
    """A formula is not said to fail where sampling error could account for every miss."""
    misses = [gap for gap in gaps if gap.size > CLOSE_WITHIN]
    if misses and all(gap.size - gap.sampling_error <= CLOSE_WITHIN for gap in misses):
        raise UncheckableError(f"{_TOO_FEW} {detail}")
    return Finding(max(gaps).size, detail)


def _under_each_reading(
    evidence: Evidence, gaps_of: Callable[[pd.DataFrame], list[_Gap]], remark: str
) -> Finding:
    gaps = {x: gaps_of(_in_grids(evidence.rows("eta_ensembles", variant=x))) for x in READINGS}
    worst = [f"Under {x}, the model is at worst {max(gaps[x]).phrase}." for x in READINGS]
    return _largest(gaps[evidence.config["eta"]["linked_pair"]], " ".join([*worst, remark]))


def _edges(evidence: Evidence) -> Finding:
    def gaps_of(graphs: pd.DataFrame) -> list[_Gap]:
        predicted = theory.expected_edges(graphs.vertices, graphs.m, graphs.eta)
        return _gaps(graphs, graphs.edges / predicted)

    remark = "Eq. 3 counts a closure as a new edge even when the pair is linked already."
    return _under_each_reading(evidence, gaps_of, remark)


def _growth(evidence: Evidence) -> Finding:
    n = evidence.config["eta"]["vertices"]
    born = {cohort: births(cohort, n) for cohort in COHORTS}

    def gaps_of(graphs: pd.DataFrame) -> list[_Gap]:
        gaps = []
        for cohort, times in born.items():
            rows = graphs.itertuples()
            predicted = [theory.expected_degree(n, times, row.m, row.eta).mean() for row in rows]
            gaps += _gaps(graphs, graphs[cohort] / predicted)
        return gaps

    cohorts = listing(f"{times[0]:,} to {times[-1]:,}" for times in born.values())
    remark = f"These are the mean degrees of vertices {cohorts}."
    return _under_each_reading(evidence, gaps_of, remark)


def _exponent(evidence: Evidence) -> Finding:
    fits = evidence.frames["power_laws"].dropna(subset=["alpha", "alpha_of_exact_law"])
    if fits.empty:
        raise UncheckableError("No graph has enough distinct degrees for a fit.")
    gaps = _gaps(fits, fits.alpha / fits.alpha_of_exact_law)
    row = fits[fits.row == fits.row.iloc[0]]
    detail = (
        "The estimator runs low on samples of this size, so the prediction is its value on degrees "
        f"drawn with Eq. 14's exponent: {number(row.alpha_of_exact_law.mean())} for "
        f"{number(theory.exponent(row.m.iloc[0], row.eta.iloc[0]))}, for example. The model is at "
        f"worst {max(gaps).phrase}."
    )
    return _largest(gaps, detail)


def _along(graphs: pd.DataFrame, table: str, column: str) -> dict[float, Estimate]:
    """A statistic at each value of the parameter that the table varies, in rising order."""
    graphs = graphs[graphs.exhibit == table].dropna(subset=column)
    estimates = {x: Estimate.of(values) for x, values in graphs.groupby(VARIED[table])[column]}
    if len(estimates) < 2:
        raise UncheckableError(f"This config has only one value of {SYMBOL[VARIED[table]]}.")
    return estimates


def _change(estimates: dict[float, Estimate], table: str) -> str:
    first, last = (
        f"{number(estimates[x].value)} at {SYMBOL[VARIED[table]]} = {x:g}"
        for x in (min(estimates), max(estimates))
    )
    return f"from {first} to {last}"


def _exponent_trend(table: str, evidence: Evidence) -> Finding:
    fits = evidence.rows("power_laws", exhibit=table).dropna(subset="alpha")
    fitted = _along(fits, table, "alpha")
    predicted = _along(fits.assign(gamma=theory.exponent(fits.m, fits.eta)), table, "gamma")
    (slope, _), covariance = np.polyfit(fits[VARIED[table]], fits.alpha, 1, cov=True)
    detail = (
        f"The fitted exponent goes {_change(fitted, table)}. Eq. 14, which the text cites for this "
        f"claim, goes {_change(predicted, table)}."
    )
    standard_errors = slope / np.sqrt(covariance[0, 0])
    if abs(standard_errors) < _SIGNIFICANT:
        raise UncheckableError(f"{_TOO_FEW} {detail}")
    return Finding(standard_errors, detail)


def _share_of_steps(estimates: dict[float, Estimate], direction: str) -> float:
    """A step that is within sampling error has no direction, and does not count."""
    steps = [
        after.value - before.value
        for before, after in pairwise(estimates.values())
        if abs(after.value - before.value)
        >= math.hypot(before.margin_of_mean, after.margin_of_mean)
    ]
    if not steps:
        raise UncheckableError(_TOO_FEW)
    return float(np.mean(np.sign(steps) == _DIRECTIONS[direction]))


def _trend(table: str, column: str, direction: str, evidence: Evidence) -> Finding:
    estimates = _along(evidence.eta_graphs(), table, column)
    return Finding(_share_of_steps(estimates, direction), f"It goes {_change(estimates, table)}.")


def _with_bound(graphs: pd.DataFrame) -> pd.DataFrame:
    return graphs.assign(bound=theory.clustering_bound(graphs.m, graphs.eta))


def _bound_trend(table: str, direction: str, evidence: Evidence) -> Finding:
    graphs = _with_bound(evidence.eta_graphs())
    bound, c = (_along(graphs, table, column) for column in ("bound", "mean_local_clustering"))
    share = min(_share_of_steps(bound, direction), _share_of_steps(c, direction))
    return Finding(share, f"B goes {_change(bound, table)}, and C {_change(c, table)}.")


def _with_closures(graphs: pd.DataFrame) -> pd.DataFrame:
    if not (graphs.eta > 0).any():
        raise UncheckableError("This config has no η above 0.")
    return graphs[graphs.eta > 0]


def _above_bound(graphs: pd.DataFrame) -> Finding:
    settings = _with_bound(_with_closures(graphs)).groupby(["vertices", "m", "eta"])
    ratios = settings.mean_local_clustering.mean() / settings.bound.first()
    return Finding(ratios.min(), f"C is {number(ratios.min())} to {number(ratios.max())} times B.")


def _above_barabasi_albert(evidence: Evidence) -> Finding:
    graphs = evidence.eta_graphs(exhibit="table2")
    at_zero = graphs.mean_local_clustering[graphs.eta == 0]
    if at_zero.empty or not published.is_published_grid(evidence.config["eta"], "table2"):
        raise UncheckableError("This config does not simulate the paper's row at η = 0.")
    ratios = _with_closures(graphs).groupby("eta").mean_local_clustering.mean() / at_zero.mean()
    return Finding(
        ratios.min(), f"C is {number(ratios.min())} to {number(ratios.max())} times that at η = 0."
    )


def _by_size(evidence: Evidence, column: str, fewest: int) -> pd.Series:
    means = evidence.frames["scaling"].groupby("vertices")[column].mean()
    if len(means) < fewest:
        raise UncheckableError(f"This config has fewer than {fewest} sizes.")
    return means


def _at_each_size(values: pd.Series) -> str:
    return ", ".join(f"{number(value)} at n = {n:,}" for n, value in values.items())


def _size_independence(evidence: Evidence) -> Finding:
    c = _by_size(evidence, "mean_local_clustering", fewest=2)
    last_step = percent(abs(c.iloc[-1] / c.iloc[-2] - 1), 1)
    detail = (
        f"C is {_at_each_size(c)}. Between the last two sizes it moves by {last_step}. The paper "
        "says this of C, but proves it only of B."
    )
    return Finding((c.max() - c.min()) / c.mean(), detail)


def _distance_growth(evidence: Evidence) -> Finding:
    distance = _by_size(evidence, "sampled_mean_distance", fewest=3)
    log_n = np.log(distance.index.to_numpy())
    line = np.polyval(np.polyfit(log_n[:2], distance.iloc[:2], 1), log_n[2:])
    detail = f"The mean distance, from sampled sources, is {_at_each_size(distance)}."
    return Finding((distance.iloc[2:] / line).max(), detail)


def _matched_rows(evidence: Evidence, method: str) -> Finding:
    """The share of Table 1's networks that these fits match as closely as the paper's own runs."""
    fits = list(evidence.rows("published_fits", method=method).itertuples())
    titles = published.table1_settings().title
    missed = [
        f"{titles[fit.row]} (edges {signed_error(fit.edges, fit.target_edges)}, "
        f"C {signed_error(fit.clustering, fit.target_clustering)})"
        for fit in fits
        if not is_as_precise_as_published(fit)
    ]
    matched = len(fits) - len(missed)
    detail = (
        f"{matched} of Table 1's {len(fits)} networks are matched to the precision of the paper's "
        f"own runs: {percent(published.table1_error('edges'), 1)} on edges and "
        f"{percent(published.table1_error('clustering'), 1)} on C. Missed: {listing(missed)}."
    )
    return Finding(matched / len(fits), detail)


def _unfitted_statistics(evidence: Evidence) -> Finding:
    rows = published.table1_settings().index
    absent = [f"{key} was {absence}" for key in rows if (absence := evidence.absence(key))]
    left_out = f"Left out: {listing(absent)}." if absent else ""
    keys = [
        key
        for key in rows
        if not evidence.absence(key) and evidence.datasets[key].standing != STAND_IN
    ]
    if not keys:
        raise UncheckableError(f"None of the paper's networks is at hand. {left_out}")
    names = {column: STATISTICS[column].label.lower() for column in UNFITTED_STATISTICS}
    matches, gaps = [], []
    for key in keys:
        real, fitted = evidence.measured(key), evidence.rows("fitted", dataset=key)
        for column, name in names.items():
            ours = Estimate.of(fitted[column])
            matches.append(verdict(real[column], 0, ours) != DIFFERS)
            values = f"{number(real[column])}, against {number(ours.value)} in the model"
            gap = abs(real[column] - ours.value) / (ours.sd or 1)
            gaps.append((gap, f"{name} of {evidence.label(key)}: {values}"))
    detail = (
        f"{sum(matches)} of {len(matches)} values of {listing(names.values())}, on "
        f"{len(keys)} of the paper's networks, are reproduced by or close to the fitted ensemble. "
        f"The farthest is the {max(gaps)[1]}. {left_out}"
    )
    return Finding(sum(matches) / len(matches), detail.strip())


def _trend_claim(name: str, column: str, direction: str, table: str, shown_in: str) -> Claim:
    statement = f"{name} {direction} with {SYMBOL[VARIED[table]]}"
    return Claim(statement, _STEPS, partial(_trend, table, column, direction), shown_in, at_least=1)


_GAP = "largest relative gap over Tables 2 and 3"
_STEPS = "share of steps in that direction"

HEADLINE = Claim(
    "The model simulates real networks precisely",
    "share of Table 1's networks whose edges and C it can match, with a whole m",
    partial(_matched_rows, method="whole m"),
    "eta/fits",
    at_least=MOST,
)
AT_STATED_PARAMETERS = Claim(
    "Table 1's parameters simulate its networks",
    "share of its networks whose edges and C they match",
    partial(_matched_rows, method="paper"),
    "eta/fits",
    at_least=1,
)
UNFITTED = Claim(
    "The model also matches statistics that it was not fitted to",
    "share of unfitted statistics that match",
    _unfitted_statistics,
    "eta/fitted_degrees",
    at_least=0.9,
    kind=EXTENSION,
)

CLAIMS = [
    HEADLINE,
    AT_STATED_PARAMETERS,
    UNFITTED,
    Claim("Edges follow Eq. 3", _GAP, _edges, "eta/table2", at_most=CLOSE_WITHIN),
    Claim("Degree grows as in Eq. 8", _GAP, _growth, "eta/figure2", at_most=CLOSE_WITHIN),
    Claim(
        "Degrees follow a power law",
        "share of graphs that pass the Clauset test",
        lambda evidence: plausible_power_laws(evidence.frames["power_laws"].power_law),
        "eta/figure2",
        at_least=MOST,
    ),
    Claim("The exponent follows Eq. 14", _GAP, _exponent, "eta/figure2", at_most=CLOSE_WITHIN),
    *(
        Claim(
            f"The exponent rises with {SYMBOL[VARIED[table]]}",
            "regression slope, in standard errors",
            partial(_exponent_trend, table),
            shown_in,
            at_least=_SIGNIFICANT,
        )
        for table, shown_in in (("table2", "eta/figure2"), ("table3", "eta/figure4"))
    ),
    Claim(
        "Clustering is at least B",
        "least C / B over Tables 2 and 3",
        lambda evidence: _above_bound(_in_grids(evidence.eta_graphs())),
        "eta/figure3",
        at_least=1,
    ),
    Claim(
        "Clustering is at least B at every size",
        "least C / B over the sizes",
        lambda evidence: _above_bound(evidence.frames["scaling"]),
        "eta/figure3",
        at_least=1,
    ),
    *(
        Claim(
            f"B {direction} with {SYMBOL[VARIED[table]]}, as clustering does",
            _STEPS,
            partial(_bound_trend, table, direction),
            "eta/figure3",
            at_least=1,
        )
        for table, direction in (("table2", "rises"), ("table3", "falls"))
    ),
    Claim(
        "Clustering does not depend on n",
        "range of C over the sizes, relative to its mean",
        _size_independence,
        "eta/figure3",
        at_most=CLOSE_WITHIN,
    ),
    Claim(
        "Clustering is far above Barabási–Albert's",
        "least ratio to η = 0 in Table 2",
        _above_barabasi_albert,
        "eta/table2",
        at_least=10,
    ),
    Claim(
        "Distance grows no faster than log n",
        "largest ratio of ℓ to the line in log n through the two smallest sizes",
        _distance_growth,
        "eta/distances",
        at_most=1 + CLOSE_WITHIN,
    ),
    _trend_claim("Clustering", "mean_local_clustering", "rises", "table2", "eta/table2"),
    _trend_claim("Mean degree", "mean_degree", "rises", "table2", "eta/table2"),
    _trend_claim("Mean distance", "mean_distance", "falls", "table2", "eta/distances"),
    _trend_claim("Clustering", "mean_local_clustering", "falls", "table3", "eta/table3"),
    _trend_claim("Mean degree", "mean_degree", "rises", "table3", "eta/table3"),
    _trend_claim("Mean distance", "mean_distance", "falls", "table3", "eta/distances"),
]
