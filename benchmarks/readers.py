"""Reading and writing files."""

import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import igraph
import networkit
import numpy as np

from benchmarks.harness import Row, best_time, require_agreement, versus
from triadwalk import Graph, eta_graph, read_graph, write_graph

EDGES = 2_000_000
OTHER_EDGES = 300_000
io = networkit.graphio

READERS: dict[str, dict[str, Callable[[str], Any]]] = {
    "numbers.txt": {
        "igraph": partial(igraph.Graph.Read_Edgelist, directed=False),
        "NetworKit": io.EdgeListReader(" ", 0).read,
    },
    "names.txt": {
        "igraph": partial(igraph.Graph.Read_Ncol, directed=False, weights=False),
        "NetworKit": io.EdgeListReader(" ", 0, continuous=False).read,
    },
    "g.graphml": {"igraph": igraph.Graph.Read_GraphML},
    "g.gml": {"igraph": igraph.Graph.Read_GML},
    "g.mtx": {"NetworKit": io.MTXGraphReader().read},
    "g.net": {"igraph": igraph.Graph.Read_Pajek},
    "g.graph": {"NetworKit": io.METISGraphReader().read},
}


def shuffled_graph(edges: int) -> Graph:
    """An η graph whose numbering and order of rows say nothing, as in a file of real data."""
    graph, random = eta_graph(edges // 3, 2, 1, seed=1), np.random.default_rng(1)
    numbers = random.permutation(graph.n_vertices)
    return Graph(graph.n_vertices, np.sort(numbers[random.permutation(graph.edges)], axis=1))


def with_names(graph: Graph) -> Graph:
    """Give names of 5 to 17 characters."""
    stems = ["user", "gene_", "Q", "author-name."]
    return Graph(
        graph.n_vertices,
        graph.edges,
        [f"{stems[v % 4]}{v + 999:x}" for v in range(graph.n_vertices)],
    )


def sorted_degrees(graph: Any) -> list[int]:
    if isinstance(graph, networkit.Graph):
        return sorted(map(graph.degree, graph.iterNodes()))
    return sorted(graph.degrees.tolist() if isinstance(graph, Graph) else graph.degree())


def reading(work: str, path: Path, graph: Graph) -> Row:
    read_graph(path)
    ours = best_time(partial(read_graph, path), budget=2)
    peers = {name: best_time(partial(read, str(path))) for name, read in READERS[path.name].items()}
    expected = sorted_degrees(graph)
    for name, timing in {"triadwalk": ours, **peers}.items():
        require_agreement(sorted_degrees(timing.result) == expected, f"{work}, by {name}")
    return versus(f"`read_graph`, {work}, {graph.n_edges:,} edges", ours, peers)


def writing(work: str, path: Path, graph: Graph, writers: dict[str, Callable[[str], Any]]) -> Row:
    theirs = path.with_stem("peer")
    peers = {name: best_time(partial(write, str(theirs))) for name, write in writers.items()}
    write_graph(graph, path, overwrite=True)
    ours = best_time(partial(write_graph, graph, path, overwrite=True))
    for written in (path, theirs):
        require_agreement(sorted_degrees(read_graph(written)) == sorted_degrees(graph), work)
    return versus(f"`write_graph`, {work}, {graph.n_edges:,} edges", ours, peers)


def edge_lists(folder: Path) -> Iterator[Row]:
    graph = shuffled_graph(EDGES)
    write_graph(graph, folder / "numbers.txt")
    yield reading("numeric names", folder / "numbers.txt", graph)
    write_graph(with_names(graph), folder / "names.txt")
    yield reading("text names", folder / "names.txt", graph)


def other_formats(folder: Path) -> Iterator[Row]:
    graph = shuffled_graph(OTHER_EDGES)
    named = with_names(graph)
    theirs = igraph.Graph(graph.n_vertices, graph.edges.tolist())
    theirs_named = theirs.copy()
    theirs_named.vs["name"] = named.names
    kit = networkit.Graph(graph.n_vertices)
    kit.addEdges(tuple(np.ascontiguousarray(graph.edges.T, np.uint64)))
    plain = {
        "igraph": theirs.write_edgelist,
        "NetworKit": partial(io.EdgeListWriter(" ", 0).write, kit),
    }
    yield writing("edge list", folder / "g.txt", graph, plain)
    ncol = {"igraph": partial(theirs_named.write_ncol, weights=None)}
    yield writing("edge list, text names", folder / "g.txt", named, ncol)
    yield writing("GraphML", folder / "g.graphml", graph, {"igraph": theirs.write_graphml})
    gml = {"igraph": theirs.write_gml, "NetworKit": partial(io.GMLGraphWriter().write, kit)}
    yield writing("GML", folder / "g.gml", graph, gml)

    # Each file is the peer's own, where it writes the format.
    theirs.write_graphml(str(folder / "g.graphml"))
    theirs.write_gml(str(folder / "g.gml"))
    theirs.write_pajek(str(folder / "g.net"))
    io.METISGraphWriter().write(kit, str(folder / "g.graph"))
    write_graph(graph, folder / "g.mtx")
    titles = {
        "graphml": "GraphML",
        "gml": "GML",
        "mtx": "Matrix Market",
        "net": "Pajek",
        "graph": "METIS",
    }
    for suffix, title in titles.items():
        yield reading(title, folder / f"g.{suffix}", graph)


def run() -> Iterator[Row]:
    networkit.setNumberOfThreads(1)
    with tempfile.TemporaryDirectory() as folder:
        yield from edge_lists(Path(folder))
        yield from other_formats(Path(folder))
