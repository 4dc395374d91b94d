"""The measures of one real network, in each of the ways that a paper looks at it."""

import numpy as np
import pandas as pd

from triadwalk.graph import Graph
from triadwalk.measures.components import largest_component
from triadwalk.measures.degrees import degree_counts, least_squares_slope
from triadwalk.measures.power_law import fit_power_law
from triadwalk.measures.small_world import arcs_with_loops
from triadwalk.measures.statistics import Measurements
from triadwalk.pipeline.datasets import Dataset
from triadwalk.readers.read import read_network


def measure_network(dataset: Dataset) -> dict[str, pd.DataFrame]:
    reading = read_network(dataset.path, **dataset.read)
    graph = reading.graph
    views = {name: Measurements(view) for name, view in _views(graph, dataset).items()}
    measures = [
        {"view": name, "arcs": reading.records if name == "whole" else None, **_measures(view)}
        for name, view in views.items()
    ]
    degrees, counts = degree_counts(graph)
    pairs = views["whole"].distances.histogram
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


def _measures(measured: Measurements) -> dict[str, float | None]:
    graph = measured.graph
    law = fit_power_law(graph.degrees)
    shape, arcs_and_loops = _shape(measured), arcs_with_loops(graph.n_edges, graph.n_vertices)
    return {
        **shape,
        "arcs_and_loops": arcs_and_loops,
        "components": measured["components"],
        "mean_degree": measured["mean_degree"],
        "mean_degree_with_loop": arcs_and_loops / graph.n_vertices,
        "max_degree": measured["max_degree"],
        "assortativity": measured["assortativity"],
        "exponent": -shape["slope"],
        "exponent_without_loop": -shape["slope_without_loop"],
        "r_squared": shape["abs_r"] ** 2,
        **{name: getattr(law, name, None) for name in ("alpha", "xmin", "tail")},
    }


def _shape(measured: Measurements) -> dict[str, float]:
    """What the small-world test needs, under every reading."""
    looped, unlooped = (least_squares_slope(measured.graph, loop) for loop in (True, False))
    return {
        "vertices": measured["vertices"],
        "edges": measured["edges"],
        "mean_local_clustering": measured["clustering"],
        "mean_local_degree2": measured["clustering_degree2"],
        "transitivity": measured["transitivity"],
        "mean_distance": measured.distances.mean,
        "distances_exact": int(measured.distances.exact),
        "diameter": measured.distances.diameter,
        "slope": looped.slope,
        "abs_r": looped.abs_r,
        "slope_without_loop": unlooped.slope,
        "abs_r_without_loop": unlooped.abs_r,
    }


def shape_of_main_component(graph: Graph) -> dict[str, float]:
    """Adds the size of the whole graph, which the small-world test's limits come from."""
    requested = {"requested_vertices": graph.n_vertices, "requested_edges": graph.n_edges}
    return requested | _shape(Measurements(largest_component(graph)))
