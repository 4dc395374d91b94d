import random

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

import triadwalk as tw
from triadwalk.graph import as_graph
from triadwalk.models.holme_kim import holme_kim_graph


def literal_holme_kim(n, m, p, seed):
    draw, graph = random.Random(seed), nx.Graph([(0, 1)])
    for v in range(2, n):
        chosen, anchor = [], None
        for _ in range(min(v, int(m) + (draw.random() < m % 1))):
            near = [] if anchor is None else [u for u in graph[anchor] if u not in chosen]
            if near and draw.random() < p:
                chosen.append(draw.choice(near))
            else:
                free = [u for u in graph if u not in chosen]
                anchor = draw.choices(free, [graph.degree(u) for u in free])[0]
                chosen.append(anchor)
        graph.add_edges_from((u, v) for u in chosen)
    return as_graph(graph)


def signature(graph):
    triads = tw.clustering(graph)
    return graph.n_edges, triads.triangles, triads.mean_local, graph.degrees.max()


@pytest.mark.parametrize(("n", "m", "p"), [(30, 2.5, 0.6), (12, 5.5, 1.0), (25, 3, 0.1)])
def test_holme_kim_is_distributed_as_the_literal_model(n, m, p):
    ours = np.array([signature(holme_kim_graph(n, m, p, seed)) for seed in range(3000)])
    literal = np.array([signature(literal_holme_kim(n, m, p, seed)) for seed in range(500)])
    for a, b in zip(ours.T, literal.T, strict=True):
        assert stats.ks_2samp(a, b, method="asymp").pvalue > 0.001


def test_holme_kim_clusters_as_networkx_does():
    ours = [tw.clustering(holme_kim_graph(1000, 3, 0.5, seed)).mean_local for seed in range(40)]
    theirs = [
        tw.clustering(nx.powerlaw_cluster_graph(1000, 3, 0.5, seed)).mean_local
        for seed in range(40)
    ]
    assert np.mean(ours) == pytest.approx(np.mean(theirs), rel=0.025)


@given(st.integers(2, 90), st.floats(1, 100), st.floats(0, 1), st.integers(0, 99))
def test_holme_kim_graphs_are_simple_and_repeatable(n, m, p, seed):
    graph = holme_kim_graph(n, m, p, seed)
    assert tw.Graph.from_edges(n, graph.edges).n_edges == graph.n_edges
    assert graph == holme_kim_graph(n, m, p, seed)


def test_holme_kim_quotes_a_bad_p():
    with pytest.raises(tw.TriadwalkError, match=r"1\.5"):
        holme_kim_graph(10, 2, 1.5)
