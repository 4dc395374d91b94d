"""Finding and numbering the names in a large edge list, in compiled code.

The scan stops at the first row that is not plain, and `Table.rows` reads on from there. So the
rules for quotes, comments and faults live there alone, and this only has to know when to stop.
"""

from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from triadwalk.kernels.edge_lists import Int32s, Int64s, at
from triadwalk.kernels.jit import inline, kernel
from triadwalk.kernels.machine import load_word, prefetch
from triadwalk.kernels.random import scramble

type Bytes = NDArray[np.uint8]
type Words = NDArray[np.uint64]

CHUNK = 1 << 18  # With its spans, a chunk stays in the processor's cache.
_NEWLINE, _SPACE, _TAB, _QUOTE, _APOSTROPHE, _HASH, _OPEN, _CLOSE = b"\n \t\"'#{}"
_ZERO, _NINE, _POINT = b"09."
_PADDING = b"\n" * 9  # Ends the last line, and lets a name be loaded eight bytes at a time.
_HALF, _LOW_HALF = np.uint64(32), np.uint64(0xFFFFFFFF)
_AHEAD = 16  # How many names ahead to prefetch.
_SPARSEST = 8  # Numbers this many times rarer than their range are cheaper to hash as text.


class Scan:
    """Iterates over chunks, each with the (start, end) of its names: two for each row.

    If `weight` is a column, `weights` gains a word for each row: 0 if that cell is plainly a
    number other than zero, and otherwise its first eight bytes, for `spelling` to decode.
    """

    def __init__(
        self,
        data: bytes,
        offset: int,
        delimiter: str,
        marks: str,
        width: int,
        ends: tuple[int, int],
        weight: int = -1,
    ) -> None:
        self.data, self.offset = data, offset
        self.shape = (ord(delimiter), width, *ends, weight)
        self.most_names = (len(data) - offset) // 2 + 2  # Memory never touched costs nothing.
        self.weights = np.empty(self.most_names, np.uint64)
        self.ends_cell, self.stops_row = np.zeros((2, 256), dtype=np.bool_)
        self.ends_cell[[ord(delimiter), _NEWLINE, _TAB, _OPEN]] = True
        self.stops_row[[*marks.encode(), ord("(")]] = True

    def __iter__(self) -> Iterator[tuple[Bytes, Int32s]]:
        view, weights = memoryview(self.data), self.weights
        while self.offset < len(self.data):
            stop = self.data.find(b"\n", self.offset + CHUNK) + 1 or len(self.data)
            size = stop - self.offset
            if size > 8 * CHUNK:
                return
            chunk = np.frombuffer(bytearray().join([view[self.offset : stop], _PADDING]), np.uint8)
            spans = np.empty((size // 2 + 4, 2), np.int32)
            count, used = _find_names(
                chunk, size, self.ends_cell, self.stops_row, spans, weights, *self.shape
            )
            self.offset += min(used, size)
            weights = weights[count // 2 :]
            yield chunk, spans[:count]
            if used < size:
                return


@kernel
def _find_names(
    text: Bytes,
    size: int,
    ends_cell: NDArray[np.bool_],
    stops_row: NDArray[np.bool_],
    spans: Int32s,
    weights: Words,
    delimiter: int,
    width: int,
    first: int,
    second: int,
    weight: int,
) -> tuple[int, int]:
    """Fill `spans`, and return how many were found and where the plain rows end."""
    count = row = 0
    while row < size:
        i = _skip_blanks(text, row, delimiter)
        if text[at(i)] == _NEWLINE:
            row = i + 1
            continue
        if stops_row[text[at(i)]]:
            return count, row
        for column in range(width):
            start, end, i = _cell(text, i, ends_cell, delimiter)
            if column in (first, second):
                if end <= start:
                    return count, row
                place = at(count + (column == second))
                spans[place, 0], spans[place, 1] = start, end
            elif column == weight:
                is_plain = _has_nonzero_digit(text, start, end)
                weights[at(count // 2)] = np.uint64(0) if is_plain else _word(text, start, end, 0)
            if column < width - 1:
                byte = text[at(i)]
                if byte != delimiter and not (byte == _TAB and delimiter == _SPACE):
                    return count, row
                i = _skip_blanks(text, i + 1, delimiter)
                if delimiter == _SPACE and text[at(i)] == _NEWLINE:
                    return count, row
        if text[at(i)] != _NEWLINE:
            i = _skip_attributes(text, i, delimiter)
            if text[at(i)] != _NEWLINE:
                return count, row
        count, row = count + 2, i + 1
    return count, row


def spelling(word: int) -> str:
    return word.to_bytes(8, "little").partition(b"\n")[0].decode(errors="replace")


@inline
def _has_nonzero_digit(text: Bytes, start: int, end: int) -> bool:
    """Whether a digit from 1 to 9 comes before any letter, such as that of an exponent."""
    while start < end and text[at(start)] <= _ZERO:
        start += 1
    return start < end and text[at(start)] <= _NINE


@inline
def _skip_blanks(text: Bytes, i: int, delimiter: int) -> int:
    while text[at(i)] == _SPACE or (text[at(i)] == _TAB and delimiter == _SPACE):
        i += 1
    return i


@inline
def _cell(
    text: Bytes, i: int, ends_cell: NDArray[np.bool_], delimiter: int
) -> tuple[int, int, int]:
    """Return a cell's span and the place after it. An odd cell stays put, which stops the scan."""
    start = i
    if text[at(i)] == _QUOTE:
        i += 1
        while text[at(i)] != _QUOTE:
            byte = text[at(i)]
            if byte in (_NEWLINE, _TAB, _OPEN):
                return start, start, start
            i += 1
        if text[at(start + 1)] == _SPACE or text[at(i - 1)] == _SPACE:
            return start, start, start
        return start + 1, i, i + 1
    if text[at(i)] == _HASH and text[at(i + 1)] <= _SPACE:
        return start, start, start
    while not ends_cell[text[at(i)]]:
        i += 1
    end = i
    while end > start and text[at(end - 1)] == _SPACE:
        end -= 1
    return start, end, i


@inline
def _skip_attributes(text: Bytes, i: int, delimiter: int) -> int:
    """Pass trailing blanks, and a dictionary such as NetworkX writes after an edge."""
    if text[at(i)] != delimiter or text[at(i + 1)] != _OPEN:
        return _skip_blanks(text, i, delimiter)
    end = i + 2
    while text[at(end)] != _NEWLINE:
        end += 1
    is_dictionary = text[at(end - 1)] == _CLOSE and (end == i + 3 or text[at(i + 2)] == _APOSTROPHE)
    return end if is_dictionary else i


def scan_numerals(scan: Scan, has_floats: bool = False) -> Int32s | None:
    """Return the ends as numbers, or None unless each is written as a small whole number."""
    ends, count = np.empty(scan.most_names, np.int32), 0
    for chunk, spans in scan:
        if has_floats:
            _cut_point_zero(chunk, spans)
        if parse_numerals(chunk, spans, ends[count:]) < len(spans):
            return None
        count += len(spans)
    return ends[:count]


def number_numerals(scan: Scan, has_floats: bool) -> tuple[Int64s, Int32s] | None:
    """Return the numerals in order and the pairs, or None if `number_names` must do it."""
    if (ends := scan_numerals(scan, has_floats)) is None:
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
    return numbers, ends.reshape(-1, 2)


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
def _cut_point_zero(text: Bytes, spans: Int32s) -> None:
    for k in range(len(spans)):
        end = spans[k, 1]
        if end - spans[k, 0] > 2 and text[at(end - 2)] == _POINT and text[at(end - 1)] == _ZERO:
            spans[k, 1] = end - 2


@kernel
def _mark(ends: Int32s, is_used: NDArray[np.bool_]) -> None:
    for end in ends:
        is_used[at(end)] = True


@kernel
def _replace(ends: Int32s, numbers: Int32s) -> None:
    for k in range(len(ends)):
        ends[k] = numbers[at(ends[k])]


def number_names(
    chunks: Iterable[tuple[Bytes, Int32s]], most_names: int
) -> tuple[list[str], Int32s]:
    """Return the names in the order in which they first come, and the pairs.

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
    names.pop()
    return names, ends[:count].reshape(-1, 2)


def has_repeated_key(keys: bytes) -> bool:
    """Whether two texts between NULs have the same hash. A set would take ten times as long."""
    text = np.frombuffer(keys + _PADDING, np.uint8)
    hashes = _hash_between(text, np.flatnonzero(text == 0))
    hashes.sort()
    return bool((hashes[1:] == hashes[:-1]).any())


@kernel
def _hash_between(text: Bytes, bounds: Int64s) -> Words:
    hashes = np.empty(len(bounds) - 1, np.uint64)
    for k in range(len(hashes)):
        hashes[k] = _hash(text, bounds[k] + 1, bounds[k + 1])
    return hashes


@inline
def _hash(text: Bytes, start: int, end: int) -> np.uint64:
    mixed = np.uint64(0)
    for index in range((end - start) // 8 + 1):
        mixed = scramble(mixed ^ _word(text, start, end, index))
    return mixed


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
        hashes[k] = _hash(text, spans[k, 0], spans[k, 1]) >> _HALF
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
