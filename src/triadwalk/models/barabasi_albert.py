"""Barabási–Albert growth, which is the η model at η = 0."""

from functools import partial

import numpy as np

from triadwalk.graph import Graph
from triadwalk.kernels.checks import MAX_VERTICES, edge_count, whole_number
from triadwalk.kernels.edge_lists import Int32s
from triadwalk.kernels.random import random_stream
from triadwalk.models.eta import eta_graph
from triadwalk.models.fitting import attachment_for, attachment_range, too_sparse_note
from triadwalk.models.growth.grow import check_room, grow
from triadwalk.models.model import Fit, Model


def fit(graph: Graph, seed: int) -> Fit:
    n = graph.n_vertices
    m = attachment_for(n, graph.n_edges)
    note = too_sparse_note(n, graph.n_edges)
    ranges = {"m": attachment_range(n, m)}
    return Fit(partial(eta_graph, n, m, 0.0), {"m": m}, not note, ranges, note)


MODEL = Model(
    key="barabasi_albert",
    label="Barabási–Albert",
    fitted_to=("vertices", "edges"),
    fit=fit,
    method="preferential attachment (Barabási and Albert 1999), with a real-valued m fitted to "
    "the edges",
    reference="Barabási and Albert (1999). Emergence of scaling in random networks. Science 286, "
    "509–512.",
)


def preferential_graph(n: int, edges: int, seed: int | None = None) -> Graph:
    """Grow a Barabási–Albert graph whose `edges` edges are spread evenly over the new vertices.

    It is connected if it has n − 1 edges or more. With fewer, some vertices bring none.

    >>> preferential_graph(1000, 1500, seed=1)
    <Graph of 1,000 vertices and 1,500 edges>
    """
    n = whole_number("n", n, 1, MAX_VERTICES)
    edges = edge_count("edges", edges, n)
    stream = random_stream(seed, "preferential")
    if edges == 0:
        return Graph.from_edges(n, [])
    check_room(n, edges / n, 0.0)
    return grow(_even_links(n, edges), 0.0, 0, edges, stream)


def _even_links(n: int, edges: int) -> Int32s:
    # The first vertices find too few others for an even share, and join them all.
    first, left = 2, edges - 1
    while first < n and left >= first * (n - first):
        first, left = first + 1, left - first
    totals = np.arange(n - first + 1) * left // max(n - first, 1)
    return np.concatenate((np.arange(first), np.diff(totals)), dtype=np.int32)
