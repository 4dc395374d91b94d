import zlib
from collections import Counter
from unittest.mock import patch

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles.small_graphs import edge_set, graphs, in_networkx, is_simple
from oracles.wandering import literal_confluence, literal_confluence_graph
from scipy import stats

from triadwalk.errors import TriadwalkError
from triadwalk.graph import Graph, as_graph
from triadwalk.kernels.threads import thread_limit
from triadwalk.measures.clustering import clustering
from triadwalk.measures.components import largest_component
from triadwalk.measures.degrees import least_squares_slope
from triadwalk.measures.small_world import arcs_with_loops, undirected_edges
from triadwalk.models.uniform import uniform_graph
from triadwalk.models.wandering import powers
from triadwalk.models.wandering.confluence import confluence_graph, confluence_sweep, count_above
from triadwalk.models.wandering.generator import (
    STARTS,
    input_graph,
    wandering_graph,
)
from triadwalk.models.wandering.ranking import round_all
from triadwalk.models.wandering.walk import stationary

SPARSE = uniform_graph(400, 600, seed=1)


def in_form(dense):
    return patch.object(powers, "plan_walks", lambda walk, t: powers.Plan(dense, 1.0))


def confluences(graph, t):
    """Return the values before rounding, above the diagonal."""
    walk, matrix = powers.walk_on(graph), np.zeros((graph.n_vertices,) * 2)

    def fill(pairs):
        ends = np.sort(walk.vertices[pairs.ends[:, :2]], axis=1)
        matrix[tuple(ends.T)] += pairs.confluences

    powers.visit_pairs(walk, np.array([t]), np.array([5e-324]), fill)
    return matrix


def rounded_confluences(graph, t):
    matrix = confluences(graph, t)
    return round_all(matrix.ravel()).view(float).reshape(matrix.shape)


@given(graphs(), st.integers(1, 40))
def test_both_forms_give_equation_3_to_the_same_last_bit(graph, t):
    with in_form(dense=False):
        sparse = confluences(graph, t)
    with in_form(dense=True):
        assert np.array_equal(confluences(graph, t), sparse)
    np.testing.assert_allclose(sparse, np.triu(literal_confluence(graph, t), 1), rtol=1e-12)


# Lattices, trees and twin leaves are full of ties, and most cuts fall inside one.
TIED = st.one_of(
    graphs(least=2),
    st.builds(nx.grid_2d_graph, st.integers(2, 15), st.integers(1, 15), st.booleans()),
    st.builds(nx.balanced_tree, st.integers(2, 4), st.integers(1, 3)),
    st.builds(nx.windmill_graph, st.integers(2, 30), st.integers(2, 4)),
    st.builds(
        input_graph, st.just(300), st.integers(0, 900), st.just(1), st.sampled_from([*STARTS])
    ),
).map(as_graph)


@given(
    TIED, st.lists(st.integers(1, 12), min_size=1, max_size=3), st.floats(0, 1), st.integers(0, 9)
)
def test_both_forms_choose_the_same_edges_even_among_ties(graph, ts, share, seed):
    edges = round(share**3 * graph.n_vertices * (graph.n_vertices - 1) / 2)

    def chosen(dense):
        with in_form(dense):
            sweep = list(confluence_sweep(graph, ts, edges, seed))
            above = confluence_graph(graph, ts[0], threshold=sweep[0].cutoff if edges else 0)
        return [found.graph.edges.tolist() for found in sweep], above.edges.tolist()

    assert chosen(dense=False) == chosen(dense=True)


@pytest.mark.parametrize(
    ("n", "input_edges", "t"),
    [(2047, 3000, 5), (2048, 3000, 5), (5000, 9000, 4), (2**17, 60_000, 3)],
)
def test_the_forms_agree_across_pauses_threads_and_depths_of_the_sort(n, input_edges, t):
    graph = uniform_graph(n, input_edges, seed=1)
    with in_form(dense=False), thread_limit(3):
        sparse = confluence_graph(graph, t, 2 * input_edges, seed=1)
    with in_form(dense=True), thread_limit(1):
        assert np.array_equal(
            confluence_graph(graph, t, 2 * input_edges, seed=1).edges, sparse.edges
        )


@pytest.mark.parametrize("dense", [False, True])
def test_a_walk_long_enough_to_pause_reaches_the_limit(dense):
    graph = uniform_graph(20, 150, seed=1)
    limit = np.maximum.outer(stationary(graph), stationary(graph))
    with in_form(dense):
        np.testing.assert_allclose(confluences(graph, 15_000), np.triu(limit, 1))


