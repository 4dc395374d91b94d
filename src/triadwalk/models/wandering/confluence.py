"""The strong confluence graph of Gaume and Mathieu (arXiv:0804.0149, Algorithm 1, `scg`)."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

import numpy as np

from triadwalk.errors import TriadwalkError
from triadwalk.graph import Graph, GraphLike, as_graph, trusted_graph
from triadwalk.kernels.checks import edge_count, real_number, whole_number
from triadwalk.kernels.edge_lists import Floats, Int64s, distinct_edges, sort_keys
from triadwalk.kernels.memory import require_memory
from triadwalk.kernels.random import random_stream
from triadwalk.models.wandering.powers import (
    MAX_STEPS,
    SPARSE_BYTES_A_VERTEX,
    Pairs,
    visit_pairs,
    walk_on,
)
from triadwalk.models.wandering.ranking import (
    count_by_bar,
    floors_above,
    new_shortlists,
    offer,
    round_all,
    winners,
    with_random_pairs,
)

# A shortlist holds twice the pairs wanted. The graph is sorted and built from copies.
BYTES_A_LISTED_EDGE, BYTES_A_BUILT_EDGE = 32, 40


@dataclass(frozen=True, eq=False)
class Selection:
    """The pairs chosen at one walk length."""

    t: int
    graph: Graph
    values: Floats = field(repr=False)  # Their rounded confluences, in no particular order.

    @property
    def cutoff(self) -> float:
        """The lowest confluence chosen, or NaN if no pair was."""
        return float(self.values.min()) if len(self.values) else math.nan

    @property
    def zeros(self) -> int:
        """How many pairs were chosen at random, having no confluence at all."""
        return int(np.count_nonzero(self.values == 0))


def confluence_graph(
    graph: GraphLike,
    t: int,
    edges: int | None = None,
    threshold: float | None = None,
    seed: int | None = None,
) -> Graph:
    """Link the pairs of highest mutual confluence max(Pᵗ[u, v], Pᵗ[v, u]) (Eq. 3).

    P is the random walk on `graph` with a loop added at each vertex. The result has all of its
    vertices, under their names. Give either `edges` or `threshold`.

    Parameters
    ----------
    t : the length of the walks, at least 1.
    edges : how many undirected edges to choose.
    threshold : choose every pair whose confluence is strictly above this. Both are rounded to 40
        bits first, so a confluence of 1/3 is not above a threshold of 1/3.
    seed : breaks ties at the cut, at random. None draws a fresh one.

    >>> path = Graph.from_edges(4, [(0, 1), (1, 2), (2, 3)])
    >>> confluence_graph(path, 2, threshold=0.2).edges.tolist()
    [[0, 1], [1, 2], [2, 3]]
    """
    return select_pairs(as_graph(graph), t, edges, threshold, seed).graph


def select_pairs(
    graph: Graph, t: int, edges: int | None, threshold: float | None, seed: int | None
) -> Selection:
    check_request(graph.n_vertices, t, edges, threshold)
    if edges is not None:
        return next(confluence_sweep(graph, [t], edges, seed))
    return _select_above(graph, t, real_number("threshold", threshold))


def check_request(n: int, t: int, edges: int | None, threshold: float | None) -> None:
    """Refuse what `confluence_graph` cannot do on n vertices, even before there is a graph."""
    if (edges is None) == (threshold is None):
        raise TriadwalkError(f"give either edges or threshold, not {edges=!r} and {threshold=!r}")
    _walk_lengths([t])
    _check_memory(n, 0 if edges is None else edge_count("edges", edges, n), lists=1)


def confluence_sweep(
    graph: GraphLike, ts: Iterable[int], edges: int, seed: int | None = None
) -> Iterator[Selection]:
    """Give what `confluence_graph` would for each t, in the order given, from a single walk."""
    graph = as_graph(graph)
    n, edges = graph.n_vertices, edge_count("edges", edges, graph.n_vertices)
    lengths, salt = _walk_lengths(ts), int(random_stream(seed, "ties")[0])
    steps = sorted(set(lengths))
    _check_memory(n, edges, len(steps))
    lists = new_shortlists(len(steps), edges, 2 * edges + 64, salt, above_bits=0)
    if edges and steps:
        walk = walk_on(graph)
        visit_pairs(
            walk, np.array(steps), lists.floors, lambda pairs: offer(pairs, walk.vertices, lists)
        )

    def selection(t: int) -> Selection:
        keys, bits = winners(lists, steps.index(t))
        if len(keys) < edges:
            keys = with_random_pairs(sort_keys(keys, n.bit_length()), n, edges, salt)
            bits = np.concatenate((bits, np.zeros(edges - len(bits), np.int64)))
        return _selection(graph, t, keys, bits)

    return map(selection, lengths)


def count_above(graph: GraphLike, ts: Iterable[int], thresholds: Iterable[float]) -> Int64s:
    """Return how many edges each threshold (a column) would give at each t (a row)."""
    graph = as_graph(graph)
    values = np.array([real_number("threshold", s) for s in thresholds], np.float64)
    bars, columns = np.unique(round_all(values), return_inverse=True)
    steps, rows = np.unique(_walk_lengths(ts), return_inverse=True)
    counts = np.zeros((len(steps), len(bars)), np.int64)
    if counts.size:
        floors = floors_above(bars[0], len(steps))
        visit_pairs(walk_on(graph), steps, floors, lambda pairs: count_by_bar(pairs, bars, counts))
    return counts[:, ::-1].cumsum(axis=1)[:, ::-1][np.ix_(rows, columns)]


def _select_above(graph: Graph, t: int, threshold: float) -> Selection:
    """Keep a shortlist that grows, and so is never cut back."""
    n, walk = graph.n_vertices, walk_on(graph)
    lists = new_shortlists(1, n * n, 0, 0, int(round_all(np.array([threshold]))[0]))

    def keep(pairs: Pairs) -> None:
        nonlocal lists
        length = lists.lengths[0]
        if (needed := length + len(pairs.ends) + 1) > lists.ranks.shape[1]:
            _check_memory(n, needed, lists=1)
            ranks = np.empty((1, 2 * needed, 2), np.int64)
            ranks[:, :length] = lists.ranks[:, :length]
            lists = lists._replace(ranks=ranks)
        offer(pairs, walk.vertices, lists)

    visit_pairs(walk, np.array(_walk_lengths([t])), lists.floors, keep)
    return _selection(graph, t, *winners(lists, 0))


def _selection(graph: Graph, t: int, keys: Int64s, bits: Int64s) -> Selection:
    n = graph.n_vertices
    edges = distinct_edges(sort_keys(keys, n.bit_length()))
    return Selection(t, trusted_graph(n, edges, graph.names), bits.view(np.float64))


def _walk_lengths(ts: Iterable[int]) -> list[int]:
    return [whole_number("t", t, 1, MAX_STEPS) for t in ts]


def _check_memory(n: int, edges: int, lists: int) -> None:
    needed = SPARSE_BYTES_A_VERTEX * n + edges * (BYTES_A_LISTED_EDGE * lists + BYTES_A_BUILT_EDGE)
    require_memory(needed, f"choosing {edges:,} edges among {n:,} vertices")
