"""Finding the names in the plain rows of a large edge list, in compiled code.

The scan stops at the first row that is not plain, and `Table.rows` reads on from there. So the
rules for quotes, comments and faults live there alone, and this only has to know when to stop.
"""

from collections.abc import Iterator
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from triadwalk.kernels.edge_lists import Int32s, at
from triadwalk.kernels.jit import inline, kernel

Bytes: TypeAlias = NDArray[np.uint8]

_NEWLINE, _SPACE, _TAB, _QUOTE, _APOSTROPHE, _HASH, _OPEN, _CLOSE = b"\n \t\"'#{}"
CHUNK = 1 << 18  # With its spans, a chunk stays in the processor's cache.
_PADDING = b"\n" * 9  # Ends the last line, and lets a name be loaded eight bytes at a time.


class Scan:
    """Iterates over chunks, each with the (start, end) of its names: two for each row."""

    def __init__(
        self,
        data: bytes,
        offset: int,
        delimiter: str,
        marks: str,
        width: int,
        ends: tuple[int, int],
    ) -> None:
        self.data, self.offset, self.shape = data, offset, (ord(delimiter), width, *ends)
        self.most_names = (len(data) - offset) // 2 + 2  # Memory never touched costs nothing.
        self.ends_cell, self.stops_row = np.zeros((2, 256), dtype=np.bool_)
        self.ends_cell[[ord(delimiter), _NEWLINE, _TAB, _OPEN]] = True
        self.stops_row[[*marks.encode(), ord("(")]] = True

    def __iter__(self) -> Iterator[tuple[Bytes, Int32s]]:
        view = memoryview(self.data)
        while self.offset < len(self.data):
            stop = self.data.find(b"\n", self.offset + CHUNK) + 1 or len(self.data)
            size = stop - self.offset
            if size > 8 * CHUNK:
                return
            chunk = np.frombuffer(bytearray().join([view[self.offset : stop], _PADDING]), np.uint8)
            spans = np.empty((size // 2 + 4, 2), np.int32)
            count, used = _find_names(
                chunk, size, self.ends_cell, self.stops_row, spans, *self.shape
            )
            self.offset += min(used, size)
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
    delimiter: int,
    width: int,
    first: int,
    second: int,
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
