"""Writing a graph in the format that its file's name asks for."""

import bz2
import gzip
import html
import json
import lzma
import os
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import IO, Any

import numpy as np

from triadwalk.errors import TriadwalkError
from triadwalk.graph import Graph, GraphLike, as_graph
from triadwalk.readers.cells import PLACEHOLDERS, WHOLE_AS_FLOAT
from triadwalk.readers.declarations import ISOLATED
from triadwalk.readers.formats import detect_format, reader_of
from triadwalk.readers.listing import as_typed
from triadwalk.readers.source import Options, Source
from triadwalk.readers.sparse_matrices import NAMED
from triadwalk.readers.table import BANNERS, MISSING, TOTAL
from triadwalk.support.files import replacing
from triadwalk.writers.rows import Rows

# The characters that no format can hold, and those that a table or XML cannot.
_NOT_TEXT = "\0\ud800-\udfff"
_CONTROLS = "\0-\x1f\ufeff"
_NOT_XML = "\x01-\x08\x0b\x0c\x0e-\x1f\ufeff\ufffe\uffff"
_MARKERS = sorted((MISSING | PLACEHOLDERS) - {""})
_DOUBTFUL = re.compile("|".join([*map(re.escape, _MARKERS), WHOLE_AS_FLOAT.pattern, TOTAL.pattern]))
_DOUBTFUL_LINE = re.compile(f"\n(?:{_DOUBTFUL.pattern})\n")
_TRIAL_ROWS = 600
# The fastest levels. gzip is given no name or time, so that one graph always gives the same bytes.
COMPRESSORS: dict[str, Callable[[IO[bytes]], Any]] = {
    ".gz": lambda file: gzip.GzipFile("", "wb", compresslevel=1, fileobj=file, mtime=0),
    ".bz2": lambda file: bz2.open(file, "wb", compresslevel=1),  # noqa: SIM115
    ".xz": lambda file: lzma.open(file, "wb", preset=0),  # noqa: SIM115
}


def write_graph(graph: GraphLike, path: str | Path, overwrite: bool = False) -> None:
    """Write a graph, whole or not at all, so that `read_graph` gives its vertices and edges back.

    The suffix chooses the format: .txt or .edges (an edge list), .csv, .tsv, .graphml, .gml or
    .mtx, each perhaps followed by .gz, .bz2 or .xz. An existing file is an error unless
    `overwrite` is set.
    """
    graph = as_graph(graph)
    check_target(path, overwrite)
    suffix, compression = _suffixes(path)
    try:
        with replacing(path) as scratch:
            with (
                scratch.open("wb") as file,
                COMPRESSORS.get(compression, nullcontext)(file) as stream,
            ):
                stream.writelines(WRITERS[suffix](graph))
            check_target(path, overwrite)  # A large graph takes long enough for one to appear.
    except OSError as error:
        raise TriadwalkError(f"cannot write {path}: {error.strerror}") from None


def check_target(path: str | Path, overwrite: bool = False) -> None:
    """Refuse a path that `write_graph` would refuse, before time is spent on making the graph."""
    if _suffixes(path)[0] not in WRITERS:
        raise TriadwalkError(
            f"cannot tell what to write from the name {str(path)!r}; end it in "
            f"{', '.join(filter(None, WRITERS))}, and then perhaps {', '.join(COMPRESSORS)}"
        )
    if Path(path).exists() and not Path(path).is_file():
        raise TriadwalkError(f"{path} is not an ordinary file; name a file to write")
    if os.path.lexists(path) and not overwrite:
        raise TriadwalkError(f"{path} exists; to replace it, give --force (overwrite=True)")


def _suffixes(path: str | Path) -> tuple[str, str]:
    """Return the suffixes of the format and of the compression."""
    name = Path(Path(path).name.lower())
    if name.suffix in COMPRESSORS:
        return Path(name.stem).suffix, name.suffix
    return name.suffix, ""


def _names_of(graph: Graph, forbidden: str = "", in_table: bool = False) -> list[str] | None:
    """Return the names as text. `forbidden` lists characters that the format cannot hold."""
    if graph.names is None:
        return None
    names = list(map(str, graph.names))
    if len(names) != graph.n_vertices:  # The list was edited, and the kernel would read past it.
        raise TriadwalkError(
            f"{graph.n_vertices:,} vertices need as many names, not {len(names):,}"
        )
    # One search of all the names is many times quicker than a search of each.
    joined = "".join(names)
    if found := re.search(f"[{_NOT_TEXT}{forbidden}]", joined):
        raise _refusal(next(name for name in names if found[0] in name))
    as_read = names if joined.isascii() else [unicodedata.normalize("NFC", name) for name in names]
    if in_table:  # Readers trim cells, skip empty ones, and look past typography.
        may_be_trimmed = " " in joined or "" in names
        if may_be_trimmed and (odd := [n for n in names if not n or n != n.strip(" ")]):
            raise _refusal(odd[0])
        as_read = as_read if joined.isascii() else list(map(as_typed, as_read))
    if len(set(as_read)) < len(names):
        name, count = Counter(as_read).most_common(1)[0]
        raise TriadwalkError(f"{count} vertices would be read back with the one name {name!r}")
    return names


def _refusal(name: str) -> TriadwalkError:
    return TriadwalkError(f"this format cannot hold the name {name!r}; .gml holds any text")


