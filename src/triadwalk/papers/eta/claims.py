"""The η paper's statements about its model."""

from functools import partial

import numpy as np
import pandas as pd

from triadwalk.models import theory
from triadwalk.papers import published
from triadwalk.papers.claim import (
    CLOSE_WITHIN,
    DIFFERS,
    MOST,
    Claim,
    Estimate,
    Finding,
    UncheckableError,
    verdict,
)
from triadwalk.papers.eta.simulate import COHORTS, GRIDS, READINGS, births
from triadwalk.papers.evidence import Evidence
from triadwalk.pipeline.datasets import STAND_IN
from triadwalk.support.text import listing, number, percent

_SYMBOL = {"eta": "η", "m": "m"}
_TABLE_OF = {"eta": "table2", "m": "table3"}
_SIGNIFICANT = 2.33  # standard errors: one-sided, at 1%
_PLAUSIBLE = 0.1  # Clauset, Shalizi and Newman reject a power law below this p

UNFITTED = {
    "transitivity": "transitivity",
    "mean_distance": "mean distance",
    "max_degree": "largest degree",
    "assortativity": "assortativity",
}


def _grid_means(graphs: pd.DataFrame) -> pd.DataFrame:
    """A row for each row of Tables 2 and 3, in their order."""
    by_row = graphs[graphs.exhibit.isin(GRIDS)].groupby(["exhibit", "row"], sort=False)
    return by_row.mean(numeric_only=True).reset_index()


def _widest(means: pd.DataFrame, ratios: pd.Series) -> tuple[float, str]:
    """The largest relative gap, and a phrase that says where it is."""
    row = (ratios - 1).abs().idxmax()
    gap = ratios[row] - 1
    side = "above" if gap > 0 else "below"
    where = f"m = {means.m[row]:g}, η = {means.eta[row]:g}"
    return abs(gap), f"{percent(abs(gap), 1)} {side} the prediction, at {where}"


def _edges(evidence: Evidence) -> Finding:
    gaps = {}
    for reading in READINGS:
        means = _grid_means(evidence.rows("eta_ensembles", variant=reading))
        predicted = [theory.expected_edges(r.vertices, r.m, r.eta) for r in means.itertuples()]
        gaps[reading] = _widest(means, means.edges / predicted)
    detail = " ".join(f"Under {reading}, at worst {where}." for reading, (_, where) in gaps.items())
    why = "Eq. 3 counts a closure as a new edge even when the pair is linked already."
    return Finding(gaps[evidence.config["eta"]["linked_pair"]][0], f"{detail} {why}")


def _growth(evidence: Evidence) -> Finding:
    means, gaps = _grid_means(evidence.eta_graphs()), []
    n = int(means.vertices.iloc[0])
    for cohort in COHORTS:
        born = births(cohort, n)
        predicted = [
            np.mean(theory.expected_degree(n, born, r.m, r.eta)) for r in means.itertuples()
        ]
        gap, where = _widest(means, means[cohort] / predicted)
        gaps.append(
            (gap, f"The mean degree of vertices {born[0]:,} to {born[-1]:,} is at worst {where}.")
        )
    return Finding(max(gaps)[0], " ".join(detail for _, detail in gaps))


def _exponent(evidence: Evidence) -> Finding:
    means = _grid_means(evidence.frames["power_laws"]).dropna(subset="alpha")
    if means.empty:
        raise UncheckableError("No graph has enough distinct degrees for a fit.")
    predicted = [theory.exponent(row.m, row.eta) for row in means.itertuples()]
    gap, where = _widest(means, means.alpha / predicted)
    return Finding(gap, f"The maximum-likelihood exponent is at worst {where}.")


def _exponent_trend(parameter: str, evidence: Evidence) -> Finding:
    fits = evidence.rows("power_laws", exhibit=_TABLE_OF[parameter]).dropna(subset="alpha")
    means = _along(_grid_means(fits), parameter)
    (slope, _), covariance = np.polyfit(fits[parameter], fits.alpha, 1, cov=True)
    ends = means.iloc[[0, -1]]
    predicted = [theory.exponent(row.m, row.eta) for row in ends.itertuples()]
    detail = (
        f"{_change(means, parameter, 'alpha')} Eq. 14 goes from {number(predicted[0])} to "
        f"{number(predicted[1])}."
    )
    return Finding(slope / np.sqrt(covariance[0, 0]), detail)


def _trend(parameter: str, column: str, direction: int, evidence: Evidence) -> Finding:
    means = _along(_grid_means(evidence.eta_graphs(exhibit=_TABLE_OF[parameter])), parameter)
    share = np.mean(direction * np.diff(means[column]) > 0)
    return Finding(share, _change(means, parameter, column))


def _along(means: pd.DataFrame, parameter: str) -> pd.DataFrame:
    if len(means) < 2:
        raise UncheckableError(f"This config has only one value of {_SYMBOL[parameter]}.")
    return means.sort_values(parameter)


def _change(means: pd.DataFrame, parameter: str, column: str) -> str:
    first, last = (
        f"{number(row[column])} at {_SYMBOL[parameter]} = {row[parameter]:,.10g}"
        for row in (means.iloc[0], means.iloc[-1])
    )
    return f"It goes from {first} to {last}."


def _closing(means: pd.DataFrame) -> pd.DataFrame:
    if not (means.eta > 0).any():
        raise UncheckableError("This config has no η above 0.")
    return means[means.eta > 0]


