"""The fast selection is exactly the paper's: each vertex independently, with chance η·d / 2e."""

import numba
import numpy as np
import pytest
from scipy import stats

from triadwalk.kernels.random import random_stream
from triadwalk.models.growth.neighbour_lists import append, linked, neighbour_lists
from triadwalk.models.growth.picking import Growth, select
from triadwalk.models.uniform import uniform_graph


@numba.njit
def fill(lists, edges):
    for i in range(len(edges)):
        append(lists, np.int64(edges[i, 0]), np.int64(edges[i, 1]))
        append(lists, np.int64(edges[i, 1]), np.int64(edges[i, 0]))


@numba.njit
def select_often(state, eta, selected):
    for trial in range(len(selected)):
        for i in range(select(state, selected.shape[1], eta)):
            if i and state.picked[i] <= state.picked[i - 1]:
                return False
            selected[trial, state.picked[i]] = 1
    return True


@numba.njit
def find_links(lists, matrix):
    for v in range(len(matrix)):
        for u in range(v):
            matrix[u, v] = linked(lists, u, v)


def selections(n, edges, eta, trials):
    lists = neighbour_lists(n, len(edges))
    fill(lists, edges)
    streams = random_stream(1, "a"), random_stream(1, "b")
    scratch = np.empty(n, np.int32), np.zeros(n, bool), np.empty(n, np.int32), np.zeros(4)
    state = Growth(edges.ravel(), np.array([edges.size]), lists, *scratch, *streams)
    selected = np.zeros((trials, n), np.uint8)
    assert select_often(state, eta, selected), "not in vertex order"
    return selected, np.minimum(1, eta * np.bincount(edges.ravel(), minlength=n) / edges.size)


@pytest.mark.parametrize("eta", [0.3, 1.5, 2.6, 2.7, 4.0])
def test_every_subset_has_its_chance(eta):
    edges = np.array([(0, 1), (0, 2), (0, 3), (0, 4), (0, 5), (1, 2), (1, 3)], np.int32)
    selected, chances = selections(6, edges, eta, 400_000)
    subsets = np.arange(64)[:, None] >> np.arange(6) & 1
    expected = np.where(subsets, chances, 1 - chances).prod(axis=1) * len(selected)
    counts = np.bincount(selected @ (1 << np.arange(6)), minlength=64)
    assert not counts[expected == 0].any()
    assert stats.chisquare(counts[expected > 0], expected[expected > 0]).pvalue > 1e-4


def test_a_rate_too_large_for_one_poisson_draw():
    selected, chances = selections(4000, uniform_graph(4000, 40_000, 1).edges.copy(), 1200.0, 500)
    assert chances.max() < 0.9
    spread = np.sqrt(np.sum(chances * (1 - chances)))
    assert selected.sum(axis=1).mean() == pytest.approx(1200, abs=4 * spread / np.sqrt(500))
    assert selected.sum(axis=1).std() == pytest.approx(spread, rel=0.15)


@pytest.mark.parametrize("edges", [900, 3000, 10_000, 30_000, 44_850])
def test_links_are_found_in_lists_of_any_length(edges):
    pairs = np.random.default_rng(1).permutation(uniform_graph(300, edges, 1).edges)
    lists, found = neighbour_lists(300, edges), np.zeros((300, 300), bool)
    fill(lists, pairs)
    find_links(lists, found)
    assert np.argwhere(found).tolist() == sorted(pairs.tolist())
    assert lists.used[0] <= len(lists.pool)