def test_the_predicted_work_follows_the_pairs_reached():
    small, large = (powers.walk_on(uniform_graph(n, 3 * n, seed=1)) for n in (5000, 50_000))
    short, long = ([powers.plan_walks(walk, t) for walk in (small, large)] for t in (2, 35))
    assert [plan.dense for plan in short + long] == [False, False, True, True]
    assert short[1].seconds / short[0].seconds == pytest.approx(10, rel=0.2)
    assert long[1].seconds / long[0].seconds == pytest.approx(100, rel=0.2)
    by_formula = powers.seconds_on_uniform(50_000, np.array([6.0]), 35)[0, [1, 34]]
    assert by_formula == pytest.approx([short[1].seconds, long[1].seconds], rel=0.2)


def test_long_work_is_announced(monkeypatch, capsys):
    monkeypatch.setattr(powers, "plan_walks", lambda walk, t: powers.Plan(True, 600.0))
    with thread_limit(1):
        confluence_graph(SPARSE, 3, 10, seed=1)
    assert "3 steps from each of 400 vertices will take about 10 minutes" in capsys.readouterr().err


@given(graphs(least=2), st.integers(1, 30), st.floats(0, 1), st.integers(0, 99))
def test_no_pair_left_out_is_stronger_than_one_chosen(graph, t, share, seed):
    n = graph.n_vertices
    edges = round(share * n * (n - 1) / 2)
    (found,) = confluence_sweep(graph, [t], edges, seed)
    assert (found.graph.n_vertices, found.graph.n_edges) == (n, edges)
    assert is_simple(found.graph)
    matrix = np.triu(literal_confluence(graph, t), 1)
    chosen = tuple(found.graph.edges.T)
    np.testing.assert_allclose(np.sort(found.values), np.sort(matrix[chosen]), rtol=1e-12)
    assert found.zeros == np.count_nonzero(matrix[chosen] == 0)
    matrix[chosen] = 0
    assert matrix.max() <= found.cutoff * (1 + 1e-11) if edges else np.isnan(found.cutoff)


@pytest.mark.parametrize("t", [5, 20, 35, 60])
def test_it_matches_the_literal_algorithm_but_for_ties(t):
    ours = confluence_graph(SPARSE, t, 1800, seed=1)
    matrix = literal_confluence(SPARSE, t)
    cutoff = matrix[tuple(ours.edges.T)].min()
    differing = edge_set(ours) ^ edge_set(literal_confluence_graph(SPARSE, t, 1800, seed=1))
    assert all(matrix[pair] == pytest.approx(cutoff, rel=1e-11) for pair in differing)


def test_a_sweep_equals_single_walks_at_any_thread_count():
    ts = [40, 1, 2, 2, 17]
    with thread_limit(3):
        sweep = list(confluence_sweep(SPARSE, ts, 1800, seed=5))
    assert [found.t for found in sweep] == ts
    with thread_limit(1):
        for found in sweep:
            alone = confluence_graph(SPARSE, found.t, 1800, seed=5)
            assert np.array_equal(found.graph.edges, alone.edges)


def test_the_order_of_input_edges_does_not_matter():
    shuffled = Graph(400, np.random.default_rng(1).permutation(SPARSE.edges))
    assert np.array_equal(confluences(shuffled, 30), confluences(SPARSE, 30))


def test_fewer_edges_are_a_subset_even_among_ties():
    few, many = (edge_set(confluence_graph(SPARSE, 1, k, seed=1)) for k in (900, 5000))
    assert edge_set(SPARSE) < few < many


def test_ties_favour_no_pair():
    star = Graph.from_edges(7, [(0, leaf) for leaf in range(1, 7)])
    counts = Counter()
    for seed in range(1500):
        counts.update(edge_set(confluence_graph(star, 3, 8, seed=seed)) - edge_set(star))
    assert len(counts) == 15
    assert stats.chisquare(list(counts.values())).pvalue > 1e-4


def test_pairs_of_zero_confluence_make_no_false_hubs():
    (found,) = confluence_sweep(SPARSE, [1], 1800, seed=1)
    assert (found.zeros, found.cutoff) == (1200, 0)
    assert found.graph.degrees.max() < 25


def test_pairs_of_zero_confluence_are_equally_likely():
    path = Graph.from_edges(6, [(0, 1), (1, 2), (2, 3)])
    draws = (edge_set(confluence_graph(path, 1, 5, seed=seed)) for seed in range(2000))
    counts = Counter(frozenset(draw - edge_set(path)) for draw in draws)
    assert len(counts) == 12 * 11 // 2
    assert stats.chisquare(list(counts.values())).pvalue > 1e-4


def test_pairs_of_zero_confluence_are_drawn_without_visiting_all():
    graph = Graph.from_edges(10**6, [(0, 1)])
    assert confluence_graph(graph, 2, 1000, seed=1).n_edges == 1000


