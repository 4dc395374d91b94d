"""The curves that the comparison's figure draws, as tidy rows."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from triadwalk.comparison.profile import Curve, Profile, stacked
from triadwalk.comparison.statistics import range_95
from triadwalk.measures.power_law import PowerLaw
from triadwalk.measures.power_law_scan import share_from

POINTS_PER_CURVE = 120


def curve_rows(
    model: str, ensemble: list[Profile], degrees: NDArray[np.int64] | None = None
) -> list[dict[str, Any]]:
    """Return the mean and 95% range of each curve.

    The network is an ensemble of one, and gives its `degrees` to get a point at each that occurs.
    """

    def matrix(name: str, padding: float = 0.0) -> Curve:
        return stacked([each.curves[name] for each in ensemble], padding)

    degree, core, by_class = matrix("degree"), matrix("core"), matrix("clustering", math.nan)
    core = np.pad(core, ((0, 0), (0, 1)))  # The first empty core ends the curve.
    distance = -np.diff(matrix("distance"), append=0)
    ks = thinned(1, degree.shape[1] - 1) if degrees is None else np.unique(degrees).tolist()
    points: dict[str, list[tuple[float, Curve]]] = {
        "degree": [(k, degree[:, k]) for k in ks if k > 0],
        "distance": [(d, distance[:, d]) for d in thinned(1, distance.shape[1] - 1)],
        # A class is drawn at the geometric middle of its degrees, if most graphs have it.
        "clustering": [
            (math.sqrt((2 << i) * ((4 << i) - 1)), column[~np.isnan(column)])
            for i, column in enumerate(by_class.T)
            if np.isnan(column).mean() < 0.5
        ],
        "core": [(k, core[:, k]) for k in thinned(1, core.shape[1] - 1)],
    }
    rows = []
    for curve, columns in points.items():
        for x, values in columns:
            low, high = range_95(values)
            mean = float(values.mean())
            rows.append(
                {"curve": curve, "model": model, "x": x, "mean": mean, "low": low, "high": high}
            )
    return rows


def power_law_rows(model: str, fit: PowerLaw, n: int, largest: int) -> list[dict[str, Any]]:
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
