"""Edge lists, CSV and TSV."""

import re
from collections.abc import Iterator

import numpy as np

from triadwalk.errors import TriadwalkError
from triadwalk.graph import Graph
from triadwalk.readers.declarations import ISOLATED
from triadwalk.readers.formats import detect_format, reader_of
from triadwalk.readers.source import Options, Source
from triadwalk.readers.table import MARKS
from triadwalk.writers.names import names_of
from triadwalk.writers.rows import Rows

_CONTROLS = "\0-\x1f\ufeff"
_TRIAL_ROWS = 600


def edge_list(graph: Graph) -> Iterator[bytes]:
    """Bare pairs, which every program reads. Comments come first only if something needs them."""
    names = names_of(graph, _CONTROLS, in_table=True)
    delimiter = "\t" if names and " " in "".join(names) else " "
    rows, template = Rows(_quoted(names, delimiter)), f"{{name}}{delimiter}{{name}}\n"
    isolated = _isolated(graph)
    if names:
        trial = _telling_rows(graph)
        top = b"".join(rows.fill(template, trial))
        expected = [names[v] for v in trial.ravel()]
        if len(isolated) or _read_back(top) != expected:
            yield MARKS[delimiter]
    yield from Rows(names).fill(ISOLATED + "{name}\n", isolated) if len(isolated) else ()
    yield from rows.fill(template, graph.edges)


def delimited(graph: Graph, delimiter: str) -> Iterator[bytes]:
    """A header, the edges, and then a row with no target for each vertex without edges."""
    names = names_of(graph, _CONTROLS, in_table=True)
    rows = Rows(_quoted(names, delimiter))
    # An edge between vertices named as the headings would be taken for a repeat of them.
    headings = ("Source", "Target") if names and "source" in names else ("source", "target")
    yield f"{delimiter.join(headings)}\n".encode()
    yield from rows.fill(f"{{name}}{delimiter}{{name}}\n", graph.edges)
    yield from rows.fill(f"{{name}}{delimiter}\n", _isolated(graph))


def _telling_rows(graph: Graph) -> np.ndarray:
    """The rows by which a reader judges the file: the top, and one that repeats a first name."""
    top, rest = graph.edges[:_TRIAL_ROWS], graph.edges[_TRIAL_ROWS:]
    repeats = np.flatnonzero(np.isin(rest.ravel(), top[:1], kind="sort"))
    return np.concatenate([top, rest[repeats[:1] // 2]])


def _isolated(graph: Graph) -> np.ndarray:
    return np.flatnonzero(graph.degrees == 0)[:, np.newaxis]


def _quoted(names: list[str] | None, delimiter: str) -> list[str] | None:
    if not names or not re.search(f'[#%"{{{delimiter}]', "".join(names)):
        return names
    needs_quotes = re.compile(rf'\A[#%]|["{{{delimiter}]').search
    return ['"' + n.replace('"', '""') + '"' if needs_quotes(n) else n for n in names]


def _read_back(data: bytes) -> list[str] | None:
    """Return the ends as the reader, with nothing to go by but these rows, would take them."""
    source = Source("", data, Options(), [])
    try:
        listing = reader_of(detect_format(source))(source)
    except TriadwalkError:
        return None
    return [listing.names[v] for v in listing.pairs.ravel().tolist()]
