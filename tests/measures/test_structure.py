"""Clustering, components, degrees and the small-world test."""

import math
from unittest.mock import patch

import igraph
import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from oracles.small_graphs import graphs, in_networkx
from scipy import stats

from triadwalk.graph import Graph
from triadwalk.measures import clustering as triangles
from triadwalk.measures.clustering import Clustering, clustering, local_clustering
from triadwalk.measures.components import component_sizes, largest_component, sides
from triadwalk.measures.degrees import degree_counts, least_squares_slope
from triadwalk.measures.small_world import small_world_limits, small_world_test
from triadwalk.models.eta import eta_graph
from triadwalk.models.uniform import uniform_graph


@pytest.fixture(scope="module", params=["a matrix where it fits", "lists"])
def either_count(request):
    lists = {"MATRIX_FITS": -1, "DENSE": -1} if request.param == "lists" else {}
    with patch.dict(vars(triangles), lists):
        yield


@given(graphs())
def test_clustering_matches_networkx(either_count, graph):
    peer, found = in_networkx(graph), clustering(graph)
    local = nx.clustering(peer)
    eligible = [local[v] for v in peer if peer.degree[v] >= 2] or [0]
    assert local_clustering(graph).tolist() == pytest.approx(list(local.values()))
    assert found.mean_local == pytest.approx(nx.average_clustering(peer))
    assert found.mean_local_degree2 == pytest.approx(np.mean(eligible))
    assert found.transitivity == pytest.approx(nx.transitivity(peer))
    assert 3 * found.triangles == sum(nx.triangles(peer).values())


@pytest.mark.parametrize(
    ("model", "arguments"),
    [
        *((eta_graph, (n, 3, 8)) for n in (512, 513, 2048, 2049, 20_000)),
        *((uniform_graph, sizes) for sizes in ((700, 200_000), (90, 4005), (2100, 80_000))),
    ],
)
def test_clustering_of_large_and_dense_graphs_matches_igraph(either_count, model, arguments):
    graph = model(*arguments, seed=1)
    peer = igraph.Graph(graph.n_vertices, graph.edges.tolist())
    np.testing.assert_allclose(
        local_clustering(graph), peer.transitivity_local_undirected(mode="zero")
    )
    assert clustering(graph).transitivity == pytest.approx(peer.transitivity_undirected())


def test_a_graph_without_vertices_has_nothing_to_measure():
    nothing = Graph.from_edges(0, [])
    assert clustering(nothing) == Clustering(0, 0, 0, 0)
    assert component_sizes(nothing).tolist() == []
    assert largest_component(nothing) == nothing
    assert math.isnan(least_squares_slope(nothing).slope)


@given(graphs())
def test_components_match_networkx(graph):
    peer = nx.relabel_nodes(in_networkx(graph), str)
    components = sorted(nx.connected_components(peer), key=len, reverse=True)
    assert component_sizes(peer).tolist() == list(map(len, components))
    main = largest_component(peer)
    assert main.names == sorted(components[0], key=int)
    assert nx.utils.graphs_equal(main.to_networkx(), peer.subgraph(components[0]).copy())


@given(graphs(most=12))
def test_sides_match_networkx(graph):
    peer, found = in_networkx(graph), sides(graph)
    assert (found is not None) == nx.is_bipartite(peer)
    for component in nx.connected_components(peer) if found is not None else []:
        for v, distance in nx.shortest_path_length(peer, min(component)).items():
            assert found[v] == distance % 2


@given(graphs())
def test_degree_counts_match_networkx(graph):
    expected = [(k, n) for k, n in enumerate(nx.degree_histogram(in_networkx(graph))) if n]
    assert list(zip(*degree_counts(graph), strict=True)) == expected


@pytest.mark.parametrize("loop", [True, False])
@pytest.mark.parametrize("graph", [eta_graph(2000, 2, 1, seed=1), uniform_graph(500, 400, seed=1)])
def test_the_slope_matches_scipy(graph, loop):
    degrees = graph.degrees + loop
    expected = stats.linregress(*np.log(np.unique(degrees[degrees > 0], return_counts=True)))
    found = least_squares_slope(graph, loop)
    assert (found.slope, found.abs_r, found.r_squared) == pytest.approx(
        (expected.slope, abs(expected.rvalue), expected.rvalue**2)
    )


def test_undefined_slopes_and_correlations_are_nan():
    assert math.isnan(least_squares_slope(nx.cycle_graph(9)).slope)
    flat = least_squares_slope(nx.path_graph(4))
    assert flat.slope == 0
    assert math.isnan(flat.abs_r)


def test_the_papers_limits():
    limits = small_world_limits(1000, 4500)
    assert limits.clustering == 0.1
    assert (limits.diameter, limits.arcs) == pytest.approx((20.72, 69078), rel=1e-3)


@pytest.mark.parametrize(
    ("change", "failure"),
    [
        ({"edges": 35_000}, "sparse"),
        ({"clustering": 0.1}, "clustered"),
        ({"diameter": 21}, "short"),
        ({"slope": -1.0}, "heavy_tailed"),
        ({"slope": 1.5}, "heavy_tailed"),
        ({"correlation": 0.8}, "heavy_tailed"),
        ({"correlation": math.nan}, "heavy_tailed"),
    ],
)
def test_each_condition_can_fail_alone(change, failure):
    world = {"edges": 4500, "clustering": 0.9, "diameter": 20, "slope": -1.5, "correlation": 0.9}
    assert small_world_test(1000, **world).passed is True
    verdict = small_world_test(1000, **world | change)
    assert [name for name, met in vars(verdict).items() if not met] == [failure]
    assert verdict.passed is False


def test_the_small_world_test_works_elementwise():
    verdict = small_world_test(1000, 4500, [0.4, 0.05, 0.4], [9, 9, 30], -1.5, 0.9)
    assert verdict.passed.tolist() == [True, False, False]
    assert verdict.sparse.tolist() == [True] * 3
