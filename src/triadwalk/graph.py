"""A simple undirected graph on the vertices 0 to n − 1."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from triadwalk.errors import TriadwalkError

if TYPE_CHECKING:
    import networkx as nx


@dataclass(frozen=True, eq=False, repr=False)
class Graph:
    """`edges` has a row (u, v) with u < v for each edge. Build one with `from_edges`."""

    n_vertices: int
    edges: NDArray[np.int32]
    names: Sequence[Hashable] | None = None

    @classmethod
    def from_edges(cls, n: int, pairs: ArrayLike, names: Sequence[Hashable] | None = None) -> Graph:
        """Drop loops, merge repeated pairs in either direction, and sort the rest."""
        ends = np.asarray(pairs, dtype=np.int64).reshape(-1, 2)
        if ends.size and not 0 <= ends.min() <= ends.max() < n:
            raise TriadwalkError(f"vertices must be numbered 0 to {n - 1}")
        low, high = ends.min(axis=1), ends.max(axis=1)
        keys = np.unique((low * n + high)[low != high])
        return cls(n, np.column_stack(np.divmod(keys, max(n, 1))).astype(np.int32), names)

    @property
    def n_edges(self) -> int:
        return len(self.edges)

    @cached_property
    def degrees(self) -> NDArray[np.int64]:
        return np.bincount(self.edges.ravel(), minlength=self.n_vertices)

    def to_networkx(self) -> nx.Graph:
        import networkx as nx

        names = range(self.n_vertices) if self.names is None else self.names
        graph = nx.Graph()
        graph.add_nodes_from(names)
        graph.add_edges_from((names[u], names[v]) for u, v in self.edges.tolist())
        return graph


GraphLike: TypeAlias = "Graph | nx.Graph"


def as_graph(graph: GraphLike) -> Graph:
    if isinstance(graph, Graph):
        return graph
    names = list(graph)
    number = {name: i for i, name in enumerate(names)}
    return Graph.from_edges(len(names), [(number[u], number[v]) for u, v in graph.edges()], names)
