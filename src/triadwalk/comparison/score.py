"""How far a model's graphs are from the network: the score, and a test of each statistic."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from triadwalk.comparison.effort import FEWEST_FOR_TESTS
from triadwalk.comparison.profile import Profile, Row, curve_matrix, degree_classes, range_95
from triadwalk.kernels.edge_lists import Floats, Int64s


class Part(NamedTuple):
    """One part of the score. A model fitted to any of its `statistics` is not tested by it."""

    label: str
    statistics: tuple[str, ...]


PARTS = {
    "degrees": Part("Degrees", ("degree_ks", "degree_spread", "max_degree")),
    "distances": Part("Distances", ("distance_ks", "mean_distance", "diameter")),
    "clustering": Part("Clustering", ("clustering_gap", "clustering", "transitivity")),
    "cores": Part("Cores", ("core_gap", "largest_core")),
    "assortativity": Part("Assortativity", ("assortativity",)),
}
# The statistics that measure a whole curve against the model's mean curve.
GAPS = {
    "degree_ks": "Degrees (KS)",
    "distance_ks": "Distances (KS)",
    "clustering_gap": "Clustering by degree (gap)",
    "core_gap": "Core numbers (gap)",
}
# Gaps are relative to this at least, or one triangle would be as far from none as a thousand are.
SLIGHT_CLUSTERING = 0.05
# Each graph is set against this many others of its ensemble.
PARTNERS = 10

GOOD, BORDERLINE, NOT_GOOD = "good", "borderline", "not good"
GOOD_UP_TO, SMALL_NETWORK_ALLOWANCE, BORDERLINE_FACTOR = 0.06, 0.6, 1.5


def good_up_to(vertices: int) -> float:
    """Return the highest good score. In a small network, chance alone makes larger gaps.

    It is the same for every model, so a farther one can never pass where a nearer one fails.
    """
    return round(GOOD_UP_TO + SMALL_NETWORK_ALLOWANCE / math.sqrt(vertices), 3)


def likeness(score: float, vertices: int) -> str:
    limit = good_up_to(vertices)
    if score <= limit:
        return GOOD
    return BORDERLINE if score <= BORDERLINE_FACTOR * limit else NOT_GOOD


def largest_difference(a: Floats, b: Floats) -> Floats:
    """Between two cumulative distributions, this is the Kolmogorov–Smirnov distance."""
    return np.minimum(np.abs(a - b).max(axis=-1), 1)


def relative_gap(a: Floats, b: Floats, least_area: float = 1e-300) -> Floats:
    """Return the area between two curves as a share of the area under the higher, from 0 to 1."""
    return np.abs(a - b).sum(axis=-1) / np.maximum(np.maximum(a, b).sum(axis=-1), least_area)


class Panel:
    """The network and one model's ensemble. Every array has the network in row 0."""

    def __init__(self, real: Profile, ensemble: list[Profile], degrees: Int64s) -> None:
        graphs = [real, *ensemble]
        self.numbers = {
            name: np.array([each.numbers[name] for each in graphs], dtype=np.float64)
            for name in real.numbers
        }
        edge_ends = np.bincount(degree_classes(degrees), degrees[degrees >= 2], minlength=1)
        by_class = np.array([filled(each.curves["clustering"], len(edge_ends)) for each in graphs])
        # Equal degrees have no correlation to measure, which counts as none.
        correlation = np.nan_to_num(self.numbers["assortativity"])[:, None]
        self.parts: dict[str, tuple[Floats, Callable[[Floats, Floats], Floats]]] = {
            "degrees": (curve_matrix(graphs, "degree"), largest_difference),
            "distances": (curve_matrix(graphs, "distance"), largest_difference),
            "clustering": (
                by_class * edge_ends / max(edge_ends.sum(), 1),
                partial(relative_gap, least_area=SLIGHT_CLUSTERING),
            ),
            "cores": (curve_matrix(graphs, "core")[:, 1:], relative_gap),
            "assortativity": (correlation, largest_difference),
        }

    def score(self) -> tuple[Row, Floats]:
        """Return the score with its parts and its 95% interval, and each graph's share in it.

        A part is an energy score: the mean gap between the network and the model's graphs, less
        half of that between two of the graphs. A model gains nothing by varying more, or less,
        than the process that made the network.
        """
        from_network = np.array([gap(rows[1:], rows[0]) for rows, gap in self.parts.values()])
        among = np.array([gaps_among(rows[1:], gap) for rows, gap in self.parts.values()])
        each = from_network - among / 2
        parts = np.maximum(each.mean(axis=1), 0).round(10)
        score, count = round(float(parts.mean()), 10), each.shape[1]
        margin = math.nan
        if count >= FEWEST_FOR_TESTS:
            # A graph is on both sides of the gaps among graphs, so it moves them twice.
            influence = (from_network - among).mean(axis=0)
            margin = round(1.96 * float(influence.std(ddof=1)) / math.sqrt(count), 10)
        row = {"score": score, "low": np.maximum(score - margin, 0), "high": score + margin}
        named = {f"part_{name}": part for name, part in zip(self.parts, parts, strict=True)}
        return row | named, each.mean(axis=0).round(10)

    def values(self) -> dict[str, Floats]:
        """Return every statistic. A curve's is its gap from the mean of the other graphs'."""
        values = dict(self.numbers)
        for name, (rows, gap) in self.parts.items():
            if (statistic := PARTS[name].statistics[0]) in GAPS:
                total, count = rows[1:].sum(axis=0), len(rows) - 1
                others = np.vstack([total / count, (total - rows[1:]) / max(count - 1, 1)])
                values[statistic] = gap(rows, others)
                if count == 1:
                    values[statistic][1] = math.nan
        # Rounding lets equal values tie, whatever order they were summed in.
        return {name: np.round(column, 10) for name, column in values.items()}


