import copy
import pickle

import igraph
import networkx as nx
import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles.small_graphs import graphs, in_networkx, is_simple
from scipy import sparse

import triadwalk as tw
from triadwalk.errors import TriadwalkError
from triadwalk.graph import Graph, as_graph, trusted_graph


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


@pytest.mark.parametrize("build", [Graph, Graph.from_edges])
def test_the_callers_array_and_names_stay_the_callers(build):
    pairs, names = np.array([[0, 1], [1, 2]], np.int32), ["a", "b", "c"]
    graph = build(3, pairs, names)
    assert pairs.tolist() == [[0, 1], [1, 2]]
    pairs[:] = -7
    names.clear()
    assert (graph.edges.tolist(), graph.names) == ([[0, 1], [1, 2]], ["a", "b", "c"])


def use_everywhere(graph, file):
    tw.write_graph(graph, file, overwrite=True)
    confluent = tw.confluence_graph(graph, 2, threshold=0.2)
    return str(tw.measure(graph)), tw.clustering(graph), repr(tw.distances(graph, 2)), confluent


@given(st.integers(2, 7), st.lists(st.tuples(*[st.integers(0, 6) | st.integers(-1, 7)] * 2)))
def test_any_pairs_are_refused_or_made_simple_for_the_whole_api(tmp_path_factory, n, pairs):
    inside = [pair for pair in pairs if 0 <= min(pair) <= max(pair) < n]
    if inside != pairs:
        with pytest.raises(TriadwalkError, match="is not among"):
            Graph(n, pairs)
    graph, file = Graph(n, inside), tmp_path_factory.getbasetemp() / "any.graphml"
    distinct = list(dict.fromkeys((min(u, v), max(u, v)) for u, v in inside if u != v))
    assert list(map(tuple, graph.edges.tolist())) == distinct
    assert use_everywhere(graph, file) == use_everywhere(Graph.from_edges(n, distinct), file)


def test_a_pickle_is_checked_and_keeps_the_order_of_edges():
    graph = Graph(3, [(1, 2), (0, 1)], ["a", "b", "c"])
    assert pickle.loads(pickle.dumps(graph)).edges.tolist() == [[1, 2], [0, 1]]
    with pytest.raises(TriadwalkError, match="vertex 9"):
        pickle.loads(pickle.dumps(trusted_graph(3, np.array([[0, 9]]))))


@given(st.integers(5, 60), st.sampled_from([1, 2, 2.5]), st.integers(0, 9), st.integers(0, 99))
def test_generators_deserve_their_trust(n, m, eta, seed):
    assert is_simple(tw.eta_graph(n, m, eta, seed))
    assert is_simple(tw.wandering_graph(n, n, 2 * n, 1 + eta, seed))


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
@pytest.mark.parametrize("build", [Graph, Graph.from_edges])
def test_bad_input_is_quoted(build, n, pairs, complaint):
    with pytest.raises(TriadwalkError, match=complaint):
        build(n, pairs)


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


@given(graphs())
def test_conversions_agree_with_networkx_and_come_back(graph):
    named = Graph(graph.n_vertices, graph.edges[::-1], [f"v{v}" for v in range(graph.n_vertices)])
    assert (named.to_scipy() != nx.to_scipy_sparse_array(in_networkx(graph))).nnz == 0
    assert as_graph(named.to_scipy()) == as_graph(graph.to_igraph()) == graph
    assert as_graph(named.to_igraph()) == named
    assert as_graph(igraph.Graph.from_networkx(named.to_networkx())) == named
    table = named.to_pandas()
    assert nx.utils.edges_equal(nx.from_pandas_edgelist(table).edges, named.to_networkx().edges)
    assert nx.utils.edges_equal(as_graph(table).to_networkx().edges, named.to_networkx().edges)


