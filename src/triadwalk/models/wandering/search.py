"""Searching the wandering model's input degree and walk length for a network's clustering.

One walk measures many lengths at one input degree. The search makes a coarse survey of such
sweeps, interpolates between them, and sweeps again wherever the model could be nearest to the
network. The model keeps only its largest component, so each point also says how many vertices and
edges to ask for if that component is to have the network's size.
"""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from triadwalk.graph import Graph
from triadwalk.kernels.edge_lists import Floats
from triadwalk.kernels.threads import Meter, announce
from triadwalk.measures.clustering import clustering
from triadwalk.measures.components import largest_component
from triadwalk.measures.statistics import degree_spread
from triadwalk.models.uniform import uniform_graph
from triadwalk.models.wandering.confluence import confluence_sweep
from triadwalk.models.wandering.powers import balls_on_uniform, seconds_on_uniform
from triadwalk.models.wandering.walk_length import ladder
from triadwalk.support.seeds import derive_seed

type Cell = tuple[int, int]

LONGEST = 60
SHORT = 4  # Up to here, odd and even lengths differ too much to be interpolated.
LENGTHS = np.arange(1, LONGEST + 1)
# Input degrees run from about 1 to the network's own or just past this, whichever is higher.
HIGH_DEGREE, DEGREE_STEP = 12, 1.5
MOST_GROWTH = 2  # The input has at most this many times the network's vertices.
SPARSEST = 1.04  # Edges a vertex. A giant component is never quite a tree.
MOST_AT_RANDOM = 0.05  # The share of edges that may join pairs of no confluence.
LOW_CLUSTERING = 0.05  # Errors are relative, but to no less than about this.

SURVEY_VERTICES, SURVEY_EDGES = 1500, 50_000
EXPLORING_ROUNDS, SETTLING_ROUNDS, FEWEST_ROUNDS = 9, 3, 2
REFINING_SECONDS = 0.4
SECONDS_AN_EDGE, SECONDS_A_WEDGE = 7e-8, 1e-10  # To make a graph and measure it, without walking.


class Effort(NamedTuple):
    """A mean is over graphs with this many vertices in all, but over no more graphs than this."""

    vertices: int
    graphs: int


SURVEYING, REFINING = Effort(1000, 6), Effort(4000, 24)


class Parameters(NamedTuple):
    """The first four arguments of `wandering_graph`."""

    n: int
    input_edges: int
    edges: int
    t: int


class Shape(NamedTuple):
    """What the fit measures of a graph. The fields may also hold means, or arrays of them."""

    vertices: Any
    edges: Any
    clustering: Any
    transitivity: Any
    degree_spread: Any
    at_random: Any

    @classmethod
    def of(cls, graph: Graph, at_random: float = 0) -> Shape:
        triads, size = clustering(graph), (graph.n_vertices, graph.n_edges)
        return cls(*size, triads.mean_local, triads.transitivity, degree_spread(graph), at_random)


class Size(NamedTuple):
    """What a graph's largest component is meant to have."""

    vertices: int
    edges: float


class Points(NamedTuple):
    """What the model gives at some degrees and lengths. The first six are logarithms."""

    degree: Any
    # The factors by which the vertices and the edges a vertex must exceed those to be kept.
    growth: Any
    density: Any
    # Ratios to the network's values.
    clustering: Any
    transitivity: Any
    degree_spread: Any
    at_random: Any
    doubt: Any  # How far off those ratios may be.


