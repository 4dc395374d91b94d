"""Filling a template with vertex numbers or names, row after row, in compiled code."""

import re
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from triadwalk.kernels.edge_lists import Int32s, Int64s, at
from triadwalk.kernels.jit import inline, kernel
from triadwalk.kernels.machine import prefetch

_BUFFER = 1 << 20
_AHEAD = 8  # How many rows ahead a name is asked of memory.
_LONGEST_NUMBER = 10
_ZERO = ord("0")
_POWERS = 10 ** np.arange(_LONGEST_NUMBER + 1, dtype=np.uint64)


class Rows:
    """Writes rows of vertices, whose names are given as they should stand in the file."""

    def __init__(self, names: Sequence[str] | None = None, first_number: int = 0) -> None:
        self.is_named, self.first_number = names is not None, first_number
        self.names, self.name_starts = _packed(names or [])
        self.longest = int(np.diff(self.name_starts).max(initial=_LONGEST_NUMBER))

    def fill(self, template: str, vertices: NDArray[np.integer]) -> Iterator[bytes]:
        """Yield the template for each row of `vertices`, whose columns fill its fields in turn."""
        # A field is {number}, or {name}, which falls back on the number.
        parts = re.split(r"\{(name|number)\}", template)
        pieces, piece_starts = _packed(parts[::2])
        by_name = np.array([self.is_named and field == "name" for field in parts[1::2]])
        most = len(pieces) + len(by_name) * self.longest
        step = max(1, _BUFFER // most)
        out = np.empty(min(step, len(vertices)) * most, np.uint8)
        for start in range(0, len(vertices), step):
            block = np.array(vertices[start : start + step], np.int32, order="C")
            arguments = (pieces, piece_starts, self.names, self.name_starts, by_name)
            yield out[: _fill(out, block, self.first_number, *arguments)].tobytes()


def _packed(texts: Sequence[str]) -> tuple[NDArray[np.uint8], Int64s]:
    joined = "".join(texts)
    sized = texts if joined.isascii() else map(str.encode, texts)
    starts = np.zeros(len(texts) + 1, np.int64)
    np.cumsum(np.fromiter(map(len, sized), np.int64, len(texts)), out=starts[1:])
    return np.frombuffer(joined.encode(), np.uint8), starts


@kernel
def _fill(
    out: NDArray[np.uint8],
    rows: Int32s,
    first_number: int,
    pieces: NDArray[np.uint8],
    piece_starts: Int64s,
    names: NDArray[np.uint8],
    name_starts: Int64s,
    by_name: NDArray[np.bool_],
) -> int:
    size, fields, last = 0, len(by_name), len(rows) - 1
    for row in range(len(rows)):
        for field in range(fields):
            size = _put_text(out, size, pieces, piece_starts, field)
            if by_name[field]:
                prefetch(name_starts, np.int64(rows[min(row + 2 * _AHEAD, last), field]))
                prefetch(names, name_starts[at(rows[min(row + _AHEAD, last), field])])
                size = _put_text(out, size, names, name_starts, rows[row, field])
            else:
                size = _put_number(out, size, np.uint64(rows[row, field] + first_number))
        size = _put_text(out, size, pieces, piece_starts, fields)
    return size


@inline
def _put_text(
    out: NDArray[np.uint8], size: int, texts: NDArray[np.uint8], starts: Int64s, index: int
) -> int:
    start, length = starts[at(index)], starts[at(index + 1)] - starts[at(index)]
    for i in range(length):
        out[at(size + i)] = texts[at(start + i)]
    return size + length


@inline
def _put_number(out: NDArray[np.uint8], size: int, number: np.uint64) -> int:
    digits = 1
    while number >= _POWERS[at(digits)]:
        digits += 1
    for place in range(size + digits - 1, size - 1, -1):
        out[at(place)] = _ZERO + number % np.uint64(10)
        number //= np.uint64(10)
    return size + digits