def edge_list(graph: Graph) -> Iterator[bytes]:
    """Bare pairs, which every program reads. Comments come first only if something needs them."""
    names = _names_of(graph, _CONTROLS, in_table=True)
    delimiter = "\t" if names and " " in "".join(names) else " "
    rows, template = Rows(_quoted(names, delimiter)), f"{{name}}{delimiter}{{name}}\n"
    isolated = _isolated(graph)
    if names:
        trial = _telling_rows(graph)
        top = b"".join(rows.fill(template, trial))
        expected = [names[v] for v in trial.ravel()]
        if len(isolated) or _has_doubtful(names) or _read_back(top) != expected:
            yield BANNERS[delimiter]
    if len(isolated):
        yield from Rows(names).fill(ISOLATED + "{name}\n", isolated)
    yield from rows.fill(template, graph.edges)


def delimited(graph: Graph, delimiter: str) -> Iterator[bytes]:
    """A header, the edges, and then a row with no target for each vertex without edges."""
    names = _names_of(graph, _CONTROLS, in_table=True)
    cells = _quoted(names, delimiter)
    if names and cells and _has_doubtful(names):
        cells = [f'"{cell}"' if _DOUBTFUL.fullmatch(cell) else cell for cell in cells]
    rows = Rows(cells)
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


def _has_doubtful(names: list[str]) -> bool:
    """Whether a name could be read as a missing value, a total or a whole number."""
    return bool(_DOUBTFUL_LINE.search("\n".join(["", *names, ""])))


def _isolated(graph: Graph) -> np.ndarray:
    return np.flatnonzero(graph.degrees == 0)[:, np.newaxis]


def _quoted(names: list[str] | None, delimiter: str) -> list[str] | None:
    if not names or not re.search(f'[#%"{{{delimiter}]', "".join(names)):
        return names
    needs_quotes = re.compile(rf'\A[#%]|["{{{delimiter}]').search
    return ['"' + n.replace('"', '""') + '"' if needs_quotes(n) else n for n in names]


def _read_back(data: bytes) -> list[str] | None:
    """Return the ends as the reader, with nothing to go by but these rows, would take them."""
    source = Source("", data, Options())
    try:
        listing = reader_of(detect_format(source))(source)
    except TriadwalkError:
        return None
    return [listing.names[v] for v in listing.pairs.ravel().tolist()]


def graphml(graph: Graph) -> Iterator[bytes]:
    names = _names_of(graph, _NOT_XML)
    rows = Rows(names and [_as_entities(html.escape(name)) for name in names])
    yield (
        b'<?xml version="1.0" encoding="UTF-8"?>\n'
        b'<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n'
    )
    node = '<node id="{name}"/>\n'
    if names:  # igraph takes names from here, and garbles an & in an id.
        yield b'<key id="name" for="node" attr.name="name" attr.type="string"/>\n'
        node = '<node id="{name}"><data key="name">{name}</data></node>\n'
    yield b'<graph edgedefault="undirected">\n'
    yield from rows.fill(node, _vertices(graph, 2))
    yield from rows.fill('<edge source="{name}" target="{name}"/>\n', graph.edges)
    yield b"</graph>\n</graphml>\n"


def gml(graph: Graph) -> Iterator[bytes]:
    """Every node has a label, because NetworkX needs one."""
    names = _names_of(graph)
    labels = names and [name.replace("&", "&amp;").replace('"', "&quot;") for name in names]
    rows = Rows(
        labels and [_as_entities(x).encode("ascii", "xmlcharrefreplace").decode() for x in labels]
    )
    yield b"graph [\ndirected 0\n"
    yield from rows.fill('node [ id {number} label "{name}" ]\n', _vertices(graph, 2))
    yield from rows.fill("edge [ source {number} target {number} ]\n", graph.edges)
    yield b"]\n"


def matrix_market(graph: Graph) -> Iterator[bytes]:
    """The lower triangle, numbered from 1. Names go in comments, which other programs skip."""
    names = _names_of(graph)
    rows = Rows(names and [json.dumps(name) for name in names], first_number=1)
    yield b"%%MatrixMarket matrix coordinate pattern symmetric\n"
    if names:
        yield from rows.fill(NAMED + "{name}\n", _vertices(graph, 1))
    yield f"{graph.n_vertices} {graph.n_vertices} {graph.n_edges}\n".encode()
    yield from rows.fill("{number} {number}\n", graph.edges[:, ::-1])


def _vertices(graph: Graph, columns: int) -> np.ndarray:
    numbers = np.arange(graph.n_vertices, dtype=np.int32)
    return np.broadcast_to(numbers[:, np.newaxis], (graph.n_vertices, columns))


def _as_entities(name: str) -> str:
    """Spell out control characters, which a parser would turn into spaces or line ends."""
    return name if name.isprintable() else name.translate({c: f"&#{c};" for c in range(32)})


WRITERS: dict[str, Callable[[Graph], Iterator[bytes]]] = {
    **dict.fromkeys(["", ".txt", ".edges", ".edgelist", ".el", ".ncol"], edge_list),
    ".csv": partial(delimited, delimiter=","),
    ".tsv": partial(delimited, delimiter="\t"),
    ".graphml": graphml,
    ".gml": gml,
    ".mtx": matrix_market,
}
