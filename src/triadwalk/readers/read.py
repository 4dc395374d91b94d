"""Reading a network file of any known format."""

import os
import warnings
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

import numpy as np

from triadwalk.errors import TriadwalkError
from triadwalk.graph import Graph
from triadwalk.readers.formats import (
    BINARY,
    FORMATS,
    WITH_MEMBERS,
    WITHOUT_LINES,
    detect_format,
    reader_of,
    recognise,
)
from triadwalk.readers.listing import Listing, warn_of_lookalikes
from triadwalk.readers.source import Options, ReadingWarning, Source
from triadwalk.readers.unpack import load
from triadwalk.support.text import counted


@dataclass(frozen=True)
class Reading:
    """A graph, and an account of how it came from its file.

    `records` counts the pairs that the file lists: the graph's edges, `loops` and `duplicates`.
    `bipartite` says that the file has two sides, so that clustering is 0 by construction.
    """

    graph: Graph
    format: str
    records: int
    loops: int
    duplicates: int
    bipartite: bool
    notes: tuple[str, ...]


def read_graph(path: str | Path, **options: Any) -> Graph:
    """Read a network file as a simple undirected graph, whose vertex names are text.

    Loops are dropped, repeated pairs merged, and directions and weights ignored. The file may be
    compressed, or in an archive. What may be amiss, such as names that differ only in case, is
    issued as a `ReadingWarning`. `read_network` also says what was done.

    A malformed or ambiguous file raises `TriadwalkError`, which names the line or the option:

    format      one of `triadwalk.readers.formats.FORMATS`
    columns     the two columns of an edge list, by name or by number from 1
    header      whether a table's first row names its columns
    delimiter   the character between a table's cells; " " is any run of blanks
    encoding    the text encoding
    member      the file in an archive, the sheet in a workbook, a variable, or a project's network
    comments    the characters that start a comment line in a table; "" for none
    skip        how many lines to skip at the top
    bipartite   whether a table's two sides are different sets of vertices
    missing     the words that stand for a missing vertex, such as "NA,-"; "" for none
    weight      the column in which 0 means no edge, or "none" to read every row as an edge
    """
    listing, _, source = _read(path, options)
    for warning in source.warnings:
        warnings.warn(f"{path}: {warning}", ReadingWarning, stacklevel=2)
    return _graph_of(listing)


def read_network(path: str | Path, **options: Any) -> Reading:
    """Read as `read_graph` does, and return what was done, and any warnings, as notes."""
    listing, key, source = _read(path, options)
    graph = _graph_of(listing)
    records = len(listing.pairs)
    loops = int(np.count_nonzero(listing.pairs[:, 0] == listing.pairs[:, 1]))
    duplicates = records - loops - graph.n_edges
    notes = [f"Read as {FORMATS[key].title}, with {counted(records, 'pair')}."]
    notes += [note for note in source.notes if note not in source.warnings]
    if loops:
        notes.append(f"Dropped {counted(loops, 'loop')}.")
    if duplicates:
        notes.append(f"Merged {counted(duplicates, 'duplicate')} (repeated or reversed pairs).")
    bipartite = listing.bipartite or _has_two_sides(listing)
    if bipartite:
        notes.append("The network is bipartite, so its clustering is 0 by construction.")
    notes += reversed(source.warnings)
    return Reading(graph, key, records, loops, duplicates, bipartite, tuple(notes))


def _read(path: str | Path, given: dict[str, Any]) -> tuple[Listing, str, Source]:
    if not isinstance(path, str | os.PathLike) or "\0" in str(path):
        raise TriadwalkError(f"expected the path of a file, not {path!r:.60}")
    options = _checked(given)
    try:
        source = load(Path(path), options)
        key = options.format or recognise("", source.data[:20])
        if key not in BINARY:
            source.decode()
            key = options.format or detect_format(source)
        if source.options.member is not None and key not in WITH_MEMBERS:
            raise TriadwalkError(
                f"--member {options.member!r} needs an archive or a workbook with it"
            )
        if key not in WITHOUT_LINES:
            source.check_line_lengths()
        listing = reader_of(key)(source)
        if not listing.names:
            raise TriadwalkError("the file holds no vertices")
        warn_of_lookalikes(source, listing.names)
    except TriadwalkError as error:
        raise TriadwalkError(f"{path}: {error}") from None
    except MemoryError:
        raise TriadwalkError(f"{path}: there is not enough memory to read it") from None
    source.data = b""  # Building the graph can use the memory.
    return listing, key, source


def _checked(given: dict[str, Any]) -> Options:
    known = [field.name for field in fields(Options)]
    if unknown := sorted(given.keys() - known):
        raise TriadwalkError(f"unknown option {unknown[0]!r}; the options are {', '.join(known)}")
    options = Options(**given)
    if options.format is not None and options.format not in FORMATS:
        raise TriadwalkError(f"unknown format {options.format!r}; use one of {', '.join(FORMATS)}")
    return options


def _graph_of(listing: Listing) -> Graph:
    return Graph.from_edges(len(listing.names), listing.pairs, listing.names)


def _has_two_sides(listing: Listing) -> bool:
    """Whether no vertex is listed both first and second in a pair."""
    is_first = np.zeros(len(listing.names), dtype=bool)
    is_first[listing.pairs[:, 0]] = True
    return len(listing.pairs) > 1 and not is_first[listing.pairs[:, 1]].any()
