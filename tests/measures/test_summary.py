import math

import igraph
import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

import triadwalk as tw
from triadwalk.measures.cores import core_numbers
from triadwalk.measures.degrees import assortativity

graphs = st.builds(nx.gnp_random_graph, st.integers(1, 30), st.floats(0, 1), st.integers(0, 999))
sparse_graphs = st.builds(
    nx.gnm_random_graph, st.integers(2, 14), st.integers(1, 12), st.integers(0, 999)
)


@given(graphs)
def test_core_numbers_match_networkx(graph):
    assert dict(enumerate(core_numbers(graph))) == nx.core_number(graph)


def test_cores_and_assortativity_of_a_large_graph_match_igraph():
    graph = tw.eta_graph(20_000, 2.5, 3, seed=1)
    other = igraph.Graph(graph.n_vertices, graph.edges.tolist())
    assert core_numbers(graph).tolist() == other.coreness()
    assert assortativity(graph) == pytest.approx(other.assortativity_degree())


@given(graphs)
def test_assortativity_matches_igraph(graph):
    expected = igraph.Graph.from_networkx(graph).assortativity_degree()
    assert assortativity(graph) == pytest.approx(expected, abs=1e-9, nan_ok=True)


def test_measure_matches_networkx():
    graph = nx.disjoint_union(nx.karate_club_graph(), nx.path_graph(3))
    found, main = tw.measure(graph), nx.Graph(nx.karate_club_graph().edges)
    assert (found.vertices, found.edges, found.components) == (37, 80, 2)
    assert found.mean_local_clustering == pytest.approx(nx.average_clustering(graph))
    assert found.transitivity == pytest.approx(nx.transitivity(graph))
    assert found.mean_distance == pytest.approx(nx.average_shortest_path_length(main))
    assert (found.diameter, found.largest_core, found.distances_exact) == (5, 4, True)
    assert "holds 34 of the 37 vertices" in str(found)


@given(sparse_graphs)
def test_only_bipartite_graphs_are_called_so(graph):
    said = any("bipartite" in note for note in tw.measure(graph).notes)
    assert said == (nx.is_bipartite(graph) and nx.density(graph) < 1)


@pytest.mark.parametrize("n", [0, 1, 5])
def test_an_edgeless_graph_has_no_distances(n):
    found = tw.measure(nx.empty_graph(n))
    assert (found.vertices, found.components, found.power_law) == (n, n, None)
    assert math.isnan(found.mean_distance)
    assert "no edges" in str(found)


def test_sampled_distances_are_labelled():
    # In a ring every vertex is equally far out, so no bound can prove the diameter.
    text = str(tw.measure(nx.cycle_graph(500), sources=20))
    assert "(sampled)" in text
    assert "at least 250" in text


def test_a_poisson_tail_is_not_passed_off_as_a_power_law():
    text = str(tw.measure(nx.gnm_random_graph(300, 1200, seed=1)))
    assert "no evidence of a power law: the best tail holds the 25 degrees from 13 to 17" in text
