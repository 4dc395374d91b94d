"""Adjacency matrices in a table, with labels on both sides, one or neither."""

import re
import sys
from array import array
from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from triadwalk.errors import TriadwalkError
from triadwalk.readers.headings import headed_ends, is_attribute, names_ends, word
from triadwalk.readers.listing import Listing, Numerals, as_pairs, best_names, renamed, two_sides
from triadwalk.readers.source import WEIGHTED, Source, fault, shown
from triadwalk.readers.table import MISSING, TOTAL, Row, Table, table_of, without_titles
from triadwalk.support.text import counted

_NO_LINK = frozenset({"", "0", "0.0", "-", ".", "FALSE", "False", "false"})
_LINK = frozenset({"1", "1.0", "1.000000000000000000e+00", "TRUE", "True", "true"})
# Only whether a cell is 0 matters, so it need not be known which mark is the decimal one.
_VALUE = re.compile(r"[+\u2212-]?[.,]?(?:[0-9]++[.,\xa0\u202f']?)++(?:[eE][+-]?[0-9]++)?%?")
_NARROW = 5  # An edge list of a few rows may have more columns than rows.


def is_matrix(rows: list[list[str]]) -> bool:
    """Whether the first rows of a table have mirrored labels, or values that no edge list has."""
    top, *body = rows
    width = len(body[len(body) // 2])
    labels, block = [row[0] for row in body], [row[1:] for row in body]
    if width < 3:
        return False
    # The diagonal may hold marks, and a missing value is refused later with its line.
    cells = {cell for i, row in enumerate(block) for cell in row[:i] + row[i + 1 :]}
    is_numeric = not any(map(_is_text, cells - MISSING))
    has_corner = len(top) < width or not top[0] or _is_text(top[0])
    is_mirrored = _same_labels(labels, top[len(top) - width + 1 :])
    if is_mirrored and (not top[0] or (is_numeric and (has_corner or _is_hollow(block)))):
        return True
    if not is_numeric or all(_is_text(cell) for row in block for cell in row[:1]):
        return False
    has_attribute = any(len(heading) > 1 and is_attribute(heading) for heading in top[1:])
    if names_ends(top) or (has_attribute and width <= _NARROW):
        return False
    has_words = any(map(_is_text, labels))
    if not has_words and (_is_hollow(rows) or _is_hollow(body) or _is_sparse(body)):
        return True
    if len(set(labels)) == len(labels) and (has_words or (has_corner and width > 3)):
        is_cut = len(labels) > 1 and labels == top[1 : len(labels) + 1]
        has_row_names = has_words and not top[0] and width > 3
        if is_cut or has_row_names or _is_sparse(block):
            return True
        if _is_hollow(block) or _is_hollow([top[1:], *block]):
            return True
    return width > _NARROW and width >= len(body) and not (has_attribute or headed_ends(top))


def _is_hollow(square: list[list[str]]) -> bool:
    """Whether it is a square with no diagonal, or a symmetric one."""
    if len(square) < 3 or any(len(row) != len(square) for row in square):
        return False
    is_symmetric = len(square) > 3 and square == list(map(list, zip(*square, strict=True)))
    return is_symmetric or all(_is_zero(row[i]) for i, row in enumerate(square))


def _is_sparse(block: list[list[str]]) -> bool:
    """Whether all cells are 0 or 1, or most are 0 and the first two columns make a loop at 0."""
    cells = [cell for row in block for cell in row]
    zeros = {cell for cell in set(cells) if _is_zero(cell)}
    if set(cells) <= zeros | _LINK:
        return len(block) > 1
    has_loop = any(zeros.issuperset(row[:2]) for row in block)
    return has_loop and 2 * sum(map(zeros.__contains__, cells)) > len(cells)


def framed(sample: list[Row]) -> tuple[list[Row], Callable[[list[str]], list[str]]]:
    """Return the rows below any title, cut to the columns of the matrix, and what cuts a row so."""
    rows = without_titles(sample)
    places = [[i for i, cell in enumerate(row.cells) if cell] for row in rows] or [[0]]
    left, right = min(p[0] for p in places), max(p[-1] for p in places) + 1
    top, *body = [row.cells[left:right] for row in rows] or [[]]
    stop, step = sys.maxsize, 1
    # A last column of words holds remarks or, on a right-to-left sheet, the labels.
    if len(body) > 1 and all(len(row) == len(top) and _is_text(row[-1]) for row in body):
        if _same_labels([row[0] for row in body], top[1 : len(body) + 1]):
            stop = right = left + len(body) + 1
        elif _same_labels([row[-1] for row in body], top[:-1]):
            stop, step = right, -1
    rows = [row._replace(cells=row.cells[left:right][::step]) for row in rows]
    return rows, lambda cells: cells[left:stop][::step]


def read_matrix(source: Source) -> Listing:
    """Any cell but 0 is a link."""
    table = table_of(source)
    sample, cut = framed(table.sample)
    if not sample:
        raise TriadwalkError("the file holds no rows")
    top = sample[0]
    if top.line != table.sample[0].line:
        source.note(f"Skipped the title above line {top.line}.")
    has_header, has_labels = _find_labels(table, sample)
    width = len(sample[min(has_header, len(sample) - 1)].cells)
    headings = top.cells[len(top.cells) - width + has_labels :] if has_header else []
    if has_header and len(top.cells) not in (width, width - has_labels):
        raise fault(top.line, f"{len(top.cells)} headings stand above rows of {width} cells")
    labels: list[str] = []
    ends = array("i")
    rows = table.rows(top.offset, top.line)
    if has_header:
        next(rows)
    for line, _, row in rows:
        cells = cut(row)
        if len(cells) < width or any(cells[width:]):
            raise fault(line, f"{counted(len(cells), 'cell')} in a matrix whose rows have {width}")
        if has_labels and not cells[0] and "" not in headings:
            raise fault(line, "this row of the matrix has no label")
        for column, cell in enumerate(cells[has_labels:width]):
            if cell not in _NO_LINK and _is_link(source, cell, line, column == len(labels)):
                ends.extend((len(labels), column))
        labels.append(cells[0])
    row_names = labels if has_labels else Numerals(range(1, len(labels) + 1))
    column_names = headings or Numerals(range(1, width - has_labels + 1))
    return _match_sides(table, row_names, column_names, as_pairs(ends))


def _find_labels(table: Table, sample: list[Row]) -> tuple[bool, bool]:
    """Whether the first row holds labels, and whether the first column does."""
    top, *body = (row.cells for row in sample)
    first = [row[0] for row in body]
    is_distinct = len(set(top)) == len(top)
    # R writes no corner, and pandas an empty one, or a word beside labels that are numbers.
    is_short = bool(body) and len(top) == len(body[0]) - 1
    has_corner = not top[0] or (_is_text(top[0]) and not any(map(_is_text, top[1:] + first)))
    is_mirrored = len(set(first)) == len(first) > 2 and top[1 : len(first) + 1] == first
    has_header = table.source.options.header
    if has_header is None and is_mirrored and top[0] == "0":
        # The first row and column of a symmetric matrix of weights agree as well.
        cells = {cell for row in body for cell in row[1:]}
        has_header = cells <= _LINK | _NO_LINK and not cells <= _NO_LINK
        if not has_header and all(map(str.isdecimal, top)) and top == sorted(top, key=float):
            readings = {"--header": "reads it as labels", "--no-header": "reads it as weights"}
            raise table.ambiguous("the first row could be labels or weights", readings)
    if has_header is None:
        is_numbered = _counts_up(top) and len(sample) != len(top)
        has_header = any(map(_is_text, top[1:])) or is_short or is_mirrored or is_numbered
        has_header |= has_corner and is_distinct
    has_room = is_short or has_corner or is_mirrored or len(body) == len(top) - 1
    return has_header, any(map(_is_text, first)) or (has_header and has_room)


def _match_sides(
    table: Table, rows: Sequence[str], columns: Sequence[str], pairs: NDArray[np.int32]
) -> Listing:
    """Decide which rows and columns are the same vertices."""
    source, bipartite = table.source, table.source.options.bipartite
    for axis, side in enumerate((rows, columns)):
        if side and TOTAL.fullmatch(side[-1]):
            in_last = pairs[:, axis] == len(side) - 1
            if set(pairs[in_last, 1 - axis]) == set(pairs[:, 1 - axis]):
                problem = f"{shown(side[-1])} holds the matrix's totals; delete it"
                raise fault(source.last_line, problem)
    sides = [best_names(source, Numerals(range(1, len(s) + 1)), s) for s in (rows, columns)]
    is_square, is_apart = len(rows) == len(columns), set(rows).isdisjoint(columns)
    is_labelled = not isinstance(rows, Numerals) and not isinstance(columns, Numerals)
    if bipartite or (bipartite is None and is_labelled and is_apart and not is_square):
        return two_sides(sides[0], sides[1], pairs)
    shape = f"{counted(len(rows), 'row')} and {counted(len(columns), 'column')}"
    if not is_square and (is_apart or not is_labelled or list(rows) == columns[: len(rows)]):
        raise fault(
            source.last_line,
            f"the matrix ends with {shape}: it is cut short, or needs --bipartite; "
            "for an edge list, give --columns",
        )
    is_shuffled = set(rows) == set(columns) and rows != columns
    agree = _aligned(rows, columns) if is_square and not is_shuffled else [False]
    is_mistyped = 2 * sum(agree) >= len(agree)
    if not is_labelled or all(agree) or (bipartite is False and (is_apart or is_mistyped)):
        return Listing(sides[1] if isinstance(rows, Numerals) else sides[0], pairs)
    if is_mistyped:
        odd = agree.index(False)
        raise TriadwalkError(
            f"row {odd + 1} is labelled {shown(rows[odd])} but its column {shown(columns[odd])}; "
            "correct one, or give --no-bipartite to go by position"
        )
    if bipartite is None and (is_apart or (not is_square and all(map(str.isdigit, columns)))):
        readings = {"--bipartite": "keeps them apart", "--no-bipartite": "makes them one set"}
        raise table.ambiguous(f"the {shape} could be the same vertices or two sets", readings)
    if sides != [rows, columns]:
        raise TriadwalkError("rows and columns must be matched by label, but some labels repeat")
    if set(rows) != set(columns):
        source.note(f"The {shape} have different labels, and were matched by label.")
    return renamed([*rows, *columns], pairs + np.array([0, len(rows)], np.int32))


def _is_link(source: Source, cell: str, line: int, on_diagonal: bool) -> bool:
    if cell in _LINK:
        return True
    if _is_text(cell) and not on_diagonal:  # On the diagonal, it could only be a loop.
        if cell in source.options.markers:
            return False
        advice = f"give --missing='{cell}' if it is no link" if cell in MISSING else "no link is 0"
        raise fault(line, f"the cell {shown(cell)} of the matrix is not a number; {advice}")
    if _is_text(cell) or _is_zero(cell):
        return False
    source.note(WEIGHTED)
    return True


def _is_text(cell: str) -> bool:
    return cell not in _NO_LINK and cell not in _LINK and not _VALUE.fullmatch(cell)


def _is_zero(cell: str) -> bool:
    return cell in _NO_LINK or not (_is_text(cell) or re.match(r"[^eE]*?[1-9]|[Tt]", cell))


def _counts_up(cells: list[str]) -> bool:
    numbers = [str(i) for i in range(len(cells) + 1)]
    return len(cells) > 2 and cells in (numbers[:-1], numbers[1:])


def _same_labels(rows: Sequence[str], columns: Sequence[str]) -> bool:
    """Whether both sides name the same vertices, in any order."""
    if len(rows) != len(columns):
        return False
    return sorted(rows) == sorted(columns) or all(_aligned(rows, columns))


def _aligned(rows: Sequence[str], columns: Sequence[str]) -> list[bool]:
    """Whether each row has its column's label, perhaps as R respells it (X1, New.York, V1)."""
    return [
        word(column) in (word(row), f"x{word(row)}", f"v{i}") or column == f"{row}.0"
        for i, (row, column) in enumerate(zip(rows, columns, strict=True), 1)
    ]
