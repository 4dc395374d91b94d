"""Arbitrary small graphs for property tests, and the same graphs as NetworkX builds them."""

import networkx as nx
from hypothesis import strategies as st

from triadwalk.graph import Graph


@st.composite
def graphs(draw, least=1, most=40):
    n = draw(st.integers(least, most))
    vertex = st.integers(0, n - 1)
    size = draw(st.integers(0, 4 * n))
    return Graph.from_edges(
        n, draw(st.lists(st.tuples(vertex, vertex), min_size=size, max_size=size))
    )


def in_networkx(graph):
    converted = nx.empty_graph(graph.n_vertices)
    converted.add_edges_from(graph.edges.tolist())
    return converted


def edge_set(graph):
    return set(map(tuple, graph.edges.tolist()))


def is_simple(graph):
    ordered = all(0 <= u < v < graph.n_vertices for u, v in graph.edges.tolist())
    return ordered and len(edge_set(graph)) == graph.n_edges
