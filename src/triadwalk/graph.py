"""A simple undirected graph on the vertices 0 to n − 1."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from triadwalk.errors import TriadwalkError
from triadwalk.kernels.checks import MAX_VERTICES, whole_number
from triadwalk.kernels.edge_lists import (
    Adjacency,
    adjacency_of,
    count_degrees,
    distinct_edges,
    pair_keys,
    renumbered_edges,
    sort_keys,
)
from triadwalk.kernels.memory import require_memory

if TYPE_CHECKING:
    import networkx as nx


@dataclass(frozen=True, eq=False, repr=False)
class Graph:
    """An immutable graph. Build one with `from_edges`: the constructor trusts its arguments.

    `edges` has one row (u, v) with u < v for each edge. `from_edges` sorts the rows, and the
    growth models list them as they arose. `names[v]` names vertex v; None means its number does.
    """

    n_vertices: int
    edges: NDArray[np.int32]
    names: Sequence[Hashable] | None = None

    def __post_init__(self) -> None:
        edges = np.ascontiguousarray(self.edges, np.int32).reshape(-1, 2)
        object.__setattr__(self, "edges", _read_only(edges))

    @classmethod
    def from_edges(cls, n: int, pairs: ArrayLike, names: Sequence[Hashable] | None = None) -> Graph:
        """Drop loops, merge repeated pairs in either direction, and sort the rest.

        >>> Graph.from_edges(3, [(2, 1), (1, 2), (0, 0), (0, 1)]).edges.tolist()
        [[0, 1], [1, 2]]
        """
        n = whole_number("the number of vertices", n, 0, MAX_VERTICES)
        if names is not None and len(names) != n:
            raise TriadwalkError(f"{n:,} vertices need as many names, not {len(names):,}")
        ends = _vertex_numbers(pairs, n)
        if ends.shape != (0,) and ends.shape[1:] != (2,):
            raise TriadwalkError(f"pairs must have the shape (k, 2), not {ends.shape}")
        keys = pair_keys(_read_only(ends.reshape(-1, 2)))
        return cls(n, distinct_edges(sort_keys(keys, n.bit_length())), names)

    @property
    def n_edges(self) -> int:
        return len(self.edges)

    @cached_property
    def degrees(self) -> NDArray[np.int64]:
        # Every measure starts here, and none needs less.
        require_memory(40 * self.n_vertices, f"a graph of {self.n_vertices} vertices")
        degrees = np.zeros(self.n_vertices, np.int64)
        count_degrees(self.edges, degrees)
        return _read_only(degrees)

    @cached_property
    def adjacency(self) -> Adjacency:
        """Each vertex's neighbours, in the order of `edges`."""
        return adjacency_of(self.edges, self.degrees)

    def subgraph(self, vertices: ArrayLike) -> Graph:
        """Return the graph induced on these vertex numbers, renumbered in the order given.

        Names are kept. A graph without names gives one without names.
        """
        kept = _vertex_numbers(vertices, self.n_vertices)
        if kept.ndim != 1:
            raise TriadwalkError(f"vertices must be a flat list, not of shape {kept.shape}")
        numbers = np.full(self.n_vertices, -1, np.int32)
        numbers[kept] = np.arange(len(kept), dtype=np.int32)
        if np.count_nonzero(numbers >= 0) < len(kept):
            raise TriadwalkError(f"vertex {np.bincount(kept).argmax()} is listed more than once")
        names = None if self.names is None else [self.names[v] for v in kept.tolist()]
        return Graph(len(kept), renumbered_edges(self.edges, numbers), names)

    def to_networkx(self) -> nx.Graph:
        import networkx as nx

        names = self._names_or_numbers()
        graph = nx.Graph()
        graph.add_nodes_from(names)
        if len(graph) < self.n_vertices:
            name, count = Counter(names).most_common(1)[0]
            raise TriadwalkError(f"NetworkX would merge the {count} vertices named {name!r}")
        ends = map(names.__getitem__, self.edges.ravel().tolist())
        graph.add_edges_from(zip(ends, ends, strict=True))
        return graph

    def _names_or_numbers(self) -> list[Hashable]:
        return list(range(self.n_vertices) if self.names is None else self.names)

    def __eq__(self, other: object) -> bool:
        """Graphs are equal when their vertices, names and edges are, in any order of edges."""
        if not isinstance(other, Graph):
            return NotImplemented
        return (
            self.n_vertices == other.n_vertices
            and np.array_equal(np.sort(pair_keys(self.edges)), np.sort(pair_keys(other.edges)))
            and (self.names is other.names or self._names_or_numbers() == other._names_or_numbers())
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return Graph, (self.n_vertices, self.edges, self.names)  # Copies stay read-only.

    def __hash__(self) -> int:
        return hash((self.n_vertices, self.n_edges))

    def __repr__(self) -> str:
        named = "" if self.names is None else "named "
        return f"<Graph of {self.n_vertices:,} {named}vertices and {self.n_edges:,} edges>"


GraphLike: TypeAlias = "Graph | nx.Graph"


def as_graph(graph: GraphLike) -> Graph:
    """Accept a NetworkX graph of any kind as its simple undirected graph, with nodes as names."""
    if isinstance(graph, Graph):
        return graph
    networkx = sys.modules.get("networkx")
    if networkx is None or not isinstance(graph, networkx.Graph):
        raise TriadwalkError(f"expected a triadwalk or NetworkX graph, not {graph!r:.60}")
    names = list(graph)
    number = {name: v for v, name in enumerate(names)}.__getitem__
    lists = dict(graph.adjacency())
    tails = np.repeat(np.fromiter(map(number, lists), np.int32), list(map(len, lists.values())))
    heads = np.fromiter(map(number, chain.from_iterable(lists.values())), np.int32)
    return Graph.from_edges(len(names), np.column_stack((tails, heads)), names)


def _read_only(array: NDArray[Any]) -> NDArray[Any]:
    array.setflags(write=False)
    return array


def _vertex_numbers(values: Any, n: int) -> NDArray[np.int32]:
    """Return `values` as an array, having checked that each is a vertex of a graph of n."""
    try:
        numbers = np.asarray(values if hasattr(values, "__array__") else list(values))
    except (TypeError, ValueError):
        raise TriadwalkError(f"expected a table of vertex numbers, not {values!r:.60}") from None
    if numbers.size:
        if numbers.dtype.kind not in "iuf":
            raise TriadwalkError(f"vertices must be whole numbers, not {values!r:.60}")
        if numbers.dtype.kind == "f" and (broken := numbers[numbers != np.floor(numbers)]).size:
            raise TriadwalkError(f"vertices must be whole numbers, not {broken[0]}")
        for extreme in (numbers.min(), numbers.max()):
            if not 0 <= extreme < n:
                raise TriadwalkError(f"vertex {extreme} is not among the {n:,} numbered from 0")
    return np.ascontiguousarray(numbers, np.int32)
