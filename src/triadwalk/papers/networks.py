"""The measures of one real network, in each of the ways that a paper looks at it."""

import numpy as np
import pandas as pd

from triadwalk.graph import Graph
from triadwalk.measures.clustering import clustering
from triadwalk.measures.components import component_sizes, largest_component
from triadwalk.measures.degrees import assortativity, degree_counts, least_squares_slope
from triadwalk.measures.distances import distances
from triadwalk.measures.power_law import fit_power_law
from triadwalk.measures.small_world import arcs_with_loops
from triadwalk.pipeline.datasets import Dataset
from triadwalk.readers.read import read_network


def measure_network(dataset: Dataset) -> dict[str, pd.DataFrame]:
    reading = read_network(dataset.path, **dataset.read)
    graph = reading.graph
    measures = [
        {"view": name, "arcs": reading.records if name == "whole" else None, **_measures(view)}
        for name, view in _views(graph, dataset).items()
    ]
    degrees, counts = degree_counts(graph)
    pairs = distances(graph).histogram
    return {
        "measures": pd.DataFrame(measures),
        "degrees": pd.DataFrame({"degree": degrees, "count": counts}),
        "distances": pd.DataFrame({"distance": range(1, len(pairs)), "pairs": pairs[1:]}),
        "reading": pd.DataFrame({"note": reading.notes}),
    }


def _views(graph: Graph, dataset: Dataset) -> dict[str, Graph]:
    """`whole` is the file; `main` is the wandering paper's view, and `padded` the η paper's."""
    inner = graph
    if dataset.environment_vertex is not None:
        inner = graph.subgraph(np.flatnonzero(np.array(graph.names) != dataset.environment_vertex))
    views = {"whole": graph, "main": largest_component(inner)}
    if dataset.padded_in_paper:
        labels = np.array(graph.names).astype(int)
        views["padded"] = Graph.from_edges(int(labels.max()) + 1, labels[graph.edges])
    return views


def _measures(graph: Graph) -> dict[str, float | None]:
    measured, law = shape(graph), fit_power_law(graph.degrees)
    arcs_and_loops = arcs_with_loops(graph.n_edges, graph.n_vertices)
    return {
        **measured,
        "arcs_and_loops": arcs_and_loops,
        "components": len(component_sizes(graph)),
        "mean_degree": 2 * graph.n_edges / graph.n_vertices,
        "mean_degree_with_loop": arcs_and_loops / graph.n_vertices,
        "max_degree": graph.degrees.max(),
        "assortativity": assortativity(graph),
        "exponent": -measured["slope"],
        "exponent_without_loop": -measured["slope_without_loop"],
        "r_squared": measured["abs_r"] ** 2,
        **{name: getattr(law, name, None) for name in ("alpha", "xmin", "tail")},
    }


def shape(graph: Graph) -> dict[str, float]:
    coefficients, paths = clustering(graph), distances(graph)
    looped, unlooped = least_squares_slope(graph), least_squares_slope(graph, loop=False)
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
        "slope_without_loop": unlooped.slope,
        "abs_r_without_loop": unlooped.abs_r,
    }


def shape_of_main_component(graph: Graph) -> dict[str, float]:
    """Adds the size of the whole graph, which the small-world test's limits come from."""
    requested = {"requested_vertices": graph.n_vertices, "requested_edges": graph.n_edges}
    return requested | shape(largest_component(graph))
