"""Growth by preferential attachment and triangle closing: the η paper's Algorithm 1."""

import math

import numpy as np

from triadwalk.errors import TriadwalkError
from triadwalk.graph import Graph, trusted_graph
from triadwalk.kernels.checks import MAX_EDGES
from triadwalk.kernels.edge_lists import Int32s, at
from triadwalk.kernels.jit import inline, kernel
from triadwalk.kernels.memory import require_memory
from triadwalk.kernels.random import Stream, peek_below, random_below
from triadwalk.kernels.threads import SLICE, Meter, run_in_slices
from triadwalk.models.growth.neighbour_lists import (
    append,
    degree,
    linked,
    neighbour,
    neighbour_lists,
    prefetch_vertex,
)
from triadwalk.models.growth.picking import FITS_IN_CACHE, Growth, pick_by_degree, select

MANY = 3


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
        kept=np.empty(n, np.int32),
        rate=np.zeros(4),
        stream=stream,
        end_stream=stream ^ np.uint64(1 << 63),  # Half the generator's period away.
    )
    with Meter("growing", n) as meter:
        run_in_slices(meter, n, _grow_from, state, links, eta, tries)
    return trusted_graph(n, state.ends[: state.n_ends[0]])


@kernel
def _grow_from(first: int, state: Growth, links: Int32s, eta: float, tries: int) -> int:
    work = 0
    for v in range(max(first, 1), len(links)):
        count = 1 if v == 1 else links[v]
        if v == 1:
            state.picked[0] = 0
        else:
            pick_by_degree(state, count)
        for i in range(count):
            _add_edge(state, state.picked[i], v, eta > 0)
        if eta > 0 and v > 1:
            selected = select(state, v + 1, eta)
            if selected >= MANY and state.n_ends[0] > FITS_IN_CACHE:
                _prefetch_closures(state, selected)
            for i in range(selected):
                _close_triangle(state, state.picked[i], tries)
            work += 2 * selected * tries
        work += 4 + count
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
def _close_triangle(state: Growth, v: int, tries: int) -> None:
    """Link two distinct neighbours of v, drawing up to `tries` pairs to find an unlinked one."""
    d = degree(state.lists, v)
    for _ in range(tries if d >= 2 else 0):
        i, j = random_below(state.stream, d), random_below(state.stream, d - 1)
        x, y = neighbour(state.lists, v, i), neighbour(state.lists, v, j + (j >= i))
        if not linked(state.lists, min(x, y), max(x, y)):
            _add_edge(state, min(x, y), max(x, y), True)
            return


@inline
def _prefetch_closures(state: Growth, selected: int) -> None:
    """Guess the pairs that the closures will draw, so that their cache misses overlap."""
    for i in range(selected):
        v = state.picked[i]
        d = degree(state.lists, v)
        first = peek_below(state.stream, d, 2 * i + 1)
        second = peek_below(state.stream, d - 1, 2 * i + 2)
        prefetch_vertex(state.lists, neighbour(state.lists, v, first))
        prefetch_vertex(state.lists, neighbour(state.lists, v, second + (second >= first)))
