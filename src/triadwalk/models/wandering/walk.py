"""The random walk P on a graph with a loop added at each vertex (the wandering paper's Eq. 1)."""

import numpy as np

from triadwalk.graph import Graph, GraphLike, as_graph
from triadwalk.kernels.checks import whole_number
from triadwalk.kernels.edge_lists import Floats, Int64s
from triadwalk.kernels.jit import kernel
from triadwalk.kernels.lanes import empty_rows
from triadwalk.kernels.memory import require_memory
from triadwalk.kernels.threads import Meter, run_in_slices
from triadwalk.measures.components import largest_component
from triadwalk.models.wandering.walk_blocks import (
    BLOCK,
    MAX_STEPS,
    Block,
    Walk,
    end_of_slice,
    over_blocks,
    rounded_bits,
    step,
    walk_on,
)

# Below this size a dense eigensolver is quicker than an iterative one.
FEW_VERTICES = 200

SOURCES = 32
MIXED = 0.25  # The customary distance, in total variation.
HORIZONS = (16, 64, 256, 512)


def walk_from(graph: GraphLike, source: int, steps: int) -> Floats:
    """Return Pᵗ[source, v], with a row for each t from 0 to `steps`. `source` is a number."""
    graph = as_graph(graph)
    n = graph.n_vertices
    source = whole_number("source", source, 0, n - 1)
    steps = whole_number("steps", steps, 0, MAX_STEPS)
    require_memory(8 * n * (steps + 1), f"a record of {steps} steps on {n} vertices")
    walk = walk_on(graph)
    column = int(np.flatnonzero(walk.vertices == source)[0])
    block = Block(column, (empty_rows(n, np.float64, 1), empty_rows(n, np.float64, 1)))
    chances = np.zeros((steps + 1, n))
    chances[0, source] = 1
    with Meter("walking", steps) as meter:
        run_in_slices(meter, steps, _record_steps, walk, block, chances)
    return chances


@kernel
def _record_steps(done: int, walk: Walk, block: Block, chances: Floats) -> int:
    last = end_of_slice(walk, done, len(chances) - 1)
    for t in range(done + 1, last + 1):
        step(walk, block, t)
        for v in range(len(walk.vertices)):
            # The block holds the chance of the way back, which differs by the ratio of degrees.
            back = block.powers[t & 1][v].lanes[0]
            chances[t, walk.vertices[v]] = back * walk.shares[block.first] / walk.shares[v]
    return last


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
    from scipy.sparse import csr_array, diags_array
    from scipy.sparse.linalg import eigsh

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


def mutual_confluence(graph: GraphLike, t: int) -> Floats:
    """Return the n × n matrix of max(Pᵗ[u, v], Pᵗ[v, u]) (Eq. 3), for a small graph.

    Values are rounded to 40 bits: they are the very ones that `confluence_graph` ranks.
    """
    graph = as_graph(graph)
    n = graph.n_vertices
    ts = np.array([whole_number("t", t, 1, MAX_STEPS)])
    require_memory(8 * n * n, f"the confluences of all pairs of {n} vertices")
    matrix = np.empty((n, n))
    over_blocks(walk_on(graph), ts, _copy_block, lambda: matrix.view(np.int64), 0)
    return matrix


@kernel
def _copy_block(done: int, walk: Walk, block: Block, ts: Int64s, bits: Int64s) -> int:
    last = end_of_slice(walk, done, ts[0])
    for t in range(done + 1, last + 1):
        step(walk, block, t)
    for u in range(block.first, len(bits) if last == ts[0] else 0):
        for lane in range(min(u - block.first + 1, BLOCK)):
            a, b = walk.vertices[u], walk.vertices[block.first + lane]
            bits[a, b] = bits[b, a] = rounded_bits(block.powers[last & 1][u].lanes[lane])
    return last


def mixing_time(graph: GraphLike) -> int:
    """Return the first t at which walks are on average within 1/4 of their limit, or 512 at most.

    They start from 32 evenly numbered vertices of the largest component. The textbook's worst
    start would, like the relaxation time, tell of one dangling path and little of the rest.

    >>> mixing_time(Graph.from_edges(3, [(0, 1), (1, 2), (0, 2)]))
    1
    """
    component = largest_component(graph)
    sources = np.unique(np.linspace(0, component.n_vertices - 1, SOURCES).astype(int))
    for steps in HORIZONS:
        gaps = np.mean([_gaps_to_limit(component, source, steps) for source in sources], axis=0)
        if gaps[-1] <= MIXED:
            return int(np.argmax(gaps <= MIXED))
    return HORIZONS[-1]


def _gaps_to_limit(graph: Graph, source: int, steps: int) -> Floats:
    chances = walk_from(graph, source, steps)
    chances -= stationary(graph)
    return np.abs(chances, out=chances).sum(axis=1) / 2
