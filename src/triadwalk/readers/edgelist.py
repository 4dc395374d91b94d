"""Edge lists: SNAP, KONECT, Network Repository, CSV, TSV and sheets."""

import re
from collections.abc import Iterator

import numpy as np

from triadwalk.errors import TriadwalkError
from triadwalk.readers.declarations import read_declarations, reconcile
from triadwalk.readers.delimiters import NAMES, split_loosely
from triadwalk.readers.headings import likely_ends, names_two_kinds
from triadwalk.readers.layout import Layout, find_layout
from triadwalk.readers.listing import Collector, Listing, Numerals
from triadwalk.readers.source import Source, counted, fault, shown
from triadwalk.readers.table import NUMBER, TOTAL, Row, Table, filled

_NUMERALS = re.compile(r"(?:(?:0|[1-9][0-9]{0,17})\n)*+")


def read_edge_list(source: Source) -> Listing:
    table = Table(source)
    declared = read_declarations(source, table.preamble)
    layout = find_layout(table, is_konect=declared.kind is not None)
    _refuse_doubtful_comments(table, layout)
    listing = _in_numeric_order(_collect(table, layout, declared.isolated))
    _refuse_count_row(source, layout, listing)
    _note_layout(table, layout)
    bipartite = source.options.bipartite
    if bipartite is None:
        bipartite = declared.kind == "bip"
        _refuse_two_kinds(layout, listing)
    return reconcile(source, declared, listing, bipartite)


def _collect(table: Table, layout: Layout, isolated: list[str]) -> Listing:
    vertices = Collector()
    if layout.first:
        _add_rows(table, layout, table.rows(layout.first.offset, layout.first.line), vertices)
    for name in isolated:
        vertices.vertex(name)
    return vertices.listing()


def _add_rows(table: Table, layout: Layout, rows: Iterator[Row], vertices: Collector) -> None:
    (first, second), width, headings = layout.ends, layout.width, layout.headings
    row = None
    for row in rows:
        cells = row.cells
        if len(cells) != width:
            _check_width(table, layout, row)
        if cells == headings and not table.preamble:  # Files joined end to end repeat their header.
            table.source.notes.append("Skipped a repeat of the header.")
        elif cells[first] and cells[second]:
            vertices.link(cells[first], cells[second])
        else:
            vertices.vertex(_lone_vertex(table, layout, row))
    if row and TOTAL.fullmatch(name := row.cells[0]) and NUMBER.fullmatch(row.cells[second]):
        if vertices.numbers.get(name, -1) >= len(vertices.numbers) - 2:
            raise fault(row.line, f"{shown(name)} looks like a row of totals; delete it")


def _is_cut(table: Table, row: Row) -> bool:
    return table.source.data.find(b"\n", row.offset) < 0


def _check_width(table: Table, layout: Layout, row: Row) -> None:
    """An uneven row is the only sign of a cut, an unquoted name or an adjacency list."""
    cells, width = row.cells, layout.width
    if len(cells) <= max(layout.ends):
        raise fault(row.line, f"expected two vertices, but found {shown(' '.join(cells))}")
    if len(cells) < width and _is_cut(table, row):
        raise fault(row.line, "the file ends in the middle of a row: it is cut short")
    is_padded = len(cells) > width and not any(cells[width:])
    is_trimmed = len(cells) < width and layout.headings and table.delimiter != " "
    if not (is_padded or is_trimmed or table.source.options.columns):
        raise fault(
            row.line,
            f"{counted(len(cells), 'cell')} where the first row has {width}. Quote names that "
            "hold the delimiter; or give --columns, --delimiter, --skip or --format adjlist",
        )


def _lone_vertex(table: Table, layout: Layout, row: Row) -> str:
    name = row.cells[layout.ends[0]] or row.cells[layout.ends[1]]
    is_title = row == layout.first and not layout.headings
    if not name or filled(row.cells) > 1 or is_title or _is_cut(table, row):
        raise fault(row.line, f"a vertex is missing from {shown(table.delimiter.join(row.cells))}")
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


def _refuse_doubtful_comments(table: Table, layout: Layout) -> None:
    """Among names that are words, `#a b` could be a comment or an edge."""
    data = table.source.data
    if table.source.options.comments is not None or not (b"#" in data or b"%" in data):
        return
    last = table.sample[-1].cells if layout.first else []
    if last and all(NUMBER.fullmatch(cell) for i in layout.ends for cell in last[i : i + 1]):
        return
    for match in re.finditer(rb"(?m)^[ \t]*[#%][^\s#%!].*", data):
        text = match[0].decode()
        cells = split_loosely(text, table.delimiter)
        if table.comment.match(text) and len(cells) == layout.width and not likely_ends(cells):
            raise fault(
                data.count(b"\n", 0, match.start()) + 1,
                f"{shown(text)} could be a comment or an edge; "
                f"give --comments '{text.lstrip()[0]}' or --comments ''",
            )


def _refuse_count_row(source: Source, layout: Layout, listing: Listing) -> None:
    """Some files start with their numbers of vertices and edges, which look like an edge."""
    names, rows = listing.names, len(listing.pairs) - 1
    if source.options.header is not None or layout.headings or not layout.first or rows < 4:
        return
    if isinstance(names, Numerals) and layout.first.cells[1:] == [str(rows)]:
        n = int(names[listing.pairs[0, 0]])
        if n >= int(names[listing.pairs[1:].max()]):
            raise fault(
                layout.first.line,
                f"{n} and {rows} could count the vertices and edges, or be an edge; "
                "give --header or --no-header",
            )


def _refuse_two_kinds(layout: Layout, listing: Listing) -> None:
    if not layout.headings or not isinstance(listing.names, Numerals):
        return
    first, second = (layout.headings[i] for i in layout.ends)
    if names_two_kinds(first, second) and np.isin(*listing.pairs.T).any():
        raise TriadwalkError(
            f"{shown(first)} and {shown(second)} share numbers, which may stand for different "
            "things; give --bipartite to keep them apart, or --no-bipartite"
        )


def _note_layout(table: Table, layout: Layout) -> None:
    def title(i: int) -> str:
        return shown(layout.headings[i]) if layout.headings and layout.headings[i] else str(i + 1)

    first, second = layout.ends
    delimiter = NAMES.get(table.delimiter, repr(table.delimiter))
    table.source.notes.append(
        f"The vertices are in columns {title(first)} and {title(second)}, split at {delimiter}, "
        f"with {'a' if layout.headings else 'no'} header; their order in a row was ignored."
    )
    if others := [title(i) for i in range(layout.width) if i not in layout.ends]:
        listed = ", ".join(others[:8]) + (" and more" if len(others) > 8 else "")
        table.source.notes.append(f"Other columns, such as weights, were ignored: {listed}.")
