"""What an edge list declares: counts and sides in its comments, removals, a table of vertices."""

import io
import re
from dataclasses import dataclass, field
from itertools import zip_longest

import numpy as np
from numpy.typing import NDArray

from triadwalk.errors import TriadwalkError
from triadwalk.readers.headings import word
from triadwalk.readers.layout import Layout
from triadwalk.readers.listing import (
    Listing,
    Numerals,
    in_numeric_order,
    two_sides,
)
from triadwalk.readers.source import DIRECTED, Source, library_errors, listed, shown
from triadwalk.readers.table import (
    Table,
    table_of,
    without_titles,
)
from triadwalk.support.text import counted

ISOLATED = "# vertex without edges: "

_KONECT_KIND = re.compile(r"%\s*(sym|asym|bip)(?:[ ,\t]+([\w-]+))?")
_KONECT_COUNTS = re.compile(r"%\s*(\d{1,18})[ ,\t]+(\d+)[ ,\t]+(\d+)", re.ASCII)
_SNAP_COUNTS = re.compile(r"(?ai)[#%]\s*Nodes:\s*(\d+),?\s+Edges:\s*(\d{1,18})")
_VERTEX_KEY = re.compile(r"(node|vertex|user)?(id|index|name|label)?")


@dataclass
class Declared:
    """What the comments at the top declare. `vertices` has a count for each side."""

    konect_kind: str = ""
    konect_weights: str = ""
    vertices: tuple[int, ...] = ()
    edges: int | None = None
    isolated: list[str] = field(default_factory=list)


def read_declarations(table: Table) -> Declared:
    source, declared = table.source, Declared()
    for line, comment in table.preamble:
        if comment.startswith(ISOLATED):
            declared.isolated.append(comment.removeprefix(ISOLATED))
        elif match := _KONECT_KIND.fullmatch(comment):
            declared.konect_kind, declared.konect_weights = match[1], match[2] or ""
        elif declared.konect_kind and (match := _KONECT_COUNTS.fullmatch(comment)):
            sides = source.vertex_count(match[2], line), source.vertex_count(match[3], line)
            declared.vertices = sides if declared.konect_kind == "bip" else (max(sides),)
            declared.edges = int(match[1])
            source.check_vertex_count(sum(declared.vertices), line)
        elif match := _SNAP_COUNTS.fullmatch(comment):
            declared.vertices, declared.edges = (
                (source.vertex_count(match[1], line),),
                int(match[2]),
            )
        if declared.konect_kind == "asym" or comment.startswith("# Directed"):
            source.note(DIRECTED)
    return declared


def reconcile(
    source: Source, declared: Declared, listing: Listing, records: int, bipartite: bool
) -> Listing:
    """Hold the listing against what was declared, keep its sides apart, add its lone vertices."""
    found = len(listing.names)
    # A few SNAP files count each edge in both directions and list it once.
    is_doubled = (2 * records, (found,)) == (declared.edges, declared.vertices)
    if records < (declared.edges or 0) and (declared.konect_kind or not is_doubled):
        raise source.cut_short(declared.edges or 0, records, "edges")
    if bipartite:
        counts = declared.vertices if len(declared.vertices) == 2 else (0, 0)
        sides = [_side(listing, column) for column in (0, 1)]
        found = sum(len(side.names) for side in sides)
        left, right = (_completed(side, n) for side, n in zip(sides, counts, strict=True))
        listing = two_sides(left.names, right.names, np.column_stack([left.pairs, right.pairs]))
    elif len(declared.vertices) == 1:
        listing = _completed(listing, declared.vertices[0])
    if declared.edges is not None:
        kept = len(listing.names) - found
        source.note(
            f"The file declares {counted(sum(declared.vertices), 'vertex', 'vertices')} and "
            f"{counted(declared.edges, 'edge')}, and lists {found:,} and {records:,}."
            + (f" Kept {counted(kept, 'vertex', 'vertices')} without edges." if kept else "")
        )
    return listing


def _side(listing: Listing, column: int) -> Listing:
    used, positions = np.unique(listing.pairs[:, column], return_inverse=True)
    names = listing.names
    if isinstance(names, Numerals):
        return Listing(Numerals(np.asarray(names.numbers)[used]), positions.astype(np.int32))
    return Listing([names[i] for i in used], positions.astype(np.int32))


def _completed(listing: Listing, n: int) -> Listing:
    """Fill the gaps in the numbering, if the declared count shows that they are vertices."""
    if not isinstance(listing.names, Numerals) or len(listing.names) >= n:
        return listing
    numbers = np.asarray(listing.names.numbers)
    base = 0 if numbers.size and numbers[0] == 0 else 1
    if numbers.size and numbers[-1] >= base + n:
        return listing
    return Listing(
        Numerals(range(base, base + n)), (numbers - base).astype(np.int32)[listing.pairs]
    )


def remaining_edges(source: Source, listing: Listing, kind: str) -> NDArray[np.bool_]:
    """In KONECT's dynamic files, +1 adds an edge and -1 removes it. The latest event decides."""
    with library_errors("list of events"):
        events = np.loadtxt(io.BytesIO(source.data), comments=("%", "#"), ndmin=2)
        changes = events[:, 2].reshape(len(listing.pairs))
    times = events[:, 3] if events.shape[1] > 3 else np.zeros(len(events))
    order = np.argsort(times, kind="stable")
    pairs = np.sort(listing.pairs) if kind == "sym" else listing.pairs
    keys = (pairs.astype(np.int64) @ (len(listing.names), 1))[order[::-1]]
    latest = order[::-1][np.unique(keys, return_index=True)[1]]
    is_edge = np.zeros(len(pairs), np.bool_)
    is_edge[latest] = changes[latest] > 0
    source.note(f"Applied {counted(int(np.count_nonzero(changes < 0)), 'removal')} of edges.")
    return is_edge


def with_vertex_table(source: Source, layout: Layout, listing: Listing) -> Listing:
    """Add the vertices of the one table beside the edges that has a column with all their ends."""
    if not source.vertex_tables:
        return listing
    ends = set(listing.names)
    columns = {t.name: _vertex_column(t, ends, bool(layout.headings)) for t in source.vertex_tables}
    found = [(name, column) for name, column in columns.items() if column]
    if len(found) != 1:
        source.warn(f"Ignored {listed([*columns])}: not exactly one lists the ends of all edges.")
        return listing
    name, column = found[0]
    lone = [vertex for vertex in dict.fromkeys(column) if vertex not in ends]
    source.note(
        f"Kept {counted(len(lone), 'vertex', 'vertices')} without edges from {shown(name)}."
    )
    return in_numeric_order(Listing([*listing.names, *lone], listing.pairs)) if lone else listing


def _vertex_column(source: Source, ends: set[str], expects_header: bool) -> list[str]:
    """Return the first column that holds all of `ends`, or nothing."""
    try:
        source.decode()
        source.check_line_lengths()
        rows = [row.cells for row in without_titles(list(table_of(source).rows()))]
    except TriadwalkError:
        return []
    for column in zip_longest(*rows):
        top, *rest = [cell for cell in column if cell] or [""]
        if ends <= {top, *rest}:
            is_heading = (expects_header or _VERTEX_KEY.fullmatch(word(top))) and not top.isdigit()
            return rest if is_heading and top not in ends else [top, *rest]
    return []
