"""The wandering paper's Algorithm 1, on the dense walk matrix."""

import numpy as np

from triadwalk.graph import Graph


def literal_uniform_graph(n, edges, seed):
    pairs = np.column_stack(np.triu_indices(n, 1))
    chosen = np.random.default_rng(seed).choice(len(pairs), edges, replace=False)
    return Graph(n, pairs[np.sort(chosen)])


def walk_matrix(graph):
    looped = np.eye(graph.n_vertices)
    u, v = graph.edges.T
    looped[u, v] = looped[v, u] = 1
    return looped / looped.sum(axis=1, keepdims=True)


def literal_confluence(graph, t):
    power = np.linalg.matrix_power(walk_matrix(graph), t)
    return np.maximum(power, power.T)


def literal_confluence_graph(graph, t, edges, seed):
    """Keep every vertex. Ties, up to rounding error, are settled by NumPy's generator."""
    return _strongest(literal_confluence(graph, t), edges, seed)


def literal_confluence_sweep(graph, last_t, edges, seed):
    """Yield (t, confluence graph) for t from 1 to `last_t`."""
    walk, power = walk_matrix(graph), np.eye(graph.n_vertices)
    for t in range(1, last_t + 1):
        power = power @ walk
        yield t, _strongest(np.maximum(power, power.T), edges, seed)


def _strongest(confluence, edges, seed):
    u, v = np.triu_indices(len(confluence), 1)
    mantissas, exponents = np.frexp(confluence[u, v])
    values = np.ldexp(np.round(mantissas * 2**41), exponents - 41)
    contenders = np.flatnonzero(values >= np.partition(values, -edges)[-edges])
    lots = np.random.default_rng([seed, 1]).random(len(contenders))
    chosen = np.sort(contenders[np.lexsort((lots, -values[contenders]))[:edges]])
    return Graph(len(confluence), np.column_stack((u[chosen], v[chosen])))
