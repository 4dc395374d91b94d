"""Core numbers, by peeling off the vertices of least degree."""

import numpy as np

from triadwalk.graph import GraphLike, as_graph
from triadwalk.kernels.edge_lists import Adjacency, Int32s, Int64s, arcs_of, at
from triadwalk.kernels.jit import kernel
from triadwalk.kernels.threads import Meter, run_in_slices


def core_numbers(graph: GraphLike) -> Int64s:
    """Return, for each vertex, the largest k such that it lies in a subgraph of least degree k."""
    graph = as_graph(graph)
    n, cores = graph.n_vertices, graph.degrees.copy()
    waiting, queue = np.arange(n, dtype=np.int32), np.empty(n + 1, np.int32)
    with Meter("cores", n) as meter:
        run_in_slices(meter, n, _peel_shell, graph.adjacency, cores, waiting, queue)
    return cores


@kernel
def _peel_shell(done: int, graph: Adjacency, left: Int64s, waiting: Int32s, queue: Int32s) -> int:
    """Remove all vertices of the next core number k, whose count of neighbours `left` stops at k.

    A vertex waits through no more shells than it has neighbours, so all of them take linear time.
    """
    waiting = waiting[: len(left) - done]
    k = len(left)
    for v in waiting:
        k = min(k, left[at(v)])
    head = tail = 0
    for v in waiting:
        queue[at(tail)] = v
        tail += left[at(v)] == k
    while head < tail:
        for arc in arcs_of(graph, queue[at(head)]):
            u = queue[at(tail)] = graph.neighbours[arc]
            tail += left[at(u)] == k + 1
            left[at(u)] -= left[at(u)] > k
        head += 1
    kept = 0
    for v in waiting:
        waiting[at(kept)] = v
        kept += left[at(v)] > k
    return done + tail
