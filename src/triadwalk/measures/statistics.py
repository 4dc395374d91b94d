"""The one list of a graph's statistics, which `measure`, `compare` and the workflow all read."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from triadwalk.graph import Graph
from triadwalk.kernels.edge_lists import Int64s
from triadwalk.measures.clustering import Clustering, clustering_from, triangles_at
from triadwalk.measures.components import component_sizes
from triadwalk.measures.cores import core_numbers
from triadwalk.measures.degrees import assortativity
from triadwalk.measures.distances import Distances, distances


@dataclass
class Measurements:
    """The work that several statistics of one graph share, done once and only when needed.

    `sources` and `seed` are those of `distances`.

    >>> Measurements(Graph.from_edges(3, [(0, 1), (1, 2)]))["diameter"]
    2
    """

    graph: Graph
    sources: int | None = None
    seed: int = 0

    def __getitem__(self, key: str) -> float:
        return STATISTICS[key].value(self)

    @cached_property
    def component_sizes(self) -> Int64s:
        return component_sizes(self.graph)

    @cached_property
    def triangles(self) -> Int64s:
        return triangles_at(self.graph)

    @cached_property
    def clustering(self) -> Clustering:
        return clustering_from(self.triangles, self.graph.degrees)

    @cached_property
    def distances(self) -> Distances:
        return distances(self.graph, self.sources, self.seed)

    @cached_property
    def cores(self) -> Int64s:
        return core_numbers(self.graph)


@dataclass(frozen=True)
class Statistic:
    """One number about a graph. A comparison leaves out those that only restate another."""

    label: str
    value: Callable[[Measurements], float]
    compared: bool = True


def mean_degree(graph: Graph) -> float:
    return 2 * graph.n_edges / max(graph.n_vertices, 1)


def degree_spread(graph: Graph) -> float:
    """Return the standard deviation of the degrees over their mean."""
    return float(graph.degrees.std()) / mean_degree(graph) if graph.n_edges else math.nan


STATISTICS = {
    "vertices": Statistic("Vertices", lambda of: of.graph.n_vertices),
    "edges": Statistic("Edges", lambda of: of.graph.n_edges),
    "components": Statistic("Components", lambda of: len(of.component_sizes)),
    "largest_component": Statistic(
        "Largest component", lambda of: int(of.component_sizes.max(initial=0)), compared=False
    ),
    "mean_degree": Statistic("Mean degree", lambda of: mean_degree(of.graph), compared=False),
    "degree_spread": Statistic("Degree spread", lambda of: degree_spread(of.graph)),
    "max_degree": Statistic("Largest degree", lambda of: int(of.graph.degrees.max(initial=0))),
    "triangles": Statistic("Triangles", lambda of: of.clustering.triangles, compared=False),
    "clustering": Statistic("Mean local clustering", lambda of: of.clustering.mean_local),
    "clustering_degree2": Statistic(
        "The same over degree ≥ 2", lambda of: of.clustering.mean_local_degree2, compared=False
    ),
    "transitivity": Statistic("Transitivity", lambda of: of.clustering.transitivity),
    "mean_distance": Statistic(
        "Mean distance", lambda of: of.distances.mean if of.graph.n_edges else math.nan
    ),
    "diameter": Statistic(
        "Diameter", lambda of: of.distances.diameter if of.graph.n_edges else math.nan
    ),
    "assortativity": Statistic("Assortativity", lambda of: assortativity(of.graph)),
    "largest_core": Statistic("Largest core", lambda of: int(of.cores.max(initial=0))),
}
