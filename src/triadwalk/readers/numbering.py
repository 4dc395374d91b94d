"""Giving each name that a scan finds a vertex number, without making a string of every one."""

from collections.abc import Iterable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from triadwalk.kernels.edge_lists import Int32s, at
from triadwalk.kernels.jit import inline, kernel
from triadwalk.kernels.machine import load_word, prefetch
from triadwalk.kernels.random import scramble
from triadwalk.readers.listing import Listing, Numerals, as_pairs
from triadwalk.readers.scan import Bytes, Scan

Words: TypeAlias = NDArray[np.uint64]

_ZERO, _NEWLINE = b"0\n"
_HALF, _LOW_HALF = np.uint64(32), np.uint64(0xFFFFFFFF)
_AHEAD = 16  # How many names ahead memory is asked for.
_SPARSEST = 8  # Numbers this many times rarer than their range are cheaper to hash as text.


def scan_numerals(scan: Scan) -> Int32s | None:
    """Return the ends as numbers, or None unless each is written as a small whole number."""
    ends, count = np.empty(scan.most_names, np.int32), 0
    for chunk, spans in scan:
        if parse_numerals(chunk, spans, ends[count:]) < len(spans):
            return None
        count += len(spans)
    return ends[:count]


def number_numerals(scan: Scan) -> Listing | None:
    """Number the vertices in numeric order, or return None if `number_names` must do it."""
    if (ends := scan_numerals(scan)) is None:
        return None
    size = int(ends.max(initial=0)) + 1
    if size > _SPARSEST * len(ends):
        return None
    is_used = np.zeros(size, np.bool_)
    _mark(ends, is_used)
    numbers = np.flatnonzero(is_used)
    if len(numbers) == size - numbers[0]:
        ends -= numbers[0]
    else:
        _replace(ends, np.cumsum(is_used, dtype=np.int32) - 1)
    return Listing(Numerals(numbers), as_pairs(ends))


@kernel
def parse_numerals(text: Bytes, spans: NDArray[np.integer], numbers: Int32s) -> int:
    """Fill `numbers` up to the first span that is no plain number, and return how many."""
    for k in range(len(spans)):
        start, length = spans[k, 0], spans[k, 1] - spans[k, 0]
        if length > 9 or (length > 1 and text[at(start)] == _ZERO):
            return k
        number = 0
        for i in range(start, start + length):
            digit = text[at(i)] - _ZERO
            if not 0 <= digit <= 9:
                return k
            number = 10 * number + digit
        numbers[k] = number
    return len(spans)


@kernel
def _mark(ends: Int32s, is_used: NDArray[np.bool_]) -> None:
    for end in ends:
        is_used[at(end)] = True


@kernel
def _replace(ends: Int32s, numbers: Int32s) -> None:
    for k in range(len(ends)):
        ends[k] = numbers[at(ends[k])]


def number_names(chunks: Iterable[tuple[Bytes, Int32s]], most_names: int) -> Listing:
    """Number the vertices in the order in which their names first come.

    `store` holds each vertex's number and then its name, which ends in a newline and is padded to
    whole words. A slot of the hash table holds half a hash, and the name's place in the store.
    """
    ends, count = np.empty(most_names, np.int32), 0
    slots, store = np.zeros(1, np.uint64), np.zeros(1, np.uint64)
    n, used = 0, 1
    for chunk, spans in chunks:
        if len(slots) < 2 * (n + len(spans)):
            slots = _rehashed(slots, 4 << (n + len(spans)).bit_length() - 1)
        if len(store) < (needed := used + 2 * len(spans) + len(chunk) // 8):
            store.resize(2 * needed, refcheck=False)
        n, used = _look_up(chunk, spans, slots, store, n, used, ends[count:])
        count += len(spans)
    _erase_numbers(slots, store)
    names = store[:used].tobytes().translate(None, b"\0").decode().split("\n")
    return Listing(names[:-1], as_pairs(ends[:count]))


@inline
def _word(text: Bytes, start: int, end: int, index: int) -> np.uint64:
    """Return a word of a name as the store holds it."""
    word, left = load_word(text, start + 8 * index), end - start - 8 * index
    if left >= 8:
        return word
    bit = np.uint64(1) << np.uint64(8 * left)
    return (word & (bit - np.uint64(1))) | (bit * np.uint64(_NEWLINE))


@inline
def _is_stored(text: Bytes, start: int, end: int, store: Words, place: np.uint64) -> bool:
    for index in range((end - start) // 8 + 1):
        if store[place + at(index + 1)] != _word(text, start, end, index):
            return False
    return True


@kernel
def _look_up(
    text: Bytes, spans: Int32s, slots: Words, store: Words, n: int, used: int, ends: Int32s
) -> tuple[int, int]:
    mask = np.uint64(len(slots) - 1)
    hashes = np.zeros(len(spans) + 2 * _AHEAD, np.uint64)
    for k in range(len(spans)):
        mixed = np.uint64(0)
        for index in range((spans[k, 1] - spans[k, 0]) // 8 + 1):
            mixed = scramble(mixed ^ _word(text, spans[k, 0], spans[k, 1], index))
        hashes[k] = mixed >> _HALF
    for k in range(len(spans)):
        prefetch(slots, np.int64(hashes[k + 2 * _AHEAD] & mask))
        prefetch(store, np.int64(slots[hashes[k + _AHEAD] & mask] & _LOW_HALF))
        start, end, slot = spans[k, 0], spans[k, 1], hashes[k] & mask
        while slots[slot] and not (
            slots[slot] >> _HALF == hashes[k]
            and _is_stored(text, start, end, store, slots[slot] & _LOW_HALF)
        ):
            slot = (slot + np.uint64(1)) & mask
        if not slots[slot]:
            slots[slot], store[used] = hashes[k] << _HALF | np.uint64(used), n
            words = (end - start) // 8 + 1
            for index in range(words):
                store[used + 1 + index] = _word(text, start, end, index)
            n, used = n + 1, used + 1 + words
        ends[k] = store[slots[slot] & _LOW_HALF]
    return n, used


@kernel
def _rehashed(old: Words, size: int) -> Words:
    slots, mask = np.zeros(size, np.uint64), np.uint64(size - 1)
    for entry in old:
        if entry:
            slot = (entry >> _HALF) & mask
            while slots[slot]:
                slot = (slot + np.uint64(1)) & mask
            slots[slot] = entry
    return slots


@kernel
def _erase_numbers(slots: Words, store: Words) -> None:
    for entry in slots:
        store[entry & _LOW_HALF] = 0
