"""Plain sentences on the shapes of graph that change what a statistic means."""

import numpy as np

from triadwalk.graph import Graph
from triadwalk.measures.components import component_sizes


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
    elif not has_triangles and is_bipartite(graph, len(sizes)):
        notes.append("The network is bipartite, so its clustering is 0 by construction.")
    if np.ptp(graph.degrees[graph.degrees > 0]) == 0:
        notes.append("Every edge joins vertices of the same degree, so assortativity is undefined.")
    return notes


def is_bipartite(graph: Graph, components: int) -> bool:
    """Cross the edges between two copies. A component stays split only if it has no odd cycle."""
    n, edges = graph.n_vertices, graph.edges
    shift = np.array([0, n])
    cover = Graph(2 * n, np.concatenate((edges + shift, edges[:, ::-1] + shift)))
    return len(component_sizes(cover)) == 2 * components
