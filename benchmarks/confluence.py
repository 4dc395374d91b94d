"""Confluence graphs at t = 35, from 1.5 n edges to 4.5 n."""

from collections.abc import Iterator

import numpy as np
from scipy import sparse

from benchmarks.harness import Row, best_time, require_agreement, versus
from benchmarks.inputs import fresh
from triadwalk.graph import Graph
from triadwalk.models.uniform import uniform_graph
from triadwalk.models.wandering.confluence import confluence_graph

STEPS = 35


def run() -> Iterator[Row]:
    confluence_graph(uniform_graph(100, 150, seed=0), 2, 10, seed=0)
    yield _row(1000, target=2)
    yield _row(4000, target=5)


def _row(n: int, target: float) -> Row:
    graph, edges = uniform_graph(n, 3 * n // 2, seed=1), 9 * n // 2
    walk = _walk_matrix(graph)

    def by_scipy() -> np.ndarray:
        power = walk.toarray()
        for _ in range(STEPS - 1):
            power = walk @ power
        return _strongest(power, edges)

    def by_numpy() -> np.ndarray:
        return _strongest(np.linalg.matrix_power(walk.toarray(), STEPS), edges)

    ours = best_time(lambda: confluence_graph(fresh(graph), STEPS, edges, seed=1))
    peers = {
        "SciPy sparse × dense": best_time(by_scipy),
        "NumPy `matrix_power`": best_time(by_numpy),
    }
    work = f"`confluence_graph`, n = {n:,}"
    chosen = ours.result.edges @ np.array([n, 1])
    for peer in peers.values():
        # A few pairs may tie at the cut, where the peers choose arbitrarily.
        require_agreement(len(np.intersect1d(chosen, peer.result)) >= edges - 3, work)
    return versus(work, ours, peers, target)


def _walk_matrix(graph: Graph) -> sparse.csr_array:
    n = graph.n_vertices
    upper = sparse.coo_array((np.ones(graph.n_edges), tuple(graph.edges.T)), shape=(n, n))
    looped = upper + upper.T + sparse.eye_array(n)
    return sparse.csr_array(sparse.diags_array(1 / (graph.degrees + 1)) @ looped)


def _strongest(power: np.ndarray, edges: int) -> np.ndarray:
    """Return the chosen pairs as u · n + v."""
    pairs = np.flatnonzero(~np.tri(len(power), dtype=bool))
    confluences = np.maximum(power, power.T).ravel()[pairs]
    return pairs[np.argpartition(confluences, -edges)[-edges:]]
