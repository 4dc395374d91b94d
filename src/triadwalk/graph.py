"""A simple undirected graph on the vertices 0 to n − 1."""

from collections import Counter
from collections.abc import Hashable, Iterable, MutableSequence, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
lazy import igraph
lazy import networkx as nx
lazy import pandas as pd
lazy from scipy import sparse

from triadwalk.conversions import pairs_of
from triadwalk.errors import TriadwalkError
from triadwalk.kernels.checks import MAX_VERTICES, whole_number
from triadwalk.kernels.edge_lists import (
    Adjacency,
    Int64s,
    adjacency_of,
    count_degrees,
    distinct_edges,
    pair_keys,
    renumbered_edges,
    sort_keys,
)
from triadwalk.kernels.memory import require_memory


@dataclass(frozen=True, eq=False, repr=False)
class Graph:
    """An immutable graph, built from a number of vertices and pairs of vertex numbers.

    The pairs are checked and copied. Loops are dropped, and so is a pair that repeats an earlier
    one in either direction. `edges` then has one row (u, v) with u < v for each edge, in the order
    given. `names[v]` names vertex v; None means that its number does.

    >>> Graph(3, [(2, 1), (1, 2), (0, 0), (0, 1)]).edges.tolist()
    [[1, 2], [0, 1]]
    """

    n_vertices: int
    edges: NDArray[np.int32]
    names: Sequence[Hashable] | None = None

    def __post_init__(self) -> None:
        n, keys, names = _checked(self.n_vertices, self.edges, self.names)
        if not np.diff(sort_keys(keys.copy(), n.bit_length())).all():
            keys = keys[np.sort(np.unique(keys, return_index=True)[1])]
        vars(self).update(n_vertices=n, edges=_read_only(distinct_edges(keys)), names=names)

    @staticmethod
    def from_edges(n: int, pairs: ArrayLike, names: Sequence[Hashable] | None = None) -> Graph:
        """Build a graph as the constructor does, but with its edges sorted.

        >>> Graph.from_edges(3, [(2, 1), (1, 2), (0, 0), (0, 1)]).edges.tolist()
        [[0, 1], [1, 2]]
        """
        n, keys, names = _checked(n, pairs, names)
        return trusted_graph(n, distinct_edges(sort_keys(keys, n.bit_length())), names)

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
        offsets, neighbours = adjacency_of(self.edges, self.degrees)
        return Adjacency(_read_only(offsets), _read_only(neighbours))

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
        return trusted_graph(len(kept), renumbered_edges(self.edges, numbers), names)

    def to_networkx(self) -> nx.Graph:
        """Return a NetworkX graph whose nodes are the names."""
        names = self._distinct_names("NetworkX")
        graph = nx.Graph()
        graph.add_nodes_from(names)
        ends = map(names.__getitem__, self.edges.ravel().tolist())
        graph.add_edges_from(zip(ends, ends, strict=True))
        return graph

    def to_igraph(self) -> igraph.Graph:
        """Return an igraph graph, with any names in `vs["name"]`. igraph must be installed."""
        graph = igraph.Graph(self.n_vertices, zip(*self.edges.T.tolist(), strict=True))
        if self.names is not None:
            graph.vs["name"] = list(self.names)
        return graph

    def to_scipy(self) -> sparse.csr_array:
        """Return the symmetric adjacency matrix of 0 and 1, whose row v is vertex v."""
        offsets, neighbours = self.adjacency
        arrays = (np.ones(len(neighbours), np.int64), neighbours, offsets)
        matrix = sparse.csr_array(arrays, shape=(self.n_vertices, self.n_vertices), copy=True)
        matrix.sort_indices()
        return matrix

    def to_pandas(self) -> pd.DataFrame:
        """Return a row for each edge, with the names of its ends under `source` and `target`.

        A vertex without edges is in no row.
        """
        names = pd.Series(self._distinct_names("a table")).array
        return pd.DataFrame({"source": names[self.edges[:, 0]], "target": names[self.edges[:, 1]]})

    def _names_or_numbers(self) -> list[Hashable]:
        return list(range(self.n_vertices) if self.names is None else self.names)

    def _distinct_names(self, destination: str) -> list[Hashable]:
        names = self._names_or_numbers()
        if self.names is not None and len(set(names)) < len(names):
            name, count = Counter(names).most_common(1)[0]
            raise TriadwalkError(f"{destination} would merge the {count} vertices named {name!r}")
        return names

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
        return Graph, (self.n_vertices, self.edges, self.names)  # Loading checks them again.

    def __hash__(self) -> int:
        return hash((self.n_vertices, self.n_edges))

    def __repr__(self) -> str:
        named = "" if self.names is None else "named "
        return f"<Graph of {self.n_vertices:,} {named}vertices and {self.n_edges:,} edges>"


type GraphLike = (
    Graph | nx.Graph | igraph.Graph | sparse.sparray | pd.DataFrame | Iterable[Iterable[Hashable]]
)


def as_graph(graph: GraphLike) -> Graph:
    """Return the simple undirected graph of any of these, with its vertices' names.

    - A NetworkX or igraph graph of any kind.
    - A square SciPy sparse matrix, in which each entry other than 0 is an edge.
    - A k × 2 array or a list of pairs. Its vertices are the values that occur in it, so numbers
      may start from 1 or have gaps. `Graph.from_edges` can add vertices that have no edge.
    - A pandas table with a row for each edge. The ends are in the columns `source` and `target`,
      or in the only two columns. A row whose `weight`, `count` or `value` is 0 is no edge.

    >>> as_graph([("a", "b"), ("b", "c"), ("b", "a")])
    <Graph of 3 named vertices and 2 edges>
    """
    return graph if isinstance(graph, Graph) else Graph.from_edges(*pairs_of(graph))


def trusted_graph(n: int, edges: NDArray[Any], names: Sequence[Hashable] | None = None) -> Graph:
    """Wrap the edges that one of our own generators made, without checking or copying them.

    The rows must be distinct, with 0 ≤ u < v < n, and nothing may change them afterwards.
    """
    graph = object.__new__(Graph)
    edges = np.ascontiguousarray(edges, np.int32).reshape(-1, 2)
    vars(graph).update(n_vertices=n, edges=_read_only(edges), names=names)
    return graph


def _checked(n: Any, pairs: Any, names: Any) -> tuple[int, Int64s, Sequence[Hashable] | None]:
    """Return n, the keys of the pairs that are not loops, and names that the caller cannot edit."""
    n = whole_number("the number of vertices", n, 0, MAX_VERTICES)
    if names is not None:
        if not isinstance(names, Iterable):
            raise TriadwalkError(f"expected a list of names, not {names!r:.60}")
        if isinstance(names, MutableSequence) or not isinstance(names, Sequence):
            names = names.tolist() if isinstance(names, np.ndarray) else list(names)
        if len(names) != n:
            raise TriadwalkError(f"{n:,} vertices need as many names, not {len(names):,}")
    ends = _vertex_numbers(pairs, n)
    if ends.shape != (0,) and ends.shape[1:] != (2,):
        raise TriadwalkError(f"pairs must have the shape (k, 2), not {ends.shape}")
    return n, pair_keys(_read_only(ends.reshape(-1, 2))), names


def _read_only(array: NDArray[Any]) -> NDArray[Any]:
    array.setflags(write=False)
    return array


def _vertex_numbers(values: Any, n: int) -> NDArray[np.int32]:
    """Return `values` as an array, having checked that each is a vertex of a graph of n."""
    try:
        numbers = np.asarray(values if hasattr(values, "__array__") else list(values))
    except TypeError, ValueError:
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
