"""Edge lists: SNAP, KONECT, Network Repository, CSV, TSV and sheets."""

import re
from array import array
from dataclasses import replace
from functools import partial

import numpy as np
from numpy.typing import NDArray

from triadwalk.readers.cells import (
    WHOLE_AS_FLOAT,
    Weights,
    nonzero_rows,
    respell_bare_na,
    weight_kind,
    with_true_names,
)
from triadwalk.readers.declarations import (
    read_declarations,
    reconcile,
    remaining_edges,
    with_vertex_table,
)
from triadwalk.readers.headings import headed_ends
from triadwalk.readers.layout import Layout, find_layout, header_or_edge
from triadwalk.readers.listing import (
    Collector,
    Listing,
    Numerals,
    by_number,
    in_numeric_order,
    merge_typography,
    renamed,
)
from triadwalk.readers.source import Source, fault, shown
from triadwalk.readers.table import (
    BLANKS,
    DELIMITERS,
    NUMBER,
    TOTAL,
    Row,
    Table,
    table_of,
)
from triadwalk.support.text import counted
lazy from triadwalk.readers.scan import Scan, number_names, number_numerals, spelling

_GLUED_COMMENT = re.compile(rb"(?m)^[ \t]*[#%][^\s#%!].*")
_SECOND_MODE = re.compile(
    r"(item|movie|film|product|book|song|track|group|club|event|paper|project|tag|board)s?(id)?"
)


def read_edge_list(source: Source) -> Listing:
    table = table_of(source)
    declared = read_declarations(table)
    layout = find_layout(table, is_declared=bool(declared.konect_kind) or table.has_banner)
    if declared.konect_kind and source.options.weight is None:
        # In KONECT's other kinds, 0 is a rating like any other.
        weight = layout.weight if re.search("pos|signed", declared.konect_weights) else None
        layout = replace(layout, weight=weight, is_weight_certain=True)
    _refuse_doubtful_comments(table, layout)
    _refuse_footer(table)
    _note_layout(table, layout)
    listing, weights = _collect(table, layout, declared.isolated)
    if isinstance(listing.names, list) and "NA" in listing.names and respell_bare_na(table, layout):
        listing, weights = _collect(table, layout, declared.isolated)
    records = len(listing.pairs)
    _refuse_count_row(table, layout, listing)
    if source.options.markers or not (isinstance(listing.names, Numerals) or table.has_banner):
        listing, weights = with_true_names(table, layout, listing, weights)
    listing = merge_typography(source, listing)
    is_edge: NDArray[np.bool_] | None
    if declared.konect_weights == "dynamic":
        is_edge = remaining_edges(source, listing, declared.konect_kind)
    else:
        is_edge = nonzero_rows(table, layout, listing, weights)
    bipartite = source.options.bipartite
    if bipartite is None:
        bipartite = declared.konect_kind == "bip"
        _refuse_two_modes(table, layout, listing)
    listing = reconcile(source, declared, listing, records, bipartite)
    if is_edge is not None:
        listing = replace(listing, pairs=listing.pairs[is_edge])
    return listing if bipartite else with_vertex_table(source, layout, listing)


def read_cytoscape_table(source: Source) -> Listing:
    """Cytoscape's exported edges, which name their ends only in `source (relation) target`."""
    vertices, rows = Collector(), table_of(source).rows()
    headings = next((row.cells for row in rows), [])
    for line, _, cells in rows:
        fields = dict(zip(headings, cells, strict=False))
        name = fields.get("name") or fields.get("shared name", "")
        relation = fields.get("interaction")
        ends = name.split(f" ({relation}) ") if relation else re.split(r" \([^()]*\) ", name)
        if len(ends) != 2 or len(cells) != len(headings):
            problem = f"expected a whole row named `source (relation) target`, not {shown(name)}"
            raise fault(line, problem + "; for a plain edge list, give --columns")
        vertices.link(*ends)
    return merge_typography(source, vertices.listing())


