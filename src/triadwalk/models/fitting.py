"""Fitting by simulation: ensembles of a stated precision, and a search along one parameter."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from triadwalk.errors import TriadwalkError
from triadwalk.graph import Graph, GraphLike, as_graph
from triadwalk.measures.clustering import clustering
from triadwalk.support.seeds import derive_seed

EDGE_TOLERANCE = 0.01
CLUSTERING_TOLERANCE = 0.02
# Clustering near 0 would need endless replicates, so an ensemble stops at either limit.
MOST_GRAPHS = 10_000
MOST_EDGES = 20_000_000
# A judgement's standard errors, in tolerances, and the fewest graphs that it rests on.
JUDGING_PRECISION = 0.17
FEWEST_JUDGED = 10

# Standard errors, in tolerances. Most trials are rough, and only the last one or two are fine.
ROUGH, MEDIUM, FINE = 1.0, 0.35, 0.12
# A rough trial of a large graph is one graph, of unknown noise, so a slope needs a long chord.
CLEAR = 6
# A range needs its ends only to a fraction of one graph's spread.
GRAPHS_FOR_A_RANGE, MOST_DOUBLINGS = 40, 6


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
    def of(cls, graph: GraphLike) -> Target:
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

    def spread(self, replicates: int) -> float:
        """Return the standard deviation of one graph's miss."""
        return self.noise * math.sqrt(replicates)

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


class Trial(NamedTuple):
    """The miss at x and its standard error, in tolerances. x is where the trial really ran."""

    x: float
    miss: float
    noise: float


Trying = Callable[[float, float], Trial]


def find_zero(attempt: Trying, grid: Iterable[float], finest: float = FINE) -> float:
    """Climb an ascending grid with `attempt(x, precision)`, then close in by the secant method.

    An attempt that runs at a smaller x than it was given has met the end of the range.
    """
    trials = climb(attempt, grid)
    if trials[0].miss > 3 * trials[0].noise + 1 or trials[0].miss == 0:
        return trials[0].x
    if trials[-1].miss < 0:
        top = summit(attempt, trials)
        if top.miss < -3 * top.noise - 1:
            return top.x
        trials = [trial for trial in trials if trial.x < top.x] + [top]
    low, high = trials[0].x, trials[-1].x * (1.25 if trials[-1].miss >= 0 else 1)
    x = secant(trials, low, high)
    for precision in (ROUGH, MEDIUM, finest):
        for _ in range(4):
            trials.append(attempt(x, precision))
            x = secant(trials, low, high)
            # The step just taken removes most of a miss this small.
            if abs(trials[-1].miss) < 3 * precision or abs(x - trials[-1].x) < 5e-4:
                break
    return x


def suitable_range(attempt: Trying, x: float, spread: float, step: float) -> tuple[float, float]:
    """Return how far x can move before the miss is worse by more than one graph varies.

    `spread` is the standard deviation of one graph's miss. Two of them are allowed, so that a
    reached fit gets about a 95% interval. Steps start at `step` and double.
    """
    best = abs(attempt(x, ROUGH).miss)

    def end(direction: int) -> float:
        inside, excess_inside = x, 0.0
        for doublings in range(MOST_DOUBLINGS):
            trial = attempt(max(x + direction * step * 2**doublings, 0), ROUGH)
            excess = abs(trial.miss) - best
            if excess > 2 * spread:
                share = (2 * spread - excess_inside) / (excess - excess_inside)
                return inside + share * (trial.x - inside)
            if trial.x == inside:  # The parameter can go no further.
                break
            inside, excess_inside = trial.x, excess
        return inside

    return round(min(end(-1), x), 3), round(max(end(+1), x), 3)


def climb(attempt: Trying, grid: Iterable[float]) -> list[Trial]:
    """Stop past the zero, past the peak or at the end, with two trials for a slope if possible."""
    trials: list[Trial] = []
    for x in grid:
        trial = attempt(x, ROUGH)
        trials.append(trial)
        fallen = max(earlier.miss for earlier in trials) - trial.miss > 5 * trial.noise + 2
        crossed = trial.miss >= (3 * trial.noise + 1 if len(trials) == 1 else 0)
        if crossed or fallen or trial.x < x - 1e-3:
            break
    return trials


def summit(attempt: Trying, trials: list[Trial]) -> Trial:
    """Halve the gaps beside the highest trial twice, adding to `trials`, and return the highest."""
    for _ in range(2):
        trials.sort()
        top = max(range(len(trials)), key=lambda i: trials[i].miss)
        sides = [trials[i].x for i in (top - 1, top + 1) if 0 <= i < len(trials)]
        trials += [attempt((side + trials[top].x) / 2, ROUGH) for side in sides]
    trials.sort()
    return max(trials, key=lambda trial: trial.miss)


def secant(trials: list[Trial], low: float, high: float) -> float:
    """Step from the last trial, along its chord to the nearest one that clearly differs."""
    last = trials[-1]
    rising = [trial for trial in trials if (trial.x - last.x) * (trial.miss - last.miss) > 0]
    if not rising:
        return last.x
    clear = [
        trial
        for trial in rising
        if abs(trial.miss - last.miss) > 3 * (trial.noise + last.noise) + CLEAR
    ]
    if clear:
        other = min(clear, key=lambda trial: abs(trial.x - last.x))
    else:
        other = max(rising, key=lambda trial: abs(trial.x - last.x))
    x = last.x - last.miss * (other.x - last.x) / (other.miss - last.miss)
    return min(max(x, low), high)


def attached_edges(n: int, m: float) -> float:
    """Return the expected edges that the new vertices of a growing graph bring, m at a time.

    A vertex can join no more vertices than came before it.
    """
    whole = math.floor(min(m, n - 1))
    return whole * n - whole * (whole + 1) / 2 + (min(m, n - 1) - whole) * (n - 1 - whole)


def attachment_for(n: int, edges: float) -> float:
    """Return the m, from 1 to n − 1 and to three decimals, that comes nearest to `edges`."""
    if edges >= n * (n - 1) / 2:
        return float(n - 1)
    whole = max(1, math.floor(n - 0.5 - math.sqrt((n - 0.5) ** 2 - 2 * edges)))
    part = (edges - attached_edges(n, whole)) / max(n - 1 - whole, 1)
    return round(whole + max(part, 0.0), 3)


def attachment_range(n: int, *ms: float) -> tuple[float, float]:
    """Return the span of these values of m, widened by the chance in a fractional m's edges."""
    low, high = min(ms), max(ms)
    below, above = (2 * math.sqrt(m % 1 * (1 - m % 1) / n) for m in (low, high))
    return round(max(low - below, 1), 3), round(high + above, 3)


def too_sparse_note(n: int, edges: int) -> str:
    return f"Its graphs are connected, so have {n - 1:,} edges or more." if edges < n - 1 else ""
