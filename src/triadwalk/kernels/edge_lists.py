"""Turning lists of pairs into edges, degrees and neighbour lists.

Several loops write each item and then count it only if it is wanted. That spares the processor a
branch that it could not predict.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from triadwalk.kernels.jit import inline, kernel

type Int32s = NDArray[np.int32]
type Int64s = NDArray[np.int64]
type Floats = NDArray[np.float64]

RADIX_BITS = 11  # The places being written then fit in the processor's cache.


class Adjacency(NamedTuple):
    """The neighbours of v are `neighbours[offsets[v]:offsets[v + 1]]`."""

    offsets: Int64s
    neighbours: Int32s


@inline
def at(index: Any) -> Any:
    """Mark an index as not negative, which spares a hot loop Numba's test for wrap-around."""
    return np.uint64(index)


@inline
def arcs_of(adjacency: Adjacency, v: Any) -> Any:
    """Return the range of v's places in `adjacency.neighbours`."""
    return range(at(adjacency.offsets[at(v)]), at(adjacency.offsets[at(v + 1)]))


@inline
def degree_of(adjacency: Adjacency, v: Any) -> int:
    return adjacency.offsets[at(v + 1)] - adjacency.offsets[at(v)]


@inline
def pair_key(u: Any, v: Any) -> int:
    """Pack an unordered pair into a word. Keys sort as the rows (low, high) do."""
    return min(u, v) << 32 | max(u, v)


@kernel
def pair_keys(pairs: NDArray[np.integer]) -> Int64s:
    """Return the key of every pair that is not a loop."""
    keys = np.empty(len(pairs), np.int64)
    count = 0
    for i in range(len(pairs)):
        keys[at(count)] = pair_key(pairs[i, 0], pairs[i, 1])
        count += pairs[i, 0] != pairs[i, 1]
    return keys[:count]


def sort_keys(keys: Int64s, vertex_bits: int) -> Int64s:
    """Sort the keys in place, and return them. NumPy is five times slower on Zen 4."""
    _radix_sort(keys, vertex_bits)
    return keys


@kernel
def _radix_sort(keys: Int64s, vertex_bits: int) -> None:
    """The passes are even in number, so the last one writes into the caller's array."""
    digits = max(1, -(-vertex_bits // RADIX_BITS))
    width = -(-vertex_bits // digits)
    mask, spare = (1 << width) - 1, np.empty_like(keys)
    for digit in range(2 * digits):
        shift = 32 * (digit // digits) + width * (digit % digits)
        places = np.zeros(mask + 2, np.int64)
        for key in keys:
            places[at((key >> shift & mask) + 1)] += 1
        places = np.cumsum(places)
        for key in keys:
            value = at(key >> shift & mask)
            spare[at(places[value])] = key
            places[value] += 1
        keys, spare = spare, keys


@kernel
def distinct_edges(sorted_keys: Int64s) -> Int32s:
    """Unpack keys into rows, leaving out each key that repeats the one before it."""
    edges = np.empty((len(sorted_keys), 2), np.int32)
    count, previous = 0, -1
    for key in sorted_keys:
        edges[at(count), 0], edges[at(count), 1] = key >> 32, key & 0xFFFFFFFF
        count += key != previous
        previous = key
    return edges[:count]


@kernel
def renumbered_edges(edges: Int32s, numbers: Int32s) -> Int32s:
    """Give each end its new number, and drop the edges with an end numbered −1."""
    kept = np.empty((len(edges), 2), np.int32)
    count = 0
    for i in range(len(edges)):
        u, v = numbers[at(edges[i, 0])], numbers[at(edges[i, 1])]
        kept[at(count), 0], kept[at(count), 1] = min(u, v), max(u, v)
        count += min(u, v) >= 0
    return kept[:count]


@kernel
def count_degrees(edges: Int32s, degrees: Int64s) -> None:
    for i in range(len(edges)):
        degrees[at(edges[i, 0])] += 1
        degrees[at(edges[i, 1])] += 1


@kernel
def _fill_neighbours(edges: Int32s, cursors: Int64s, neighbours: Int32s) -> None:
    for i in range(len(edges)):
        u, v = edges[i, 0], edges[i, 1]
        neighbours[at(cursors[at(u)])] = v
        neighbours[at(cursors[at(v)])] = u
        cursors[at(u)] += 1
        cursors[at(v)] += 1


def adjacency_of(edges: Int32s, degrees: Int64s) -> Adjacency:
    # Shifted by one place, each list's start serves as its cursor and ends up as its end.
    offsets = np.zeros(len(degrees) + 2, np.int64)
    degrees.cumsum(out=offsets[2:])
    neighbours = np.empty(2 * len(edges), np.int32)
    _fill_neighbours(edges, offsets[1:], neighbours)
    return Adjacency(offsets[:-1], neighbours)


def by_falling_degree(graph: Adjacency, vertices: Int32s) -> tuple[Int32s, Int32s, Adjacency]:
    """Renumber from the highest degree down, with ties in the order of `vertices`.

    Return the old number of each new vertex, the new number of each old one, and the new lists.
    These are sorted, so they do not depend on the order in which edges were listed.
    """
    order, numbers = np.empty_like(vertices), np.empty_like(vertices)
    offsets, neighbours = np.zeros(len(vertices) + 2, np.int64), np.empty_like(graph.neighbours)
    _renumber(graph, vertices, order, numbers, Adjacency(offsets, neighbours))
    return order, numbers, Adjacency(offsets[:-1], neighbours)


@kernel
def _renumber(
    graph: Adjacency, vertices: Int32s, order: Int32s, numbers: Int32s, new: Adjacency
) -> None:
    n = len(vertices)
    first_of_degree = np.zeros(n + 1, np.int32)
    for v in range(n):
        first_of_degree[at(n - degree_of(graph, v))] += 1
    for i in range(n):
        first_of_degree[i + 1] += first_of_degree[i]
    for v in vertices:
        rank = at(n - 1 - degree_of(graph, v))
        order[at(first_of_degree[rank])], numbers[at(v)] = v, first_of_degree[rank]
        first_of_degree[rank] += 1
    offsets, neighbours = new
    for u in range(n):
        offsets[u + 2] = offsets[u + 1] + degree_of(graph, order[u])
    for u in range(n):
        for arc in arcs_of(graph, order[u]):
            cursor = at(numbers[at(graph.neighbours[arc])] + 1)
            neighbours[at(offsets[cursor])] = u
            offsets[cursor] += 1