def _note_layout(table: Table, layout: Layout) -> None:
    delimiter = DELIMITERS.get(table.delimiter, repr(table.delimiter))
    table.source.note(
        f"The vertices are in columns {layout.ends[0]} and {layout.ends[1]}, split at {delimiter}, "
        f"with {'a' if layout.headings else 'no'} header; their order in a row was ignored."
    )
    if layout.others:
        others = ", ".join(map(str, layout.others[:8])) + (" and more" if layout.others[8:] else "")
        table.source.note(f"Other columns, such as weights, were ignored: {others}.")


def _collect(table: Table, layout: Layout, isolated: list[str]) -> tuple[Listing, Weights]:
    """Return every row as a pair, missing values included, and what its weight says."""
    source, vertices, weights = table.source, Collector(), array("b")
    scanned = None
    if layout.first:
        line, offset, _ = layout.first
        first, second = layout.positions
        weight = layout.weight.position if layout.weight else None
        reach = max(first, second, weight or 0)
        if source.is_large and table.delimiter in DELIMITERS and reach < layout.width:
            scanned, offset = _scan(table, layout, offset, weights)
            line = source.line_at(offset) if offset < len(source.data) else line
        for row in table.rows(offset, line):
            cells = row.cells
            if len(cells) != layout.width or reach >= layout.width or not all(cells):
                cells = _checked_cells(table, layout, row, reach)
            vertices.link(cells[first], cells[second])
            if weight is not None:
                weights.append(weight_kind(cells[weight]))
    for name in isolated:
        vertices.vertex(name)
    rest = in_numeric_order(vertices.listing())
    return _joined(scanned, rest) if scanned else rest, np.frombuffer(weights, np.int8)


def _scan(table: Table, layout: Layout, offset: int, weights: array[int]) -> tuple[Listing, int]:
    """Read the plain rows at the top in compiled code. Return them, and where they end."""
    data, marks = table.source.data, table.source.options.comments
    weight = layout.weight.position if layout.weight else -1
    shape = (
        table.delimiter,
        "#%" if marks is None else marks,
        layout.width,
        layout.positions,
        weight,
    )
    new_scan = partial(Scan, data, offset, *shape)
    # Only a scan of the whole file can show that every float is a whole number.
    floats = [cell for column in layout.ends for cell in column.cells[:1] if cell.endswith(".0")]
    has_floats = bool(floats) and not table.has_banner and not table.is_text(floats[0])
    numbered = number_numerals(scan := new_scan(), has_floats)
    if numbered and (not has_floats or scan.offset == len(data)):
        listing = Listing(Numerals(numbered[0]), numbered[1])
    else:
        listing = in_numeric_order(Listing(*number_names(scan := new_scan(), scan.most_names)))
    if layout.weight:
        words, kinds = scan.weights[: len(listing.pairs)], np.zeros(len(listing.pairs), np.int8)
        doubtful = np.flatnonzero(words)
        distinct, which = np.unique(words[doubtful], return_inverse=True)
        kinds[doubtful] = np.array([weight_kind(spelling(w)) for w in distinct.tolist()])[which]
        weights.frombytes(kinds.tobytes())
    return listing, scan.offset


def _checked_cells(table: Table, layout: Layout, row: Row, reach: int) -> list[str]:
    """An uneven row is the only sign of a cut, an unquoted name or an adjacency list."""
    cells, width, options = row.cells, layout.width, table.source.options
    left, right = sorted(layout.positions)
    if len(cells) <= right:
        raise fault(
            row.line,
            f"expected two vertices, but found {shown(' '.join(cells))}: the file is cut short, "
            "or needs --delimiter, --skip or --format",
        )
    if (len(cells) < width or not cells[right]) and table.source.data.find(b"\n", row.offset) < 0:
        raise fault(row.line, "the file ends in the middle of a row: it is cut short")
    is_padded = len(cells) >= width and not any(cells[width:])
    is_trimmed = len(cells) < width and layout.headings and table.delimiter != BLANKS
    if not (is_padded or is_trimmed or options.columns):
        raise fault(
            row.line,
            f"{counted(len(cells), 'cell')} where the first row has {width}. Quote names that "
            "hold the delimiter; or give --columns, --delimiter, --skip or --format adjlist",
        )
    if cells[right] and not cells[left] and options.missing is None:
        above = layout.ends[layout.positions.index(left)].values
        if not all(map(WHOLE_AS_FLOAT.fullmatch, above)):  # That is how pandas shows a gap.
            raise table.ambiguous(
                f"line {row.line} has an empty first vertex, which could be missing or stand for "
                "the one above; if it is the one above, fill it in",
                {"--missing ''": "reads an empty cell as a missing vertex"},
            )
    return cells + [""] * (reach + 1 - len(cells))


