"""Edge lists: SNAP, KONECT, Network Repository, CSV, TSV and sheets."""

import re

import numpy as np

from triadwalk.errors import TriadwalkError
from triadwalk.readers.declarations import read_declarations, reconcile
from triadwalk.readers.delimiters import NAMES, split_loosely
from triadwalk.readers.edge_rows import collect_edges
from triadwalk.readers.headings import likely_ends, names_two_kinds, word
from triadwalk.readers.layout import Layout, find_layout
from triadwalk.readers.listing import Listing, Numerals
from triadwalk.readers.lookalikes import merge_typography
from triadwalk.readers.source import Source, fault, shown
from triadwalk.readers.table import NUMBER, TOTAL, Table

_WEIGHTS = ("weight", "value", "freq", "count")
_GLUED_COMMENT = re.compile(rb"(?m)^[ \t]*[#%][^\s#%!].*")


def read_edge_list(source: Source) -> Listing:
    table = Table(source)
    declared = read_declarations(source, table.preamble)
    layout = find_layout(table, is_konect=declared.kind is not None)
    _refuse_doubtful_comments(table, layout)
    _refuse_totals(table)
    listing = collect_edges(table, layout, declared.isolated)
    listing = merge_typography(source, listing)
    _refuse_count_row(source, layout, listing)
    _note_layout(table, layout)
    bipartite = source.options.bipartite
    if bipartite is None:
        bipartite = declared.kind == "bip"
        _refuse_two_kinds(layout, listing)
    return reconcile(source, declared, listing, bipartite)


def _refuse_totals(table: Table) -> None:
    data = table.source.data
    last = data[-1000:].rstrip().rpartition(b"\n")[2].decode(errors="ignore")
    name, *others = split_loosely(last, table.delimiter) or [""]
    if not TOTAL.fullmatch(name) or not others or table.source.options.columns:
        return
    if all(NUMBER.fullmatch(cell) for cell in others) and data.count(name.encode()) == 1:
        raise fault(
            table.source.last_line,
            f"{shown(name)} looks like a row of totals; delete it, or keep it with --columns",
        )


def _refuse_doubtful_comments(table: Table, layout: Layout) -> None:
    """Among names that are words, `#a b` could be a comment or an edge."""
    data = table.source.data
    if table.source.options.comments is not None or not (b"#" in data or b"%" in data):
        return
    last = table.sample[-1].cells if layout.first else []
    if last and all(NUMBER.fullmatch(cell) for i in layout.ends for cell in last[i : i + 1]):
        return
    end = data.find(b"\n", max(data.rfind(b"#"), data.rfind(b"%"))) + 1 or len(data)
    for match in _GLUED_COMMENT.finditer(data, 0, end):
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
    first, second = map(layout.heading, layout.ends)
    if names_two_kinds(first, second) and np.isin(*listing.pairs.T).any():
        raise TriadwalkError(
            f"{shown(first)} and {shown(second)} share numbers, which may stand for different "
            "things; give --bipartite to keep them apart, or --no-bipartite"
        )


def _note_layout(table: Table, layout: Layout) -> None:
    def title(i: int) -> str:
        heading = layout.heading(i)
        return shown(heading) if heading else str(i + 1)

    first, second = layout.ends
    delimiter = NAMES.get(table.delimiter, repr(table.delimiter))
    table.source.notes.append(
        f"The vertices are in columns {title(first)} and {title(second)}, split at {delimiter}, "
        f"with {'a' if layout.headings else 'no'} header; their order in a row was ignored."
    )
    if others := [title(i) for i in range(layout.width) if i not in layout.ends]:
        listed = ", ".join(others[:8]) + (" and more" if len(others) > 8 else "")
        table.source.notes.append(f"Other columns, such as weights, were ignored: {listed}.")
    numbered = [str(i) for i in range(layout.width)]
    is_guess = table.source.options.header is None and not layout.headings
    if is_guess and table.delimiter == "," and layout.first and layout.first.cells == numbered:
        table.source.notes.append(
            f"The first row, {','.join(numbered)}, was read as an edge; "
            "if it is the header that pandas writes by default, give --header."
        )
    weights = [i for i, heading in enumerate(layout.headings or ()) if word(heading) in _WEIGHTS]
    if any(row.cells[i : i + 1] in (["0"], ["0.0"]) for row in table.sample for i in weights):
        table.source.notes.append("Rows of weight 0 were read as edges, like any others.")
