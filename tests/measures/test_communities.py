import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles.small_graphs import graphs, in_networkx

from triadwalk.graph import as_graph
from triadwalk.measures import communities
from triadwalk.measures.communities import louvain


def modularity(graph, community, resolution=1):
    groups = [np.flatnonzero(community == k).tolist() for k in range(community.max() + 1)]
    return nx.community.modularity(in_networkx(graph), groups, resolution=resolution)


@pytest.mark.parametrize("resolution", [0.5, 1, 2])
@pytest.mark.parametrize(
    "network",
    [nx.les_miserables_graph(), nx.grid_2d_graph(15, 15), nx.barabasi_albert_graph(300, 2, 1)],
)
def test_modularity_is_as_high_as_networkx_finds(network, resolution):
    graph = as_graph(network)
    plain = in_networkx(graph)
    ours, theirs = [], []
    for seed in range(4):
        ours.append(modularity(graph, louvain(graph, seed, resolution), resolution))
        groups = nx.community.louvain_communities(plain, resolution=resolution, seed=seed)
        theirs.append(nx.community.modularity(plain, groups, resolution=resolution))
    assert np.mean(ours) > np.mean(theirs) - 0.01


def test_planted_communities_are_found():
    network = nx.planted_partition_graph(6, 30, 0.4, 0.02, seed=1)
    assert louvain(network, seed=1).tolist() == [v // 30 for v in range(180)]


@given(graphs(), st.integers(0, 99))
def test_no_two_communities_would_gain_by_merging(graph, seed):
    community = louvain(graph, seed)
    count = community.max() + 1
    assert set(community.tolist()) == set(range(count))
    between = np.zeros((count, count))
    np.add.at(between, tuple(community[graph.edges].T), 1)
    volumes = np.bincount(community, graph.degrees)
    gains = 2 * graph.n_edges * (between + between.T) - np.outer(volumes, volumes)
    assert np.all(np.triu(gains, 1) <= 0)


def test_communities_depend_on_the_seed_and_not_on_the_slices(monkeypatch):
    grid = nx.grid_2d_graph(12, 12)
    whole = louvain(grid, seed=1)
    monkeypatch.setattr(communities, "SLICE", 10)
    assert np.array_equal(louvain(grid, seed=1), whole)
    assert not np.array_equal(louvain(grid, seed=2), whole)
