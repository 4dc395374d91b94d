"""A graph that double edge swaps can change, and random swaps.

A swap turns a–b and c–d into a–d and c–b, so it keeps every degree. The vertices lie in blocks,
and b and d always share one. A swap then also keeps the number of edges between each two blocks.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from triadwalk.graph import Graph, trusted_graph
from triadwalk.kernels.edge_lists import Adjacency, Int32s, Int64s, arcs_of, at, degree_of
from triadwalk.kernels.jit import inline, kernel
from triadwalk.kernels.machine import prefetch
from triadwalk.kernels.random import Stream, peek_below, random_below
from triadwalk.kernels.threads import SLICE, Meter, run_in_slices

# A vertex has a row of n bits if that is at most this many for each of its edges.
BITS_PER_ARC = 256
NO_ROW = -1
ARCS_IN_CACHE, AHEAD = 100_000, 8


class Wiring(NamedTuple):
    """The vertices are renumbered so that each block's arcs lie together."""

    vertices: Int32s  # Each vertex's number in the network.
    lists: Adjacency
    reverse: NDArray[np.uint32]  # The place of each arc's opposite.
    block_arcs: Int64s  # For each vertex, where its block's arcs start and stop.
    rows: Int64s  # Where each vertex's row starts in `bits`. A row marks the neighbours.
    bits: Int64s


def wiring_of(graph: Graph, blocks: NDArray[np.integer]) -> Wiring:
    n, vertices = graph.n_vertices, np.argsort(blocks, kind="stable").astype(np.int32)
    degrees, offsets = graph.degrees[vertices], np.zeros(n + 1, np.int64)
    degrees.cumsum(out=offsets[1:])
    words = (n + 63) >> 6
    has_row = BITS_PER_ARC * degrees >= n
    wiring = Wiring(
        vertices=vertices,
        lists=Adjacency(offsets, np.empty(2 * graph.n_edges, np.int32)),
        reverse=np.empty(2 * graph.n_edges, np.uint32),
        block_arcs=np.empty((n, 2), np.int64),
        rows=np.where(has_row, words * (has_row.cumsum() - 1), NO_ROW),
        bits=np.zeros(words * np.count_nonzero(has_row), np.int64),
    )
    _fill(wiring, graph.edges, blocks[vertices].astype(np.int64))
    return wiring


@kernel
def _fill(wiring: Wiring, edges: Int32s, blocks: Int64s) -> None:
    offsets = wiring.lists.offsets
    numbers, cursors, first = np.empty_like(wiring.vertices), offsets.copy(), 0
    for v in range(len(numbers)):
        numbers[wiring.vertices[v]] = v
        if v + 1 == len(numbers) or blocks[v + 1] != blocks[v]:
            for u in range(first, v + 1):
                wiring.block_arcs[u, 0], wiring.block_arcs[u, 1] = offsets[first], offsets[v + 1]
            first = v + 1
    for i in range(len(edges)):
        u, v = numbers[at(edges[i, 0])], numbers[at(edges[i, 1])]
        uv, vu = cursors[at(u)], cursors[at(v)]
        cursors[at(u)], cursors[at(v)] = uv + 1, vu + 1
        _join(wiring, u, v, uv, vu)


def copy_of(wiring: Wiring) -> Wiring:
    lists = Adjacency(wiring.lists.offsets, wiring.lists.neighbours.copy())
    return wiring._replace(lists=lists, reverse=wiring.reverse.copy(), bits=wiring.bits.copy())


def graph_of(wiring: Wiring, network: Graph) -> Graph:
    """Return the graph under the network's vertex numbers and names."""
    return trusted_graph(network.n_vertices, _edges_of(wiring), network.names)


