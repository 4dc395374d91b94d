"""Choosing t for the wandering model when the user gives none."""

from itertools import groupby

from triadwalk.errors import TriadwalkError
from triadwalk.graph import Graph, GraphLike, as_graph
from triadwalk.measures.clustering import clustering
from triadwalk.measures.components import largest_component
from triadwalk.measures.degrees import least_squares_slope
from triadwalk.measures.distances import distances
from triadwalk.measures.small_world import small_world_test
from triadwalk.models.confluence import confluence_sweep

USUAL = (*range(1, 12), *range(12, 40, 2), *range(40, 61, 4))
# Tried only if the window has not closed by the end of the usual lengths.
LONG = tuple(range(68, 200, 10))


def choose_walk_length(input_graph: GraphLike, edges: int, seed: int | None = None) -> int:
    """Return the middle of the longest run of t that passes the paper's small-world test."""
    start = as_graph(input_graph)
    passed: dict[int, bool] = {}
    for ts in (USUAL, LONG):
        for each in confluence_sweep(start, ts, edges, seed):
            passed[each.t] = is_small_world(each.graph, edges)
        if any(passed.values()) and not passed[ts[-1]]:
            break
    windows = [list(run) for passes, run in groupby(passed, passed.get) if passes]
    if not windows:
        raise TriadwalkError(
            f"no walk length up to {LONG[-1]} makes a small world of {edges:,} edges from an input "
            f"of {start.n_vertices:,} vertices and {start.n_edges:,} edges; choose one with -t"
        )
    window = max(windows, key=len)
    return window[(len(window) - 1) // 2]


def is_small_world(graph: Graph, edges: int) -> bool:
    component = largest_component(graph)
    transitivity, line = clustering(component).transitivity, least_squares_slope(component)

    def passes(diameter: int) -> bool:
        n = graph.n_vertices
        return small_world_test(n, edges, transitivity, diameter, line.slope, line.abs_r).passed

    # The diameter costs most, so it is measured only when all else holds.
    return passes(0) and passes(distances(component).diameter)
