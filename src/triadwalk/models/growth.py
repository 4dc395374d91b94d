"""Growth by preferential attachment and triangle closing: the η paper's Algorithm 1.

`ends` lists both ends of every edge, so a uniform draw from it picks a vertex by degree.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from triadwalk.errors import TriadwalkError
from triadwalk.graph import Graph
from triadwalk.kernels.checks import MAX_EDGES
from triadwalk.kernels.edge_lists import Int32s, Int64s, at
from triadwalk.kernels.jit import inline, kernel
from triadwalk.kernels.machine import bit_length, prefetch
from triadwalk.kernels.memory import require_memory
from triadwalk.kernels.random import Stream, peek_below, random_below, random_unit
from triadwalk.kernels.threads import SLICE, Meter, run_in_slices
from triadwalk.models.neighbour_lists import (
    NeighbourLists,
    append,
    degree,
    linked,
    neighbour,
    neighbour_lists,
    prefetch_vertex,
)

# Above this chance for the top vertex, sampling ends would cost more than visiting every vertex.
NEARLY_CERTAIN = 0.95
FITS_IN_CACHE = 1 << 17


class Growth(NamedTuple):
    ends: Int32s
    n_ends: Int64s  # One number.
    lists: NeighbourLists
    picked: Int32s  # The vertices chosen in the current stage,
    is_picked: NDArray[np.bool_]  # and a mark on each.
    stream: Stream
    end_stream: Stream  # Only for drawing ends, so that coming draws can be foreseen.


def check_room(n: int, m: float, eta: float) -> int:
    """Refuse a graph too large to grow. Return a number of edges that it will not exceed."""
    # Selections and extra links are coin flips, so by Bernstein's inequality their sum has a
    # chance under 10⁻²⁰ of passing its mean by this margin.
    mean = (min(m, n) + min(eta, n)) * n
    most_edges = min(n * (n - 1) // 2, int(mean + 10 * math.sqrt(mean) + 50))
    what = f"a graph of {n} vertices and up to {most_edges} edges"
    require_memory(41 * n + 48 * most_edges if eta else 9 * n + 8 * most_edges, what)
    if most_edges > MAX_EDGES:
        raise TriadwalkError(f"{what} is past the limit of {MAX_EDGES:,} edges")
    return most_edges


def grow(links: Int32s, eta: float, tries: int, most_edges: int, stream: Stream) -> Graph:
    """Grow a graph from the edge (0, 1), where each later vertex v brings `links[v]` ≤ v edges."""
    n = len(links)
    state = Growth(
        ends=np.empty(2 * most_edges, np.int32),
        n_ends=np.array([0]),
        lists=neighbour_lists(n, most_edges) if eta else neighbour_lists(0, 0),
        picked=np.empty(n, np.int32),
        is_picked=np.zeros(n, np.bool_),
        stream=stream,
        end_stream=stream ^ np.uint64(1 << 63),  # Half the generator's period away.
    )
    with Meter("growing", n) as meter:
        run_in_slices(meter, n, _grow_from, state, links, eta, tries)
    return Graph(n, state.ends[: state.n_ends[0]])


@kernel
def _grow_from(first: int, state: Growth, links: Int32s, eta: float, tries: int) -> int:
    work = 0
    for v in range(max(first, 1), len(links)):
        count = 1 if v == 1 else links[v]
        if v == 1:
            state.picked[0] = 0
        else:
            _pick_by_degree(state, count)
        for i in range(count):
            _add_edge(state, state.picked[i], v, eta > 0)
        if eta > 0 and v > 1:
            selected = _select(state, v + 1, eta)
            for i in range(selected):
                _close_triangle(state, state.picked[i], tries)
            work += selected * tries
        work += 1 + count
        if work > SLICE:
            return v + 1
    return len(links)


@inline
def _add_edge(state: Growth, older: int, younger: int, keep_lists: bool) -> None:
    place = state.n_ends[0]
    state.ends[at(place)], state.ends[at(place + 1)] = older, younger
    state.n_ends[0] = place + 2
    if keep_lists:
        append(state.lists, older, younger)
        append(state.lists, younger, older)


@inline
def _draw_by_degree(state: Growth) -> int:
    # Drawing below a rounded-up bound, and again on a miss, is still uniform. That bound seldom
    # changes, so the coming draws are known and their memory can be fetched early.
    n_ends = state.n_ends[0]
    bound = n_ends | ((1 << bit_length(n_ends >> 7)) - 1)
    while True:
        place = random_below(state.end_stream, bound)
        if n_ends > FITS_IN_CACHE:
            prefetch(state.ends, peek_below(state.end_stream, bound, 16))
            soon = min(peek_below(state.end_stream, bound, 6), n_ends - 1)
            prefetch_vertex(state.lists, state.ends[at(soon)])
        if place < n_ends:
            return state.ends[at(place)]


@inline
def _pick(state: Growth, count: int, v: int) -> int:
    """Add v to the `count` vertices picked so far, unless it is one. Return the new count."""
    if state.is_picked[at(v)]:
        return count
    state.is_picked[at(v)], state.picked[at(count)] = True, v
    return count + 1


@inline
def _pick_by_degree(state: Growth, wanted: int) -> None:
    count = 0
    while count < wanted:
        count = _pick(state, count, _draw_by_degree(state))
    for i in range(count):
        state.is_picked[at(state.picked[i])] = False


@inline
def _select(state: Growth, n: int, eta: float) -> int:
    """Select each vertex independently with chance η·d / 2e, in order. Return how many."""
    per_degree = eta / state.n_ends[0]
    top_chance = per_degree * state.lists.top_degree[0]
    if top_chance < NEARLY_CERTAIN:
        return _select_by_thinning(state, eta, top_chance)
    count = 0
    for v in range(n):
        state.picked[at(count)] = v
        count += random_unit(state.stream) < per_degree * degree(state.lists, v)
    return count


@inline
def _select_by_thinning(state: Growth, eta: float, top_chance: float) -> int:
    """Do the same in O(1 + η), exactly.

    A Poisson number of draws by degree, with mean boost·η, hits vertices independently: one whose
    chance should be p is hit with chance 1 − exp(−boost·p). The boost makes that at least p, as
    it exceeds −log(1 − p) / p, and keeping a hit with the ratio of the two leaves p.
    """
    boost = (1 - top_chance / 2) / (1 - top_chance)
    hits = 0
    clock = boost * eta + math.log(1 - random_unit(state.stream))
    while clock > 0:
        hits = _pick(state, hits, _draw_by_degree(state))
        clock += math.log(1 - random_unit(state.stream))
    count = 0
    for i in range(hits):
        v = state.picked[i]
        state.is_picked[at(v)] = False
        luck = random_unit(state.stream)
        if luck * boost >= 1:  # Below that the hit is kept whatever its degree.
            chance = eta * degree(state.lists, v) / state.n_ends[0]
            if luck * -math.expm1(-boost * chance) >= chance:
                continue
        state.picked[at(count)] = v
        count += 1
    _sort(state.picked, count)
    return count


@inline
def _sort(values: Int32s, count: int) -> None:
    """Shell's sort: an insertion sort for the usual handful, and not quadratic for more."""
    gap = count
    while gap > 1:
        gap = gap // 4 | 1
        for i in range(gap, count):
            value = values[at(i)]
            while i >= gap and values[at(i - gap)] > value:
                values[at(i)] = values[at(i - gap)]
                i -= gap
            values[at(i)] = value


@inline
def _close_triangle(state: Growth, v: int, tries: int) -> None:
    """Link two distinct neighbours of v, drawing up to `tries` pairs to find an unlinked one."""
    d = degree(state.lists, v)
    for _ in range(tries if d >= 2 else 0):
        i, j = random_below(state.stream, d), random_below(state.stream, d - 1)
        x, y = neighbour(state.lists, v, i), neighbour(state.lists, v, j + (j >= i))
        if not linked(state.lists, min(x, y), max(x, y)):
            _add_edge(state, min(x, y), max(x, y), True)
            return