@pytest.mark.parametrize(
    ("source", "names"),
    [
        ([(1, 0), (2, 1), (1, 1), (0, 1)], None),
        (np.array([[2, 1], [2, 3]], np.uint8), [1, 2, 3]),
        (np.array([[-1.0, 5.0], [5.0, 1e9]]), [-1, 5, 10**9]),
        ([(2**70, 1.0), (np.int8(1), 0)], [0, 1, 2**70]),
        (np.array([["a", "b"], ["c", "b"]]), ["a", "b", "c"]),
        (iter([((0, 0), "NA"), ("NA", 7)]), [(0, 0), "NA", 7]),
        (nx.path_graph("xyz").edges, ["x", "y", "z"]),
        (igraph.Graph([(1, 0), (0, 1), (2, 1), (2, 2)], directed=True), None),
        (sparse.coo_matrix(([2, 0, -1, 1, -1], ([0, 0, 2, 2, 2], [1, 2, 1, 0, 0]))), None),
        (pd.DataFrame([[0, 1], [1, 2]]), None),
        (pd.DataFrame({"a": [0, 2**60 + 1], "b": [1.0, 1.0]}), [0, 1, 2**60 + 1]),
        (pd.DataFrame({"time": [0, 1], "Target": ["b", "c"], "Source": ["a", "b"]}), list("abc")),
        (pd.DataFrame({"x": [1, 2, 1], "weight": [3, 1, 0], "y": [2.0, 3.0, 3.0]}), [1, 2, 3]),
    ],
)
def test_a_path_of_three_in_many_forms(source, names):
    assert as_graph(source) == Graph(3, [(0, 1), (1, 2)], names)


@pytest.mark.parametrize(
    "convert",
    [
        Graph.to_networkx,
        Graph.to_igraph,
        Graph.to_scipy,
        Graph.to_pandas,
        lambda g: g.edges.tolist(),
    ],
)
def test_every_public_function_takes_every_form(convert, tmp_path):
    def results(graph):
        *measured, confluent = use_everywhere(graph, tmp_path / "any.graphml")
        ranking = tw.compare(graph, models=["uniform"], replicates=3).ranking
        return (
            measured,
            confluent,
            str(tw.fit(graph, "uniform")),
            tw.fit_eta(graph).m,
            ranking.to_csv(),
        )

    graph = Graph.from_edges(30, tw.eta_graph(30, 2, 1, seed=1).edges)
    assert results(convert(graph)) == results(graph)


def test_a_melted_matrix_keeps_its_vertices_and_only_its_edges():
    matrix = nx.to_pandas_adjacency(nx.disjoint_union(nx.path_graph(4), nx.empty_graph(1)))
    melted = matrix.reset_index().melt("index")
    assert as_graph(melted) == Graph(5, [(0, 1), (1, 2), (2, 3)])
    with pytest.raises(TriadwalkError, match="every pair"):
        as_graph(melted.set_axis(["source", "target", "linked"], axis=1))


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("network.txt", r"network\.txt.*read_graph"),
        (None, "None"),
        ({(0, 1): 0}, "list of pairs"),
        (["ab", "bc"], "'ab'"),
        ([(0, 1, 2)], r"\(0, 1, 2\)"),
        ([(0, None)], "lacks a vertex"),
        ([("a", pd.NA)], "lacks a vertex"),
        ([(1, 2), ("2", "3")], "both as a number and as text"),
        ([([0], [1])], "hashable"),
        (np.eye(3), "csr_array"),
        (np.eye(2, dtype=bool), "True"),
        (np.array([[0.5, 1]]), "0.5"),
        (np.array([[np.nan, 1]]), "nan"),
        (np.ma.masked_equal([[0, -1]], -1), "lacks a vertex"),
        (sparse.csr_array(np.ones((3, 2))), "square"),
        (sparse.csr_array([[0, np.nan], [0, 0]]), "NaN"),
        (pd.DataFrame({"a": ["x", None], "b": ["y", "z"]}), "row 1"),
        (pd.DataFrame([[1, 2, 3, 4]], columns=["caller", "callee", "from", "to"]), "which two"),
        (pd.DataFrame({"name": ["a"], "count": [3]}), "which two"),
        (nx.to_pandas_adjacency(nx.path_graph("ab")), "csr_array"),
    ],
)
def test_what_is_not_clearly_a_graph_is_refused(source, complaint):
    with pytest.raises(TriadwalkError, match=complaint):
        as_graph(source)


def test_equality_sees_edges_and_names_but_not_the_order_of_edges():
    graph = Graph.from_edges(3, [(0, 1), (1, 2)])
    assert {graph, Graph(3, graph.edges[::-1]), Graph(3, graph.edges, [0, 1, 2])} == {graph}
    assert graph != Graph(4, graph.edges)
    assert graph != Graph(3, graph.edges, "abc")
    assert graph != Graph.from_edges(3, [(0, 1), (0, 2)])


def test_a_graph_cannot_be_changed_behind_its_caches():
    graph = Graph.from_edges(3, [(0, 1)])
    for array in (graph.edges, graph.degrees, *graph.adjacency, copy.deepcopy(graph).edges):
        with pytest.raises(ValueError, match="read-only"):
            array[0] = 2
