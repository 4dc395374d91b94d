import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles.small_graphs import graphs
from oracles.wandering import walk_matrix

from triadwalk.errors import TriadwalkError
from triadwalk.graph import Graph, as_graph
from triadwalk.measures.components import largest_component
from triadwalk.models.eta import eta_graph
from triadwalk.models.uniform import uniform_graph
from triadwalk.models.wandering.walk import (
    relaxation_time,
    stationary,
    walk_from,
)


@given(graphs(), st.integers(0, 12), st.integers(0, 99))
def test_a_walk_is_a_row_of_the_matrix_powers(graph, steps, source):
    source %= graph.n_vertices
    expected = [np.linalg.matrix_power(walk_matrix(graph), t)[source] for t in range(steps + 1)]
    np.testing.assert_allclose(walk_from(graph, source, steps), expected, rtol=1e-12)


def test_a_long_walk_reaches_the_limit():
    graph = eta_graph(60, 30, 0, seed=1)
    np.testing.assert_allclose(walk_from(graph, 7, 5000)[-1], stationary(graph))


@pytest.mark.parametrize(
    "graph",
    [
        uniform_graph(60, 70, seed=1),
        uniform_graph(500, 750, seed=1),
        as_graph(nx.cycle_graph(300)),
        as_graph(nx.complete_bipartite_graph(110, 110)),
        as_graph(nx.complete_graph(250)),
    ],
)
def test_relaxation_time_matches_the_dense_spectrum(graph):
    sizes = np.sort(abs(np.linalg.eigvals(walk_matrix(largest_component(graph)))))
    assert relaxation_time(graph) == pytest.approx(1 / (1 - sizes[-2]), rel=1e-7)


def test_bad_walks_are_refused():
    graph = Graph.from_edges(3, [(0, 1)])
    with pytest.raises(TriadwalkError, match=r"source .* not 3"):
        walk_from(graph, 3, 2)
    with pytest.raises(TriadwalkError, match="memory"):
        walk_from(Graph.from_edges(10**5, []), 0, 10**9)
