"""Swaps that are kept only if they bring a graph's statistics nearer to their targets.

The error is a weighted sum of squared gaps, each a statistic minus its target. Work is counted
in steps of about a nanosecond, never timed, so that a seed gives the same graph on any machine.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from triadwalk.kernels.edge_lists import Floats, Int32s, Int64s, arcs_of, at, degree_of
from triadwalk.kernels.jit import inline, kernel
from triadwalk.kernels.machine import count_ones, lowest_bit
from triadwalk.kernels.random import Stream, random_below
from triadwalk.kernels.threads import SLICE, Meter, run_in_slices
from triadwalk.models.swaps.wiring import (
    NO_ROW,
    Wiring,
    block_of,
    ends,
    head,
    in_row,
    is_legal,
    linked,
    opposite,
    random_block_arc,
    row_words,
    swap,
)

# The places of the gaps: in mean local clustering, in triangles, in the sum of d(u) · d(v) over the
# edges, in 4-cycles and, from CLASSES on, in the corners of triangles at each class of vertices.
CLUSTERING, TRIANGLES, DEGREE_PRODUCTS, SQUARES, CLASSES = range(5)
NONE = ANY_BLOCK = -1
TRY_WORK = 30
LOOKS = 16
# A search gives up when, at its present pace, all its work would remove less of the error.
LEAST_PROGRESS = 0.5


class Search(NamedTuple):
    wiring: Wiring
    gaps: Floats
    weights: Floats  # 4-cycles are costly to follow, and are ignored while their weight is 0.
    class_gaps: Int32s  # For each vertex, the place of its class's gap.
    corner_values: Floats  # What a triangle at each vertex adds to the mean local clustering.
    likely_squares: float  # About how many 4-cycles a good swap gains.
    stream: Stream
    work: Int64s  # One number: the work done so far.
    common: Int32s  # Room for a vertex's neighbours, and one more.
    marks: NDArray[np.uint8]  # A zero for each vertex.
    last_triangles: Int32s  # How many triangles each arc lay in when it was last looked at.


def steer(search: Search, most_work: int, enough: float) -> None:
    """Swap until the error is down to `enough` or stalls, or `search.work` reaches `most_work`."""
    with Meter("steering swaps", most_work) as meter:
        run_in_slices(meter, most_work, _steer_from, most_work, search, enough)


@kernel
def _steer_from(_done: int, most_work: int, search: Search, enough: float) -> int:
    error = 0.0
    for k in range(len(search.gaps)):
        error += search.weights[k] * search.gaps[k] ** 2
    stride = min(most_work // 8 + 1, 8 * SLICE)
    stop, stalled = search.work[0] + stride, error * (1 - LEAST_PROGRESS * stride / most_work)
    while search.work[0] < min(stop, most_work) and error > enough:
        search.work[0] += TRY_WORK
        ab, cd = _propose(search)
        if cd != NONE:
            error += _try_swap(search, ab, cd)
    return min(search.work[0], most_work) if enough < error < stalled else most_work


@inline
def _propose(search: Search) -> tuple[int, int]:
    """Return the arcs a → b and c → d of a swap, or NONE for the second if none was found.

    Random swaps seldom close a short cycle. So while cycles are lacking, d is usually the end of
    a short walk from a, and the two edges that go are ones that few triangles need.
    """
    wiring, stream = search.wiring, search.stream
    ab = random_below(stream, len(wiring.reverse))
    (a, b), draw = ends(wiring, ab), random_below(stream, 10)
    if draw < 6 and search.gaps[SQUARES] < 0:
        steps = 3
    elif draw < 9 and search.gaps[at(search.class_gaps[at(a)])] < 0:
        steps = 2
    else:
        return ab, opposite(wiring, random_block_arc(wiring, b, stream))
    d = a
    for _ in range(steps):
        d = head(wiring, _random_arc(wiring, d, stream))
    if d == a or linked(wiring, a, d):
        return NONE, NONE
    ab = _loose_arc(search, a, block_of(wiring, d))
    return ab, NONE if ab == NONE else opposite(wiring, _loose_arc(search, d, ANY_BLOCK))


@inline
def _loose_arc(search: Search, v: int, block: int) -> int:
    """Look at a few of v's arcs, and return the one into the block that has fewest triangles."""
    wiring, loosest, fewest = search.wiring, NONE, len(search.marks)
    start, stop = wiring.lists.offsets[at(v)], wiring.lists.offsets[at(v + 1)]
    arc = _random_arc(wiring, v, search.stream)
    for _ in range(min(stop - start, LOOKS)):
        fits = (block == ANY_BLOCK) | (block == block_of(wiring, head(wiring, arc)))
        if fits & (search.last_triangles[at(arc)] < fewest):
            loosest, fewest = arc, search.last_triangles[at(arc)]
        arc = arc + 1 if arc + 1 < stop else start
    return loosest


