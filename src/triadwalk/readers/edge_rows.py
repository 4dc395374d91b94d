"""Turning the rows of an edge list into pairs, and refusing rows that are not edges."""

import re
from collections.abc import Iterator
from functools import partial

import numpy as np

from triadwalk.readers.delimiters import BLANKS, NAMES
from triadwalk.readers.layout import Layout
from triadwalk.readers.listing import Collector, Listing, Numerals
from triadwalk.readers.source import fault, shown
from triadwalk.readers.table import Row, Table, filled
from triadwalk.support.text import counted

_NUMERALS = re.compile(r"(?:(?:0|[1-9][0-9]{0,17})\n)*+")


def collect_edges(table: Table, layout: Layout, isolated: list[str]) -> Listing:
    data, vertices = table.source.data, Collector()
    scanned = None
    if layout.first:
        line, offset, _ = layout.first
        if table.source.is_large and table.delimiter in NAMES and max(layout.ends) < layout.width:
            scanned, offset = _scan(table, layout, offset)
            line = data.count(b"\n", 0, offset) + 1 if offset < len(data) else line
        _add_rows(table, layout, table.rows(offset, line), vertices)
    for name in isolated:
        vertices.vertex(name)
    rest = _in_numeric_order(vertices.listing())
    return _joined(_in_numeric_order(scanned), rest) if scanned else rest


def _scan(table: Table, layout: Layout, offset: int) -> tuple[Listing | None, int]:
    from triadwalk.readers.numbering import number_names, number_numerals
    from triadwalk.readers.scan import Scan

    data, marks = table.source.data, table.source.options.comments
    marks = "#%" if marks is None else marks
    new_scan = partial(Scan, data, offset, table.delimiter, marks, layout.width, layout.ends)
    if (listing := number_numerals(scan := new_scan())) is None:
        listing = number_names(scan := new_scan(), scan.most_names)
    heading = layout.heading(layout.ends[0])
    if isinstance(listing.names, list) and heading in listing.names:
        return None, offset  # The header may be repeated, which only `_add_rows` can tell.
    return listing, scan.offset


def _add_rows(table: Table, layout: Layout, rows: Iterator[Row], vertices: Collector) -> None:
    (first, second), last, width = layout.ends, max(layout.ends), layout.width
    # Files joined end to end repeat their header.
    header = layout.headings if layout.has_header_row and last < width else None
    if header and header[first].isdigit():
        header = None
    repeats = 0
    for row in rows:
        cells = row.cells
        if len(cells) != width or last >= width:
            _check_width(table, layout, row)
        if cells == header:
            repeats += 1
        elif cells[first] and cells[second]:
            vertices.link(cells[first], cells[second])
        else:
            vertices.vertex(_lone_vertex(table, layout, row))
    if header and repeats and {header[first], header[second]} & vertices.numbers.keys():
        for _ in range(repeats):
            vertices.link(header[first], header[second])
    elif repeats:
        table.source.notes.append(f"Skipped {counted(repeats, 'repeat')} of the header.")


def _is_cut(table: Table, row: Row) -> bool:
    return table.source.data.find(b"\n", row.offset) < 0


def _check_width(table: Table, layout: Layout, row: Row) -> None:
    """An uneven row is the only sign of a cut, an unquoted name or an adjacency list."""
    cells, width = row.cells, layout.width
    if len(cells) <= max(layout.ends):
        raise fault(
            row.line,
            f"expected two vertices, but found {shown(' '.join(cells))}: the file is cut short, "
            "or needs --delimiter, --skip or --format",
        )
    if len(cells) < width and _is_cut(table, row):
        raise fault(row.line, "the file ends in the middle of a row: it is cut short")
    is_padded = len(cells) > width and not any(cells[width:])
    is_trimmed = len(cells) < width and layout.headings and table.delimiter != BLANKS
    if not (is_padded or is_trimmed or table.source.options.columns):
        raise fault(
            row.line,
            f"{counted(len(cells), 'cell')} where the first row has {width}. Quote names that "
            "hold the delimiter; or give --columns, --delimiter, --skip or --format adjlist",
        )


def _lone_vertex(table: Table, layout: Layout, row: Row) -> str:
    name = row.cells[layout.ends[0]] or row.cells[layout.ends[1]]
    if not name or filled(row.cells) > 1 or not layout.headings or _is_cut(table, row):
        hint = "; --skip passes over a title" if row == layout.first else ""
        text = shown(table.delimiter.join(row.cells))
        raise fault(row.line, f"a vertex is missing from {text}{hint}")
    note = "Rows with a single name were read as vertices without an edge."
    if note not in table.source.notes:
        table.source.notes.append(note)
    return name


def _in_numeric_order(listing: Listing) -> Listing:
    """Order vertices by number if all are named so, whatever the order of the rows."""
    names = listing.names
    if isinstance(names, Numerals) or (names and not names[0].isdigit()):
        return listing
    joined = "\n".join([*names, ""])
    if not _NUMERALS.fullmatch(joined) or joined.count("\n") != len(names):
        return listing
    numbers, ranks = np.unique(np.array(names, dtype=np.int64), return_inverse=True)
    return Listing(Numerals(numbers), ranks.astype(np.int32)[listing.pairs])


def _joined(top: Listing, rest: Listing) -> Listing:
    if not rest.names:
        return top
    if isinstance(top.names, Numerals) and isinstance(rest.names, Numerals):
        both = np.concatenate([top.names.numbers, rest.names.numbers])
        numbers, ranks = np.unique(both, return_inverse=True)
        pairs = np.concatenate([top.pairs, rest.pairs + len(top.names)])
        return Listing(Numerals(numbers), ranks.astype(np.int32)[pairs])
    vertices = Collector(top.names)
    positions = np.array([vertices.vertex(name) for name in rest.names], dtype=np.int32)
    return Listing(list(vertices.numbers), np.concatenate([top.pairs, positions[rest.pairs]]))
