"""METIS: after a line of counts, line i lists the neighbours of vertex i. A blank line has none."""

import re
from array import array

import numpy as np

from triadwalk.readers.listing import (
    WEIGHTED,
    Listing,
    Numerals,
    as_pairs,
    cut_short,
    vertex_count,
    vertex_position,
    whole_number,
)
from triadwalk.readers.source import Source, fault, shown

_ELSE = "if this is not METIS, give --format"


def read_metis(source: Source) -> Listing:
    top, text = next(source.lines("%"), (source.last_line, ""))
    n, edges, skipped, step = _read_counts(text, top)
    ends, vertex = array("i"), 0
    for number, line in enumerate(source.text.removesuffix("\n").split("\n")[top:], top + 1):
        words = line.split()
        if line.lstrip().startswith("%") or (vertex == n and not words):
            continue
        if vertex == n:
            raise fault(number, f"more lines than the {n} vertices declared; {_ELSE}")
        if len(words) < skipped or (len(words) - skipped) % step:
            raise fault(number, f"a weight is missing from {shown(line)}")
        for word in words[skipped::step]:
            ends.extend((vertex, vertex_position(word, n, number)))
        vertex += 1
    pairs = as_pairs(ends)
    loops = int(np.count_nonzero(pairs[:, 0] == pairs[:, 1]))
    # Editors trim the blank lines of the last vertices, so it is the edges that show a cut.
    if 2 * edges not in (len(pairs), len(pairs) + loops, len(pairs) - loops):
        raise cut_short(source, 2 * edges, len(pairs), "edge ends")
    forward, backward = (np.sort(pairs.astype(np.int64) @ key) for key in ((n, 1), (1, n)))
    if (forward != backward).any():
        at = np.argmax(forward != backward)
        u, v = divmod(int(min(forward[at], backward[at])), n)
        raise fault(top + u + 1, f"only one of {u + 1} and {v + 1} lists the other; {_ELSE}")
    if skipped or step > 1:
        source.notes.append(WEIGHTED)
    return Listing(Numerals(range(1, n + 1)), pairs)


def _read_counts(text: str, line: int) -> tuple[int, int, int, int]:
    """Return the vertices, the edges, the words before a line's neighbours and the words of each."""
    words = text.split()
    flags = words[2] if len(words) > 2 else "0"
    if not (2 <= len(words) <= 4 and words[0].isdigit() and re.fullmatch("[01]{1,3}", flags)):
        raise fault(line, f"expected METIS's counts, but found {shown(text)}; {_ELSE}")
    sizes, vertex_weights, edge_weights = map(int, flags.zfill(3))
    if vertex_weights and len(words) == 4:
        vertex_weights = whole_number(words[3], line, "the number of vertex weights")
    edges = whole_number(words[1], line, "the number of edges")
    return vertex_count(words[0], line), edges, sizes + vertex_weights, 1 + edge_weights
