"""Keeping the k strongest pairs of a stream, in O(k) memory.

A pair's rank is (rounded confluence, lot). The lot is a seeded one-to-one scramble of the pair, so
no two ranks are equal, ties favour no vertex, and the pair can be recovered from its lot.
"""

from typing import NamedTuple

import numpy as np

from triadwalk.kernels.edge_lists import Int64s, at, pair_key
from triadwalk.kernels.jit import inline, kernel
from triadwalk.kernels.machine import lowest_bit
from triadwalk.kernels.random import scramble, unscramble
from triadwalk.models.wandering.walk_blocks import (
    Block,
    Walk,
    end_of_slice,
    last_up_to,
    pairs_reaching,
    rounded_bits,
    step,
)

LAST_LOT = 2**63 - 1


class Shortlists(NamedTuple):
    """One list of candidates for each t. A pair joins one by outranking its floor."""

    wanted: int
    salt: int
    ranks: Int64s  # t × room × (confluence bits, lot)
    lengths: Int64s
    floors: Int64s  # t × (confluence bits, lot)


def room_for(wanted: int) -> int:
    return 2 * wanted + 64


def new_shortlists(count: int, wanted: int, salt: int, above_bits: int) -> Shortlists:
    ranks = np.empty((count, room_for(wanted), 2), np.int64)
    floors = np.array([(above_bits, LAST_LOT)] * count)
    return Shortlists(wanted, salt, ranks, np.zeros(count, np.int64), floors)


@kernel
def shortlist_block(done: int, walk: Walk, block: Block, ts: Int64s, lists: Shortlists) -> int:
    last = end_of_slice(walk, done, ts[-1])
    for t in range(done + 1, last + 1):
        step(walk, block, t)
        which = last_up_to(ts, t)
        if ts[which] == t:
            _offer_pairs(walk, block, t, lists, which)
    return last


@inline
def _offer_pairs(walk: Walk, block: Block, t: int, lists: Shortlists, which: int) -> None:
    power, ranks = block.powers[t & 1], lists.ranks[which]
    length, floor_bits, floor_lot = (
        lists.lengths[which],
        lists.floors[which, 0],
        lists.floors[which, 1],
    )
    for u in range(block.first + 1, len(power)):
        lanes = pairs_reaching(block, power, u, floor_bits)
        while lanes:
            lane, lanes = lowest_bit(lanes), lanes & (lanes - 1)
            bits = rounded_bits(power[at(u)].lanes[at(lane)])
            key = pair_key(walk.vertices[at(u)], walk.vertices[at(block.first + lane)])
            lot = np.int64(scramble(np.uint64(key ^ lists.salt)))
            ranks[at(length), 0], ranks[at(length), 1] = bits, lot
            length += _outranks(bits, lot, floor_bits, floor_lot)
            if length == len(ranks):
                _move_best_forward(ranks, length, lists.wanted)
                length = lists.wanted
                floor_bits, floor_lot = ranks[length - 1, 0], ranks[length - 1, 1]
    lists.lengths[which], lists.floors[which, 0], lists.floors[which, 1] = (
        length,
        floor_bits,
        floor_lot,
    )


@inline
def _outranks(bits: int, lot: int, other_bits: int, other_lot: int) -> bool:
    return bits + (lot > other_lot) > other_bits


@inline
def _move_best_forward(ranks: Int64s, length: int, wanted: int) -> None:
    """Quickselect: put the `wanted` best first, with the lowest of them last."""
    low, high = 0, length
    while high - low > 1:
        pivot = low + (np.int64(scramble(np.uint64(low + high))) & LAST_LOT) % (high - low)
        _swap(ranks, pivot, high - 1)
        bits, lot = ranks[at(high - 1), 0], ranks[at(high - 1), 1]
        split = low
        for i in range(low, high - 1):
            # Swapping always, needed or not, is faster than a branch that cannot be foreseen.
            better = _outranks(ranks[at(i), 0], ranks[at(i), 1], bits, lot)
            _swap(ranks, i, split)
            split += better
        _swap(ranks, split, high - 1)
        if split == wanted - 1:
            return
        low, high = (split + 1, high) if split < wanted else (low, split)


@inline
def _swap(ranks: Int64s, i: int, j: int) -> None:
    bits, lot = ranks[at(i), 0], ranks[at(i), 1]
    ranks[at(i), 0], ranks[at(i), 1] = ranks[at(j), 0], ranks[at(j), 1]
    ranks[at(j), 0], ranks[at(j), 1] = bits, lot


@kernel
def winners(ranks: Int64s, wanted: int, salt: int) -> Int64s:
    """Return a row of keys and one of confluence bits, for the best `wanted` pairs at most."""
    count = min(wanted, len(ranks))
    if count < len(ranks):
        _move_best_forward(ranks, len(ranks), wanted)
    best = np.empty((2, count), np.int64)
    for i in range(count):
        best[0, i], best[1, i] = np.int64(unscramble(np.uint64(ranks[i, 1]))) ^ salt, ranks[i, 0]
    return best
