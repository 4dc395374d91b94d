"""Statistics of the degrees: their counts, their least-squares slope, and assortativity."""

import math
from dataclasses import dataclass

import numpy as np

from triadwalk.graph import GraphLike, as_graph
from triadwalk.kernels.edge_lists import Int32s, Int64s, at
from triadwalk.kernels.jit import kernel


@dataclass(frozen=True)
class Slope:
    """A line through log count against log degree. What is undefined is NaN."""

    slope: float
    abs_r: float
    r_squared: float


def degree_counts(graph: GraphLike) -> tuple[Int64s, Int64s]:
    """Return the degrees that occur, ascending, and how many vertices have each."""
    counts = np.bincount(as_graph(graph).degrees)
    degrees = counts.nonzero()[0]
    return degrees, counts[degrees]


def least_squares_slope(graph: GraphLike, loop: bool = True) -> Slope:
    """Fit log count to log degree over the degrees that occur, unweighted and without bins.

    With `loop`, each degree counts a loop, as in the paper. Without, degree 0 is left out.
    """
    degrees, counts = degree_counts(graph)
    degrees = degrees + 1 if loop else degrees
    degrees, counts = degrees[degrees > 0].tolist(), counts[degrees > 0].tolist()
    if len(degrees) < 2:
        return Slope(math.nan, math.nan, math.nan)
    if len(set(counts)) == 1:
        return Slope(0.0, math.nan, math.nan)
    x, y = _centred_logs(degrees), _centred_logs(counts)
    xx, xy, yy = _dot(x, x), _dot(x, y), _dot(y, y)
    r_squared = min(1.0, xy * xy / (xx * yy))
    return Slope(xy / xx, math.sqrt(r_squared), r_squared)


# NumPy's logarithms and sums differ in the last bit from one processor to another.
def _centred_logs(values: list[int]) -> list[float]:
    logs = list(map(math.log, values))
    mean = math.fsum(logs) / len(logs)
    return [log - mean for log in logs]


def _dot(x: list[float], y: list[float]) -> float:
    return math.fsum(map(float.__mul__, x, y, strict=True))


def assortativity(graph: GraphLike) -> float:
    """Return the correlation of the degrees at an edge's two ends; NaN if they never vary."""
    graph = as_graph(graph)
    ends = 2 * graph.n_edges
    # Python's integers keep these differences exact.
    total, squares, products = map(int, _sums_over_ends(graph.edges, graph.degrees))
    variance = ends * squares - total**2
    return (ends * products - total**2) / variance if variance else math.nan


@kernel
def _sums_over_ends(edges: Int32s, degrees: Int64s) -> tuple[int, float, int]:
    """Sum the degree, its square, and its product with the other end's, over all ends of edges."""
    total, squares, products = 0, 0.0, 0  # Only the squares could overflow an integer.
    for degree in degrees:  # A vertex of degree d is the end of d edges.
        total += degree * degree
        squares += float(degree * degree) * degree
    for i in range(len(edges)):
        products += degrees[at(edges[i, 0])] * degrees[at(edges[i, 1])]
    return total, squares, 2 * products
