"""Reading a network file of any known format."""

from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

import numpy as np

from triadwalk.errors import TriadwalkError
from triadwalk.graph import Graph
from triadwalk.readers.formats import FORMATS, detect_format, reader_of
from triadwalk.readers.listing import Listing
from triadwalk.readers.lookalikes import lookalike_notes, placeholder_notes
from triadwalk.readers.source import Options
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
    compressed, or in an archive. `read_network` also says what was done.

    A malformed or ambiguous file raises `TriadwalkError`, which names the line or the option:

    format      one of `triadwalk.readers.formats.FORMATS`
    columns     the two columns of an edge list, by name or by number from 1
    header      whether a table's first row names its columns
    delimiter   the character between a table's cells; " " is any run of blanks
    encoding    the text encoding
    member      the file in an archive, the sheet in a workbook, or a Pajek project's network
    comments    the characters that start a comment line in a table; "" for none
    skip        how many lines to skip at the top
    bipartite   whether a table's two sides are different sets of vertices
    """
    return _graph_of(_read(path, options)[0])


def read_network(path: str | Path, **options: Any) -> Reading:
    """Read as `read_graph` does, and keep an account of what was done."""
    listing, key, notes = _read(path, options)
    graph = _graph_of(listing)
    records = len(listing.pairs)
    loops = int(np.count_nonzero(listing.pairs[:, 0] == listing.pairs[:, 1]))
    duplicates = records - loops - graph.n_edges
    notes = [f"Read as {FORMATS[key].title}, with {counted(records, 'pair')}.", *notes]
    if loops:
        notes.append(f"Dropped {counted(loops, 'loop')}.")
    if duplicates:
        notes.append(f"Merged {counted(duplicates, 'duplicate')} (repeated or reversed pairs).")
    bipartite = listing.bipartite or _has_two_sides(listing)
    if bipartite:
        notes.append("The network is bipartite, so its clustering is 0 by construction.")
    notes += lookalike_notes(listing.names)
    if key in ("edgelist", "sif", "cytoscape"):  # Only a table has cells that can be missing.
        notes += placeholder_notes(listing.names)
    return Reading(graph, key, records, loops, duplicates, bipartite, tuple(dict.fromkeys(notes)))


def _read(path: str | Path, given: dict[str, Any]) -> tuple[Listing, str, list[str]]:
    options = _checked(given)
    try:
        source = load(Path(path), options)
        key = options.format or detect_format(source)
        listing = reader_of(key)(source)
        if not listing.names:
            raise TriadwalkError("the file holds no vertices")
    except TriadwalkError as error:
        raise TriadwalkError(f"{path}: {error}") from None
    return listing, key, source.notes


def _checked(given: dict[str, Any]) -> Options:
    known = [field.name for field in fields(Options)]
    for name in given.keys() - known:
        raise TriadwalkError(f"unknown option {name!r}; the options are {', '.join(known)}")
    options = Options(**given)
    if options.format is not None and options.format not in FORMATS:
        raise TriadwalkError(f"unknown format {options.format!r}; use one of {', '.join(FORMATS)}")
    if options.skip is not None and not 0 <= options.skip < 2**31:
        raise TriadwalkError(f"skip must be a number of lines, not {options.skip!r}")
    return options


def _graph_of(listing: Listing) -> Graph:
    return Graph.from_edges(len(listing.names), listing.pairs, listing.names)


def _has_two_sides(listing: Listing) -> bool:
    """Whether no vertex is listed both first and second in a pair."""
    is_first = np.zeros(len(listing.names), dtype=bool)
    is_first[listing.pairs[:, 0]] = True
    return len(listing.pairs) > 1 and not is_first[listing.pairs[:, 1]].any()
