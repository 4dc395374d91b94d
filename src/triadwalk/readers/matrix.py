"""Adjacency matrices, with labels on both sides, one or neither. A cell that is not 0 is a link."""

import sys
from array import array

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
from triadwalk.readers.matrix_shape import (
    LINK,
    NO_LINK,
    aligned,
    find_frame,
    find_labels,
    is_text,
    is_zero,
)
from triadwalk.readers.source import Source, fault, shown
from triadwalk.readers.table import TOTAL, Table
from triadwalk.support.text import counted


def read_matrix(source: Source) -> Listing:
    table = Table(source)
    frame, sample = find_frame(table.sample)
    if not sample:
        raise TriadwalkError("the file holds no rows")
    top = sample[0]
    if top.line != table.sample[0].line:
        source.notes.append(f"Skipped the title above line {top.line}.")
    has_header, has_labels = find_labels(source, sample)
    width = len(sample[min(has_header, len(sample) - 1)].cells)
    headings = top.cells[len(top.cells) - width + has_labels :] if has_header else None
    if headings is not None and len(top.cells) not in (width, width - has_labels):
        raise fault(top.line, f"{len(top.cells)} headings stand above rows of {width} cells")
    if not frame.has_remarks and not frame.is_reversed:
        frame = frame._replace(right=sys.maxsize)  # The sample may not reach the last columns.

    labels: list[str] = []
    ends = array("i")
    rows = table.rows(top.offset, top.line)
    line = next(rows).line if has_header else top.line
    for line, _, row in rows:
        cells = frame.cut(row)
        if len(cells) < width or any(cells[width:]):
            raise fault(line, f"{counted(len(cells), 'cell')} in a matrix whose rows have {width}")
        if has_labels and not cells[0] and "" not in (headings or ()):
            raise fault(line, "this row of the matrix has no label")
        for column, cell in enumerate(cells[has_labels:width]):
            if cell not in NO_LINK and _is_link(source, cell, line, column == len(labels)):
                ends.extend((len(labels), column))
        labels.append(cells[0])
    return _join(source, labels, has_labels, headings, width - has_labels, ends, line)


def _is_link(source: Source, cell: str, line: int, on_diagonal: bool) -> bool:
    if cell in LINK:
        return True
    if is_text(cell) and not on_diagonal:  # On the diagonal, it could only be a loop.
        raise fault(line, f"the cell {shown(cell)} of the matrix is not a number; no link is 0")
    if is_text(cell) or is_zero(cell):
        return False
    if WEIGHTED not in source.notes:
        source.notes.append(WEIGHTED)
    return True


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
    sides = [best_names(source, Numerals(range(1, len(s) + 1)), s) for s in (rows, columns)]
    if bipartite:
        return two_sides(sides[0], sides[1], pairs)
    shape = f"{counted(n_rows, 'row')} and {counted(n_columns, 'column')}"
    is_cut = n_rows < n_columns and list(rows) == list(columns[:n_rows])
    if is_cut or (n_rows != n_columns and not (has_labels and headings)):
        raise fault(
            last_line,
            f"the matrix ends with {shape}: it is cut short, or needs --bipartite; "
            "for an edge list, give --columns",
        )
    is_apart, is_shuffled = (
        set(rows).isdisjoint(columns),
        set(rows) == set(columns) and rows != columns,
    )
    agree = aligned(rows, columns) if n_rows == n_columns and not is_shuffled else [False]
    is_mistyped = 2 * sum(agree) >= len(agree)
    if (
        all(agree)
        or not (has_labels and headings)
        or (bipartite is False and (is_apart or is_mistyped))
    ):
        if n_rows != n_columns:
            raise TriadwalkError(f"--no-bipartite needs a square matrix, not {shape}")
        return Listing(sides[0 if has_labels else 1], pairs)
    if is_mistyped:
        row, column = rows[odd := agree.index(False)], columns[odd]
        raise TriadwalkError(
            f"row {odd + 1} is labelled {shown(row)} but its column {shown(column)}; mend one, "
            "or give --no-bipartite to go by position"
        )
    if is_apart and n_rows != n_columns:
        return two_sides(sides[0], sides[1], pairs)
    if bipartite is None and (is_apart or (n_rows != n_columns and all(map(str.isdigit, columns)))):
        raise TriadwalkError(
            f"the labels of the {shape} do not show whether both are the same vertices; "
            "give --bipartite or --no-bipartite"
        )
    if sides != [rows, columns]:
        raise TriadwalkError("rows and columns must be matched by label, but some labels repeat")
    if set(rows) != set(columns):
        source.notes.append(f"The {shape} have different labels, and were matched by label.")
    vertices = Collector([*rows, *columns])
    for i, j in pairs.tolist():
        vertices.link(rows[i], columns[j])
    return vertices.listing()