def _bound(evidence: Evidence) -> Finding:
    means = _closing(_grid_means(evidence.eta_graphs()))
    ratios = means.mean_local_clustering / [
        theory.clustering_bound(r.m, r.eta) for r in means.itertuples()
    ]
    return Finding(ratios.min(), f"C is {number(ratios.min())} to {number(ratios.max())} times B.")


def _above_barabasi_albert(evidence: Evidence) -> Finding:
    means = _grid_means(evidence.eta_graphs(exhibit="table2"))
    plain = means.mean_local_clustering[means.eta == 0]
    if plain.empty:
        raise UncheckableError("Table 2 has no row at η = 0 in this config.")
    ratios = _closing(means).mean_local_clustering / plain.iloc[0]
    return Finding(ratios.min(), f"The ratio is {number(ratios.min())} to {number(ratios.max())}.")


def _by_size(evidence: Evidence) -> pd.DataFrame:
    means = evidence.frames["scaling"].groupby("vertices").mean()
    if len(means) < 2:
        raise UncheckableError("This config has only one size.")
    return means


def _at_each_size(values: pd.Series) -> str:
    return ", ".join(f"{number(value)} at n = {n:,}" for n, value in values.items())


def _size_independence(evidence: Evidence) -> Finding:
    c = _by_size(evidence).mean_local_clustering
    last_step = percent(abs(c.iloc[-1] / c.iloc[-2] - 1), 1)
    detail = f"C is {_at_each_size(c)}. Between the last two sizes it moves by {last_step}."
    return Finding((c.max() - c.min()) / c.mean(), detail)


def _distance_growth(evidence: Evidence) -> Finding:
    distance = _by_size(evidence).sampled_mean_distance
    per_log = (distance / np.log(distance.index)).to_numpy()
    detail = f"The mean distance, from sampled sources, is {_at_each_size(distance)}."
    return Finding((per_log[1:] / per_log[0]).max(), detail)


def _power_law(evidence: Evidence) -> Finding:
    p = evidence.frames["power_laws"].p.dropna()
    detail = f"The bootstrap test does not reject {(p >= _PLAUSIBLE).sum()} of {len(p)} graphs."
    return Finding((p >= _PLAUSIBLE).mean(), detail)


_GAP = "largest relative gap over Tables 2 and 3"
_TRENDS = [
    ("eta", "Clustering", "mean_local_clustering", +1),
    ("eta", "Mean degree", "mean_degree", +1),
    ("eta", "Mean distance", "mean_distance", -1),
    ("m", "Clustering", "mean_local_clustering", -1),
    ("m", "Mean degree", "mean_degree", +1),
    ("m", "Mean distance", "mean_distance", -1),
]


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
    matches, widest = [], []
    for key in keys:
        real, fitted = evidence.measured(key), evidence.rows("fitted", dataset=key)
        for column, name in UNFITTED.items():
            ours = Estimate.of(fitted[column])
            matches.append(verdict(real[column], 0, ours) != DIFFERS)
            values = f"{number(real[column])}, against {number(ours.value)} in the model"
            distance = abs(real[column] - ours.value) / (ours.sd or 1)
            widest.append((distance, f"{name} of {evidence.label(key)}: {values}"))
    detail = (
        f"{sum(matches)} of {len(matches)} values of {listing(UNFITTED.values())}, on {len(keys)} "
        "of the paper's networks, are reproduced by or close to the fitted ensemble. The farthest "
        f"is the {max(widest)[1]}. {left_out}"
    )
    return Finding(sum(matches) / len(matches), detail.strip())


HEADLINE = Claim(
    "The model simulates real networks precisely",
    "share of unfitted statistics that match",
    _unfitted_statistics,
    at_least=0.9,
)

CLAIMS = [
    Claim("Edges follow Eq. 3", _GAP, _edges, at_most=CLOSE_WITHIN),
    Claim("Degree grows as in Eq. 8", _GAP, _growth, at_most=CLOSE_WITHIN),
    Claim("The exponent follows Eq. 14", _GAP, _exponent, at_most=CLOSE_WITHIN),
    *(
        Claim(
            f"The exponent rises with {symbol}",
            "regression slope, in standard errors",
            partial(_exponent_trend, parameter),
            at_least=_SIGNIFICANT,
        )
        for parameter, symbol in _SYMBOL.items()
    ),
    Claim("Clustering is at least B", "least C / B over Tables 2 and 3", _bound, at_least=1),
    Claim(
        "Clustering does not depend on n",
        "range of C over the sizes, relative to its mean",
        _size_independence,
        at_most=CLOSE_WITHIN,
    ),
    Claim(
        "Distance grows no faster than log n",
        "largest ℓ / log n, relative to the smallest size's",
        _distance_growth,
        at_most=1,
    ),
    *(
        Claim(
            f"{name} {'rises' if direction > 0 else 'falls'} with {_SYMBOL[parameter]}",
            "share of steps in that direction",
            partial(_trend, parameter, column, direction),
            at_least=1,
        )
        for parameter, name, column, direction in _TRENDS
    ),
    Claim(
        "Degrees follow a power law",
        f"share of graphs with goodness of fit p ≥ {_PLAUSIBLE}",
        _power_law,
        at_least=MOST,
    ),
    Claim(
        "Clustering is far above Barabási–Albert's",
        "least ratio to η = 0 in Table 2",
        _above_barabasi_albert,
        at_least=10,
    ),
    HEADLINE,
]
