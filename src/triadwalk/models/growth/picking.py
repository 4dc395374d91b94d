"""Picking vertices by degree: a given number of them, or each independently.

`ends` lists both ends of every edge, so a uniform draw from it picks a vertex by degree.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from triadwalk.kernels.edge_lists import Floats, Int32s, Int64s, at
from triadwalk.kernels.jit import inline
from triadwalk.kernels.machine import bit_length, opaque, prefetch
from triadwalk.kernels.random import Stream, peek_below, random_below, random_unit
from triadwalk.models.growth.neighbour_lists import NeighbourLists, degree, prefetch_vertex

# Above this chance for the top vertex, sampling ends would cost more than visiting every vertex.
NEARLY_CERTAIN = 0.95
# The rate of sampling is set for a chance this far above the top one, so that it seldom changes.
HEADROOM = 0.01
# A Poisson count is a sum of counts with smaller means, which keeps exp(−mean) from underflowing.
LARGEST_MEAN = 500
FITS_IN_CACHE = 1 << 17


class Growth(NamedTuple):
    ends: Int32s
    n_ends: Int64s  # One number.
    lists: NeighbourLists
    picked: Int32s  # The vertices chosen in the current stage,
    is_picked: NDArray[np.bool_]  # and a mark on each.
    kept: Int32s  # Selected vertices before they are put in order.
    rate: Floats  # The highest chance it covers, the boost, Poisson parts and exp(−their mean).
    stream: Stream
    end_stream: Stream  # Only for drawing ends, so that coming draws can be foreseen.


@inline
def _draw_by_degree(state: Growth) -> int:
    # Drawing below a rounded-up bound, and again on a miss, is still uniform. That bound seldom
    # changes, so the coming draws are known and their memory can be fetched early.
    n_ends = state.n_ends[0]
    bound = n_ends | ((1 << bit_length(n_ends >> 8)) - 1)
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
def pick_by_degree(state: Growth, wanted: int) -> None:
    count = 0
    while count < wanted:
        count = _pick(state, count, _draw_by_degree(state))
    while count:
        count = opaque(count - 1)
        state.is_picked[at(state.picked[at(count)])] = False


@inline
def select(state: Growth, n: int, eta: float) -> int:
    """Select each vertex independently with chance η·d / 2e, in order. Return how many."""
    per_degree = eta / state.n_ends[0]
    top_chance = per_degree * state.lists.top_degree[0]
    if top_chance < NEARLY_CERTAIN:
        if not top_chance < state.rate[0] < top_chance + 2 * HEADROOM:
            _set_rate(state.rate, eta, top_chance + HEADROOM)
        return _select_by_thinning(state, eta)
    count = 0
    for v in range(n):
        state.picked[at(count)] = v
        count += random_unit(state.stream) < per_degree * degree(state.lists, v)
    return count


@inline
def _set_rate(rate: Floats, eta: float, highest_chance: float) -> None:
    boost = (1 - highest_chance / 2) / (1 - highest_chance)
    parts = boost * eta // LARGEST_MEAN + 1
    rate[0], rate[1], rate[2], rate[3] = (
        highest_chance,
        boost,
        parts,
        math.exp(-boost * eta / parts),
    )


@inline
def _select_by_thinning(state: Growth, eta: float) -> int:
    """Do the same in O(1 + η), exactly.

    A Poisson number of draws by degree, with mean boost·η, hits vertices independently: one whose
    chance should be p is hit with chance 1 − exp(−boost·p). The boost makes that at least p, as
    it exceeds −log(1 − p) / p, and keeping a hit with the ratio of the two leaves p.
    """
    boost, parts, limit = state.rate[1], int(state.rate[2]), state.rate[3]
    hits = count = 0
    for _ in range(parts):
        product = random_unit(state.stream)
        while product > limit:  # Knuth's method: this runs a Poisson number of times.
            hits = _pick(state, hits, _draw_by_degree(state))
            product *= random_unit(state.stream)
    for i in range(hits):
        v = state.picked[i]
        state.is_picked[at(v)] = False
        luck = random_unit(state.stream)
        if luck * boost >= 1:  # Below that the hit is kept whatever its degree.
            chance = eta * degree(state.lists, v) / state.n_ends[0]
            if luck * -math.expm1(-boost * chance) >= chance:
                continue
        state.kept[at(count)] = v
        count += 1
    # Each goes to its rank. Vector comparisons beat a sort's branches up to thousands of vertices.
    for i in range(count):
        rank = 0
        for j in range(count):
            rank += state.kept[j] < state.kept[i]
        state.picked[at(rank)] = state.kept[i]
    return count