def _joined(top: Listing, rest: Listing) -> Listing:
    if not rest.names:
        return top
    pairs = np.concatenate([top.pairs, rest.pairs + len(top.names)])
    if isinstance(top.names, Numerals) and isinstance(rest.names, Numerals):
        return by_number(np.concatenate([top.names.numbers, rest.names.numbers]), pairs)
    return renamed([*top.names, *rest.names], pairs)


def _refuse_footer(table: Table) -> None:
    """A last row of totals, or a remark below a gap, would become a vertex."""
    source = table.source
    tail = source.data[-1000:].decode(errors="ignore").rstrip(",;| \t\n").split("\n")
    if source.options.columns or table.has_banner or len(tail) < 2 or table.comment.match(tail[-1]):
        return
    name, *others = [cell for cell in table.split(tail[-1]) if cell] or [""]
    is_total = TOTAL.fullmatch(name) and all(map(NUMBER.fullmatch, others))
    is_remark = " " in name and not others and not any(table.split(tail[-2]))
    if (
        (is_total or is_remark)
        and source.data.count(name.encode()) == 1
        and not table.is_text(name)
    ):
        line = source.line_at(source.data.rfind(name.encode()))
        problem = f"{shown(name)} looks like a total or a remark"
        raise fault(line, f"{problem}; delete it, or keep it with --columns")


def _refuse_doubtful_comments(table: Table, layout: Layout) -> None:
    """Among names that are words, `#a b` could be a comment or an edge."""
    data = table.source.data
    if table.source.options.comments is not None or all(c.is_numeric for c in layout.ends):
        return
    if (last := max(data.rfind(b"#"), data.rfind(b"%"))) < 0:
        return
    for match in _GLUED_COMMENT.finditer(data, 0, data.find(b"\n", last) + 1 or len(data)):
        text = match[0].decode().lstrip()
        cells = table.split(text)
        if table.comment.match(text) and len(cells) == layout.width and not headed_ends(cells):
            line = table.source.line_at(match.start())
            readings = {f"--comments '{text[0]}'": "skips it", "--comments ''": "reads it as a row"}
            raise table.ambiguous(
                f"line {line}, {shown(text)}, could be a comment or a row", readings
            )


def _refuse_count_row(table: Table, layout: Layout, listing: Listing) -> None:
    """Some files start with their numbers of vertices and edges, which look like an edge."""
    first, rows = layout.first, len(listing.pairs) - 1
    if table.source.options.header is not None or layout.headings or not first or rows < 4:
        return
    if table.has_banner or not all(cell.isdecimal() and len(cell) < 19 for cell in first.cells[:2]):
        return
    a, b = map(int, first.cells[:2])
    for n, m in ((a, b), (b, a)):
        if rows in (m, 2 * m, m / 2) and n >= len(np.unique(listing.pairs[1:])):
            raise header_or_edge(table, first, f"{n} and {m} could count the vertices and edges")


def _refuse_two_modes(table: Table, layout: Layout, listing: Listing) -> None:
    """Under headings such as userId and movieId, one number stands for two vertices."""
    a, b = layout.ends
    is_two_mode = a.is_headed(_SECOND_MODE) != b.is_headed(_SECOND_MODE)
    if is_two_mode and isinstance(listing.names, Numerals) and np.isin(*listing.pairs.T).any():
        readings = {"--bipartite": "keeps them apart", "--no-bipartite": "makes them one vertex"}
        problem = f"{a} and {b} share numbers, which may stand for different things"
        raise table.ambiguous(problem, readings)
