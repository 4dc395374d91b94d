"""Core numbers, by Batagelj and Zaveršnik's peeling in linear time."""

import numpy as np

from triadwalk.graph import GraphLike, as_graph
from triadwalk.kernels.edge_lists import Adjacency, Int64s, arcs_of, at
from triadwalk.kernels.jit import kernel
from triadwalk.kernels.threads import SLICE, Meter, run_in_slices


def core_numbers(graph: GraphLike) -> Int64s:
    """Return, for each vertex, the largest k such that it lies in a subgraph of least degree k."""
    graph = as_graph(graph)
    cores = graph.degrees.copy()
    queue, places, starts = _by_degree(cores, np.bincount(cores).cumsum())
    with Meter("cores", len(cores)) as meter:
        run_in_slices(meter, len(cores), _peel_from, graph.adjacency, cores, queue, places, starts)
    return cores


@kernel
def _by_degree(degrees: Int64s, ends: Int64s) -> tuple[Int64s, Int64s, Int64s]:
    """Sort by counting. Return the vertices, the place of each, and where each degree starts."""
    queue, places = np.empty_like(degrees), np.empty_like(degrees)
    for v in range(len(degrees)):
        ends[degrees[v]] -= 1
        places[v] = ends[degrees[v]]
        queue[places[v]] = v
    return queue, places, ends


@kernel
def _peel_from(
    first: int, adjacency: Adjacency, left: Int64s, queue: Int64s, places: Int64s, starts: Int64s
) -> int:
    """Remove the vertex with the fewest neighbours `left`, which is then its core number."""
    work = 0
    for place in range(first, len(queue)):
        v = queue[place]
        for arc in arcs_of(adjacency, v):
            u = at(adjacency.neighbours[arc])
            if left[u] > left[v]:
                # Swapping u to the front of its degree's run, and moving the border, keeps order.
                front = starts[left[u]]
                other = queue[front]
                queue[front], queue[places[u]] = u, other
                places[other], places[u] = places[u], front
                starts[left[u]] += 1
                left[u] -= 1
            work += 1
        if work > SLICE:
            return place + 1
    return len(queue)
