"""The graphs that benchmarks run on, in our form and in each peer's."""

import sys
from collections.abc import Iterator

import networkit
import numpy as np

from benchmarks.harness import DATASETS
from triadwalk.graph import Graph, trusted_graph
from triadwalk.pipeline.datasets import read_registry
from triadwalk.readers.read import read_graph
from triadwalk.shipped import SHIPPED


def real_networks(*keys: str) -> Iterator[tuple[str, Graph]]:
    registry = read_registry()
    for key in keys:
        name = registry[key].path.rpartition("/")[2]
        copies = [*DATASETS.glob(f"{name}*"), *(SHIPPED / "data/bundled").glob(f"{name}*")]
        if copies:
            yield key, read_graph(copies[0], **registry[key].read)
        else:
            print(f"skipping {key}: {DATASETS / name} is missing", file=sys.stderr)


def fresh(graph: Graph) -> Graph:
    """Return the graph without its cached degrees and lists, so that timings include them."""
    return trusted_graph(graph.n_vertices, graph.edges)


def to_networkit(graph: Graph) -> networkit.Graph:
    converted = networkit.Graph(graph.n_vertices)
    converted.addEdges(tuple(np.ascontiguousarray(graph.edges.T, np.uint64)))
    return converted
