"""Where the network stands in a model's ensemble, statistic by statistic, and the score."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import NDArray

from triadwalk.comparison.effort import FEWEST_FOR_TESTS
from triadwalk.comparison.profile import Curve, Profile, degree_classes, stacked

Gap = Callable[[Curve, Curve], Curve]
# No model is fitted to these, nor to assortativity.
SCORED_CURVES = ("distance_ks", "clustering_gap", "core_gap")
# Gaps are relative to this at least, or one triangle would be as far from none as a thousand are.
SLIGHT_CLUSTERING = 0.01


def ks(a: Curve, b: Curve) -> Curve:
    return np.abs(a - b).max(axis=-1)


def relative_gap(a: Curve, b: Curve, least_area: float = 1e-300) -> Curve:
    """The area between two curves as a share of the area under the higher, from 0 to 1."""
    return np.abs(a - b).sum(axis=-1) / np.maximum(np.maximum(a, b).sum(axis=-1), least_area)


class Standing:
    """The network and one ensemble. Every matrix has the network in row 0."""

    def __init__(self, real: Profile, ensemble: list[Profile], degrees: NDArray[np.int64]) -> None:
        everyone = [real, *ensemble]
        self.numbers = {
            name: np.array([each.numbers[name] for each in everyone], dtype=np.float64)
            for name in real.numbers
        }

        def matrix(name: str) -> Curve:
            return stacked([each.curves[name] for each in everyone])

        edge_ends = np.bincount(degree_classes(degrees), degrees[degrees >= 2], minlength=1)
        by_class = [filled(each.curves["clustering"], len(edge_ends)) for each in everyone]
        self.curves: dict[str, tuple[Curve, Gap]] = {
            "degree_ks": (matrix("degree"), ks),
            "distance_ks": (matrix("distance"), ks),
            "clustering_gap": (
                stacked(by_class) * edge_ends / max(edge_ends.sum(), 1),
                partial(relative_gap, least_area=SLIGHT_CLUSTERING),
            ),
            "core_gap": (matrix("core")[:, 1:], relative_gap),
        }

    def values(self) -> dict[str, Curve]:
        """A curve's value is its gap from the mean curve of the ensemble's other graphs."""
        values = dict(self.numbers)
        for name, (matrix, gap) in self.curves.items():
            total, count = matrix[1:].sum(axis=0), len(matrix) - 1
            others = np.vstack([total / count, (total - matrix[1:]) / max(count - 1, 1)])
            values[name] = gap(matrix, others)
            if count == 1:
                values[name][1] = math.nan
        # Rounding lets equal values tie, whatever order they were summed in.
        return {name: np.round(column, 10) for name, column in values.items()}

    def scores(self) -> Curve:
        """Return each simulated graph's mean gap from the network."""
        graphs = np.arange(1, len(self.numbers["edges"]))
        return self.mean_gap(graphs, np.zeros_like(graphs))

    def own_scores(self) -> Curve:
        """Return the same between neighbouring graphs: what a perfect model would score."""
        graphs = np.arange(1, len(self.numbers["edges"]))
        return self.mean_gap(graphs, np.roll(graphs, 1))

    def mean_gap(self, rows: NDArray[np.int64], others: NDArray[np.int64]) -> Curve:
        scored = (self.curves[name] for name in SCORED_CURVES)
        gaps = [gap(matrix[rows], matrix[others]) for matrix, gap in scored]
        # Equal degrees have no correlation to measure, which counts as none.
        correlation = np.nan_to_num(self.numbers["assortativity"])
        gaps.append(np.minimum(np.abs(correlation[rows] - correlation[others]), 1))
        return np.round(np.stack(gaps).mean(axis=0), 10)


def filled(by_class: Curve, classes: int) -> Curve:
    """Give each empty degree class the value of the classes beside it."""
    known = np.flatnonzero(~np.isnan(by_class))
    if len(known) == 0:
        return np.zeros(classes)
    return np.interp(np.arange(classes), known, by_class[known])


def range_95(values: Curve) -> tuple[float, float]:
    """Weibull's quantiles, since the usual ones hold well under 95% of a small ensemble's law."""
    if len(values) < FEWEST_FOR_TESTS:
        return math.nan, math.nan
    low, high = np.quantile(values, [0.025, 0.975], method="weibull")
    return float(low), float(high)


def summarise(real: float, simulated: Curve, one_sided: bool) -> dict[str, float]:
    """Return the mean, 95% range, z and empirical p. For a gap, only a large one counts."""
    simulated = simulated[~np.isnan(simulated)]
    count = len(simulated)
    low, high = range_95(simulated)
    mean = float(simulated.mean()) if count else math.nan
    sd = z = p = math.nan
    if count >= FEWEST_FOR_TESTS:
        sd = float(simulated.std(ddof=1)) if np.ptp(simulated) else 0.0
    if count >= FEWEST_FOR_TESTS and not math.isnan(real):
        z = (real - mean) / sd if sd else math.nan
        above, below = int(np.sum(simulated >= real)), int(np.sum(simulated <= real))
        p = min(1.0, (above + 1 if one_sided else 2 * (min(above, below) + 1)) / (count + 1))
    return {
        "graphs": count,
        "real": real,
        "mean": mean,
        "sd": sd,
        "low": low,
        "high": high,
        "z": z,
        "p": p,
    }
