"""Triangles, and the three clustering coefficients made from them."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from triadwalk.graph import Graph, GraphLike, as_graph
from triadwalk.kernels.edge_lists import Adjacency, Floats, Int32s, Int64s, arcs_of, at, degree_of
from triadwalk.kernels.jit import inline, kernel
from triadwalk.kernels.threads import SLICE, Meter, run_in_slices


@dataclass(frozen=True)
class Clustering:
    """A coefficient with nothing to average over is 0, as in NetworkX."""

    mean_local: float  # Over all vertices, with degree < 2 counted as 0.
    mean_local_degree2: float  # Over the vertices of degree 2 or more.
    transitivity: float  # The share of paths of two edges that close into a triangle.
    triangles: int


def clustering(graph: GraphLike) -> Clustering:
    """Return the three clustering coefficients and the number of triangles.

    >>> clustering(Graph.from_edges(4, [(0, 1), (1, 2), (0, 2), (2, 3)])).transitivity
    0.6
    """
    graph = as_graph(graph)
    local_sum, eligible, corners, wedges = _totals(_triangles_at(graph), graph.degrees)
    return Clustering(
        mean_local=local_sum / max(graph.n_vertices, 1),
        mean_local_degree2=local_sum / max(eligible, 1),
        transitivity=corners / max(wedges, 1),
        triangles=corners // 3,
    )


def local_clustering(graph: GraphLike) -> Floats:
    """Return, for each vertex, the share of its pairs of neighbours that are linked (Eq. 16)."""
    graph = as_graph(graph)
    return _triangles_at(graph) / np.maximum(graph.degrees * (graph.degrees - 1) // 2, 1)


def _triangles_at(graph: Graph) -> Int64s:
    n = graph.n_vertices
    upward = Adjacency(np.zeros(n + 2, np.int64), np.empty(graph.n_edges, np.int32))
    _point_upward(graph.edges, graph.degrees, upward)
    triangles = np.zeros(n, np.int64)
    with Meter("triangles", n) as meter:
        run_in_slices(meter, n, _count_from, upward, np.zeros(n, np.uint8), triangles)
    return triangles


@inline
def _lower_and_upper(edges: Int32s, i: int, degrees: Int64s) -> tuple[int, int]:
    u, v = edges[i, 0], edges[i, 1]
    lower = u if degrees[at(u)] < degrees[at(v)] else v
    return lower, u + v - lower


@kernel
def _point_upward(edges: Int32s, degrees: Int64s, upward: Adjacency) -> None:
    """List each edge at its end of lower degree. No list is then longer than √(2·edges)."""
    offsets = upward.offsets
    for i in range(len(edges)):
        offsets[at(_lower_and_upper(edges, i, degrees)[0] + 2)] += 1
    for v in range(len(degrees)):
        offsets[v + 2] += offsets[v + 1]
    for i in range(len(edges)):
        lower, upper = _lower_and_upper(edges, i, degrees)
        upward.neighbours[at(offsets[at(lower + 1)])] = upper
        offsets[at(lower + 1)] += 1


@kernel
def _count_from(
    first: int, upward: Adjacency, above_u: NDArray[np.uint8], triangles: Int64s
) -> int:
    """Find each triangle once, as u → v → w with u → w."""
    heads = upward.neighbours
    work = 0
    for u in range(first, len(triangles)):
        if degree_of(upward, u) < 2:
            continue
        for arc in arcs_of(upward, u):
            above_u[at(heads[arc])] = 1
        for arc in arcs_of(upward, u):
            v, found = heads[arc], 0
            for onward in arcs_of(upward, v):
                w = at(heads[onward])
                found += above_u[w]
                triangles[w] += above_u[w]
            triangles[at(u)] += found
            triangles[at(v)] += found
            work += 1 + degree_of(upward, v)
        for arc in arcs_of(upward, u):
            above_u[at(heads[arc])] = 0
        if work > SLICE:
            return u + 1
    return len(triangles)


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