@given(graphs(least=2), st.integers(1, 20), st.floats(0, 1))
def test_a_threshold_is_strict_and_matches_its_count_of_edges(graph, t, place):
    matrix = rounded_confluences(graph, t)
    levels = np.unique(matrix)
    threshold = levels[int(place * (len(levels) - 1))]
    above = np.argwhere(matrix > threshold)
    by_threshold = confluence_graph(graph, t, threshold=threshold)
    assert by_threshold.edges.tolist() == above.tolist()
    assert by_threshold == confluence_graph(graph, t, len(above))


def test_a_threshold_is_rounded_like_the_confluences():
    for size in range(2, 12):
        clique = nx.complete_graph(size)
        assert confluence_graph(clique, 5, threshold=1 / size).n_edges == 0
        assert confluence_graph(clique, 5, threshold=1 / size - 1e-10).n_edges == clique.size()


def test_a_threshold_may_admit_many_batches_of_pairs():
    found = confluence_graph(SPARSE, 12, threshold=0)
    assert found.n_edges > 3 * powers.BATCH
    assert found.edges.tolist() == np.argwhere(np.triu(literal_confluence(SPARSE, 12), 1)).tolist()


def test_counts_above_thresholds():
    ts, thresholds = [9, 1, 30, 9], [0.01, 0, 0.25, 2, 0.003, 0.01, -0.0]
    expected = [[np.sum(rounded_confluences(SPARSE, t) > s) for s in thresholds] for t in ts]
    with thread_limit(2):
        assert count_above(SPARSE, ts, thresholds).tolist() == expected


def test_names_are_kept():
    peer = nx.les_miserables_graph()
    assert confluence_graph(peer, 3, 100, seed=1).names == list(peer)
    world = wandering_graph(None, None, 200, 3, seed=1, start=peer)
    assert world.to_networkx().has_edge("Valjean", "Labarre")


@pytest.mark.parametrize("start", ["uniform", "preferential"])
def test_wandering_keeps_the_largest_component(start):
    whole = in_networkx(confluence_graph(input_graph(300, 450, 4, start), 20, 600, seed=4))
    main = whole.subgraph(max(nx.connected_components(whole), key=len))
    world = wandering_graph(300, 450, 600, 20, seed=4, start=start)
    assert (world.n_vertices, world.n_edges) == (len(main), main.size())


def test_a_seed_means_the_same_graph_everywhere():
    """Published results name their seeds, so this may change only with the version."""
    checksum = 0
    for found in confluence_sweep(uniform_graph(1000, 1500, 1), [1, 35], 4500, seed=1):
        checksum = zlib.crc32(found.graph.edges.astype("<i4").tobytes(), checksum)
        checksum = zlib.crc32(np.sort(found.values).astype("<f8").tobytes(), checksum)
    assert checksum == 3041784081


def test_ensembles_match_a_literal_run():
    """The figures are the mean and deviation over 40 inputs of a dense implementation."""
    expected = {
        10: [(935, 8), (0.41, 0.01), (0.93, 0.19), (0.18, 0.06)],
        34: [(810, 22), (0.41, 0.04), (1.47, 0.07), (0.77, 0.03)],
        50: [(931, 20), (0.06, 0.03), (1.10, 0.13), (0.69, 0.09)],
    }
    rows = {t: [] for t in expected}
    for seed in range(40):
        for found in confluence_sweep(uniform_graph(1000, 1500, seed), expected, 4500, seed):
            main = largest_component(found.graph)
            line, closed = least_squares_slope(main), clustering(main).transitivity
            rows[found.t].append((main.n_vertices, closed, -line.slope, line.r_squared))
    for t, figures in expected.items():
        means, deviations = np.transpose(figures)
        slack = 4 * deviations * np.sqrt(2 / 40) + [0.5, 0.005, 0.005, 0.005]
        assert np.all(abs(np.mean(rows[t], axis=0) - means) <= slack)


def test_the_papers_counts_convert():
    assert (undirected_edges(4000, 1000), undirected_edges(10_000, 1000)) == (1500, 4500)
    assert arcs_with_loops(4500, 1000) == 10_000
    for arcs in (998, 4001):
        with pytest.raises(TriadwalkError, match=str(arcs)):
            undirected_edges(arcs, 1000)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"t": 0}, "t must .* not 0"),
        ({"t": 2.5}, "2.5"),
        ({"edges": 46}, "edges is 46"),
        ({"input_edges": 46}, "input_edges is 46"),
        ({"edges": None}, "either"),
        ({"threshold": 0.1}, "either"),
        ({"edges": None, "threshold": -0.1}, "-0.1"),
        ({"start": "random"}, "'random'"),
        ({"start": SPARSE}, "contradicts"),
        ({"n": 10**6, "input_edges": 10**6, "edges": 2 * 10**9}, "memory"),
    ],
)
def test_bad_parameters_are_quoted(change, complaint):
    with pytest.raises(TriadwalkError, match=complaint):
        wandering_graph(**{"n": 10, "input_edges": 15, "edges": 20, "t": 3} | change)
