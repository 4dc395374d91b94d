"""Degree assortativity (Newman 2002)."""

import math

import numpy as np

from triadwalk.graph import GraphLike, as_graph


def assortativity(graph: GraphLike) -> float:
    """Return the correlation of the degrees at an edge's two ends; NaN if they never vary."""
    graph = as_graph(graph)
    if graph.n_edges == 0:
        return math.nan
    degrees = graph.degrees.astype(np.float64)
    # A vertex of degree d is the end of d edges. Plain sums, since BLAS's vary with its threads.
    centred = degrees - np.sum(degrees**2) / np.sum(degrees)
    variance = np.sum(degrees * centred**2)
    covariance = 2 * np.sum(centred[graph.edges[:, 0]] * centred[graph.edges[:, 1]])
    return float(covariance / variance) if variance else math.nan
