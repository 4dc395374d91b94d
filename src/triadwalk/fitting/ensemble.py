"""Mean edges and mean local clustering of a model, from as many graphs as a precision needs."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from triadwalk.errors import TriadwalkError
from triadwalk.graph import Graph, GraphLike, as_graph
from triadwalk.measures.clustering import clustering
from triadwalk.seeds import derive_seed

EDGE_TOLERANCE = 0.01
CLUSTERING_TOLERANCE = 0.02
# Clustering near 0 would need endless replicates, so an ensemble stops at either limit.
MOST_GRAPHS = 10_000
MOST_EDGES = 20_000_000
# A judgement's standard errors, in tolerances, and the fewest graphs that it rests on.
JUDGING_PRECISION = 0.17
FEWEST_JUDGED = 10


@dataclass(frozen=True)
class Target:
    n: int
    edges: int
    clustering: float

    def __post_init__(self) -> None:
        if self.n < 2:
            raise TriadwalkError(f"a fit needs at least 2 vertices, not {self.n}")
        if not 0 <= self.edges <= self.n * (self.n - 1) // 2:
            raise TriadwalkError(f"no simple graph on {self.n} vertices has {self.edges} edges")
        if not 0 <= self.clustering <= 1:
            raise TriadwalkError(f"clustering must be from 0 to 1, not {self.clustering}")

    @classmethod
    def of(cls, graph: GraphLike) -> "Target":
        graph = as_graph(graph)
        return cls(graph.n_vertices, graph.n_edges, clustering(graph).mean_local)


@dataclass(frozen=True)
class Estimate:
    """An ensemble's mean, with its standard error and the target that it aims at."""

    mean: float
    se: float
    target: float
    tolerance: float

    @property
    def miss(self) -> float:
        """The signed error in tolerances, so that a fit is reached within ±1."""
        return (self.mean - self.target) / (self.tolerance * max(self.target, 1e-6))

    @property
    def noise(self) -> float:
        """The standard error of `miss`."""
        return self.se / (self.tolerance * max(self.target, 1e-6))

    def graphs_needed(self, precision: float, have: int) -> float:
        """Far above its target, a mean need only be precise for its own size."""
        wanted = precision * self.tolerance * max(self.target, self.mean)
        return have * (self.se / wanted) ** 2 if self.se else 0


@dataclass(frozen=True)
class Ensemble:
    replicates: int
    edges: Estimate
    clustering: Estimate

    @property
    def reached(self) -> bool:
        return abs(self.edges.miss) <= 1 and abs(self.clustering.miss) <= 1


@dataclass(frozen=True)
class Sampler:
    """Makes ensembles. They all share their seeds, which keeps a search's trials comparable."""

    target: Target
    seed: int
    max_replicates: int | None = None

    def judge(self, make: Callable[[int], Graph]) -> Ensemble:
        return self.sample(make, JUDGING_PRECISION, FEWEST_JUDGED)

    def sample(self, make: Callable[[int], Graph], precision: float, fewest: int = 1) -> Ensemble:
        """Add graphs until both standard errors are under `precision` tolerances."""
        size = max(self.target.edges, self.target.n)
        most = min(MOST_GRAPHS, max(fewest, MOST_EDGES // size), self.max_replicates or MOST_GRAPHS)
        # A small graph's spread is wide, and a few of them could all agree by chance.
        wanted = max(fewest, min(30, round(100_000 / size / precision)))
        rows: list[tuple[int, float]] = []
        while True:
            for replicate in range(len(rows), min(wanted, most)):
                graph = make(derive_seed(self.seed, replicate))
                rows.append((graph.n_edges, clustering(graph).mean_local))
            edges, local = zip(*rows, strict=True)
            estimates = (
                estimate(edges, self.target.edges, EDGE_TOLERANCE),
                estimate(local, self.target.clustering, CLUSTERING_TOLERANCE),
            )
            needed = max(each.graphs_needed(precision, len(rows)) for each in estimates)
            if needed <= len(rows) or len(rows) >= most:
                return Ensemble(len(rows), *estimates)
            wanted = min(math.ceil(needed), 3 * len(rows))


def estimate(values: tuple[float, ...], target: float, tolerance: float) -> Estimate:
    se = np.std(values, ddof=1) / math.sqrt(len(values)) if len(values) > 1 else 0
    # Rounded, so that the last bits of a sum cannot steer a search differently on another machine.
    return Estimate(round(float(np.mean(values)), 10), round(float(se), 10), target, tolerance)
