"""The neighbour lists of a growing graph: append, pick by position and test a link, in O(1).

One pool of words holds them all. Vertex v owns the RECORD words from RECORD · v: its list while
that is short, its degree and the way to its list, so most visits cost one cache miss.
A longer list lives in a block further on, and moves to one twice as large when full. The block
of a list too long to scan is followed by a hash table of the vertex's older neighbours.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from triadwalk.kernels.edge_lists import Int64s, at
from triadwalk.kernels.jit import inline
from triadwalk.kernels.lanes import empty_rows
from triadwalk.kernels.machine import bit_length, high_product, matches_of_eight, prefetch
from triadwalk.kernels.random import INCREMENT

RECORD = 8
IN_RECORD = 6
DEGREE, RECORDS_TO_LIST = 6, 7  # Places in a record.
SMALLEST_BLOCK = 16
LONGEST_SCAN = 64
EMPTY = 0xFFFFFFFF


class NeighbourLists(NamedTuple):
    pool: NDArray[np.uint32]
    used: Int64s  # One number: where the next block goes.
    top_degree: Int64s  # One number.


def neighbour_lists(n: int, most_edges: int) -> NeighbourLists:
    # A vertex's blocks sum to under 4 words a neighbour and its tables to under 8. That is
    # address space: only the part in use takes memory.
    records = RECORD * n
    pool = empty_rows(n + 12 * 2 * most_edges // RECORD, np.uint32, RECORD).view(np.uint32)
    pool[:records] = 0
    return NeighbourLists(pool, np.array([records]), np.array([0]))


@inline
def degree(lists: NeighbourLists, v: int) -> int:
    return np.int64(lists.pool[at(RECORD * v + DEGREE)])  # type: ignore[return-value]


@inline
def prefetch_vertex(lists: NeighbourLists, v: int) -> None:
    prefetch(lists.pool, RECORD * v)


@inline
def _start(lists: NeighbourLists, v: int) -> int:
    return RECORD * (v + np.int64(lists.pool[at(RECORD * v + RECORDS_TO_LIST)]))  # type: ignore[return-value]


@inline
def neighbour(lists: NeighbourLists, v: int, position: int) -> int:
    return np.int64(lists.pool[at(_start(lists, v) + position)])  # type: ignore[return-value]


@inline
def _capacity(length: int) -> int:
    return max(SMALLEST_BLOCK, 1 << bit_length(length - 1))


@inline
def _table_size(v: int, capacity: int) -> int:
    """At most half full, since v has only v older vertices."""
    return 2 * min(capacity, _capacity(v + 1)) if capacity > LONGEST_SCAN else 0


@inline
def _table_slot(lists: NeighbourLists, v: int, older: int) -> int:
    """Return where `older` is, or would go, in v's table."""
    capacity = _capacity(degree(lists, v))
    table, size = _start(lists, v) + capacity, _table_size(v, capacity)
    slot = high_product(np.uint64(older) * INCREMENT, np.uint64(size))
    while lists.pool[at(table + slot)] != older and lists.pool[at(table + slot)] != EMPTY:
        slot = (slot + 1) & (size - 1)
    return table + slot


@inline
def _move_to_larger_block(lists: NeighbourLists, v: int, length: int) -> None:
    pool, old, new = lists.pool, _start(lists, v), lists.used[0]
    capacity = _capacity(length + 1)
    lists.used[0] += capacity + _table_size(v, capacity)
    pool[at(RECORD * v + RECORDS_TO_LIST)] = new // RECORD - v
    for i in range(new + capacity, lists.used[0]):
        pool[at(i)] = EMPTY
    for i in range(length):
        other = pool[at(new + i)] = pool[at(old + i)]
        if capacity > LONGEST_SCAN and other < v:
            pool[at(_table_slot(lists, v, other))] = other


@inline
def append(lists: NeighbourLists, v: int, other: int) -> None:
    length = degree(lists, v)
    lists.pool[at(RECORD * v + DEGREE)] = length + 1
    lists.top_degree[0] = max(lists.top_degree[0], length + 1)
    if (length == IN_RECORD) | (length == _capacity(length)):
        _move_to_larger_block(lists, v, length)
    lists.pool[at(_start(lists, v) + length)] = other
    if (other < v) & (length >= LONGEST_SCAN):
        lists.pool[at(_table_slot(lists, v, other))] = other


@inline
def linked(lists: NeighbourLists, older: int, younger: int) -> bool:
    """Ask the younger vertex, which nearly always has the shorter list."""
    length, start = degree(lists, younger), _start(lists, younger)
    if length > LONGEST_SCAN:
        return lists.pool[at(_table_slot(lists, younger, older))] == older
    while length > 8:
        if matches_of_eight(lists.pool, start, older):
            return True
        start, length = start + 8, length - 8
    return matches_of_eight(lists.pool, start, older) & ((1 << length) - 1) != 0