@inline
def _remember(search: Search, arc: int, triangles: int) -> int:
    search.last_triangles[at(arc)] = triangles
    search.last_triangles[at(opposite(search.wiring, arc))] = triangles
    return triangles


@inline
def _random_arc(wiring: Wiring, v: int, stream: Stream) -> int:
    return wiring.lists.offsets[at(v)] + random_below(stream, degree_of(wiring.lists, v))


@inline
def _try_swap(search: Search, ab: int, cd: int) -> float:
    """Make the swap unless it is illegal or raises the error. Return the change in the error."""
    wiring, follows_squares = search.wiring, search.weights[SQUARES] > 0
    (a, b), (c, d) = ends(wiring, ab), ends(wiring, cd)
    if not is_legal(wiring, a, b, c, d):
        return 0.0
    likely_gain = 2 * search.weights[SQUARES] * abs(search.gaps[SQUARES]) * search.likely_squares
    if _rough_cost(search, ab, cd) > likely_gain:
        return 0.0
    # The walks that are no 4-cycles depend only on the degrees, so they cancel.
    squares = 0
    if follows_squares:
        squares -= _walks_of_three(search, a, b) + _walks_of_three(search, c, d)
    cost = _swap_and_recount(search, ab, cd)
    if follows_squares:
        squares += _walks_of_three(search, a, d) + _walks_of_three(search, c, b)
    if cost + _cost(search, SQUARES, squares) > 0:
        _swap_and_recount(search, ab, cd)  # The same swap again undoes it.
        return 0.0
    return cost + _shift(search, SQUARES, squares)


@inline
def _cost(search: Search, k: int, change: float) -> float:
    """Return what the error would gain if gap k changed by this much."""
    return search.weights[at(k)] * change * (2 * search.gaps[at(k)] + change)


@inline
def _shift(search: Search, k: int, change: float) -> float:
    cost = _cost(search, k, change)
    search.gaps[at(k)] += change
    return cost


@inline
def _rough_cost(search: Search, ab: int, cd: int) -> float:
    """Judge a swap by its own four vertices, which hold two corners in three of its triangles."""
    (a, b), (c, d) = ends(search.wiring, ab), ends(search.wiring, cd)
    on_ab = _remember(search, ab, _count_common(search, a, b))
    on_cd = _remember(search, cd, _count_common(search, c, d))
    cut = int(linked(search.wiring, a, c)) + int(linked(search.wiring, b, d))  # By the swap itself.
    on_ad, on_cb = _count_common(search, a, d) - cut, _count_common(search, c, b) - cut
    cost = _cost(search, TRIANGLES, on_ad + on_cb - on_ab - on_cd)
    cost += _cost(search, DEGREE_PRODUCTS, _product_change(search.wiring, a, b, c, d))
    clustering = 0.0
    for v, change in (
        (a, on_ad - on_ab),
        (b, on_cb - on_ab),
        (c, on_cb - on_cd),
        (d, on_ad - on_cd),
    ):
        cost += _cost(search, search.class_gaps[at(v)], change)
        clustering += search.corner_values[at(v)] * change
    return cost + _cost(search, CLUSTERING, 1.5 * clustering)


@inline
def _product_change(wiring: Wiring, a: int, b: int, c: int, d: int) -> int:
    lists = wiring.lists
    return (degree_of(lists, a) - degree_of(lists, c)) * (degree_of(lists, d) - degree_of(lists, b))


@inline
def _swap_and_recount(search: Search, ab: int, cd: int) -> float:
    """Swap, bring all gaps but that in 4-cycles up to date, and return the change in the error."""
    wiring = search.wiring
    (a, b), (c, d) = ends(wiring, ab), ends(wiring, cd)
    search.work[0] += TRY_WORK
    cost = _recount_triangles(search, ab, -1) + _recount_triangles(search, cd, -1)
    swap(wiring, ab, cd)
    cost += _recount_triangles(search, ab, 1) + _recount_triangles(search, cd, 1)
    return cost + _shift(search, DEGREE_PRODUCTS, _product_change(wiring, a, b, c, d))


