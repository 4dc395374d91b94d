"""Breadth-first search from many sources at once (Then et al., VLDB 2014).

Each vertex has a row of bits, its ball: bit s says that source s is within the current radius.
The ball of the next radius is the OR of a vertex's own and its neighbours', for all sources in
one instruction. The graph must be connected.
"""

from typing import NamedTuple

import numpy as np

from triadwalk.kernels.edge_lists import Adjacency, Int32s, Int64s, arcs_of, at, degree_of
from triadwalk.kernels.jit import inline, kernel
from triadwalk.kernels.lanes import Rows, all_bits_set, count_bits, differ, empty_rows, load, store
from triadwalk.kernels.machine import opaque, prefetch
from triadwalk.kernels.threads import SLICE

# Pushing a ball along an arc needs a write and a branch, and costs about this many pulls.
PUSH_COST = 10

# One search of a thin graph waits on each step. Several in one queue keep the processor busy.
TOGETHER = 8
BYTES_A_VERTEX = 9 * TOGETHER + 8

AHEAD = 8  # A single search prefetches the neighbours of the vertex this far on in its queue.


class Search(NamedTuple):
    """One thread's workspace. Even and odd radii alternate between the two of each pair."""

    balls: tuple[Rows, Rows]
    frontiers: tuple[Int32s, Int32s]  # The vertices whose ball has just grown.
    position: Int64s  # The radius, the frontier's vertices and arcs, and the arcs left to pull.
    pairs_at: Int64s  # Pairs found at each distance, over all searches so far.


def new_search(n: int, words: int) -> Search:
    return Search(
        balls=(empty_rows(n, np.uint64, words), empty_rows(n, np.uint64, words)),
        frontiers=(np.empty(n + 1, np.int32), np.empty(n + 1, np.int32)),
        position=np.zeros(4, np.int64),
        pairs_at=np.zeros(n, np.int64),
    )


@kernel
def search_from(found: int, graph: Adjacency, sources: Int32s, search: Search, sums: Int64s) -> int:
    """Go on from `found` (source, target) pairs, and return the new number.

    Unless `sums` is empty, add up the distances from each of the first 64 sources there.
    """
    n = len(search.pairs_at)
    if found == 0:
        _start(graph, sources, search)
    radius, size, arcs, open_arcs = search.position
    work = 0
    while found < len(sources) * (n - 1) and work < SLICE:
        old, new = search.balls[radius & 1], search.balls[~radius & 1]
        frontier, following = search.frontiers[radius & 1], search.frontiers[~radius & 1]
        radius += 1
        if PUSH_COST * arcs < n + open_arcs:
            work += arcs
            gained, size, arcs = _push(graph, old, new, frontier, size, following)
        else:
            work += n + open_arcs
            gained, size, arcs, open_arcs = _pull(graph, old, new, following)
        search.pairs_at[radius] += gained
        found += gained
        if len(sums):
            _credit_sources(old, new, following, size, radius, sums)
    search.position[0], search.position[1] = radius, size
    search.position[2], search.position[3] = arcs, open_arcs
    return found


@inline
def _start(graph: Adjacency, sources: Int32s, search: Search) -> None:
    even, odd = search.balls
    # Bits that stand for no source are set everywhere, so a finished ball is always all ones.
    for word in range(len(even[0].lanes)):
        used = min(max(len(sources) - 64 * word, 0), 64)
        even[0].lanes[word] = -1 << used if used < 64 else 0
    blank = load(even, 0)
    for v in range(len(even)):
        store(even, v, blank)
        store(odd, v, blank)
    arcs = 0
    for s in range(len(sources)):
        even[sources[s]].lanes[s >> 6] |= np.uint64(1 << (s & 63))
        search.frontiers[0][s] = sources[s]
        arcs += degree_of(graph, sources[s])
    search.position[0], search.position[1] = 0, len(sources)
    search.position[2], search.position[3] = arcs, len(graph.neighbours)


@inline
def _pull(graph: Adjacency, old: Rows, new: Rows, grown: Int32s) -> tuple[int, int, int, int]:
    """Let every unfinished vertex gather its neighbours' balls: best when most will grow."""
    gained = size = arcs = open_arcs = 0
    for v in range(len(old)):
        ball = before = load(old, v)
        if not all_bits_set(before):
            for arc in arcs_of(graph, v):
                ball = ball | load(old, graph.neighbours[arc])
            gain = count_bits(ball ^ before)
            grown[at(size)] = v
            gained, size = gained + gain, size + (gain > 0)
            degree = degree_of(graph, v)
            arcs += degree if gain > 0 else 0
            open_arcs += 0 if all_bits_set(ball) else degree
        store(new, v, ball)
    return gained, size, arcs, open_arcs


