"""The strong confluence graph of Gaume and Mathieu (arXiv:0804.0149, Algorithm 1, `scg`)."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

import numpy as np

from triadwalk.errors import TriadwalkError
from triadwalk.graph import Graph, GraphLike, as_graph
from triadwalk.kernels.checks import edge_count, real_number, whole_number
from triadwalk.kernels.edge_lists import Floats, Int64s, at, distinct_edges
from triadwalk.kernels.jit import kernel
from triadwalk.kernels.machine import lowest_bit
from triadwalk.kernels.memory import require_memory
from triadwalk.kernels.random import random_stream
from triadwalk.models.wandering.strongest_pairs import (
    new_shortlists,
    room_for,
    shortlist_block,
    winners,
)
from triadwalk.models.wandering.walk_blocks import (
    BYTES_A_VERTEX,
    HALF_STEP,
    MAX_STEPS,
    Block,
    Walk,
    end_of_slice,
    last_up_to,
    over_blocks,
    pairs_reaching,
    round_all,
    rounded_bits,
    step,
    walk_on,
)

# A threshold that admits more pairs than this has them counted before memory is spent on them.
PAIRS_ON_TRUST = 1 << 20


@dataclass(frozen=True, eq=False)
class Selection:
    """The pairs chosen at one walk length."""

    t: int
    graph: Graph
    values: Floats = field(repr=False)  # The rounded confluence of each row of `graph.edges`.
    cutoff: float  # The lowest of them; NaN if there is none.
    zeros: int  # How many were chosen by lot alone, having no confluence at all.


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
    seed : draws the lots that settle ties at the cut. None draws a fresh one.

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
    above = real_number("threshold", threshold)
    ts, bits = _walk_lengths([t]), int(round_all(np.array([above]))[0])
    trusted = min(PAIRS_ON_TRUST, graph.n_vertices**2)
    chosen = next(_select(graph, ts, trusted, seed, bits))
    if chosen.graph.n_edges < trusted:
        return chosen
    return next(_select(graph, ts, int(count_above(graph, ts, [above])[0, 0]), seed, bits))


def check_request(n: int, t: int, edges: int | None, threshold: float | None) -> None:
    """Refuse what `confluence_graph` cannot do on n vertices, even before there is a graph."""
    if (edges is None) == (threshold is None):
        raise TriadwalkError(f"give either edges or threshold, not {edges=!r} and {threshold=!r}")
    _walk_lengths([t])
    wanted = 0 if edges is None else edge_count("edges", edges, n)
    require_memory(BYTES_A_VERTEX * n + _list_bytes(1, wanted), f"confluence on {n} vertices")


def confluence_sweep(
    graph: GraphLike, ts: Iterable[int], edges: int, seed: int | None = None
) -> Iterator[Selection]:
    """Give what `confluence_graph` would for each t, in the order given, from a single walk."""
    graph = as_graph(graph)
    edges = edge_count("edges", edges, graph.n_vertices)
    return _select(graph, _walk_lengths(ts), edges, seed, above_bits=-1)


def count_above(graph: GraphLike, ts: Iterable[int], thresholds: Iterable[float]) -> Int64s:
    """Return how many edges each threshold (a column) would give at each t (a row)."""
    values = np.array([real_number("threshold", s) for s in thresholds], np.float64)
    bars, columns = np.unique(round_all(values), return_inverse=True)
    steps, rows = np.unique(_walk_lengths(ts), return_inverse=True)
    counts = np.zeros((len(steps), len(bars)), np.int64)
    if counts.size:
        walk = walk_on(as_graph(graph))
        tallies = over_blocks(
            walk, steps, _count_block, lambda: (bars, counts.copy()), counts.nbytes
        )
        counts = np.sum([tally for _, tally in tallies], axis=0)
    return counts[:, ::-1].cumsum(axis=1)[:, ::-1][np.ix_(rows, columns)]


def _walk_lengths(ts: Iterable[int]) -> Int64s:
    return np.array([whole_number("t", t, 1, MAX_STEPS) for t in ts], np.int64)


def _list_bytes(lists: int, wanted: int) -> float:
    return 16 * room_for(wanted) * (lists + 2.5)  # Merging and sorting a list make copies.


def _select(
    graph: Graph, ts: Int64s, wanted: int, seed: int | None, above_bits: int
) -> Iterator[Selection]:
    salt = int(random_stream(seed, "ties")[0])
    steps = np.array(sorted(set(ts.tolist())), np.int64)
    tallies = []
    if wanted and len(steps):
        tallies = over_blocks(
            walk_on(graph),
            steps,
            shortlist_block,
            lambda: new_shortlists(len(steps), wanted, salt, above_bits),
            _list_bytes(len(steps), wanted),
        )

    def selection(t: int) -> Selection:
        which = steps.searchsorted(t)
        ranks = [lists.ranks[which, : lists.lengths[which]] for lists in tallies]
        keys, bits = winners(np.concatenate(ranks or [np.empty((0, 2), np.int64)]), wanted, salt)
        order = keys.argsort()
        chosen = Graph(graph.n_vertices, distinct_edges(keys[order]), graph.names)
        values = bits[order].view(np.float64)
        cutoff = float(values.min()) if len(values) else math.nan
        return Selection(t, chosen, values, cutoff, len(bits) - int(np.count_nonzero(bits)))

    return map(selection, ts.tolist())


@kernel
def _count_block(
    done: int, walk: Walk, block: Block, ts: Int64s, tally: tuple[Int64s, Int64s]
) -> int:
    """Count each pair under the highest of the ascending `bars` that it is above."""
    bars, counts = tally
    last = end_of_slice(walk, done, ts[-1])
    for t in range(done + 1, last + 1):
        step(walk, block, t)
        which = last_up_to(ts, t)
        power = block.powers[t & 1]
        for u in range(block.first + 1, len(power) if ts[which] == t else 0):
            lanes = pairs_reaching(block, power, u, bars[0] + 2 * HALF_STEP)
            while lanes:
                lane, lanes = lowest_bit(lanes), lanes & (lanes - 1)
                bits = rounded_bits(power[at(u)].lanes[at(lane)])
                counts[which, at(last_up_to(bars, bits - 1))] += 1
    return last
