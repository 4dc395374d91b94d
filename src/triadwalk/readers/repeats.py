"""Reading, in compiled code, the nodes or edges that repeat the one before but for their values.

Programs write element after element from one template. A format's parser reads one, and says
which values it took. The rest are matched against its text, so the parser alone knows the rules.
"""

import math
import re
import string
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from triadwalk.kernels.edge_lists import Int32s, at
from triadwalk.kernels.jit import inline, kernel
from triadwalk.readers.listing import DeclaredVertices
from triadwalk.readers.scan import CHUNK, Bytes, number_names

type Flags = NDArray[np.bool_]

_SPACE = ord(" ")
_PADDING = bytes(9)  # It matches nothing, and lets a name be loaded eight bytes at a time.
_WORTH_TRYING, _LONGEST_PAUSE = 50, 1 << 20  # Elements in a run; bytes.
# Around these, a comment, an escape or another kind of quotation could hide a value.
_ODD = re.compile(rb"[&'#\\!?]")
# The bytes that stand for themselves in a bare value, and in one between quotes or tags.
_BARE, _ENCLOSED = range(2)
_PLAIN = np.zeros((2, 256), np.bool_)
_PLAIN[_BARE, list(f"{string.ascii_letters}{string.digits}+-._".encode())] = True
_PLAIN[_ENCLOSED, _SPACE:] = True
_PLAIN[_ENCLOSED, list(b'"<>&\\')] = False


class Element(NamedTuple):
    """An edge's source and target, or a node's id and perhaps its label."""

    is_edge: bool
    first: str
    second: str | None


class Template(NamedTuple):
    """Fixed pieces of text, with a value between each and the next."""

    pieces: Bytes
    bounds: Int32s
    kinds: Int32s
    wanted: Int32s  # Which two values to keep.
    # In the sample, other values may equal a wanted one. They must go on doing so, since any of
    # them could be the one that the parser took.
    twins: Int32s


class Repeats:
    """Each value of an element is a group of a match of `values`."""

    def __init__(
        self, data: bytes, values: re.Pattern[bytes], vertices: DeclaredVertices, enabled: bool
    ) -> None:
        self.data, self.values, self.vertices = data, values, vertices
        self.next_try = 0 if enabled else math.inf
        self._pause = self._offset = 0

    def take(self, start: int, end: int, sample: Element) -> int:
        """Add the elements that repeat data[start:end], and return where they stop."""
        count, self._offset = 0, start
        if template := _template(self.data[start:end], self.values, sample):
            most_names = 2 * len(self.data) // len(template.pieces)
            names, pairs = number_names(self._chunks(template), most_names)
            count, repeated = len(pairs), pairs[1:]
            if not (
                self.vertices.link_all(names, repeated)
                if sample.is_edge
                else self.vertices.declare_all(names, repeated, sample.second is not None)
            ):
                self.next_try = math.inf  # The parser will come to the cause, and know its line.
                return end
        end = max(end, self._offset)
        self._pause = 0 if count >= _WORTH_TRYING else min(2 * self._pause + 1, _LONGEST_PAUSE)
        self.next_try = end + self._pause
        return end

    def _chunks(self, template: Template) -> Iterator[tuple[Bytes, Int32s]]:
        view, count = memoryview(self.data), 1
        while count:
            padded = bytearray().join([view[self._offset : self._offset + CHUNK], _PADDING])
            chunk = np.frombuffer(padded, np.uint8)
            spans = np.empty((2 * CHUNK // len(template.pieces), 2), np.int32)
            count, used = _match_all(chunk, template, _PLAIN, spans)
            self._offset += used
            yield chunk, spans[:count]


def _template(text: bytes, pattern: re.Pattern[bytes], sample: Element) -> Template | None:
    spans = [found.span(found.lastindex) for found in pattern.finditer(text) if found.lastindex]
    cuts = [0, *(cut for span in spans for cut in span), len(text)]
    pieces = [text[start:end] for start, end in zip(cuts[::2], cuts[1::2], strict=True)]
    values = [text[start:end].decode() for start, end in spans]
    wanted = [sample.first, sample.first if sample.second is None else sample.second]
    if not set(wanted) <= set(values) or any(map(_ODD.search, pieces)):
        return None
    numbers = (
        np.cumsum([0, *map(len, pieces)]),
        [_ENCLOSED if piece.endswith((b'"', b">")) else _BARE for piece in pieces],
        [values.index(value) for value in wanted],
        [values.index(value) if value in wanted else i for i, value in enumerate(values)],
    )
    joined = np.frombuffer(bytearray().join(pieces), np.uint8)
    return Template(joined, *(np.array(each, np.int32) for each in numbers))


@kernel
def _match_all(text: Bytes, template: Template, plain: Flags, spans: Int32s) -> tuple[int, int]:
    """Fill `spans` with two values an element. Return how many, and where the last element ends."""
    found = np.empty((len(template.twins), 2), np.int32)
    count = used = 0
    while True:
        end = _match(text, used, template, plain, found)
        if end == 0:
            return count, used
        for value in template.wanted:
            spans[at(count), 0], spans[at(count), 1] = found[at(value), 0], found[at(value), 1]
            count += 1
        used = end


@inline
def _match(text: Bytes, place: int, template: Template, plain: Flags, found: Int32s) -> int:
    """Return where an element ends, or 0 if it does not fit the template."""
    end = place
    for value in range(len(found)):
        start = _after_piece(text, end, template, value)
        if start == 0:
            return 0
        end = _after_value(text, start, plain, template.kinds[value])
        if end == start or text[at(start)] == _SPACE or text[at(end - 1)] == _SPACE:
            return 0
        found[value, 0], found[value, 1] = start, end
        if template.twins[value] != value and not _equal(text, found, template.twins[value], value):
            return 0
    return _after_piece(text, end, template, len(found))


@inline
def _after_piece(text: Bytes, i: int, template: Template, piece: int) -> int:
    start = template.bounds[piece]
    length = template.bounds[piece + 1] - start
    return i + length if _same(text, i, template.pieces, start, length) else 0


@inline
def _after_value(text: Bytes, i: int, plain: Flags, kind: int) -> int:
    while plain[at(kind), text[at(i)]]:
        i += 1
    return i


@inline
def _equal(text: Bytes, found: Int32s, a: int, b: int) -> bool:
    length = found[a, 1] - found[a, 0]
    is_as_long = found[b, 1] - found[b, 0] == length
    return is_as_long and _same(text, found[a, 0], text, found[b, 0], length)


@inline
def _same(a: Bytes, i: int, b: Bytes, j: int, length: int) -> bool:
    k = 0
    while k < length and a[at(i + k)] == b[at(j + k)]:
        k += 1
    return k == length
