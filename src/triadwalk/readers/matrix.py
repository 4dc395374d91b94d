"""Adjacency matrices, with labels on both sides, one or neither. A cell that is not 0 is a link."""

import re
from array import array
from collections.abc import Sequence

from triadwalk.errors import TriadwalkError
from triadwalk.readers.listing import (
    WEIGHTED,
    Collector,
    Listing,
    Numerals,
    as_pairs,
    best_names,
    two_sides,
)
from triadwalk.readers.source import Source, counted, fault, shown
from triadwalk.readers.table import NUMBER, TOTAL, Row, Table, without_titles

NO_LINK = frozenset({"", "0", "0.0", "-", ".", "FALSE", "False", "false"})
LINK = frozenset({"1", "1.0", "TRUE", "True", "true"})


def matrix_rows(rows: list[Row]) -> list[Row]:
    """Drop the titles above a table and the empty columns on either side of it."""
    rows = without_titles(rows)
    left = min((next(i for i, cell in enumerate(row.cells) if cell) for row in rows), default=0)
    right = max((max(i for i, cell in enumerate(row.cells) if cell) for row in rows), default=0)
    return [row._replace(cells=row.cells[left : right + 1]) for row in rows]


def same_labels(rows: Sequence[str], columns: Sequence[str]) -> bool:
    """Whether both name the same vertices, perhaps as R respells a heading (X1, New.York)."""
    if len(rows) != len(columns):
        return False
    return sorted(rows) == sorted(columns) or all(
        column in (row, respelt := re.sub(r"[^\w.]", ".", row), f"X{respelt}", f"V{i}")
        for i, (row, column) in enumerate(zip(rows, columns, strict=True), 1)
    )


def read_matrix(source: Source) -> Listing:
    table = Table(source)
    sample = matrix_rows(table.sample)
    if not sample:
        raise TriadwalkError("the file holds no rows")
    top = sample[0]
    if top.line != table.sample[0].line:
        source.notes.append(f"Skipped the title above line {top.line}.")
    has_header, has_labels = _find_labels(source, sample)
    width = len(sample[min(has_header, len(sample) - 1)].cells)
    margin = min(next(i for i, c in enumerate(row.cells) if c) for row in table.sample)
    headings = top.cells[-(width - has_labels) :] if has_header else None
    if headings is not None and len(top.cells) not in (width, width - has_labels):
        raise fault(top.line, f"{len(top.cells)} headings stand above rows of {width} cells")

    labels: list[str] = []
    ends = array("i")
    rows = table.rows(top.offset, top.line)
    line = next(rows).line if has_header else top.line
    for line, _, cells in rows:
        cells = cells[margin:]
        if len(cells) < width or any(cells[width:]):
            raise fault(line, f"{counted(len(cells), 'cell')} in a matrix whose rows have {width}")
        for column, cell in enumerate(cells[has_labels:width]):
            if cell not in NO_LINK and _is_link(source, cell, line, column == len(labels)):
                ends.extend((len(labels), column))
        labels.append(cells[0])
    return _join(source, labels, has_labels, headings, width - has_labels, ends, line)


def is_text(cell: str) -> bool:
    return cell not in NO_LINK and cell not in LINK and not NUMBER.fullmatch(cell)


def _find_labels(source: Source, sample: list[Row]) -> tuple[bool, bool]:
    """Whether the first row holds labels, and whether the first column does."""
    top, body = sample[0].cells, [row.cells for row in sample[1:]]
    first = [row[0] for row in body]
    is_short = bool(body) and len(top) == len(body[0]) - 1
    counts_up = any(top == [str(i + base) for i in range(len(top))] for base in (0, 1))
    # Numbers are labels where both sides agree on them and none repeats.
    is_mirrored = len(set(first)) == len(first) > 2 and top[1 : len(first) + 1] == first
    has_header = source.options.header
    if has_header is None and is_mirrored and top[0] == "0":
        # The first row and column of a symmetric matrix of weights agree as well.
        cells = {cell for row in body for cell in row[1:]}
        has_header = cells <= LINK | NO_LINK and not cells <= NO_LINK
        if not has_header and all(map(str.isdigit, top)) and top == sorted(top, key=float):
            problem = "this row could be labels or weights; give --header or --no-header"
            raise fault(sample[0].line, problem)
    if has_header is None:
        has_header = (
            any(map(is_text, top[1:]))
            or is_short
            or is_mirrored
            or (counts_up and len(top) > 2 and len(sample) != len(top))
            or (not top[0] and all(top[1:]))
        )
    has_labels = any(map(is_text, first)) or (
        has_header and (is_short or not top[0] or len(body) == len(top) - 1 or is_mirrored)
    )
    return has_header, has_labels


def _is_link(source: Source, cell: str, line: int, on_diagonal: bool) -> bool:
    if cell in LINK:
        return True
    if not NUMBER.fullmatch(cell):
        if on_diagonal:  # It would only be a loop.
            return False
        raise fault(line, f"the cell {shown(cell)} of the matrix is not a number")
    value = float(cell.replace(",", "."))
    if value not in (0, 1) and WEIGHTED not in source.notes:
        source.notes.append(WEIGHTED)
    return value != 0


def _join(
    source: Source,
    labels: list[str],
    has_labels: bool,
    headings: list[str] | None,
    n_columns: int,
    ends: "array[int]",
    last_line: int,
) -> Listing:
    """Decide which rows and columns are the same vertices."""
    pairs, bipartite, n_rows = as_pairs(ends), source.options.bipartite, len(labels)
    rows = labels if has_labels else Numerals(range(1, n_rows + 1))
    columns = headings or Numerals(range(1, n_columns + 1))
    for axis, side in enumerate((rows, columns)):
        if side and TOTAL.fullmatch(side[-1]):
            in_last = pairs[:, axis] == len(side) - 1
            if set(pairs[in_last, 1 - axis]) == set(pairs[:, 1 - axis]):
                raise fault(last_line, f"{shown(side[-1])} holds the matrix's totals; delete it")
    if bipartite:
        return two_sides(rows, columns, pairs)
    shape = f"{counted(n_rows, 'row')} and {counted(n_columns, 'column')}"
    is_cut = n_rows < n_columns and list(rows) == list(columns[:n_rows])
    if is_cut or (n_rows != n_columns and not (has_labels and headings)):
        raise fault(
            last_line,
            f"the matrix ends with {shape}: it is cut short, or needs --bipartite; "
            "for an edge list, give --columns",
        )
    is_aligned = same_labels(rows, columns) and (rows == columns or set(rows) != set(columns))
    is_apart = set(rows).isdisjoint(columns)
    if is_aligned or not (has_labels and headings) or (is_apart and bipartite is False):
        if n_rows != n_columns:
            raise TriadwalkError(f"--no-bipartite needs a square matrix, not {shape}")
        names = best_names(source, Numerals(range(1, n_rows + 1)), rows if has_labels else columns)
        return Listing(names, pairs)
    if is_apart and n_rows != n_columns:
        return two_sides(rows, columns, pairs)
    if bipartite is None and (is_apart or (n_rows != n_columns and all(map(str.isdigit, columns)))):
        raise TriadwalkError(
            f"the labels of the {shape} do not show whether both are the same vertices; "
            "give --bipartite or --no-bipartite"
        )
    if set(rows) != set(columns):
        source.notes.append(f"The {shape} have different labels, and were matched by label.")
    vertices = Collector([*rows, *columns])
    for row, column in pairs.tolist():
        vertices.link(rows[row], columns[column])
    return vertices.listing()
