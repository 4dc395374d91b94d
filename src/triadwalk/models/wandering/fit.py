"""Fit the wandering model's input edges and t to mean local clustering and transitivity.

The model keeps only the largest component, so the fit also asks for more vertices and edges than
the target has, until the component is about the target's size.
"""

import math
from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from triadwalk.graph import Graph
from triadwalk.kernels.threads import parallel_map
from triadwalk.measures.clustering import clustering
from triadwalk.measures.components import largest_component
from triadwalk.models.fitting import Target
from triadwalk.models.model import Fit, Model, NotRunError
from triadwalk.models.wandering.confluence import confluence_sweep
from triadwalk.models.wandering.generator import input_graph, wandering_graph
from triadwalk.support.seeds import derive_seed

INPUT_DEGREES = (1, 1.5, 2, 2.5, 3, 4, 6, 9, 14, 20, 30, 45)
WALK_LENGTHS = (1, 2, 3, 4, 6, 8, 11, 15, 20, 25, 30, 35, 40, 45, 50, 60)
# A denser input mixes sooner, and a mixed walk changes no more: degree × t stays within this.
LONGEST_WALK = 150
FINE_FACTORS = (0.88, 1, 1.12)
VERTICES_PER_POINT, MOST_INPUTS = 8000, 24
# Errors are relative, but to no less than this, so that a target of 0 has a nearest point.
SMALLEST_SCALE = 0.05

# One graph costs time in proportion to n², so this model scales down before the others do.
MOST_VERTICES = 12_000
PAIRS_PER_ENSEMBLE = 400_000_000
NEAR = 0.1


class Wandering(NamedTuple):
    """The first four arguments of `wandering_graph`."""

    n: int
    input_edges: int
    edges: int
    t: int


class Point(NamedTuple):
    """Parameters, and the means of their graphs."""

    parameters: Wandering
    vertices: float
    edges: float
    clustering: float
    transitivity: float
    drawn_by_lot: float  # The share of chosen pairs that had no confluence at all.


def fit_wandering_to(target: Target, transitivity: float, seed: int = 1) -> Point:
    """Search a coarse grid, then a fine one around its best point.

    The means are those that the search saw, before its last small change of size.
    """

    def badness(point: Point) -> tuple[bool, float]:
        pairs = ((point.clustering, target.clustering), (point.transitivity, transitivity))
        error = sum(((ours - wanted) / max(wanted, SMALLEST_SCALE)) ** 2 for ours, wanted in pairs)
        return point.vertices < point.parameters.n / 2, round(error, 9)

    densest = max(2 * target.edges / target.n, 3)
    coarse = {
        degree: [t for t in WALK_LENGTHS if degree * t <= LONGEST_WALK]
        for degree in INPUT_DEGREES
        if degree <= densest
    }
    best = resized(min(survey(target.n, target.edges, coarse, seed), key=badness), target)
    place = WALK_LENGTHS.index(best.t)
    near = WALK_LENGTHS[max(place - 1, 0) : place + 2]
    ts = range(near[0], near[-1] + 1, math.ceil((near[-1] - near[0]) / 10))
    fine = {2 * best.input_edges / best.n * factor: ts for factor in FINE_FACTORS}
    point = min(survey(best.n, best.edges, fine, seed), key=badness)
    return point._replace(parameters=resized(point, target))


def survey(n: int, edges: int, grid: Mapping[float, Sequence[int]], seed: int) -> list[Point]:
    """Measure each walk length of each input mean degree. Small graphs get several inputs."""
    inputs = min(max(VERTICES_PER_POINT // n, 1), MOST_INPUTS)

    def sweep(job: tuple[float, int]) -> list[tuple[float, ...]]:
        degree, replicate = job
        own_seed = derive_seed(seed, "wandering fit", replicate)
        start = input_graph(n, edges_within(n, degree * n / 2), own_seed, "uniform")
        rows: list[tuple[float, ...]] = []
        for selection in confluence_sweep(start, grid[degree], edges, own_seed):
            graph = largest_component(selection.graph)
            triads = clustering(graph)
            sizes, by_lot = (graph.n_vertices, graph.n_edges), selection.zeros / edges
            rows.append((*sizes, triads.mean_local, triads.transitivity, by_lot))
        return rows

    jobs = [(degree, replicate) for degree in grid for replicate in range(inputs)]
    sweeps = parallel_map(sweep, jobs, "fitting the wandering model")
    return [
        Point(Wandering(n, edges_within(n, degree * n / 2), edges, t), *means.tolist())
        for i, (degree, ts) in enumerate(grid.items())
        for t, means in zip(ts, np.mean(sweeps[i * inputs : (i + 1) * inputs], axis=0), strict=True)
    ]


def resized(point: Point, target: Target) -> Wandering:
    """Make up for what falls outside the largest component, to at most double the size."""
    old = point.parameters
    n = min(max(round(old.n * target.n / point.vertices), target.n), 2 * target.n)
    edges = min(old.edges * target.edges / point.edges, 2 * target.edges)
    return Wandering(n, edges_within(n, old.input_edges * n / old.n), edges_within(n, edges), old.t)


def edges_within(n: int, wanted: float) -> int:
    return min(max(round(wanted), 1), n * (n - 1) // 2)


def fit(graph: Graph, seed: int, unlimited: bool = False) -> Fit:
    """`unlimited` lifts the limit on work."""
    n = graph.n_vertices
    if n > MOST_VERTICES and not unlimited:
        raise NotRunError(f"It is slow above {MOST_VERTICES:,} vertices; --wandering runs it.")
    target, transitivity = Target.of(graph), clustering(graph).transitivity
    point = fit_wandering_to(target, transitivity, seed)
    pairs = ((point.clustering, target.clustering), (point.transitivity, transitivity))
    reached = all(abs(ours - wanted) <= NEAR * wanted for ours, wanted in pairs)
    return Fit(
        partial(wandering_graph, *point.parameters),
        point.parameters._asdict(),
        reached,
        note=note(point),
        most_replicates=PAIRS_PER_ENSEMBLE // n**2,
    )


def note(point: Point) -> str:
    sentences = []
    if point.drawn_by_lot > NEAR:
        sentences.append(
            f"Its walks are so short that {point.drawn_by_lot:.0%} of its edges join random pairs."
        )
    return " ".join(sentences)


MODEL = Model(
    key="wandering",
    label="Wandering",
    fitted_to=("vertices", "edges", "clustering", "transitivity"),
    fit=fit,
    method="the wandering model (Gaume and Mathieu 2008), with its input edges and walk length "
    "chosen on a grid to match the mean local clustering and the transitivity",
    reference="Gaume and Mathieu (2008). From random graph to small world by wandering. "
    "arXiv:0804.0149.",
)
