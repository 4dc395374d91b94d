"""The three clustering coefficients."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from triadwalk.graph import GraphLike, as_graph
from triadwalk.kernels.edge_lists import Floats, Int32s, Int64s, at
from triadwalk.kernels.jit import inline, kernel
from triadwalk.kernels.lanes import CACHE_LINE, LINE_WORDS, bits_in_common
from triadwalk.kernels.machine import RUN, append_runs, opaque, prefetch
from triadwalk.kernels.threads import SLICE, Meter, run_in_slices

# The most vertices whose matrix of bits, and whose neighbour lists, fit in the processor's cache.
MATRIX_FITS, LISTS_FIT = 2048, 200_000
DENSE = 64  # From n² / DENSE edges on, the matrix is faster, and no larger than the edges.
AHEAD = 4  # Lists are prefetched this many vertices ahead.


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
    return clustering_from(triangles_at(graph), graph.degrees)


def clustering_from(triangles: Int64s, degrees: Int64s) -> Clustering:
    """Return the coefficients, given the triangles at each vertex."""
    local_sum, eligible, corners, wedges = _totals(triangles, degrees)
    return Clustering(
        mean_local=local_sum / max(len(degrees), 1),
        mean_local_degree2=local_sum / max(eligible, 1),
        transitivity=corners / max(wedges, 1),
        triangles=corners // 3,
    )


def local_clustering(graph: GraphLike) -> Floats:
    """Return, for each vertex, the share of its pairs of neighbours that are linked (Eq. 16)."""
    graph = as_graph(graph)
    return local_clustering_from(triangles_at(graph), graph.degrees)


def local_clustering_from(triangles: Int64s, degrees: Int64s) -> Floats:
    return triangles / np.maximum(degrees * (degrees - 1) // 2, 1)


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


def triangles_at(graph: GraphLike) -> Int64s:
    """Return the number of triangles at each vertex."""
    graph = as_graph(graph)
    n = graph.n_vertices
    triangles = np.zeros(n, np.int64)
    if n <= MATRIX_FITS or n * n <= DENSE * graph.n_edges:
        matrix, done = _bit_matrix(n, graph.edges), 0
        while done < graph.n_edges:
            done = _count_in_matrix(done, graph.edges, matrix, triangles)
        return triangles
    spans = np.empty((n, 2), np.uint32)
    heads = _point_upward(graph.edges, graph.degrees, spans)
    with Meter("triangles", n) as meter:
        run_in_slices(meter, n, _count_from, spans, heads, triangles)
    return triangles


@kernel
def _bit_matrix(n: int, edges: Int32s) -> Int64s:
    """Return the adjacency matrix as bits, in rows of whole cache lines laid end to end."""
    width = LINE_WORDS * math.ceil(n / (64 * LINE_WORDS))
    words = np.zeros(n * width + LINE_WORDS, np.int64)
    matrix = words[-np.int64(words.ctypes.data) % CACHE_LINE // 8 :][: n * width]
    for i in range(len(edges)):
        u, v = edges[i, 0], edges[i, 1]
        matrix[at(u * width + (v >> 6))] |= 1 << (v & 63)
        matrix[at(v * width + (u >> 6))] |= 1 << (u & 63)
    return matrix


@kernel
def _count_in_matrix(first: int, edges: Int32s, matrix: Int64s, triangles: Int64s) -> int:
    """An edge lies in a triangle for each bit that the rows of its two ends share."""
    width = len(matrix) // len(triangles)
    last = min(len(edges), first + 1 + LINE_WORDS * SLICE // width)
    for i in range(first, last):
        u, v = edges[at(i), 0], edges[at(i), 1]
        shared = word = 0
        while word < width:
            shared += bits_in_common(matrix, u * width + word, v * width + word)
            word = opaque(word + LINE_WORDS)
        triangles[at(u)] += shared
        triangles[at(v)] += shared
    if last == len(edges):
        triangles >>= 1  # A corner was counted from both of its edges.
    return last


@kernel
def _point_upward(edges: Int32s, degrees: Int64s, spans: NDArray[np.uint32]) -> Int32s:
    """List each edge at its end of lower degree. No list is then longer than √(2·edges).

    The list of v is `heads[spans[v, 0]:spans[v, 1]]`.
    """
    room, longest = 0, int(math.sqrt(2 * len(edges)))
    for v in range(len(degrees)):
        spans[v, 0] = spans[v, 1] = room
        room += min(degrees[v], longest)
    heads = np.empty(room + RUN, np.int32)
    for i in range(len(edges)):
        u, v = edges[i, 0], edges[i, 1]
        lower = u if degrees[at(u)] < degrees[at(v)] else v
        heads[spans[at(lower), 1]] = u + v - lower
        spans[at(lower), 1] += 1
    return heads


@inline
def _span(spans: NDArray[np.uint32], v: int) -> tuple[Any, Any]:
    return np.int64(spans[at(v), 0]), np.int64(spans[at(v), 1])


@kernel
def _count_from(first: int, spans: NDArray[np.uint32], heads: Int32s, triangles: Int64s) -> int:
    """Find each triangle once, as u → v → w with u → w.

    The lists of all the v are laid end to end first. One long loop over them is about twice as
    fast as many short ones, whose ends the processor cannot foresee.
    """
    above_u = np.zeros(len(spans), np.uint8)
    onward = np.empty(len(heads) + RUN, np.int32)
    list_ends = np.empty(len(spans), np.int32)
    work = 0
    for u in range(first, len(spans)):
        if LISTS_FIT < len(spans) > u + 2 * AHEAD:
            _prefetch_ahead(spans, heads, triangles, u)
        start, stop = _span(spans, u)
        if stop - start < 2:
            continue
        arc, length = start, 0
        while arc < stop:
            v = heads[at(arc)]
            above_u[at(v)] = 1
            its_start, its_stop = _span(spans, v)
            length = append_runs(heads, its_start, its_stop, onward, length)
            list_ends[at(arc - start)], arc = length, opaque(arc + 1)
        found = 0
        for i in range(length):
            w = at(onward[at(i)])
            onward[at(i)] = found  # From now on, the triangles before this place.
            closes = above_u[w]
            found += closes
            triangles[w] += closes
        onward[at(length)] = found
        triangles[at(u)] += found
        arc, before = start, 0
        while arc < stop:
            v, so_far = heads[at(arc)], onward[at(list_ends[at(arc - start)])]
            above_u[at(v)] = 0
            triangles[at(v)] += so_far - before
            before, arc = so_far, opaque(arc + 1)
        work += length + stop - start
        if work > 2 * SLICE:
            return u + 1
    return len(spans)


@inline
def _prefetch_ahead(spans: NDArray[np.uint32], heads: Int32s, triangles: Int64s, u: int) -> None:
    """Fetch where the lists of a later vertex's neighbours are, and a nearer one's lists."""
    arc, stop = _span(spans, u + 2 * AHEAD)
    while arc < stop:
        v, arc = heads[at(arc)], opaque(arc + 1)
        prefetch(spans, 2 * v)
        prefetch(triangles, v)
    arc, stop = _span(spans, u + AHEAD)
    while arc < stop:
        v, arc = heads[at(arc)], opaque(arc + 1)
        prefetch(heads, _span(spans, v)[0])
