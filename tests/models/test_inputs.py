"""The uniform and preferential graphs on which wandering starts."""

import math
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles.eta import literal_eta_graph
from oracles.small_graphs import is_simple
from scipy import stats

from triadwalk.errors import TriadwalkError
from triadwalk.measures.components import component_sizes
from triadwalk.models.barabasi_albert import preferential_graph
from triadwalk.models.uniform import uniform_graph


@pytest.mark.parametrize("model", [uniform_graph, preferential_graph])
@given(st.integers(1, 120), st.floats(0, 1), st.integers(0, 99))
def test_the_number_of_edges_is_exact(model, n, share, seed):
    edges = round(share**3 * math.comb(n, 2))
    graph = model(n, edges, seed)
    assert (graph.n_vertices, graph.n_edges) == (n, edges)
    assert is_simple(graph)
    assert graph == model(n, edges, seed)


@pytest.mark.parametrize("model", [uniform_graph, preferential_graph])
def test_too_many_edges_are_refused(model):
    with pytest.raises(TriadwalkError, match="only 45 pairs"):
        model(10, 46, 1)


@pytest.mark.parametrize(("n", "edges"), [(4, 3), (9, 1)], ids=["dense", "sparse"])
def test_every_uniform_graph_is_equally_likely(n, edges):
    counts = Counter(uniform_graph(n, edges, seed).edges.tobytes() for seed in range(4000))
    assert len(counts) == math.comb(math.comb(n, 2), edges)
    assert stats.chisquare(list(counts.values())).pvalue > 1e-4


def test_preferential_edges_are_spread_evenly():
    graph = preferential_graph(1000, 1500, seed=1)
    links = np.bincount(graph.edges[:, 1])[1:]
    assert set(links) == {1, 2}
    assert abs(links[:500].mean() - links[500:].mean()) < 0.01
    assert component_sizes(graph).tolist() == [1000]


def test_preferential_hubs_match_the_literal_model():
    ours = [preferential_graph(40, 77, seed).degrees.max() for seed in range(2000)]
    literal = [literal_eta_graph(40, 2, 0, seed).degrees.max() for seed in range(200)]
    assert stats.ttest_ind(ours, literal).pvalue > 1e-4
