"""Adjacency lists: a vertex and its neighbours, on one line or on several."""

import re
from collections.abc import Iterator
from itertools import islice

from triadwalk.readers.formats import NETWORKX_LISTS
from triadwalk.readers.listing import WEIGHTED, Collector, Listing, cut_short
from triadwalk.readers.lookalikes import merge_typography
from triadwalk.readers.source import Source, fault, shown
from triadwalk.readers.table import Row, Table

_DEGREE = re.compile("[0-9]{1,9}")


def read_adjacency_lists(source: Source) -> Listing:
    """NetworkX's adjacency lists, Gephi's in CSV, and `vertex: neighbours`."""
    vertices, table = Collector(), Table(source)
    colon = ":" if all(row.cells[0].endswith(":") for row in table.sample) else ""
    rows = islice(table.rows(), bool(source.options.header), None)
    lists = 0
    for line, _, (name, *neighbours) in (
        _joined(source, rows) if _is_multiline(table.sample) else rows
    ):
        if not (name := name.removesuffix(colon)):
            raise fault(line, "the first cell names no vertex")
        vertices.vertex(name)
        lists += 1
        for neighbour in filter(None, neighbours):
            vertices.link(name, neighbour)
    is_networkx = not source.options.format and re.match(NETWORKX_LISTS.encode(), source.data)
    if is_networkx and lists != len(vertices.numbers):
        raise fault(
            source.last_line,
            "NetworkX writes one list for each vertex, so the file is cut short or its names hold "
            "the delimiter; give --delimiter, or --format adjlist to read it as it is",
        )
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


def _joined(source: Source, rows: Iterator[Row]) -> Iterator[Row]:
    """Put each vertex's neighbours on its own row."""
    for row in rows:
        name, *rest = row.cells
        if len(rest) != 1 or not _DEGREE.fullmatch(rest[0]):
            raise fault(row.line, "expected a vertex and its degree")
        neighbours = [below.cells[0] for below in islice(rows, int(rest[0]))]
        if len(neighbours) < int(rest[0]):
            raise cut_short(source, int(rest[0]), len(neighbours), f"neighbours of {shown(name)}")
        yield row._replace(cells=[name, *neighbours])


def read_lgl(source: Source) -> Listing:
    """igraph's LGL: `# vertex`, then a line for each neighbour, perhaps with a weight."""
    vertices, name = Collector(), None
    for number, line in source.lines():
        first, *rest = re.split(r"[ \t]+", line)
        if first == "#" and len(rest) == 1:
            vertices.vertex(name := rest[0])
        elif name is None or len(rest) > 1:
            raise fault(number, f"expected `# vertex` or a neighbour, but found {shown(line)}")
        else:
            vertices.link(name, first)
            if rest and WEIGHTED not in source.notes:
                source.notes.append(WEIGHTED)
    return vertices.listing()
