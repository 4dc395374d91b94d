"""Confluence graphs, against the faster of SciPy's sparse and dense products."""

import tempfile
from collections.abc import Iterator
from functools import partial

import numpy as np
from scipy import sparse

from benchmarks.harness import (
    Row,
    Timing,
    best_time,
    duration,
    megabytes,
    require_agreement,
    time_process,
    triadwalk,
    versus,
)
from benchmarks.inputs import fresh, real_networks
from triadwalk.graph import Graph
from triadwalk.models.barabasi_albert import preferential_graph
from triadwalk.models.uniform import uniform_graph
from triadwalk.models.wandering.confluence import confluence_graph, confluence_sweep
from triadwalk.models.wandering.fit import MODEL

# Each form of the peer is timed only where it could be the faster one and fits in memory.
LONGEST_SPARSE_WALK, MOST_DENSE_VERTICES = 5, 5000
ROUNDING = 1e-11

# The input, its vertices and mean degree, t, and whether pairs are chosen by threshold.
CASES = [
    ("uniform", 10**4, 6, 2, False),
    ("uniform", 10**5, 6, 2, False),
    ("uniform", 10**6, 6, 2, False),
    ("uniform", 10**4, 6, 3, False),
    ("uniform", 10**5, 6, 3, False),
    ("uniform", 10**4, 6, 4, False),
    ("uniform", 10**5, 6, 1, False),
    ("uniform", 10**4, 30, 2, True),
    ("uniform", 10**3, 30, 5, False),
    ("uniform", 10**3, 3, 8, True),
    ("uniform", 10**3, 3, 35, False),
    ("uniform", 4000, 3, 35, False),
    ("preferential", 10**5, 4, 2, False),
    ("preferential", 10**4, 6, 3, True),
    ("preferential", 10**3, 10, 60, False),
    ("grid", 10**5, 4, 4, True),
    ("grid", 10**4, 4, 20, False),
]


def run() -> Iterator[Row]:
    for t in (1, 30):  # Load the kernels of both forms.
        confluence_graph(uniform_graph(2000, 3000, seed=0), t, 9000, seed=0)
    for kind, n, degree, t, by_threshold in CASES:
        graph = _input_graph(kind, n, degree)
        name = f"{kind}, n = {graph.n_vertices:,}, mean degree {degree}"
        yield _row(name, graph, t, by_threshold)
    lengths = {"roget": 12, "dicosyn": 2, "circuits": 3}
    for key, graph in real_networks(*lengths):
        yield _row(key, graph, lengths[key], by_threshold=False)
    yield from _without_a_peer()


def _without_a_peer() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        for n, repeats in ((10**5, 2), (10**6, 1)):
            options = f"-n {n} --input-edges {3 * n} --edges {9 * n} -t 3 --seed 1 --force"
            command = triadwalk("generate", "wandering", *options.split(), "-o", f"{folder}/g.txt")
            work = f"`generate wandering`, t = 3, n = {n:,}, mean degree 6"
            yield _own_row(work, time_process(command, repeats))
    for key, graph in real_networks("dicosyn", "circuits"):
        fit = best_time(partial(MODEL.fit_to, graph, 1))
        yield _own_row(f"The wandering fit, {key}", fit)


def _own_row(work: str, timing: Timing) -> Row:
    peak = "?" if timing.peak_bytes is None else megabytes(timing.peak_bytes)
    return {"Work": work, "Time": duration(timing.seconds), "Peak memory": peak}


def _input_graph(kind: str, n: int, degree: int) -> Graph:
    if kind == "grid":
        cells = np.arange(round(n**0.5) ** 2).reshape(round(n**0.5), -1)
        links = [np.stack((side[:-1], side[1:]), -1).reshape(-1, 2) for side in (cells, cells.T)]
        return Graph.from_edges(cells.size, np.concatenate(links))
    draw = uniform_graph if kind == "uniform" else preferential_graph
    return draw(n, degree * n // 2, seed=1)


def _row(name: str, graph: Graph, t: int, by_threshold: bool) -> Row:
    """Choose three times the input's edges, as the paper does, or half of them at t = 1."""
    edges = 3 * graph.n_edges if t > 1 else graph.n_edges // 2
    cut = {"edges": edges}
    if by_threshold:
        cut = {"threshold": next(confluence_sweep(graph, [t], edges, seed=1)).cutoff * 0.999}
    ours = best_time(lambda: confluence_graph(fresh(graph), t, **cut, seed=1))
    peers = {}
    if t <= LONGEST_SPARSE_WALK or graph.n_vertices > MOST_DENSE_VERTICES:
        peers["SciPy sparse × sparse"] = best_time(lambda: _choose(*_by_sparse(graph, t), **cut))
    if graph.n_vertices <= MOST_DENSE_VERTICES:
        peers["SciPy sparse × dense"] = best_time(lambda: _choose(*_by_dense(graph, t), **cut))
    work = f"t = {t}{', by threshold' if by_threshold else ''}: {name}"
    chosen = ours.result.edges @ np.array([graph.n_vertices, 1])
    for peer in peers.values():
        pairs, confluences = peer.result
        # The peers choose arbitrarily among pairs that tie at the cut.
        clear = pairs[confluences > confluences.min() * (1 + ROUNDING)]
        require_agreement(len(pairs) == len(chosen) and np.isin(clear, chosen).all(), work)
    return versus(work, ours, peers)


def _walk_matrix(graph: Graph) -> sparse.csr_array:
    n = graph.n_vertices
    upper = sparse.coo_array((np.ones(graph.n_edges), tuple(graph.edges.T)), shape=(n, n))
    looped = upper + upper.T + sparse.eye_array(n)
    return sparse.csr_array(sparse.diags_array(1 / (graph.degrees + 1)) @ looped)


def _by_sparse(graph: Graph, t: int) -> tuple[np.ndarray, np.ndarray]:
    """Return the pairs as u · n + v, and their confluences. The way back follows from degrees."""
    power = walk = _walk_matrix(graph)
    for _ in range(t - 1):
        power = walk @ power
    upper, degrees = sparse.triu(power, 1), graph.degrees + 1
    u, v = upper.coords
    return u * np.int64(graph.n_vertices) + v, upper.data * np.maximum(1, degrees[u] / degrees[v])


def _by_dense(graph: Graph, t: int) -> tuple[np.ndarray, np.ndarray]:
    walk = _walk_matrix(graph)
    power = walk.toarray()
    for _ in range(t - 1):
        power = walk @ power
    pairs = np.flatnonzero(~np.tri(len(power), dtype=bool))
    return pairs, np.maximum(power, power.T).ravel()[pairs]


def _choose(
    pairs: np.ndarray, confluences: np.ndarray, edges: int = 0, threshold: float = 0
) -> tuple[np.ndarray, np.ndarray]:
    best = np.argpartition(confluences, -edges)[-edges:] if edges else confluences > threshold
    return pairs[best], confluences[best]
