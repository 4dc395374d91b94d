"""Choosing t for the wandering model when the user gives none. docs/studies.md has the evidence."""

import math
from collections.abc import Iterator
from itertools import groupby

from triadwalk.errors import TriadwalkError
from triadwalk.graph import Graph, GraphLike, as_graph
from triadwalk.kernels.checks import edge_count
from triadwalk.measures.clustering import clustering
from triadwalk.measures.components import largest_component
from triadwalk.measures.degrees import least_squares_slope
from triadwalk.measures.distances import distances
from triadwalk.measures.small_world import small_world_limits, small_world_test
from triadwalk.models.wandering.confluence import confluence_sweep
from triadwalk.models.wandering.powers import affordable, walk_on
from triadwalk.models.wandering.walk import mixing_time

HUBS_ABOVE = 2  # Variance over mean of the degrees, which is 1 in a uniform graph.
LONGEST = 600
RUNG = 1.12
QUICK_SECONDS = 3

# The window of lengths that give a small world, in mixing times. With a uniform input it is
# centred at 1.4 and has closed by 3. With hubs it comes early, and is well open by 1/3.
CENTRE, CLOSED, EARLY = 1.4, 3, 1 / 3


def choose_walk_length(input_graph: GraphLike, edges: int, seed: int | None = None) -> int:
    """Return a t at which this input and seed give a graph that passes the paper's test.

    The input's mixing time says where to look, so the choice usually costs about one more graph.
    Where several lengths are tried, the middle of the longest run that passes is chosen.
    """
    start = as_graph(input_graph)
    n, edges = start.n_vertices, edge_count("edges", edges, start.n_vertices)
    refusal = (
        f"makes a small world of {edges:,} edges from an input of {n:,} vertices and "
        f"{start.n_edges:,} edges"
    )
    if small_world_limits(n, edges).clustering >= 1:
        raise TriadwalkError(
            f"no walk length {refusal}: at that density the test asks for a clustering above 1; "
            "choose one with -t"
        )
    for ts in _attempts(start):
        passed = {x.t: is_small_world(x.graph) for x in confluence_sweep(start, ts, edges, seed)}
        windows = [list(run) for passes, run in groupby(passed, passed.get) if passes]
        if windows:
            window = max(windows, key=len)
            return window[len(window) // 2]
    raise TriadwalkError(f"no walk length tried, up to {ts[-1]}, {refusal}; choose one with -t")


def ladder(last: int) -> list[int]:
    """Return lengths from 1 to `last`: each one at first, and then about 12% apart."""
    rungs = math.ceil(math.log(last, RUNG))
    return sorted({round(last ** (rung / rungs)) for rung in range(rungs)} | {last})


def is_small_world(graph: Graph) -> bool:
    """Apply the paper's test to the main component, under the default reading."""
    component = largest_component(graph)
    transitivity, line = clustering(component).transitivity, least_squares_slope(component)

    def passes(diameter: int) -> bool:
        size = graph.n_vertices, graph.n_edges
        return small_world_test(*size, transitivity, diameter, line.slope, line.abs_r).passed

    # The diameter costs most. Often it is enough that it is at most twice any eccentricity.
    if not passes(0):
        return False
    eccentricity = distances(component, sources=1, bound_diameter=False).diameter
    return passes(2 * eccentricity) or passes(distances(component).diameter)


def _attempts(start: Graph) -> Iterator[list[int]]:
    mixing, degrees = mixing_time(start), start.degrees
    if degrees.var() > HUBS_ABOVE * degrees.mean():
        early = ladder(max(3, round(EARLY * mixing)))
        # On a large input the longer of these cost n², and the shorter usually suffice.
        quick = affordable(walk_on(start), early, QUICK_SECONDS)
        if quick and quick != early:
            yield quick
        yield early
    elif predicted_length(mixing) <= LONGEST:
        yield [predicted_length(mixing)]
    yield ladder(min(LONGEST, max(10, CLOSED * mixing)))


def predicted_length(mixing_time: int) -> int:
    return max(1, round(CENTRE * mixing_time))