@inline
def _push(
    graph: Adjacency, old: Rows, new: Rows, frontier: Int32s, frontier_size: int, grown: Int32s
) -> tuple[int, int, int]:
    """Let the frontier hand its balls to its neighbours: best when it is small."""
    gained = size = arcs = 0
    for i in range(frontier_size):  # `new` is a radius behind, but only on the frontier.
        store(new, frontier[i], load(old, frontier[i]))
    for i in range(frontier_size):
        ball = load(old, frontier[i])
        arc, stop = graph.offsets[at(frontier[i])], graph.offsets[at(frontier[i] + 1)]
        while True:  # Every vertex has a neighbour.
            v, arc = graph.neighbours[at(arc)], opaque(arc + 1)
            before = load(new, v)
            if differ(before | ball, before):
                store(new, v, before | ball)
                gained += count_bits((before | ball) ^ before)
                if not differ(before, load(old, v)):
                    grown[at(size)] = v
                    size, arcs = size + 1, arcs + degree_of(graph, v)
            if arc == stop:
                break
    return gained, size, arcs


@inline
def _credit_sources(
    old: Rows, new: Rows, grown: Int32s, size: int, radius: int, sums: Int64s
) -> None:
    for i in range(size):
        arrived = np.int64(new[at(grown[i])].lanes[0] ^ old[at(grown[i])].lanes[0])
        for s in range(64):
            sums[s] += radius if arrived >> s & 1 else 0


def search_one(graph: Adjacency, root: int) -> tuple[Int32s, Int32s]:
    """Return the vertices in breadth-first order from the root, and each one's distance from it."""
    n = len(graph.offsets) - 1
    queue, depths = np.empty(n + 1, np.int32), np.empty(n, np.int32)
    _search_one(graph, root, queue, depths)
    return queue[:-1], depths


@kernel
def _search_one(graph: Adjacency, root: int, queue: Int32s, depths: Int32s) -> None:
    seen = np.zeros(len(depths), np.bool_)
    queue[0], seen[root], count = root, True, 1
    depth, next_level = 0, 1
    for i in range(len(depths)):
        if i == next_level:
            depth, next_level = depth + 1, count
        depths[at(queue[i])] = depth
        if i + 2 * AHEAD < count:
            prefetch(graph.offsets, queue[i + 2 * AHEAD])
            prefetch(graph.neighbours, graph.offsets[at(queue[i + AHEAD])])
        if count < len(depths):
            for arc in arcs_of(graph, queue[i]):
                v = graph.neighbours[arc]
                queue[at(count)] = v
                count += not seen[at(v)]
                seen[at(v)] = True


@kernel
def total_deviation(order: Int32s, depths: Int32s) -> int:
    """Sum the differences between the depths of a search and their median."""
    median, total = depths[order[len(order) // 2]], 0
    for depth in depths:
        total += abs(depth - median)
    return total


# On graphs like paths and rings, two sources hardly ever reach a vertex together, so bit-parallel
# search gains nothing over this plain one.
@kernel
def search_each_from(done: int, graph: Adjacency, first: int, count: int, pairs_at: Int64s) -> int:
    """Count the (source, target) pairs at each distance, for `count` sources from `first` on."""
    n = len(pairs_at) - 1
    # A visit is TOGETHER · vertex + search.
    seen, queue = np.empty(TOGETHER * n, np.bool_), np.empty(TOGETHER * n, np.int64)
    last = min(count, done + TOGETHER * (1 + SLICE // len(graph.neighbours)))
    for batch in range(done, last, TOGETHER):
        seen[:] = False
        head, tail, radius = 0, min(TOGETHER, last - batch), 0
        for search in range(tail):
            queue[search] = TOGETHER * (first + batch + search) + search
            seen[queue[search]] = True
        while head < tail:
            level_end, radius = tail, radius + 1
            for i in range(head, level_end):
                u, search = at(queue[at(i)]) // at(TOGETHER), queue[at(i)] & (TOGETHER - 1)
                arc, stop = graph.offsets[u], graph.offsets[u + at(1)]
                while arc < stop:
                    visit, arc = TOGETHER * graph.neighbours[at(arc)] + search, opaque(arc + 1)
                    if not seen[at(visit)]:
                        seen[at(visit)], queue[at(tail)], tail = True, visit, tail + 1
            pairs_at[at(radius)] += tail - level_end
            head = level_end
    return last
