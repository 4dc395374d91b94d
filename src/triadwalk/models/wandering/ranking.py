"""Ranking pairs by confluence, and keeping the k strongest of a stream in O(k) memory.

A pair's rank is (rounded confluence, tie-breaker). The tie-breaker is a seeded one-to-one scramble
of the pair, so no two ranks are equal, ties favour no vertex, and a rank tells which pair it is.
"""

from typing import Any, NamedTuple

import numpy as np

from triadwalk.kernels.edge_lists import Floats, Int32s, Int64s, at, pair_key
from triadwalk.kernels.jit import inline, kernel
from triadwalk.kernels.machine import high_product
from triadwalk.kernels.random import scramble, unscramble
from triadwalk.models.wandering.powers import Pairs, last_up_to

# Equal confluences can differ in their last bits. Keeping 40 of the 52 makes them tie.
DROPPED_BITS = 12
HALF_STEP = 1 << (DROPPED_BITS - 1)
LARGEST = 2**63 - 1
SHUFFLE_ROUNDS = 6


class Shortlists(NamedTuple):
    """One list of candidates for each t. A pair joins one by outranking its cut."""

    wanted: int
    salt: int
    ranks: Int64s  # t × room × (confluence bits, tie-breaker)
    lengths: Int64s
    cuts: Int64s  # t × (confluence bits, tie-breaker)
    floors: Floats  # For each t, no lower confluence can outrank the cut.


@inline
def rounded_bits(confluence: Any) -> int:
    """Round to 40 bits, and return the float's bits: as integers, they sort as the floats do."""
    return (np.float64(confluence).view(np.int64) + HALF_STEP) & -(2 * HALF_STEP)  # type: ignore[return-value]


@kernel
def round_all(values: Floats) -> Int64s:
    bits = np.empty(len(values), np.int64)
    for i in range(len(values)):
        bits[i] = rounded_bits(abs(values[i]))  # −0.0 has the bits of a negative integer.
    return bits


def floors_above(bits: int, count: int) -> Floats:
    """Return `count` copies of the least confluence that rounds to more than these bits."""
    return np.full(count, bits + HALF_STEP).view(np.float64)


def new_shortlists(count: int, wanted: int, room: int, salt: int, above_bits: int) -> Shortlists:
    ranks, lengths = np.empty((count, room, 2), np.int64), np.zeros(count, np.int64)
    cuts = np.full((count, 2), (above_bits, LARGEST))
    return Shortlists(wanted, salt, ranks, lengths, cuts, floors_above(above_bits, count))


