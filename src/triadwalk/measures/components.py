"""Connected components."""

import numpy as np

from triadwalk.graph import Graph, GraphLike, as_graph
from triadwalk.kernels.edge_lists import Int32s, Int64s, at
from triadwalk.kernels.jit import kernel
from triadwalk.kernels.memory import require_memory


def component_sizes(graph: GraphLike) -> Int64s:
    """Return the number of vertices in each component, largest first."""
    sizes = np.bincount(_component_of(as_graph(graph)))
    return -np.sort(-sizes[sizes > 0])


def largest_component(graph: GraphLike) -> Graph:
    """Return the largest component, with its vertices in their order and under their names.

    Of several that are equally large, the one with the lowest-numbered vertex is taken.
    """
    graph = as_graph(graph)
    component = _component_of(graph)
    if not component.any():
        return graph
    return graph.subgraph(np.flatnonzero(component == np.bincount(component).argmax()))


def _component_of(graph: Graph) -> Int32s:
    """Label each vertex with the lowest vertex of its component."""
    require_memory(24 * graph.n_vertices, f"a graph of {graph.n_vertices} vertices")
    parent = np.arange(graph.n_vertices, dtype=np.int32)
    _join(graph.edges, parent)
    return parent


@kernel
def _join(edges: Int32s, parent: Int32s) -> None:
    """Rem's union–find: climb from both ends at once, and hang each step on the lower parent."""
    for i in range(len(edges)):
        u, v = edges[i, 0], edges[i, 1]
        while parent[at(u)] != parent[at(v)]:
            if parent[at(u)] > parent[at(v)]:
                u, v = v, u
            above, parent[at(v)] = parent[at(v)], parent[at(u)]
            v = above
    for v in range(len(parent)):  # A parent is never higher than its child, so it is done first.
        parent[v] = parent[at(parent[v])]
