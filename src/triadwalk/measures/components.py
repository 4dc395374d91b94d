"""Connected components, bipartiteness, and what they mean for a network's statistics."""

import numpy as np

from triadwalk.graph import Graph, GraphLike, as_graph, trusted_graph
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


def shape_notes(graph: Graph, has_triangles: bool) -> list[str]:
    n, sizes = graph.n_vertices, component_sizes(graph)
    if graph.n_edges == 0:
        return ["The network has no edges, so it has no distances and no model can be fitted."]
    notes = []
    if len(sizes) > 1:
        notes.append(
            f"The network has {len(sizes):,} components, and distances are measured in the "
            f"largest, which holds {sizes[0]:,} of the {n:,} vertices."
        )
    if graph.n_edges == n * (n - 1) // 2:
        notes.append("The network is complete, so no other graph has its vertices and edges.")
    elif not has_triangles and sides(graph) is not None:
        notes.append("The network is bipartite, so its clustering is 0 by construction.")
    if np.ptp(graph.degrees[graph.degrees > 0]) == 0:
        notes.append("Every edge joins vertices of the same degree, so assortativity is undefined.")
    return notes


def sides(graph: GraphLike) -> Int32s | None:
    """Return each vertex's side, 0 or 1, or None if the graph is not bipartite.

    The lowest vertex of each component is on side 0.
    """
    graph = as_graph(graph)
    # Cross the edges between two copies. A vertex then reaches its copy only by an odd cycle.
    crossed = np.concatenate((2 * graph.edges + [0, 1], 2 * graph.edges + [1, 0]))
    first, second = _component_of(trusted_graph(2 * graph.n_vertices, crossed)).reshape(-1, 2).T
    return None if (first == second).any() else first % 2