def gaps_among(rows: Floats, gap: Callable[[Floats, Floats], Floats]) -> Floats:
    """Return each graph's mean gap from the next few in the ensemble, or 0 if it is alone."""
    shifts = range(1, min(PARTNERS + 1, len(rows))) or [0]
    return np.mean([gap(rows, np.roll(rows, shift, axis=0)) for shift in shifts], axis=0)


def filled(by_class: Floats, classes: int) -> Floats:
    """Give each empty degree class the value of the classes beside it."""
    known = np.flatnonzero(~np.isnan(by_class))
    if len(known) == 0:
        return np.zeros(classes)
    return np.interp(np.arange(classes), known, by_class[known])


def place_in_ensemble(real: float, simulated: Floats, one_sided: bool) -> Row:
    """Return the ensemble's mean and 95% range, and the network's z and empirical p."""
    simulated = simulated[~np.isnan(simulated)]
    count = len(simulated)
    low, high = range_95(simulated).tolist()
    mean = float(simulated.mean()) if count else math.nan
    sd = z = p = math.nan
    if count >= FEWEST_FOR_TESTS:
        sd = float(simulated.std(ddof=1)) if np.ptp(simulated) else 0.0
    if count >= FEWEST_FOR_TESTS and not math.isnan(real):
        z = (real - mean) / sd if sd else math.nan
        above, below = int(np.sum(simulated >= real)), int(np.sum(simulated <= real))
        p = min(1.0, (above + 1 if one_sided else 2 * (min(above, below) + 1)) / (count + 1))
    ensemble = {"graphs": count, "mean": mean, "sd": sd, "low": low, "high": high}
    return ensemble | {"real": real, "z": z, "p": p}


def passes(row: Row) -> bool:
    """Whether the network lies in the 95% range. A gap fails only by being too large."""
    return row["real"] <= row["high"] and (row["statistic"] in GAPS or row["real"] >= row["low"])
