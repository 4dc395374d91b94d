"""GraphML, GML and Matrix Market, which declare every vertex."""

import html
import json
from collections.abc import Iterator

import numpy as np

from triadwalk.graph import Graph
from triadwalk.readers.matrix_market import NAMED
from triadwalk.writers.names import names_of
from triadwalk.writers.rows import Rows

_NOT_XML = "\x01-\x08\x0b\x0c\x0e-\x1f\ufeff\ufffe\uffff"


def graphml(graph: Graph) -> Iterator[bytes]:
    names = names_of(graph, _NOT_XML)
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
    names = names_of(graph)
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
    names = names_of(graph)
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
