import copy

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles.small_graphs import graphs, in_networkx

from triadwalk.errors import TriadwalkError
from triadwalk.graph import Graph, as_graph


@given(st.sampled_from([1, 10, 2047, 2048, 10**6, 2**22, 2**31 - 1]), st.data())
def test_from_edges_drops_loops_merges_and_sorts(n, data):
    vertices = st.sampled_from(data.draw(st.lists(st.integers(0, n - 1), min_size=1)))
    pairs = data.draw(st.lists(st.tuples(vertices, vertices)))
    expected = sorted({(min(pair), max(pair)) for pair in pairs if pair[0] != pair[1]})
    graph = Graph.from_edges(n, pairs)
    assert list(map(tuple, graph.edges.tolist())) == expected
    assert (graph.edges.dtype, graph.edges.shape) == (np.int32, (len(expected), 2))


@pytest.mark.parametrize(
    "pairs",
    [
        np.array([[2, 1], [0, 1]], np.uint8),
        np.array([[2.0, 1.0], [0.0, 1.0]]),
        np.array([[2, 0], [1, 1]]).T,
        {(2, 1), (0, 1)},
        zip((2, 0), (1, 1), strict=True),
        nx.path_graph(3).edges,
    ],
)
def test_pairs_come_in_many_forms(pairs):
    assert Graph.from_edges(3, pairs).edges.tolist() == [[0, 1], [1, 2]]


def test_the_callers_array_is_left_alone():
    pairs = np.array([[2, 1], [0, 1]], np.int32)
    Graph.from_edges(3, pairs)
    assert pairs.flags.writeable
    assert pairs.tolist() == [[2, 1], [0, 1]]


def test_the_highest_vertex_numbers_survive_packing():
    top = 2**31 - 2
    assert Graph.from_edges(top + 1, [(top, top - 1)]).edges.tolist() == [[top - 1, top]]


@pytest.mark.parametrize(
    ("n", "pairs", "complaint"),
    [
        (3, [(0, 3)], "vertex 3"),
        (3, [(0, -1)], "vertex -1"),
        (3, [(0, 2**32)], "4294967296"),
        (3, [(0, 1.5)], "1.5"),
        (3, [(0, np.nan)], "nan"),
        (3, [(0, np.inf)], "inf"),
        (3, [("0", "1")], "whole numbers"),
        (3, [(True, False)], "whole numbers"),
        (3, [(0, 1, 2), (0, 1, 2)], r"\(2, 3\)"),
        (3, [0, 1], r"\(2,\)"),
        (3, [(0, 1), (2,)], "table"),
        (3, None, "None"),
        (-1, [], "-1"),
        (2.5, [], "2.5"),
        (2**31, [], "2147483648"),
    ],
)
def test_bad_input_is_quoted(n, pairs, complaint):
    with pytest.raises(TriadwalkError, match=complaint):
        Graph.from_edges(n, pairs)


def test_names_must_match_the_vertices():
    with pytest.raises(TriadwalkError, match="not 2"):
        Graph.from_edges(3, [], ["a", "b"])
    with pytest.raises(TriadwalkError, match="named 'a'"):
        Graph.from_edges(3, [], ["a", "b", "a"]).to_networkx()


@given(graphs())
def test_degrees_and_adjacency_match_networkx(graph):
    peer = in_networkx(graph)
    offsets, neighbours = graph.adjacency
    assert graph.degrees.tolist() == [peer.degree[v] for v in peer]
    for v in peer:
        assert neighbours[offsets[v] : offsets[v + 1]].tolist() == sorted(peer[v])


@given(graphs(), st.randoms(use_true_random=False))
def test_a_subgraph_keeps_names_and_the_order_given(graph, random):
    named = as_graph(in_networkx(graph))
    kept = random.sample(range(graph.n_vertices), graph.n_vertices // 2)
    part = named.subgraph(kept)
    assert part.names == kept
    assert nx.utils.graphs_equal(part.to_networkx(), in_networkx(graph).subgraph(kept).copy())


@pytest.mark.parametrize("vertices", [[0, 0], [5], [[0, 1]], [True, False, True]])
def test_a_subgraph_needs_distinct_vertices(vertices):
    with pytest.raises(TriadwalkError):
        Graph.from_edges(3, []).subgraph(vertices)


@pytest.mark.parametrize("kind", [nx.Graph, nx.DiGraph, nx.MultiGraph, nx.MultiDiGraph])
def test_any_networkx_graph_becomes_simple(kind):
    peer = kind()
    peer.add_node("alone")
    peer.add_edges_from([((1, 2), "b"), ("b", (1, 2)), ("b", "b"), (7, "b"), (7, "b")])
    graph = as_graph(peer)
    assert graph == Graph.from_edges(4, [(1, 2), (2, 3)], ["alone", (1, 2), "b", 7])
    assert as_graph(graph.to_networkx()) == graph


def test_a_networkx_view_is_read_as_it_appears():
    assert as_graph(nx.path_graph(9).subgraph([3, 4, 8])).n_edges == 1


def test_other_objects_are_refused():
    with pytest.raises(TriadwalkError, match=r"network\.txt"):
        as_graph("network.txt")


def test_equality_sees_edges_and_names_but_not_the_order_of_edges():
    graph = Graph.from_edges(3, [(0, 1), (1, 2)])
    assert {graph, Graph(3, graph.edges[::-1]), Graph(3, graph.edges, [0, 1, 2])} == {graph}
    assert graph != Graph(4, graph.edges)
    assert graph != Graph(3, graph.edges, "abc")
    assert graph != Graph.from_edges(3, [(0, 1), (0, 2)])


def test_a_graph_cannot_be_changed_behind_its_caches():
    graph = Graph.from_edges(3, [(0, 1)])
    for array in (graph.edges, graph.degrees, copy.deepcopy(graph).edges):
        with pytest.raises(ValueError, match="read-only"):
            array[0] = 2
