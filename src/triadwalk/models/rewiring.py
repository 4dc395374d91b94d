"""Degree-preserving rewiring by double edge swaps (Maslov and Sneppen, Science 296, 910)."""

from functools import partial
from typing import NamedTuple

import numpy as np

from triadwalk.graph import Graph, GraphLike, as_graph
from triadwalk.kernels.checks import whole_number
from triadwalk.kernels.random import random_stream
from triadwalk.measures.components import sides
from triadwalk.models.model import Fit, Model
from triadwalk.models.swaps.wiring import Wiring, copy_of, graph_of, shuffle, wiring_of

SWAPS_PER_EDGE = 10
MOST_TRIES_PER_EDGE = 200
FEWEST_TRIES = 10_000


class Rewired(NamedTuple):
    graph: Graph
    swaps: int


def rewire(graph: GraphLike, tries: int, seed: int | None = None) -> Rewired:
    """Try `tries` times to turn an edge a–b and a random edge c–d into a–d and c–b.

    In the long run, every simple graph with these degrees is equally likely. A bipartite graph
    keeps its sides too.
    """
    graph, tries = as_graph(graph), whole_number("tries", tries)
    if graph.n_edges == 0:
        return Rewired(graph, 0)
    return _rewire(graph, _wiring_by_side(graph), tries, seed)


def _wiring_by_side(graph: Graph) -> Wiring:
    side = sides(graph)
    return wiring_of(graph, np.zeros(graph.n_vertices, np.int32) if side is None else side)


def _rewire(graph: Graph, wiring: Wiring, tries: int, seed: int | None) -> Rewired:
    wiring = copy_of(wiring)
    swaps = shuffle(wiring, tries, random_stream(seed, "rewiring"))
    return Rewired(graph_of(wiring, graph), swaps)


def fit(graph: Graph, seed: int) -> Fit:
    """A pilot run finds how many tries give enough swaps.

    The number of tries is then fixed. Stopping at a number of swaps would favour the graphs that
    allow many.
    """
    run = partial(_rewire, graph, _wiring_by_side(graph))
    pilot_tries = max(SWAPS_PER_EDGE * graph.n_edges, FEWEST_TRIES)
    rate = run(pilot_tries, seed).swaps / pilot_tries
    if rate == 0:
        note = f"None of {pilot_tries:,} tries found a legal swap, so its graphs are the network."
        return Fit(lambda _seed: graph, {"swaps": 0}, note=note)
    needed = round(SWAPS_PER_EDGE * graph.n_edges / rate)
    tries = min(needed, max(MOST_TRIES_PER_EDGE * graph.n_edges, FEWEST_TRIES))
    note = "Few swaps are legal, so its graphs may not be fully mixed." if tries < needed else ""
    return Fit(lambda seed: run(tries, seed).graph, {"swaps": round(tries * rate)}, note=note)


MODEL = Model(
    key="rewiring",
    label="Rewiring",
    fitted_to=("vertices", "edges", "degree_spread", "degree_ks"),
    copies_degrees=True,
    fit=fit,
    method=f"degree-preserving rewiring (Maslov and Sneppen 2002), aiming at {SWAPS_PER_EDGE} "
    "swaps for each edge",
    reference="Maslov and Sneppen (2002). Specificity and stability in topology of protein "
    "networks. Science 296, 910–913.",
)
