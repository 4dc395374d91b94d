"""Matrix Market, also with the single-% banner of Network Repository, or with none.

SciPy's reader refuses those banners, mirrors symmetric files and takes 0.2 s to import.
"""

import io
import json
import re
import warnings
from collections.abc import Sequence
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from triadwalk.errors import TriadwalkError
from triadwalk.readers.listing import (
    DIRECTED,
    WEIGHTED,
    Listing,
    Numerals,
    as_pairs,
    best_names,
    cut_short,
    two_sides,
    vertex_count,
    whole_number,
)
from triadwalk.readers.source import Source, fault, shown
from triadwalk.support.text import counted

NAMED = "% name: "
_BANNER = re.compile(rb"(?i)\s*%+ ?MatrixMarket(.*)")
_ALL_NINES = bytes.maketrans(b"012345678", b"9" * 9)


def read_matrix_market(source: Source) -> Listing:
    banner = _BANNER.match(source.data)
    kind = banner[1].decode().lower().split() if banner else []
    line, text = next(source.lines("%#"), (source.last_line, ""))
    size = text.split()
    if len(size) != (2 if "array" in kind else 3):
        raise fault(line, f"expected the size of the matrix, but found {shown(text)}")
    rows, columns = vertex_count(size[0], line), vertex_count(size[1], line)
    is_general = not {"symmetric", "skew-symmetric", "hermitian"} & set(kind)
    if rows != columns and not is_general:
        raise fault(line, f"a symmetric matrix cannot be {rows} × {columns}")
    if "array" in kind:
        pairs = _dense_pairs(source, line, rows, columns, kind, is_general)
    else:
        entries = whole_number(size[2], line, "the number of entries")
        pairs = _sparse_pairs(source, line, rows, columns, entries, kind)
    if rows != columns or source.options.bipartite:
        return two_sides(Numerals(range(1, rows + 1)), Numerals(range(1, columns + 1)), pairs)
    if is_general:
        source.notes.append(DIRECTED)
    return Listing(_names(source, line, rows), pairs)


def _sparse_pairs(
    source: Source, size_line: int, rows: int, columns: int, entries: int, kind: list[str]
) -> NDArray[np.int32]:
    numbers = _numbers(source, size_line, least=2)
    if len(numbers) != entries:
        raise cut_short(source, entries, len(numbers), "entries")
    ends = numbers[:, :2]
    is_bad = ~((ends >= 1) & (ends <= (rows, columns)) & (ends == np.floor(ends))).all(axis=1)
    if is_bad.any():
        line, text = next(islice(source.lines("%#"), 1 + int(is_bad.argmax()), None))
        raise fault(line, f"{shown(text)} is outside the declared {rows} × {columns} matrix")
    if numbers.shape[1] > 2 and "pattern" not in kind:
        is_link = numbers[:, 2 : 4 if "complex" in kind else 3].any(axis=1)
        source.notes.append(WEIGHTED)
        if zeros := int(np.count_nonzero(~is_link)):
            source.notes.append(f"Left out {counted(zeros, 'entry', 'entries')} of value 0.")
            ends = ends[is_link]
    return as_pairs(ends) - 1


def _dense_pairs(
    source: Source, size_line: int, rows: int, columns: int, kind: list[str], is_general: bool
) -> NDArray[np.int32]:
    """Values run down each column; a symmetric matrix gives only its lower triangle."""
    is_link = np.count_nonzero(_numbers(source, size_line, least=1), axis=1) > 0
    skips_diagonal = "skew-symmetric" in kind
    entries = rows * columns if is_general else rows * (rows + 1 - 2 * skips_diagonal) // 2
    if len(is_link) != entries:
        raise cut_short(source, entries, len(is_link), "entries")
    if is_general:
        column, row = np.divmod(np.flatnonzero(is_link), max(rows, 1))
    else:
        column, row = (index[is_link] for index in np.triu_indices(rows, int(skips_diagonal)))
    return as_pairs(np.column_stack([row, column]))


def _numbers(source: Source, size_line: int, least: int) -> NDArray[np.number]:
    """Read the rows of numbers below the size line. Whole numbers parse four times as fast."""
    body = b"".join(source.data.split(b"\n", size_line)[size_line:])
    shape = body.translate(_ALL_NINES)
    is_whole = not shape.translate(None, b"9 \t\n") and b"9" * 19 not in shape
    try:
        with warnings.catch_warnings(action="ignore"):  # NumPy warns of a file with no rows.
            numbers = np.loadtxt(io.BytesIO(body), np.int64 if is_whole else float, "%", ndmin=2)
    except ValueError:
        raise _bad_row(source, least) from None
    if len(numbers) and numbers.shape[1] < least:
        raise _bad_row(source, least)
    return numbers if len(numbers) else np.empty((0, least))


def _bad_row(source: Source, least: int) -> TriadwalkError:
    """NumPy counts rows and not lines, so find the line again."""
    width = 0
    for line, text in islice(source.lines("%#"), 1, None):
        words = text.partition("%")[0].split()
        width = width or max(least, len(words))
        try:
            if len([float(word) for word in words]) == width:
                continue
        except ValueError:
            pass
        return fault(line, f"expected {counted(width, 'number')}, but found {shown(text)}")
    return fault(source.last_line, "the entries above are not all plain numbers")


def _names(source: Source, size_line: int, n: int) -> Sequence[str]:
    """Read the names that `write_graph` leaves in comments, as the format has no place for them."""
    numerals = Numerals(range(1, n + 1))
    comments = (raw.decode() for raw in islice(io.BytesIO(source.data), size_line))
    try:
        labels = [json.loads(c.removeprefix(NAMED)) for c in comments if c.startswith(NAMED + '"')]
    except ValueError:
        return numerals
    return best_names(source, numerals, labels) if len(labels) == n else numerals