@kernel
def _edges_of(wiring: Wiring) -> Int32s:
    edges, count = np.empty((len(wiring.reverse) // 2 + 1, 2), np.int32), 0
    for i, u in enumerate(wiring.vertices):
        for arc in arcs_of(wiring.lists, i):
            v = wiring.vertices[at(head(wiring, arc))]
            edges[at(count), 0], edges[at(count), 1] = u, v
            count += u < v
    return edges[:count]


def shuffle(wiring: Wiring, tries: int, stream: Stream) -> int:
    """Try to swap each arc in turn with a random one of its block. Return how many tries did swap.

    A try that would make a loop or repeat an edge changes nothing. In the long run, every graph
    that swaps can reach is then equally likely.
    """
    swaps = np.zeros(1, np.int64)
    with Meter("rewiring", tries) as meter:
        run_in_slices(meter, tries, _shuffle_from, tries, wiring, stream, swaps)
    return int(swaps[0])


@kernel
def _shuffle_from(first: int, tries: int, wiring: Wiring, stream: Stream, swaps: Int64s) -> int:
    arcs, last = len(wiring.reverse), min(tries, first + SLICE // 8)
    ba = first % arcs
    for _ in range(first, last):
        b, a = ends(wiring, ba)
        if arcs > ARCS_IN_CACHE:
            _prefetch_ahead(wiring, ba, b, stream)
        dc = random_block_arc(wiring, b, stream)
        d, c = ends(wiring, dc)
        if is_legal(wiring, a, b, c, d):
            swap(wiring, opposite(wiring, ba), opposite(wiring, dc))
            swaps[0] += 1
        ba = ba + 1 if ba + 1 < arcs else 0
    return last


@inline
def _prefetch_ahead(wiring: Wiring, ba: int, b: int, stream: Stream) -> None:
    """Fetch a later try's random arc, and the opposites of a nearer try's two arcs."""
    start, stop = wiring.block_arcs[at(b), 0], wiring.block_arcs[at(b), 1]
    later = start + peek_below(stream, stop - start, 2 * AHEAD)
    nearer = start + peek_below(stream, stop - start, AHEAD)
    for arc in (later, opposite(wiring, nearer), opposite(wiring, min(ba + AHEAD, stop - 1))):
        prefetch(wiring.lists.neighbours, arc)
        prefetch(wiring.reverse, arc)


@inline
def head(wiring: Wiring, arc: int) -> int:
    return np.int64(wiring.lists.neighbours[at(arc)])  # type: ignore[return-value]


@inline
def opposite(wiring: Wiring, arc: int) -> int:
    return np.int64(wiring.reverse[at(arc)])  # type: ignore[return-value]


@inline
def ends(wiring: Wiring, arc: int) -> tuple[int, int]:
    return head(wiring, opposite(wiring, arc)), head(wiring, arc)


@inline
def block_of(wiring: Wiring, v: int) -> int:
    """A block goes by the place of its first arc."""
    return wiring.block_arcs[at(v), 0]


@inline
def random_block_arc(wiring: Wiring, v: int, stream: Stream) -> int:
    """Draw an arc that leaves a vertex of v's block."""
    start, stop = wiring.block_arcs[at(v), 0], wiring.block_arcs[at(v), 1]
    return start + random_below(stream, stop - start)


@inline
def row_words(wiring: Wiring) -> int:
    return (len(wiring.vertices) + 63) >> 6


@inline
def in_row(wiring: Wiring, row: int, v: int) -> int:
    return wiring.bits[at(row + (v >> 6))] >> (v & 63) & 1


@inline
def linked(wiring: Wiring, u: int, v: int) -> bool:
    if wiring.rows[at(u)] != NO_ROW:
        return in_row(wiring, wiring.rows[at(u)], v) == 1
    if wiring.rows[at(v)] != NO_ROW:
        return in_row(wiring, wiring.rows[at(v)], u) == 1
    if degree_of(wiring.lists, u) > degree_of(wiring.lists, v):
        u, v = v, u
    found = False
    for arc in arcs_of(wiring.lists, u):
        found |= wiring.lists.neighbours[arc] == v
    return found


@inline
def is_legal(wiring: Wiring, a: int, b: int, c: int, d: int) -> bool:
    return a != d and c != b and not linked(wiring, a, d) and not linked(wiring, c, b)


@inline
def swap(wiring: Wiring, ab: int, cd: int) -> None:
    (a, b), (c, d) = ends(wiring, ab), ends(wiring, cd)
    ba, dc = opposite(wiring, ab), opposite(wiring, cd)
    _flip_bits(wiring, a, b)
    _flip_bits(wiring, c, d)
    _join(wiring, a, d, ab, dc)
    _join(wiring, c, b, cd, ba)


@inline
def _join(wiring: Wiring, u: int, v: int, uv: int, vu: int) -> None:
    """Link u and v by the arcs at these places."""
    wiring.lists.neighbours[at(uv)], wiring.lists.neighbours[at(vu)] = v, u
    wiring.reverse[at(uv)], wiring.reverse[at(vu)] = vu, uv
    _flip_bits(wiring, u, v)


@inline
def _flip_bits(wiring: Wiring, u: int, v: int) -> None:
    if wiring.rows[at(u)] != NO_ROW:
        wiring.bits[at(wiring.rows[at(u)] + (v >> 6))] ^= 1 << (v & 63)
    if wiring.rows[at(v)] != NO_ROW:
        wiring.bits[at(wiring.rows[at(v)] + (u >> 6))] ^= 1 << (u & 63)
