"""Core numbers, by peeling off the vertices of least degree."""

import numpy as np

from triadwalk.graph import GraphLike, as_graph
from triadwalk.kernels.edge_lists import Adjacency, Int32s, Int64s, at
from triadwalk.kernels.jit import inline, kernel
from triadwalk.kernels.machine import RUN, append_runs

# Neighbour lists are laid end to end until they are this long. One long loop over them is faster
# than many short ones, whose ends the processor cannot foresee.
BATCH = 4096


def core_numbers(graph: GraphLike) -> Int64s:
    """Return, for each vertex, the largest k such that it lies in a subgraph of least degree k."""
    graph = as_graph(graph)
    return _peel(graph.adjacency, graph.degrees)


@kernel
def _peel(graph: Adjacency, degrees: Int64s) -> Int64s:
    """Remove one shell at a time. A vertex's count of neighbours `left` stops at its core number.

    A vertex waits through no more shells than it has neighbours, so this takes linear time.
    """
    n = len(degrees)
    left, waiting = degrees.astype(np.int32), np.arange(n).astype(np.int32)
    queue, batch = np.empty(n + 1, np.int32), np.empty(BATCH + n + RUN, np.int32)
    while len(waiting):
        k = n
        for v in waiting:
            k = min(k, left[at(v)])
        head = tail = 0
        for v in waiting:
            queue[at(tail)] = v
            tail += left[at(v)] == k
        while head < tail < len(waiting):
            length = 0
            while head < tail and length < BATCH:
                length = _append_neighbours(graph, queue[at(head)], batch, length)
                head += 1
            for i in range(length):
                u = queue[at(tail)] = batch[at(i)]
                count = left[at(u)]
                tail += count == k + 1
                left[at(u)] = count - (count > k)
        kept = 0
        for v in waiting:
            waiting[at(kept)] = v
            kept += left[at(v)] > k
        waiting = waiting[:kept]
    return left.astype(np.int64)


@inline
def _append_neighbours(graph: Adjacency, v: int, batch: Int32s, length: int) -> int:
    start, stop = graph.offsets[at(v)], graph.offsets[at(v + 1)]
    if stop + RUN <= len(graph.neighbours):
        return append_runs(graph.neighbours, start, stop, batch, length)
    for arc in range(start, stop):  # A whole run would read past the end of the last lists.
        batch[length + arc - start] = graph.neighbours[arc]
    return length + stop - start
