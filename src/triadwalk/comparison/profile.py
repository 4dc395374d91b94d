"""All that a comparison measures on one graph."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from triadwalk.graph import Graph
from triadwalk.measures.clustering import local_clustering
from triadwalk.measures.cores import core_numbers
from triadwalk.measures.degrees import assortativity
from triadwalk.measures.distances import distances

Curve = NDArray[np.float64]


@dataclass(frozen=True)
class Profile:
    """`curves` has three shares at or above 0, 1, 2, ... (`degree`, `distance`, `core`), and
    `clustering`: the mean local value in each degree class, NaN where a class is empty."""

    numbers: dict[str, float]
    curves: dict[str, Curve]
    distance_error: float


def profile(graph: Graph, sources: int | None = None, seed: int = 0) -> Profile:
    degrees, local, cores = graph.degrees, local_clustering(graph), core_numbers(graph)
    paths = distances(graph, sources, seed)
    wedges = degrees * (degrees - 1.0)
    numbers = {
        "vertices": graph.n_vertices,
        "edges": graph.n_edges,
        "clustering": float(local.mean()),
        "transitivity": float(np.sum(local * wedges) / max(wedges.sum(), 1)),
        "mean_distance": paths.mean,
        "diameter": paths.diameter,
        "assortativity": assortativity(graph),
        "largest_core": int(cores.max()),
    }
    classes = degree_classes(degrees)
    with np.errstate(invalid="ignore"):
        by_class = np.bincount(classes, local[degrees >= 2]) / np.bincount(classes)
    curves = {
        "degree": shares_from(np.bincount(degrees)),
        "distance": shares_from(np.asarray(paths.histogram)),
        "core": shares_from(np.bincount(cores)),
        "clustering": by_class,
    }
    return Profile(numbers, curves, 0.0 if paths.exact else paths.standard_error)


def degree_classes(degrees: NDArray[np.int64]) -> NDArray[np.int64]:
    """Number the classes 2–3, 4–7, 8–15, ... from 0, leaving out degrees below 2."""
    return np.frexp(degrees[degrees >= 2])[1].astype(np.int64) - 2


def shares_from(counts: NDArray[np.int64]) -> Curve:
    return np.cumsum(counts[::-1])[::-1] / max(counts.sum(), 1)


def stacked(curves: list[Curve], padding: float = 0.0) -> Curve:
    """Return a matrix with one curve a row."""
    matrix = np.full((len(curves), max(1, *map(len, curves))), padding)
    for row, curve in zip(matrix, curves, strict=True):
        row[: len(curve)] = curve
    return matrix
