"""The random walk P on a graph with a loop added at each vertex (the wandering paper's Eq. 1)."""

from collections.abc import Iterator
from itertools import islice

import numpy as np
lazy from scipy.sparse import csr_array, diags_array
lazy from scipy.sparse.linalg import eigsh

from triadwalk.graph import GraphLike, as_graph
from triadwalk.kernels.checks import whole_number
from triadwalk.kernels.edge_lists import Floats, Int64s
from triadwalk.kernels.jit import kernel
from triadwalk.kernels.lanes import Rows, store
from triadwalk.kernels.memory import require_memory
from triadwalk.kernels.threads import Meter
from triadwalk.measures.components import largest_component
from triadwalk.models.wandering.powers import MAX_STEPS, Walk, pulled, walk_on, zero_rows

# Below this size a dense eigensolver is quicker than an iterative one.
FEW_VERTICES = 200

SOURCES = 32
MIXED = 0.25  # The customary distance, in total variation.
LONGEST_MIXING = 512


def walk_from(graph: GraphLike, source: int, steps: int) -> Floats:
    """Return Pᵗ[source, v], with a row for each t from 0 to `steps`. `source` is a number."""
    graph = as_graph(graph)
    n = graph.n_vertices
    source = whole_number("source", source, 0, n - 1)
    steps = whole_number("steps", steps, 0, MAX_STEPS)
    require_memory(8 * n * (steps + 1), f"a record of {steps} steps on {n} vertices")
    walk = walk_on(graph)
    column = np.flatnonzero(walk.vertices == source)
    chances = np.zeros((steps + 1, n))
    chances[0, source] = 1
    for t, back in enumerate(islice(_columns(walk, column, 1), 1, steps + 1), 1):
        # A column holds the chances of the way back, which differ by the ratio of degrees.
        chances[t, walk.vertices] = back[:, 0] * walk.shares[column] / walk.shares
    return chances


def stationary(graph: GraphLike) -> Floats:
    """Return each vertex's share of all degrees, loops included (Eq. 2).

    On a connected graph that is the limit of the walk from any source.
    """
    degrees = as_graph(graph).degrees + 1
    return degrees / degrees.sum()


def relaxation_time(graph: GraphLike) -> float:
    """Return 1 / (1 − |λ₂|) for the walk on the largest component, to eight digits.

    λ₂ is P's eigenvalue of second-largest size. Further digits would depend on the BLAS library.
    """
    component = largest_component(graph)
    n = component.n_vertices
    if n < 2:
        return 1.0
    (offsets, neighbours), _, shares = walk_on(component)
    # D^−½ (A + I) D^−½ is symmetric and has the eigenvalues of P.
    weights = np.sqrt(np.repeat(shares, np.diff(offsets)) * shares[neighbours])
    matrix = csr_array((weights, neighbours, offsets), shape=(n, n)) + diags_array(shares)
    if n < FEW_VERTICES:
        eigenvalues = np.linalg.eigvalsh(matrix.toarray())
    else:
        start = np.cos(np.arange(n) ** 2)  # Fixed, and shaped like no eigenvector.
        eigenvalues = eigsh(matrix, 2, v0=start, ncv=40, tol=1e-12, return_eigenvectors=False)
    return float(f"{1 / (1 - np.sort(np.abs(eigenvalues))[-2]):.8g}")


def mixing_time(graph: GraphLike) -> int:
    """Return the first t at which walks are on average within 1/4 of their limit, or 512 at most.

    They start from 32 evenly numbered vertices of the largest component. The textbook's worst
    start would, like the relaxation time, measure one dangling path and little of the rest.

    >>> from triadwalk import Graph
    >>> mixing_time(Graph.from_edges(3, [(0, 1), (1, 2), (0, 2)]))
    1
    """
    component = largest_component(graph)
    n, walk = component.n_vertices, walk_on(component)
    sources = np.flatnonzero(np.isin(walk.vertices, np.linspace(0, n - 1, SOURCES).astype(int)))
    require_memory(16 * SOURCES * n, f"the mixing time of {n} vertices")
    with Meter("mixing", LONGEST_MIXING) as meter:
        for t, back in enumerate(islice(_columns(walk, sources, SOURCES), LONGEST_MIXING)):
            if _mean_gap_to_limit(walk, sources, back) <= MIXED:
                return t
            meter.advance()
    return LONGEST_MIXING


def _columns(walk: Walk, sources: Int64s, width: int) -> Iterator[Floats]:
    """Yield Pᵗ[:, sources] for t = 0, 1, 2 and so on, padded with zeros to `width` columns."""
    old, new = zero_rows(len(walk.vertices), width), zero_rows(len(walk.vertices), width)
    old["lanes"][sources, np.arange(len(sources))] = 1
    while True:
        yield old["lanes"]
        _step(walk, old, new)
        old, new = new, old


@kernel
def _step(walk: Walk, old: Rows, new: Rows) -> None:
    for u in range(len(old)):
        store(new, u, pulled(walk, old, u))


@kernel
def _mean_gap_to_limit(walk: Walk, sources: Int64s, back: Floats) -> float:
    limit = 1 / (len(walk.vertices) + len(walk.graph.neighbours))
    shares, gaps = walk.shares[sources], np.zeros(len(sources))
    for v in range(len(back)):
        degree = 1 / walk.shares[v]
        for lane in range(len(sources)):
            gaps[lane] += degree * abs(back[v, lane] * shares[lane] - limit)
    return gaps.mean() / 2