@inline
def _recount_triangles(search: Search, arc: int, sign: int) -> float:
    """Add the triangles on an edge to the gaps, or with sign −1 take them away."""
    u, v = ends(search.wiring, arc)
    count = _remember(search, arc, _list_common(search, u, v))
    if count == 0:
        return 0.0
    search.work[0] += 3 * count
    cost = _shift(search, TRIANGLES, sign * count)
    clustering = 0.0
    for end in (u, v):
        cost += _shift(search, search.class_gaps[at(end)], sign * count)
        clustering += search.corner_values[at(end)] * count
    for i in range(count):
        cost += _shift(search, search.class_gaps[at(search.common[i])], sign)
        clustering += search.corner_values[at(search.common[i])]
    return cost + _shift(search, CLUSTERING, sign * clustering)


@inline
def _walks_of_three(search: Search, u: int, v: int) -> int:
    wiring, walks = search.wiring, 0
    if degree_of(wiring.lists, u) > degree_of(wiring.lists, v):
        u, v = v, u
    for arc in arcs_of(wiring.lists, u):
        w = head(wiring, arc)
        walks += degree_of(wiring.lists, v) if w == v else _count_common(search, w, v)
    return walks


@inline
def _count_common(search: Search, u: int, v: int) -> int:
    rows, bits, words = search.wiring.rows, search.wiring.bits, row_words(search.wiring)
    if rows[at(u)] == NO_ROW or rows[at(v)] == NO_ROW:
        return _list_common(search, u, v)
    search.work[0] += 5 + words // 4
    count, u_row, v_row = 0, at(rows[at(u)]), at(rows[at(v)])
    for i in range(at(words)):
        count += count_ones(bits[u_row + i] & bits[v_row + i])
    return count


@inline
def _list_common(search: Search, u: int, v: int) -> int:
    """Put the neighbours that u and v share into `search.common`, and return how many."""
    wiring, common, count = search.wiring, search.common, 0
    if degree_of(wiring.lists, u) > degree_of(wiring.lists, v):
        u, v = v, u
    words, u_row, v_row = row_words(wiring), wiring.rows[at(u)], wiring.rows[at(v)]
    search.work[0] += 10 + min(degree_of(wiring.lists, u), 3 * words)
    if u_row != NO_ROW and degree_of(wiring.lists, u) > 3 * words:
        for i in range(words):
            word = wiring.bits[at(u_row + i)] & wiring.bits[at(v_row + i)]
            while word:
                common[at(count)] = 64 * i + lowest_bit(word)
                word &= word - 1
                count += 1
    elif v_row != NO_ROW:
        for arc in arcs_of(wiring.lists, u):
            common[at(count)] = w = head(wiring, arc)
            count += in_row(wiring, v_row, w)
    else:
        search.work[0] += 10 + 2 * degree_of(wiring.lists, v)
        for arc in arcs_of(wiring.lists, v):
            search.marks[at(head(wiring, arc))] = 1
        for arc in arcs_of(wiring.lists, u):
            common[at(count)] = w = head(wiring, arc)
            count += search.marks[at(w)]
        for arc in arcs_of(wiring.lists, v):
            search.marks[at(head(wiring, arc))] = 0
    return count


def count_squares(wiring: Wiring) -> int:
    """Count the 4-cycles, each at its vertex of highest degree (Chiba and Nishizeki 1985)."""
    n, total = len(wiring.vertices), np.zeros(1, np.int64)
    ranks = n * np.diff(wiring.lists.offsets) + np.arange(n)
    with Meter("4-cycles", n) as meter:
        run_in_slices(meter, n, _count_squares_from, wiring, ranks, np.zeros(n, np.int64), total)
    return int(total[0])


@kernel
def _count_squares_from(
    first: int, wiring: Wiring, ranks: Int64s, paths: Int64s, total: Int64s
) -> int:
    """`paths[w]` counts the paths v–u–w on top of v · 2³², so that it never needs clearing."""
    work = 0
    for v in range(first, len(ranks)):
        rank, found = ranks[v], 0
        for arc in arcs_of(wiring.lists, v):
            u = head(wiring, arc)
            if ranks[at(u)] < rank:
                work += degree_of(wiring.lists, u)
                for onward in arcs_of(wiring.lists, u):
                    w = at(head(wiring, onward))
                    earlier = max(paths[w] - (v << 32), 0)
                    found += earlier if ranks[w] < rank else 0
                    paths[w] = (v << 32) + earlier + 1
        total[0] += found
        if work > 4 * SLICE:
            return v + 1
    return len(ranks)
