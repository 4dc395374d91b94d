"""Cytoscape's two formats."""

import re
from itertools import islice

from triadwalk.readers.headings import likely_ends
from triadwalk.readers.listing import Collector, Listing
from triadwalk.readers.lookalikes import merge_typography
from triadwalk.readers.source import Source, fault, shown
from triadwalk.readers.table import Table

_RELATIONS = "The kinds of relation, and their directions, were ignored."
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
