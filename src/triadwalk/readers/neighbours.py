"""Adjacency lists, and Cytoscape's two formats."""

import re
from collections.abc import Iterator
from itertools import islice

from triadwalk.readers.headings import likely_ends
from triadwalk.readers.listing import WEIGHTED, Collector, Listing, cut_short
from triadwalk.readers.lookalikes import merge_typography
from triadwalk.readers.source import Source, fault, shown
from triadwalk.readers.table import Row, Table

_RELATIONS = "The kinds of relation, and their directions, were ignored."
_DEGREE = re.compile("[0-9]{1,9}")
_RELATION_HEADING = re.compile("(?i)interaction|relation|type")


def read_sif(source: Source) -> Listing:
    """Cytoscape's `source relation target...`. With a tab anywhere, spaces belong to names."""
    separator = re.compile(" *\t[ \t]*" if b"\t" in source.data else " +")
    vertices = Collector()
    for number, line in islice(source.lines(), _has_header(source, separator), None):
        name, *rest = separator.split(line)
        if len(rest) == 1:
            raise fault(number, f"{shown(line)} has a relation but no target")
        vertices.vertex(name)
        for neighbour in rest[1:]:
            vertices.link(name, neighbour)
    source.notes.append(_RELATIONS)
    return merge_typography(source, vertices.listing())


def _has_header(source: Source, separator: re.Pattern[str]) -> bool:
    """SIF has none, but Pathway Commons and many scripts write one."""
    rows = (separator.split(line) for _, line in source.lines())
    top, has_header = next(rows, []), source.options.header
    if has_header is None:
        is_headed = likely_ends(top) == (0, 2) and _RELATION_HEADING.search(top[1]) is not None
        has_header = is_headed and all(map(set(top).isdisjoint, rows))
    if has_header:
        source.notes.append("Skipped the header.")
    return has_header


def read_cytoscape_table(source: Source) -> Listing:
    """Cytoscape's exported edges, which name their ends only in `source (relation) target`."""
    vertices = Collector()
    rows = Table(source).rows()
    headings = next((row.cells for row in rows), [])
    for line, _, cells in rows:
        fields = dict(zip(headings, cells, strict=False))
        name, relation = (
            fields.get("name") or fields.get("shared name", ""),
            fields.get("interaction"),
        )
        ends = name.split(f" ({relation}) ") if relation else re.split(r" \([^()]*\) ", name)
        if len(ends) != 2 or len(cells) != len(headings):
            problem = f"expected a whole row named `source (relation) target`, not {shown(name)}"
            raise fault(line, problem + "; for a plain edge list, give --columns")
        vertices.link(*ends)
    source.notes.append(_RELATIONS)
    return merge_typography(source, vertices.listing())


def read_adjacency_lists(source: Source) -> Listing:
    """NetworkX's adjacency lists, Gephi's in CSV, and `vertex: neighbours`."""
    vertices = Collector()
    table = Table(source)
    if _is_multiline(table.sample):
        return _read_multiline(source, table.rows())
    colon = ":" if all(row.cells[0].endswith(":") for row in table.sample) else ""
    rows = table.rows()
    if source.options.header:
        next(rows, None)
    for line, _, (name, *neighbours) in rows:
        if not (name := name.removesuffix(colon)):
            raise fault(line, "the first cell names no vertex")
        vertices.vertex(name)
        for neighbour in filter(None, neighbours):
            vertices.link(name, neighbour)
    return merge_typography(source, vertices.listing())


def _is_multiline(rows: list[Row]) -> bool:
    """NetworkX's other form: a vertex and its degree, then that many lines of one neighbour."""
    due = neighbours = 0
    for _, _, (_, *rest) in rows:
        if due and not rest:
            due, neighbours = due - 1, neighbours + 1
        elif not due and len(rest) == 1 and _DEGREE.fullmatch(rest[0]):
            due = int(rest[0])
        else:
            return False
    # `0 1` above `1` is a single edge in the one-line form.
    return neighbours > 0 and len(rows) > 2


def _read_multiline(source: Source, rows: Iterator[Row]) -> Listing:
    vertices = Collector()
    for line, _, (name, *rest) in rows:
        if len(rest) != 1 or not _DEGREE.fullmatch(rest[0]):
            raise fault(line, "expected a vertex and its degree")
        vertices.vertex(name)
        below = list(islice(rows, int(rest[0])))
        if len(below) < int(rest[0]):
            raise cut_short(source, int(rest[0]), len(below), f"neighbours of {shown(name)}")
        for row in below:
            vertices.link(name, row.cells[0])
    return merge_typography(source, vertices.listing())


def read_lgl(source: Source) -> Listing:
    """igraph's LGL: `# vertex`, then a line for each neighbour, perhaps with a weight."""
    vertices, name = Collector(), None
    for number, line in source.lines():
        first, *rest = line.split()
        if first == "#" and len(rest) == 1:
            vertices.vertex(name := rest[0])
        elif name is None or len(rest) > 1:
            raise fault(number, f"expected `# vertex` or a neighbour, but found {shown(line)}")
        else:
            vertices.link(name, first)
            if rest and WEIGHTED not in source.notes:
                source.notes.append(WEIGHTED)
    return vertices.listing()
