"""Formats in which a line is a vertex and any number of its neighbours."""

import re

from triadwalk.readers.listing import Collector, Listing
from triadwalk.readers.source import Source, fault, shown
from triadwalk.readers.table import Table


def read_sif(source: Source) -> Listing:
    """Cytoscape's `source relation target...`. With a tab anywhere, spaces belong to names."""
    separator = re.compile(" *\t[ \t]*" if b"\t" in source.data else " +")
    vertices = Collector()
    for number, line in source.lines():
        name, *rest = separator.split(line)
        if len(rest) == 1:
            raise fault(number, f"{shown(line)} has a relation but no target")
        vertices.vertex(name)
        for neighbour in rest[1:]:
            vertices.link(name, neighbour)
    source.notes.append("The kinds of relation, and their directions, were ignored.")
    return vertices.listing()


def read_adjacency_lists(source: Source) -> Listing:
    """NetworkX's adjacency lists, and Gephi's in CSV."""
    vertices = Collector()
    rows = Table(source).rows()
    if source.options.header:
        next(rows, None)
    for line, _, (name, *neighbours) in rows:
        if not name:
            raise fault(line, "the first cell names no vertex")
        vertices.vertex(name)
        for neighbour in filter(None, neighbours):
            vertices.link(name, neighbour)
    return vertices.listing()
