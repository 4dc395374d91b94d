"""The η model of Chehreghani and Chehreghani (arXiv:1411.0958)."""

import numpy as np

from triadwalk.graph import Graph
from triadwalk.kernels.checks import MAX_VERTICES, one_of, real_number, whole_number
from triadwalk.kernels.edge_lists import Int32s
from triadwalk.kernels.jit import kernel
from triadwalk.kernels.random import Stream, random_stream, random_unit
from triadwalk.models.growth import check_room, grow

# How many pairs of neighbours a selected vertex may draw in search of an unlinked one.
TRIES = {"skip": 1, "redraw": 20}


def eta_graph(
    n: int, m: float, eta: float, seed: int | None = None, linked_pair: str = "skip"
) -> Graph:
    """Grow a graph by preferential attachment and triangle closing (the paper's Algorithm 1).

    The graph starts as one edge. Each new vertex joins m distinct vertices, drawn by degree. Then
    every vertex is selected with probability min(1, η·d / 2e), and links two of its neighbours.

    Parameters
    ----------
    n : the final number of vertices, at least 2. Vertex i is the i-th born.
    m : edges that a new vertex brings, at least 1. At 2.3, it brings a third with probability 0.3.
    eta : the mean number of vertices selected a step. 0 gives the Barabási–Albert model.
    seed : the same seed gives the same graph. None draws a fresh one.
    linked_pair : when the two neighbours are linked already, "skip" does nothing, and "redraw"
        tries up to 20 pairs in all.

    >>> eta_graph(100, 2, 0, seed=1)
    <Graph of 100 vertices and 197 edges>
    """
    n = whole_number("n", n, 2, MAX_VERTICES)
    m, eta = real_number("m", m, 1), real_number("eta", eta)
    tries = TRIES[one_of("linked_pair", linked_pair, TRIES)]
    most_edges = check_room(n, m, eta)
    stream = random_stream(seed, "eta")
    return grow(_links_brought(n, min(m, float(n)), stream), eta, tries, most_edges, stream)


@kernel
def _links_brought(n: int, m: float, stream: Stream) -> Int32s:
    links = np.empty(n, np.int32)
    whole = int(m)
    for v in range(n):
        links[v] = min(v, whole + (m > whole and random_unit(stream) < m - whole))
    return links
