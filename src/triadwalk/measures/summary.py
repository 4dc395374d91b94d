"""The usual statistics of one network, in one call."""

import math
from dataclasses import dataclass

from triadwalk.graph import GraphLike, as_graph
from triadwalk.measures.clustering import clustering
from triadwalk.measures.components import component_sizes, shape_notes
from triadwalk.measures.cores import core_numbers
from triadwalk.measures.degrees import Slope, assortativity, least_squares_slope
from triadwalk.measures.distances import distances
from triadwalk.measures.power_law import NO_FIT, PowerLaw, fit_power_law
from triadwalk.measures.power_law_test import short_tail_note
from triadwalk.support.text import number


@dataclass(frozen=True)
class Measures:
    """Distances are in the largest component. If they are not exact, the diameter is a lower bound.

    What is undefined is NaN, and `notes` says why.
    """

    vertices: int
    edges: int
    components: int
    largest_component: int
    mean_degree: float
    max_degree: int
    triangles: int
    mean_local_clustering: float
    mean_local_clustering_degree2: float
    transitivity: float
    mean_distance: float
    diameter: float
    distances_exact: bool
    mean_distance_se: float
    assortativity: float
    largest_core: int
    least_squares: Slope
    power_law: PowerLaw | None
    notes: tuple[str, ...]

    def __str__(self) -> str:
        distance, diameter = number(self.mean_distance, 4), number(self.diameter)
        if not self.distances_exact:
            distance += f" ± {number(self.mean_distance_se, 2)} (sampled)"
            diameter = f"at least {diameter}"
        line, law = self.least_squares, self.power_law
        rows = {
            "vertices": number(self.vertices),
            "edges": number(self.edges),
            "components": f"{self.components:,} (largest {self.largest_component:,})",
            "degree": f"mean {number(self.mean_degree)}, largest {self.max_degree:,}",
            "triangles": number(self.triangles),
            "mean local clustering": number(self.mean_local_clustering, 4),
            "  over degree ≥ 2": number(self.mean_local_clustering_degree2, 4),
            "transitivity": number(self.transitivity, 4),
            "mean distance": distance,
            "diameter": diameter,
            "assortativity": number(self.assortativity),
            "largest core": number(self.largest_core),
            "least-squares slope": f"{number(line.slope)} (|r| {number(line.abs_r)})",
            "best power law": f"exponent {law.alpha:.3f} on the {law.tail:,} degrees from "
            f"{law.xmin:,} to {self.max_degree:,}"
            if law
            else number(None),
        }
        return "\n".join([*(f"{name:<23}{value}" for name, value in rows.items()), *self.notes])


def measure(graph: GraphLike, sources: int | None = None, seed: int = 0) -> Measures:
    """Measure a network. `sources` and `seed` are those of `distances`.

    >>> from triadwalk.graph import Graph
    >>> measure(Graph.from_edges(4, [(0, 1), (1, 2), (0, 2), (2, 3)])).diameter
    2
    """
    graph = as_graph(graph)
    sizes, triads = component_sizes(graph), clustering(graph)
    paths = distances(graph, sources, seed)
    law, max_degree = fit_power_law(graph.degrees), int(graph.degrees.max(initial=0))
    law_note = short_tail_note(law, max_degree) if law else NO_FIT
    return Measures(
        vertices=graph.n_vertices,
        edges=graph.n_edges,
        components=len(sizes),
        largest_component=int(sizes.max(initial=0)),
        mean_degree=2 * graph.n_edges / max(graph.n_vertices, 1),
        max_degree=max_degree,
        triangles=triads.triangles,
        mean_local_clustering=triads.mean_local,
        mean_local_clustering_degree2=triads.mean_local_degree2,
        transitivity=triads.transitivity,
        mean_distance=paths.mean if graph.n_edges else math.nan,
        diameter=paths.diameter if graph.n_edges else math.nan,
        distances_exact=paths.exact,
        mean_distance_se=paths.standard_error,
        assortativity=assortativity(graph),
        largest_core=int(core_numbers(graph).max(initial=0)),
        least_squares=least_squares_slope(graph),
        power_law=law,
        notes=tuple(filter(None, [*shape_notes(graph, triads.triangles > 0), law_note])),
    )
