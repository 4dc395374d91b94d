"""What the wandering paper measures of a graph, under each of its possible conventions."""

from triadwalk.graph import Graph
from triadwalk.measures.clustering import clustering
from triadwalk.measures.components import largest_component
from triadwalk.measures.degrees import least_squares_slope
from triadwalk.measures.distances import distances


def shape(graph: Graph) -> dict[str, float]:
    coefficients, paths = clustering(graph), distances(graph)
    looped, plain = least_squares_slope(graph), least_squares_slope(graph, loop=False)
    return {
        "vertices": graph.n_vertices,
        "edges": graph.n_edges,
        "mean_local_clustering": coefficients.mean_local,
        "mean_local_degree2": coefficients.mean_local_degree2,
        "transitivity": coefficients.transitivity,
        "mean_distance": paths.mean,
        "distances_exact": int(paths.exact),
        "diameter": paths.diameter,
        "slope": looped.slope,
        "abs_r": looped.abs_r,
        "slope_without_loop": plain.slope,
        "abs_r_without_loop": plain.abs_r,
    }


def shape_of_main_component(graph: Graph) -> dict[str, float]:
    """With the size of the whole, which the small-world test's limits come from."""
    requested = {"requested_vertices": graph.n_vertices, "requested_edges": graph.n_edges}
    return requested | shape(largest_component(graph))
