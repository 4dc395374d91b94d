"""A vertex and then its neighbours: plain adjacency lists, LGL, Cytoscape's SIF and METIS."""

import re
from collections.abc import Iterator
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from triadwalk.kernels.edge_lists import pair_keys, sort_keys
from triadwalk.readers.formats import NETWORKX_LISTS
from triadwalk.readers.headings import headed_ends
from triadwalk.readers.listing import Collector, Listing, Numerals, merge_typography
from triadwalk.readers.scan import parse_numerals
from triadwalk.readers.source import WEIGHTED, Source, fault, shown, whole_number
from triadwalk.readers.table import Row, table_of

_DEGREE = re.compile("[0-9]{1,9}")
_RELATION_HEADING = re.compile("(?i)interaction|relation|type")
_ELSE = "if this is not METIS, give --format"


def read_adjacency_lists(source: Source) -> Listing:
    """NetworkX's adjacency lists, Gephi's in CSV, and `vertex: neighbours`."""
    vertices, table = Collector(), table_of(source)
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
            raise source.cut_short(int(rest[0]), len(neighbours), f"neighbours of {shown(name)}")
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
            if rest:
                source.note(WEIGHTED)
    return vertices.listing()


def read_sif(source: Source) -> Listing:
    """Cytoscape's `source relation target...`. With a tab anywhere, spaces belong to names."""
    separator = re.compile(" *\t[ \t]*" if b"\t" in source.data else " +")
    vertices = Collector()
    for number, line in islice(source.lines(), _has_sif_header(source, separator), None):
        name, *rest = separator.split(line)
        if len(rest) == 1:
            raise fault(number, f"{shown(line)} has a relation but no target")
        vertices.vertex(name)
        for neighbour in rest[1:]:
            vertices.link(name, neighbour)
    source.note("The kinds of relation, and their directions, were ignored.")
    return merge_typography(source, vertices.listing())


def _has_sif_header(source: Source, separator: re.Pattern[str]) -> bool:
    """SIF has none, but Pathway Commons and many scripts write one."""
    rows = (separator.split(line) for _, line in source.lines())
    top, has_header = next(rows, []), source.options.header
    if has_header is None:
        is_headed = headed_ends(top) == (0, 2) and _RELATION_HEADING.search(top[1]) is not None
        has_header = is_headed and all(map(set(top).isdisjoint, rows))
    if has_header:
        source.note("Skipped the header.")
    return has_header


def read_metis(source: Source) -> Listing:
    """After a line of counts, line i lists the neighbours of vertex i. A blank line has none."""
    top, text = next(source.lines("%"), (source.last_line, ""))
    n, edges, skipped, step = _metis_counts(source, text, top)
    pairs, lines = _metis_lists(source, top, n, skipped, step)
    loops = int(np.count_nonzero(pairs[:, 0] == pairs[:, 1]))
    # Editors trim the blank lines of the last vertices, so it is the edges that show a cut.
    if 2 * edges not in (len(pairs), len(pairs) + loops, len(pairs) - loops):
        raise source.cut_short(2 * edges, len(pairs), "edge ends")
    is_up = pairs[:, 0] < pairs[:, 1]
    sides = (pairs.compress(side, axis=0) for side in (is_up, ~is_up))
    up, down = (sort_keys(pair_keys(side), n.bit_length()) for side in sides)
    if not np.array_equal(up, down):
        u, v = divmod(int(next(iter(np.setxor1d(up, down)), pair_keys(pairs)[0])), 1 << 32)
        line = lines[min(u, len(lines) - 1)]
        raise fault(line, f"{u + 1} and {v + 1} do not list each other alike; {_ELSE}")
    if skipped or step > 1:
        source.note(WEIGHTED)
    return Listing(Numerals(range(1, n + 1)), pairs)


def _metis_lists(
    source: Source, top: int, n: int, skipped: int, step: int
) -> tuple[NDArray[np.int32], NDArray[np.int64]]:
    """Return the pairs below line `top`, and the line of each vertex."""
    text = np.frombuffer(b"\n" + source.data + b"\n", np.uint8)
    is_word = text > ord(" ")
    spans = (np.flatnonzero(is_word[1:] != is_word[:-1]) + 1).reshape(-1, 2)
    # The words of line i are those from bounds[i - 1] up to bounds[i].
    bounds = np.searchsorted(spans[:, 0], np.flatnonzero(text == ord("\n")))
    firsts, counts = bounds[top:-1], np.diff(bounds)[top:]
    is_comment = (counts > 0) & (text[spans[np.minimum(firsts, len(spans) - 1), 0]] == ord("%"))
    kept = np.flatnonzero(~is_comment)
    firsts, counts, lines = firsts[kept], counts[kept], kept + top + 1
    for extra in np.flatnonzero(counts[n:]):
        raise fault(lines[n + extra], f"more lines than the {n} vertices declared; {_ELSE}")
    degrees, spare = np.divmod(counts[:n] - skipped, step)
    for vertex in np.flatnonzero((degrees < 0) | (spare > 0)):
        raise fault(lines[vertex], "a weight is missing: is the file cut short?")
    vertices = np.repeat(np.arange(len(degrees), dtype=np.int32), degrees)
    starts = firsts[:n] + skipped - step * (np.cumsum(degrees) - degrees)
    spans = spans.take(np.repeat(starts, degrees) + step * np.arange(len(vertices)), axis=0)
    neighbours = np.zeros(len(spans), np.int32)  # What is no number stays 0, which is no vertex.
    parse_numerals(text, spans, neighbours)
    for bad in np.flatnonzero((neighbours < 1) | (neighbours > n)):
        word = text[slice(*spans[bad])].tobytes().decode()
        raise fault(lines[vertices[bad]], f"{shown(word)} is not a vertex from 1 to {n}; {_ELSE}")
    return np.column_stack([vertices, neighbours - 1]), lines


def _metis_counts(source: Source, text: str, line: int) -> tuple[int, int, int, int]:
    """Return the vertices, the edges, the words before the neighbours and the words of each."""
    words = text.split()
    flags = words[2] if len(words) > 2 else "0"
    if not (2 <= len(words) <= 4 and words[0].isdigit() and re.fullmatch("[01]{1,3}", flags)):
        raise fault(line, f"expected METIS's counts, but found {shown(text)}; {_ELSE}")
    sizes, vertex_weights, edge_weights = map(int, flags.zfill(3))
    if vertex_weights and len(words) == 4:
        vertex_weights = whole_number(words[3], line, "the number of vertex weights")
    edges = whole_number(words[1], line, "the number of edges")
    return source.vertex_count(words[0], line), edges, sizes + vertex_weights, 1 + edge_weights
