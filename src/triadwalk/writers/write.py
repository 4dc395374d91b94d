"""Writing a graph in the format that its file's name asks for."""

import bz2
import gzip
import lzma
import os
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import IO, Any

from triadwalk.errors import TriadwalkError
from triadwalk.graph import Graph, GraphLike, as_graph
from triadwalk.support.files import replacing
from triadwalk.writers import markup, tables

WRITERS: dict[str, Callable[[Graph], Iterator[bytes]]] = {
    **dict.fromkeys(["", ".txt", ".edges", ".edgelist", ".el", ".ncol"], tables.edge_list),
    ".csv": partial(tables.delimited, delimiter=","),
    ".tsv": partial(tables.delimited, delimiter="\t"),
    ".graphml": markup.graphml,
    ".gml": markup.gml,
    ".mtx": markup.matrix_market,
}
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