class Search:
    """Estimates on a grid of cells, with a row for each input degree and a column for each t."""

    def __init__(self, target: Shape, seed: int, most_graphs: float, most_walking: float) -> None:
        self.target, self.seed = target, seed
        self.most_graphs, self.most_walking = most_graphs, most_walking
        n = target.vertices
        self.size = Size(n, max(target.edges, SPARSEST * n))
        # The survey takes every so many rows. A larger network can tell closer degrees apart.
        self.stride = min(math.ceil(2 * math.sqrt(n)), 150)
        own = 2 * self.size.edges / n
        above = max(math.ceil(math.log(min(HIGH_DEGREE, n) / own, DEGREE_STEP)), 0)
        below = math.floor(math.log(own, DEGREE_STEP))
        steps = np.arange(-below * self.stride, above * self.stride + 1) / self.stride
        self.degrees = own * DEGREE_STEP**steps
        self.walking = seconds_on_uniform(n, self.degrees, LONGEST)
        self.reach = balls_on_uniform(n, self.degrees, LONGEST)[:, 1:] - 1
        # For each cell, what the nearest sweeps at a lower and at a higher degree say of it.
        unknown = np.full((3, len(Points._fields), *self.walking.shape), np.nan)
        self.lower, self.higher, self.estimates = unknown
        self.distances = np.full(self.walking.shape, np.inf)

    def survey(self) -> None:
        """Sweep every few degrees, from the highest down."""
        size, longest = scaled_down(self.size), LONGEST
        for row in range(len(self.degrees) - 1, -1, -self.stride):
            mixed = math.ceil(mixed_by(size.vertices, self.degrees[row]))
            ts = ladder(min(longest, max(mixed, SHORT + 1)))
            # Walks stay within the input's components, so the largest is about what is kept.
            growth = -math.log(max(giant_share(self.degrees[row]), 1 / MOST_GROWTH))
            points = self._sweep(row, ts, size, growth, -growth, SURVEYING)
            # If even short walks give too much clustering, long ones on a sparser input will too.
            walked = points.clustering[1:][points.at_random[1:] <= MOST_AT_RANDOM]
            if len(walked) and walked[0] > 0.1:
                longest = SHORT + 1

    def refine(self) -> None:
        """Sweep where the model could be nearest, and then where it probably is."""
        graphs, spent = self.graphs(self.size, REFINING), 0.0
        announce("Fitting the wandering model", 2 * FEWEST_ROUNDS * self.seconds(self.best()))
        stages = ((True, FEWEST_ROUNDS, EXPLORING_ROUNDS), (False, 0, SETTLING_ROUNDS))
        with Meter("fitting the wandering model", EXPLORING_ROUNDS + SETTLING_ROUNDS) as meter:
            for bold, fewest, most in stages:
                for done in range(most):
                    cell = self.best(bold)
                    point, ts = self._point(cell), self._lengths_around(cell)
                    settled = point.doubt < 0.005 + 1.3 * noise(graphs, self.size)
                    if settled or (done >= fewest and spent > REFINING_SECONDS):
                        break
                    self._sweep(cell[0], ts, self.size, point.growth, point.density, REFINING)
                    spent += graphs * self.seconds(cell, len(ts))
                    meter.advance()

    def best(self, bold: bool = False) -> Cell:
        """Return the nearest cell. Doubt counts against a cell, or for it in a bold choice."""
        doubts = np.nan_to_num(Points(*self.estimates).doubt)
        scores = self.distances - doubts if bold else self.distances + doubts
        # Rounded, so that the last bits of a logarithm cannot steer the search on another machine.
        return divmod(int(scores.round(9).argmin()), LONGEST)

    def parameters(self, cell: Cell) -> Parameters:
        (row, column), point = cell, self._point(cell)
        return sized(self.size, self.degrees[row], point.growth, point.density, column + 1)

    def ranges(self, cell: Cell, graphs: Shape) -> dict[str, tuple[float, float]]:
        """Span the cells that are as near as this one, within two deviations of its `graphs`."""
        logs = log_ratio(np.array([graphs.clustering, graphs.transitivity]), 0)
        triads = np.maximum(logs.std(axis=1), noise(1, self.size))
        spread = max(log_ratio(graphs.degree_spread, 0).std(), noise(1, self.size))
        points = Points(*self.estimates)
        near = self.distances <= self.distances[cell] + 2 * math.hypot(*triads)
        near &= abs(points.degree_spread) <= abs(points.degree_spread[cell]) + 2 * spread
        rows, columns = np.nonzero(near)
        sizes = self.size.vertices * growth_factor(points.growth[rows, columns])
        inputs = sizes * self.degrees[rows] / 2
        # The share of the input that a graph keeps varies too, and rows have a width.
        margin = math.exp(2 * np.log(graphs.vertices).std()) * DEGREE_STEP ** (1 / self.stride)
        fewest, most = round(inputs.min() / margin), round(inputs.max() * margin)
        own = self.parameters(cell).input_edges
        return {
            "input_edges": (min(fewest, own), max(most, own)),
            "t": (int(columns.min()) + 1, int(columns.max()) + 1),
        }

    def seconds(self, cell: Cell, lengths: int = 1) -> float:
        """Predict the time of one walk, and of making and measuring this many graphs from it."""
        n, input_edges, edges, _ = self.parameters(cell)
        a_graph = SECONDS_AN_EDGE * (input_edges + edges) + SECONDS_A_WEDGE * 2 * edges**2 / n
        return float(self.walking[cell]) * (n / self.size.vertices) ** 2 + lengths * a_graph

    def graphs(self, size: Size, effort: Effort) -> int:
        return int(max(min(effort.vertices // size.vertices, effort.graphs, self.most_graphs), 1))

    def _point(self, cell: Cell) -> Points:
        return Points(*self.estimates[:, cell[0], cell[1]].tolist())

    def _lengths_around(self, cell: Cell) -> list[int]:
        t, step = cell[1] + 1, max(mixed_by(self.size.vertices, self.degrees[cell[0]]) / 16, 1)
        near = {max(t + round(steps * step), SHORT + 1) for steps in (-2, -1, 0, 1)}
        return sorted(near) if t > SHORT else [t]

    def _sweep(
        self, row: int, ts: list[int], size: Size, growth: float, density: float, effort: Effort
    ) -> Points:
        """Measure these lengths at one degree. All sweeps share their seeds, to be comparable."""
        asked, target = sized(size, self.degrees[row], growth, density, ts[-1]), self.target
        seeds = [derive_seed(self.seed, index) for index in range(self.graphs(size, effort))]
        found = Shape(*np.mean([shapes(asked, ts, seed) for seed in seeds], axis=0).T)
        too_large = np.log(found.vertices / size.vertices)
        too_dense = np.log(found.edges / size.edges) - too_large
        # Near a tree, asking for fewer edges mostly loses vertices, and thins the rest but little.
        thinning = np.maximum(1 - (found.vertices / found.edges) ** 3, 0.3)
        density = math.log(asked.edges / asked.n * size.vertices / size.edges)  # As rounded.
        scaling = math.log(self.size.edges / size.edges)
        points = Points(
            degree=np.full(len(ts), math.log(self.degrees[row])),
            growth=np.log(asked.n / found.vertices) + too_dense / thinning - too_dense,
            density=density - too_dense / thinning,
            clustering=log_ratio(found.clustering, target.clustering),
            transitivity=log_ratio(found.transitivity, target.transitivity),
            degree_spread=log_ratio(found.degree_spread, target.degree_spread),
            at_random=found.at_random,
            doubt=noise(len(seeds), size) + abs(too_large) / 4 + abs(too_dense) / 2 + scaling / 20,
        )
        self._learn(row, ts, size, np.array(points))
        return points

    def _learn(self, row: int, ts: list[int], size: Size, points: Floats) -> None:
        """Update the cells around a sweep. Long walks are alike if they have mixed equally far."""
        rows = np.arange(max(row - self.stride, 0), min(row + self.stride + 1, len(self.degrees)))
        mixed = mixed_by(self.size.vertices, self.degrees[rows, None])
        scaled = LENGTHS * mixed_by(size.vertices, self.degrees[row]) / mixed
        alike = np.where(LENGTHS > SHORT, scaled.clip(SHORT + 1, LONGEST).round(9), LENGTHS)
        places = np.interp(alike, ts, range(len(ts)), left=-1, right=-1)
        near, columns = np.nonzero(places >= 0)
        rows, places = rows[near], places[near, columns]
        before, after = np.floor(places).astype(int), np.ceil(places).astype(int)
        news = between(points[:, before], points[:, after], places - before)

        degrees = np.log(self.degrees[rows])
        for table, on_its_side in ((self.lower, rows >= row), (self.higher, rows <= row)):
            farther = abs(news[0] - degrees) > abs(table[0, rows, columns] - degrees)
            newer = on_its_side & ~farther
            table[:, rows[newer], columns[newer]] = news[:, newer]
        self._estimate(rows, columns)

    def _estimate(self, rows: Any, columns: Any) -> None:
        lower, higher = self.lower[:, rows, columns], self.higher[:, rows, columns]
        share = (np.log(self.degrees[rows]) - lower[0]) / np.maximum(higher[0] - lower[0], 1e-6)
        self.estimates[:, rows, columns] = estimates = between(lower, higher, share)
        points = Points(*estimates)
        walking = self.walking[rows, columns] * growth_factor(points.growth) ** 2
        # A survey of a thinner graph can miss that walks reach fewer vertices than are needed.
        needed = np.exp(points.density) * 2 * self.size.edges / self.size.vertices
        needed = np.minimum(needed, self.size.vertices - 1)
        at_random = np.maximum(points.at_random, 1 - self.reach[rows, columns] / needed)
        allowed = (at_random <= MOST_AT_RANDOM) & (walking <= self.most_walking)
        self.distances[rows, columns] = np.where(allowed, distance(points) + at_random, np.inf)


def shapes(asked: Parameters, ts: Sequence[int], seed: int) -> list[Shape]:
    """Measure the graph that `wandering_graph` gives for this seed at each t."""
    start = uniform_graph(asked.n, asked.input_edges, seed)
    return [
        Shape.of(largest_component(chosen.graph), chosen.zeros / asked.edges)
        for chosen in confluence_sweep(start, ts, asked.edges, seed)
    ]


def distance(points: Points) -> Floats:
    """Return how far points are from the network, roughly as a relative error.

    Short walks on a sparse input can match the clustering of long walks on a denser one. The
    degree spread tells them apart, but counts for little, since it is often out of reach.
    """
    spread = 0.15 * abs(points.degree_spread) / (abs(points.degree_spread) + 0.4)
    too_small = np.maximum(points.growth - math.log(MOST_GROWTH), 0)
    # An error that is likely to make the fit a miss counts again.
    missed = np.maximum(np.maximum(abs(points.clustering), abs(points.transitivity)) - 0.05, 0)
    return np.hypot(points.clustering, points.transitivity) + missed + spread + 5 * too_small


def between(starts: Floats, ends: Floats, share: Floats) -> Floats:
    """Interpolate points. The truth strays furthest from the middle of a long line."""
    step, points = Points(*(ends - starts)), starts + share * (ends - starts)
    length = np.hypot(step.clustering, step.transitivity) + step.degree
    Points(*points).doubt[:] += 0.4 * share * (1 - share) * length
    return points


def log_ratio(ours: Any, wanted: float) -> Any:
    """Shift both a little, so that a target of 0 has a nearest point."""
    return np.log((ours + LOW_CLUSTERING / 2) / (wanted + LOW_CLUSTERING / 2))


def noise(graphs: int, size: Size) -> float:
    """Return the usual relative error of the mean clustering of this many graphs."""
    return 1 / math.sqrt(graphs * size.vertices)


def mixed_by(n: int, degree: Any) -> Any:
    """Return about the length by which walks on a uniform graph link only its hubs.

    The formula follows the fall of the transitivity, as measured at mean degrees from 2.5 to 20.
    """
    return math.log(n) * np.minimum(3 / np.log1p(degree) + 175 / degree**3, 20)


def giant_share(degree: float) -> float:
    """Return the share of a large uniform graph's vertices that are in its giant component."""
    share = 1.0
    for _ in range(20):
        share = 1 - math.exp(-degree * share)
    return share


def scaled_down(size: Size) -> Size:
    """Keep the mean degree while the graph stays sparse, and after that the share of all pairs."""
    density = size.edges / size.vertices
    n = min(size.vertices, max(SURVEY_VERTICES, 60 * density))
    shrink = min(1, math.sqrt(SURVEY_EDGES / (density * n)))
    return Size(round(shrink * n), shrink**2 * density * n)


def growth_factor(growth: Any) -> Any:
    return np.exp(growth).clip(1, MOST_GROWTH)


def sized(size: Size, degree: float, growth: float, density: float, t: int) -> Parameters:
    n = round(size.vertices * growth_factor(growth))
    input_edges, edges = (
        min(max(round(n * each), 1), n * (n - 1) // 2)
        for each in (degree / 2, math.exp(density) * size.edges / size.vertices)
    )
    return Parameters(n, input_edges, edges, t)
