"""The Erdős–Rényi graph with an exact number of edges."""

from functools import partial

import numpy as np

from triadwalk.graph import Graph
from triadwalk.kernels.checks import MAX_VERTICES, edge_count, whole_number
from triadwalk.kernels.memory import require_memory
from triadwalk.kernels.random import random_integers, random_stream, random_subset
from triadwalk.models.model import Fit, Model

# From this share of all pairs, a mark for every pair is cheaper than sorting out repeats.
DENSE = 1 / 32


def uniform_graph(n: int, edges: int, seed: int | None = None) -> Graph:
    """Draw one of the simple graphs with n vertices and `edges` edges, each equally likely.

    >>> uniform_graph(1000, 1500, seed=1)
    <Graph of 1,000 vertices and 1,500 edges>
    """
    n = whole_number("n", n, 1, MAX_VERTICES)
    edges = edge_count("edges", edges, n)
    require_memory(80 * edges, f"a graph of {edges} edges")
    stream = random_stream(seed, "uniform")
    pairs = n * (n - 1) // 2
    if edges > DENSE * pairs:
        # Pair (u, v) with u < v has the number v(v − 1)/2 + u.
        numbers = np.flatnonzero(random_subset(stream, pairs, edges))
        firsts = np.arange(n - 1).cumsum()
        rows = np.searchsorted(firsts, numbers, side="right") - 1
        return Graph.from_edges(n, np.column_stack((numbers - firsts[rows], rows + 1)))
    # Drawing only the shortfall never overshoots, so this is drawing until enough are distinct.
    graph = Graph.from_edges(n, [])
    while shortfall := edges - graph.n_edges:
        drawn = random_integers(stream, n, 2 * shortfall).reshape(-1, 2)
        graph = Graph.from_edges(n, np.concatenate((graph.edges, drawn), dtype=np.int32))
    return graph


def fit(graph: Graph, seed: int) -> Fit:
    return Fit(partial(uniform_graph, graph.n_vertices, graph.n_edges), {"edges": graph.n_edges})


MODEL = Model(
    key="uniform",
    label="Uniform",
    fitted_to=("vertices", "edges"),
    fit=fit,
    method="a uniform random graph with as many edges (Erdős and Rényi 1960)",
    reference="Erdős and Rényi (1960). On the evolution of random graphs. Publ. Math. Inst. "
    "Hungar. Acad. Sci. 5, 17–61.",
)
