"""Degree-preserving rewiring by double edge swaps (Maslov and Sneppen, Science 296, 910)."""

from typing import NamedTuple

import numpy as np

from triadwalk.graph import Graph, GraphLike, as_graph
from triadwalk.kernels.checks import whole_number
from triadwalk.kernels.edge_lists import Adjacency, Int32s, Int64s, arcs_of, at, degree_of
from triadwalk.kernels.jit import inline, kernel
from triadwalk.kernels.random import Stream, random_below, random_stream
from triadwalk.kernels.threads import SLICE, Meter, run_in_slices
from triadwalk.models.model import Fit, Model

SWAPS_PER_EDGE = 10
MOST_TRIES_PER_EDGE = 200
FEWEST_TRIES = 10_000


class Rewired(NamedTuple):
    graph: Graph
    swaps: int


def rewire(graph: GraphLike, tries: int, seed: int | None = None) -> Rewired:
    """Try `tries` times to turn two random edges a–b and c–d into a–d and c–b.

    A try that would make a loop or repeat an edge changes nothing. In the long run, every simple
    graph with these degrees is then equally likely.
    """
    graph, tries = as_graph(graph), whole_number("tries", tries)
    stream = random_stream(seed, "rewiring")
    if graph.n_edges < 2:
        return Rewired(graph, 0)
    # Degrees never change, so neither do the offsets. Each arc knows the place of its reverse.
    arcs = Adjacency(graph.adjacency.offsets, graph.adjacency.neighbours.copy())
    reverse = _reverse_places(graph.edges, arcs.offsets.copy())
    swaps = np.zeros(1, np.int64)
    with Meter("rewiring", tries) as meter:
        run_in_slices(meter, tries, _swap_from, tries, arcs, reverse, stream, swaps)
    tails, heads = arcs.neighbours[reverse], arcs.neighbours
    edges = np.column_stack((tails, heads))[tails < heads]
    return Rewired(Graph(graph.n_vertices, edges, graph.names), int(swaps[0]))


@kernel
def _reverse_places(edges: Int32s, cursors: Int64s) -> Int64s:
    """Neighbour lists follow the order of `edges`, so the same walk finds both arcs of an edge."""
    reverse = np.empty(2 * len(edges), np.int64)
    for i in range(len(edges)):
        u, v = edges[i, 0], edges[i, 1]
        reverse[cursors[u]], reverse[cursors[v]] = cursors[v], cursors[u]
        cursors[u] += 1
        cursors[v] += 1
    return reverse


@kernel
def _swap_from(
    first: int, tries: int, arcs: Adjacency, reverse: Int64s, stream: Stream, swaps: Int64s
) -> int:
    heads, last = arcs.neighbours, min(tries, first + SLICE // 8)
    for _ in range(first, last):
        ab, cd = random_below(stream, len(heads)), random_below(stream, len(heads))
        ba, dc = reverse[at(ab)], reverse[at(cd)]
        a, b, c, d = heads[at(ba)], heads[at(ab)], heads[at(dc)], heads[at(cd)]
        if a == d or c == b or _linked(arcs, a, d) or _linked(arcs, c, b):
            continue
        heads[at(ab)], heads[at(dc)], heads[at(cd)], heads[at(ba)] = d, a, b, c
        reverse[at(ab)], reverse[at(dc)], reverse[at(cd)], reverse[at(ba)] = dc, ab, ba, cd
        swaps[0] += 1
    return last


@inline
def _linked(arcs: Adjacency, u: int, v: int) -> bool:
    if degree_of(arcs, u) > degree_of(arcs, v):
        u, v = v, u
    found = False
    for arc in arcs_of(arcs, u):
        found |= arcs.neighbours[arc] == v
    return found


def fit(graph: Graph, seed: int) -> Fit:
    """A pilot run finds how many tries give enough swaps.

    The number of tries is then fixed. Stopping at a number of swaps would favour the graphs that
    allow many.
    """
    pilot_tries = max(SWAPS_PER_EDGE * graph.n_edges, FEWEST_TRIES)
    rate = rewire(graph, pilot_tries, seed).swaps / pilot_tries
    if rate == 0:
        note = f"None of {pilot_tries:,} tries found a legal swap, so its graphs are the network."
        return Fit(lambda _seed: graph, {"swaps": 0}, note=note)
    needed = round(SWAPS_PER_EDGE * graph.n_edges / rate)
    tries = min(needed, max(MOST_TRIES_PER_EDGE * graph.n_edges, FEWEST_TRIES))
    note = "Few swaps are legal, so its graphs may not be fully mixed." if tries < needed else ""
    swaps = round(tries * rate)
    return Fit(lambda seed: rewire(graph, tries, seed).graph, {"swaps": swaps}, note=note)


MODEL = Model(
    key="rewiring",
    label="Rewiring",
    fitted_to=("vertices", "edges", "degree_ks"),
    copies_degrees=True,
    fit=fit,
    method=f"degree-preserving rewiring (Maslov and Sneppen 2002), aiming at {SWAPS_PER_EDGE} "
    "swaps for each edge",
    reference="Maslov and Sneppen (2002). Specificity and stability in topology of protein "
    "networks. Science 296, 910–913.",
)