@kernel
def offer(pairs: Pairs, vertices: Int32s, lists: Shortlists) -> None:
    """Add the pairs that outrank their list's cut. A full list is cut back to the number wanted."""
    ends, lengths, cuts = pairs.ends, lists.lengths, lists.cuts
    for i in range(len(ends)):
        key, which = pair_key(vertices[at(ends[i, 0])], vertices[at(ends[i, 1])]), at(ends[i, 2])
        bits = rounded_bits(pairs.confluences[i])
        tie = np.int64(scramble(np.uint64(key ^ lists.salt)))
        length = lengths[which]
        lists.ranks[which, at(length), 0], lists.ranks[which, at(length), 1] = bits, tie
        lengths[which] = length + _outranks(bits, tie, cuts[which, 0], cuts[which, 1])
        if lengths[which] == lists.ranks.shape[1]:
            _cut_back(lists, which, lists.wanted + lists.wanted // 8)


@kernel
def winners(lists: Shortlists, which: int) -> Int64s:
    """Return a row of pair keys and one of confluence bits, for the best pairs of one list."""
    if lists.lengths[which] > lists.wanted:
        _cut_back(lists, which, lists.wanted)
    best = np.empty((2, lists.lengths[which]), np.int64)
    for i in range(lists.lengths[which]):
        best[0, i] = np.int64(unscramble(np.uint64(lists.ranks[which, i, 1]))) ^ lists.salt
        best[1, i] = lists.ranks[which, i, 0]
    return best


@inline
def _outranks(bits: int, tie: int, other_bits: int, other_tie: int) -> bool:
    return (bits > other_bits) | ((bits == other_bits) & (tie > other_tie))


@inline
def _cut_back(lists: Shortlists, which: int, most: int) -> None:
    """Keep the best pairs: at least the number wanted, and no more than `most`."""
    ranks = lists.ranks[which]
    low, high, last = 0, lists.lengths[which], -1
    while not lists.wanted <= last + 1 <= most:
        pivot = _sampled_pivot(ranks, low, high, (lists.wanted + most) // 2 - 1)
        last = _partition(ranks, low, high, pivot)
        low, high = (last + 1, high) if last < lists.wanted else (low, last)
    lists.lengths[which] = last + 1
    lists.cuts[which, 0], lists.cuts[which, 1] = ranks[last, 0], ranks[last, 1]
    lists.floors[which] = np.int64(ranks[last, 0] - HALF_STEP).view(np.float64)


@inline
def _sampled_pivot(ranks: Int64s, low: int, high: int, goal: int) -> int:
    """Return a row that belongs near place `goal`, by quickselect in a sample (Floyd–Rivest)."""
    size = int(np.sqrt(high - low))
    for i in range(low, low + size):
        _swap(ranks, i, i + _hash_below(i + high, high - i))
    goal, high = low + min((goal - low) * size // (high - low), size - 1), low + size
    while high - low > 1:
        split = _partition(ranks, low, high, goal)
        if split == goal:
            break
        low, high = (split + 1, high) if split < goal else (low, split)
    return goal


@inline
def _partition(ranks: Int64s, low: int, high: int, pivot: int) -> int:
    """Put the pivot after the rows that outrank it and before the rest, and return its place."""
    _swap(ranks, pivot, high - 1)
    bits, tie = ranks[at(high - 1), 0], ranks[at(high - 1), 1]
    split = low
    for i in range(low, high - 1):
        # Swapping always, needed or not, is faster than a branch that cannot be predicted.
        better = _outranks(ranks[at(i), 0], ranks[at(i), 1], bits, tie)
        _swap(ranks, i, split)
        split += better
    _swap(ranks, split, high - 1)
    return split


@inline
def _swap(ranks: Int64s, i: int, j: int) -> None:
    bits, tie = ranks[at(i), 0], ranks[at(i), 1]
    ranks[at(i), 0], ranks[at(i), 1] = ranks[at(j), 0], ranks[at(j), 1]
    ranks[at(j), 0], ranks[at(j), 1] = bits, tie


@inline
def _hash_below(word: int, bound: int) -> int:
    return high_product(scramble(np.uint64(word)), np.uint64(bound))


@kernel
def with_random_pairs(sorted_keys: Int64s, n: int, total: int, salt: int) -> Int64s:
    """Append other pairs at random until there are `total`, without visiting every pair.

    They come in a seeded order of all pairs, so a smaller total gives a subset.
    """
    keys, count = np.empty(total, np.int64), len(sorted_keys)
    starts = np.zeros(n + 1, np.int64)
    for i in range(count):
        keys[i] = sorted_keys[i]
        starts[at((keys[i] >> 32) + 1)] += 1
    starts = np.cumsum(starts)
    place = 0
    while count < total:
        u, v = _shuffled_cell(place, n, salt)
        place += 1
        if u < v:
            key, taken = pair_key(u, v), sorted_keys[starts[u] : starts[u + 1]]
            if len(taken) == 0 or taken[last_up_to(taken, key)] != key:
                keys[count] = key
                count += 1
    return keys


@inline
def _shuffled_cell(place: int, n: int, salt: int) -> tuple[int, int]:
    """Permute the cells of an n × n table with a Feistel network."""
    u, v = place // n, place % n
    for turn in range(SHUFFLE_ROUNDS):
        moved = u + _hash_below(salt ^ (turn << 32 | v), n)
        u, v = v, moved - n if moved >= n else moved
    return u, v


@kernel
def count_by_bar(pairs: Pairs, bars: Int64s, counts: Int64s) -> None:
    """Count each pair under its t and the highest of the ascending `bars` that it is above."""
    for i in range(len(pairs.ends)):
        bar = last_up_to(bars, rounded_bits(pairs.confluences[i]) - 1)
        counts[at(pairs.ends[i, 2]), at(bar)] += 1
