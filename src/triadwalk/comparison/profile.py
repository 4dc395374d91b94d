"""All that a comparison measures on one graph, and an ensemble's curves as tidy rows."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from triadwalk.comparison.effort import FEWEST_FOR_TESTS
from triadwalk.kernels.edge_lists import Floats, Int64s
from triadwalk.measures.clustering import local_clustering_from
from triadwalk.measures.power_law import PowerLaw, share_from
from triadwalk.measures.statistics import Measurements, Statistic

Row = dict[str, Any]
POINTS_PER_CURVE = 120


@dataclass(frozen=True)
class Profile:
    """`curves` has three shares at or above 0, 1, 2, ... (`degree`, `distance`, `core`), and
    `clustering`: the mean local value in each degree class, NaN where a class is empty."""

    numbers: dict[str, float]
    curves: dict[str, Floats]
    distance_error: float


def profile(measured: Measurements, statistics: Mapping[str, Statistic]) -> Profile:
    degrees, paths = measured.graph.degrees, measured.distances
    local, classes = local_clustering_from(measured.triangles, degrees), degree_classes(degrees)
    with np.errstate(invalid="ignore"):
        by_class = np.bincount(classes, local[degrees >= 2]) / np.bincount(classes)
    curves = {
        "degree": shares_from(np.bincount(degrees)),
        "distance": shares_from(paths.histogram),
        "core": shares_from(np.bincount(measured.cores)),
        "clustering": by_class,
    }
    numbers = {key: statistic.value(measured) for key, statistic in statistics.items()}
    return Profile(numbers, curves, 0.0 if paths.exact else paths.standard_error)


def degree_classes(degrees: Int64s) -> Int64s:
    """Number the classes 2–3, 4–7, 8–15, ... from 0, leaving out degrees below 2."""
    return np.frexp(degrees[degrees >= 2])[1].astype(np.int64) - 2


def shares_from(counts: Int64s) -> Floats:
    return np.cumsum(counts[::-1])[::-1] / max(int(counts.sum()), 1)


def curve_matrix(profiles: list[Profile], curve: str, padding: float = 0.0) -> Floats:
    """Return one curve of each graph, a row a graph."""
    curves = [each.curves[curve] for each in profiles]
    matrix = np.full((len(curves), max(1, *map(len, curves))), padding)
    for row, values in zip(matrix, curves, strict=True):
        row[: len(values)] = values
    return matrix


def range_95(values: Floats) -> Floats:
    """Return the low and high end of each column, or NaN if there are too few rows.

    These are Weibull's quantiles, as the usual ones hold well under 95% of a small sample's law.
    """
    if len(values) < FEWEST_FOR_TESTS:
        return np.full((2, *values.shape[1:]), math.nan)
    return np.quantile(values, [0.025, 0.975], axis=0, method="weibull")


def curve_rows(model: str, ensemble: list[Profile], degrees: Int64s | None = None) -> list[Row]:
    """Return the mean and 95% range of each curve.

    The network is an ensemble of one, and gives its `degrees` to get a point at each that occurs.
    """

    def points(curve: str, xs: list[Any], values: Floats) -> list[Row]:
        columns = zip(xs, values.mean(axis=0), *range_95(values), strict=True)
        return [
            {"curve": curve, "model": model, "x": x, "mean": mean, "low": low, "high": high}
            for x, mean, low, high in columns
        ]

    def along(curve: str, matrix: Floats, xs: list[int] | None = None) -> list[Row]:
        xs = xs or thinned(1, matrix.shape[1] - 1)
        return points(curve, xs, matrix[:, xs])

    occurring = None if degrees is None else np.unique(degrees[degrees > 0]).tolist()
    rows = along("degree", curve_matrix(ensemble, "degree"), occurring)
    rows += along("distance", -np.diff(curve_matrix(ensemble, "distance"), append=0))
    # A class is drawn at the geometric middle of its degrees, if most graphs have it.
    for i, column in enumerate(curve_matrix(ensemble, "clustering", math.nan).T):
        if np.isnan(column).mean() < 0.5:
            middle = math.sqrt((2 << i) * ((4 << i) - 1))
            rows += points("clustering", [middle], column[~np.isnan(column), None])
    # The first empty core ends the curve.
    return rows + along("core", np.pad(curve_matrix(ensemble, "core"), ((0, 0), (0, 1))))


def power_law_rows(model: str, fit: PowerLaw, n: int, largest: int) -> list[Row]:
    """Return the fitted tail, scaled to lie over the network's degree curve."""
    shares = {
        k: fit.tail / n * share_from(float(k), fit.alpha, float(fit.xmin))
        for k in thinned(fit.xmin, largest)
    }
    return [{"curve": "degree", "model": model, "x": k, "mean": y} for k, y in shares.items()]


def thinned(first: int, last: int) -> list[int]:
    """Return the whole numbers from first to last, spread on a log scale if they are many."""
    if last - first < POINTS_PER_CURVE:
        return list(range(first, last + 1))
    return sorted({round(x) for x in np.geomspace(first, last, POINTS_PER_CURVE).tolist()})
