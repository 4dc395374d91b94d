"""METIS: after a line of counts, line i lists the neighbours of vertex i. A blank line has none."""

import re

import numpy as np
from numpy.typing import NDArray

from triadwalk.kernels.edge_lists import pair_keys, sort_keys
from triadwalk.readers.listing import (
    WEIGHTED,
    Listing,
    Numerals,
    cut_short,
    vertex_count,
    whole_number,
)
from triadwalk.readers.numbering import parse_numerals
from triadwalk.readers.source import Source, fault, shown

_ELSE = "if this is not METIS, give --format"


def read_metis(source: Source) -> Listing:
    top, text = next(source.lines("%"), (source.last_line, ""))
    n, edges, skipped, step = _read_counts(text, top)
    pairs, lines = _read_lists(source, top, n, skipped, step)
    loops = int(np.count_nonzero(pairs[:, 0] == pairs[:, 1]))
    # Editors trim the blank lines of the last vertices, so it is the edges that show a cut.
    if 2 * edges not in (len(pairs), len(pairs) + loops, len(pairs) - loops):
        raise cut_short(source, 2 * edges, len(pairs), "edge ends")
    is_up = pairs[:, 0] < pairs[:, 1]
    sides = (pairs.compress(side, axis=0) for side in (is_up, ~is_up))
    up, down = (sort_keys(pair_keys(side), n.bit_length()) for side in sides)
    if not np.array_equal(up, down):
        u, v = divmod(int(next(iter(np.setxor1d(up, down)), pair_keys(pairs)[0])), 1 << 32)
        line = lines[min(u, len(lines) - 1)]
        raise fault(line, f"{u + 1} and {v + 1} do not list each other alike; {_ELSE}")
    if skipped or step > 1:
        source.notes.append(WEIGHTED)
    return Listing(Numerals(range(1, n + 1)), pairs)


def _read_lists(
    source: Source, top: int, n: int, skipped: int, step: int
) -> tuple[NDArray[np.int32], NDArray[np.int64]]:
    """Return the pairs below line `top`, and the line of each vertex."""
    text = np.frombuffer(b"\n" + source.data + b"\n", np.uint8)
    is_word = text > ord(" ")
    spans = (np.flatnonzero(is_word[1:] != is_word[:-1]) + 1).reshape(-1, 2)
    # The words of line i are those from bounds[i - 1] up to bounds[i].
    bounds = np.searchsorted(spans[:, 0], np.flatnonzero(text == ord("\n")))
    firsts, counts = bounds[top:-1], np.diff(bounds)[top:]
    is_comment = (counts > 0) & (text[spans[np.minimum(firsts, len(spans) - 1), 0]] == ord("%"))
    kept = np.flatnonzero(~is_comment)
    firsts, counts, lines = firsts[kept], counts[kept], kept + top + 1
    for extra in np.flatnonzero(counts[n:]):
        raise fault(lines[n + extra], f"more lines than the {n} vertices declared; {_ELSE}")
    degrees, spare = np.divmod(counts[:n] - skipped, step)
    for vertex in np.flatnonzero((degrees < 0) | (spare > 0)):
        raise fault(lines[vertex], "a weight is missing: is the file cut short?")
    vertices = np.repeat(np.arange(len(degrees), dtype=np.int32), degrees)
    starts = firsts[:n] + skipped - step * (np.cumsum(degrees) - degrees)
    spans = spans.take(np.repeat(starts, degrees) + step * np.arange(len(vertices)), axis=0)
    neighbours = np.zeros(len(spans), np.int32)  # What is no number stays 0, which is no vertex.
    parse_numerals(text, spans, neighbours)
    for bad in np.flatnonzero((neighbours < 1) | (neighbours > n)):
        word = text[slice(*spans[bad])].tobytes().decode()
        raise fault(lines[vertices[bad]], f"{shown(word)} is not a vertex from 1 to {n}; {_ELSE}")
    return np.column_stack([vertices, neighbours - 1]), lines


def _read_counts(text: str, line: int) -> tuple[int, int, int, int]:
    """Return the vertices, the edges, the words before the neighbours and the words of each."""
    words = text.split()
    flags = words[2] if len(words) > 2 else "0"
    if not (2 <= len(words) <= 4 and words[0].isdigit() and re.fullmatch("[01]{1,3}", flags)):
        raise fault(line, f"expected METIS's counts, but found {shown(text)}; {_ELSE}")
    sizes, vertex_weights, edge_weights = map(int, flags.zfill(3))
    if vertex_weights and len(words) == 4:
        vertex_weights = whole_number(words[3], line, "the number of vertex weights")
    edges = whole_number(words[1], line, "the number of edges")
    return vertex_count(words[0], line), edges, sizes + vertex_weights, 1 + edge_weights
