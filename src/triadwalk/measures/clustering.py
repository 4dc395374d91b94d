"""The three clustering coefficients."""

from dataclasses import dataclass

import numpy as np

from triadwalk.graph import GraphLike, as_graph
from triadwalk.kernels.edge_lists import Floats, Int64s
from triadwalk.kernels.jit import kernel
from triadwalk.measures.triangles import triangles_at


@dataclass(frozen=True)
class Clustering:
    """A coefficient with nothing to average over is 0, as in NetworkX."""

    mean_local: float  # Over all vertices, with degree < 2 counted as 0.
    mean_local_degree2: float  # Over the vertices of degree 2 or more.
    transitivity: float  # The share of paths of two edges that close into a triangle.
    triangles: int


def clustering(graph: GraphLike) -> Clustering:
    """Return the three clustering coefficients and the number of triangles.

    >>> from triadwalk import Graph
    >>> clustering(Graph.from_edges(4, [(0, 1), (1, 2), (0, 2), (2, 3)])).transitivity
    0.6
    """
    graph = as_graph(graph)
    local_sum, eligible, corners, wedges = _totals(triangles_at(graph), graph.degrees)
    return Clustering(
        mean_local=local_sum / max(graph.n_vertices, 1),
        mean_local_degree2=local_sum / max(eligible, 1),
        transitivity=corners / max(wedges, 1),
        triangles=corners // 3,
    )


def local_clustering(graph: GraphLike) -> Floats:
    """Return, for each vertex, the share of its pairs of neighbours that are linked (Eq. 16)."""
    graph = as_graph(graph)
    return triangles_at(graph) / np.maximum(graph.degrees * (graph.degrees - 1) // 2, 1)


@kernel
def _totals(triangles: Int64s, degrees: Int64s) -> tuple[float, int, int, int]:
    """Add in vertex order: NumPy's order of addition depends on its version and the processor."""
    local_sum, eligible, corners, wedges = 0.0, 0, 0, 0
    for v in range(len(degrees)):
        pairs = degrees[v] * (degrees[v] - 1) >> 1
        local_sum += triangles[v] / max(pairs, 1)
        eligible += pairs > 0
        corners += triangles[v]
        wedges += pairs
    return local_sum, eligible, corners, wedges
