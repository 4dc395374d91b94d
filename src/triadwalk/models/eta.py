"""The η model of Chehreghani and Chehreghani (arXiv:1411.0958)."""

import math
from dataclasses import dataclass
from functools import partial

import numpy as np

from triadwalk.errors import TriadwalkError
from triadwalk.graph import Graph, GraphLike
from triadwalk.kernels.checks import MAX_VERTICES, one_of, real_number, whole_number
from triadwalk.kernels.edge_lists import Int32s
from triadwalk.kernels.jit import kernel
from triadwalk.kernels.random import Stream, random_stream, random_unit
from triadwalk.models.fitting import (
    CLUSTERING_TOLERANCE,
    FINE,
    GRAPHS_FOR_A_RANGE,
    MEDIUM,
    ROUGH,
    Ensemble,
    Estimate,
    Sampler,
    Target,
    Trial,
    attached_edges,
    attachment_for,
    attachment_range,
    find_zero,
    suitable_range,
    too_sparse_note,
)
from triadwalk.models.growth.grow import check_room, grow
from triadwalk.models.model import Fit, Model, headline
from triadwalk.support.seeds import derive_seed

# How many pairs of neighbours a selected vertex may draw in search of an unlinked one.
TRIES = {"skip": 1, "redraw": 20}

# Values of η to climb, as multiples of the η that would supply every edge beyond a tree's.
GRID = (0.0, 0.15, 0.4, 0.7, 1, 1.4, 2, 3, 5, 10, 30)


def eta_graph(
    n: int, m: float, eta: float, seed: int | None = None, linked_pair: str = "skip"
) -> Graph:
    """Grow a graph by preferential attachment and triangle closing (the paper's Algorithm 1).

    The graph starts as one edge. Each new vertex joins m distinct vertices, drawn by degree. Then
    every vertex is selected with probability min(1, η·d / 2e), and links two of its neighbours.

    Parameters
    ----------
    n : the final number of vertices, at least 2. Vertex i is the i-th born.
    m : edges that a new vertex brings, at least 1. At 2.3, it brings a third with probability 0.3.
    eta : the mean number of vertices selected a step. 0 gives the Barabási–Albert model.
    seed : the same seed gives the same graph. None draws a fresh one.
    linked_pair : when the two neighbours are linked already, "skip" does nothing, and "redraw"
        tries up to 20 pairs in all.

    >>> eta_graph(100, 2, 0, seed=1)
    <Graph of 100 vertices and 197 edges>
    """
    n = whole_number("n", n, 2, MAX_VERTICES)
    m, eta = real_number("m", m, 1), real_number("eta", eta)
    tries = TRIES[one_of("linked_pair", linked_pair, TRIES)]
    most_edges = check_room(n, m, eta)
    stream = random_stream(seed, "eta")
    return grow(_links_brought(n, min(m, float(n)), stream), eta, tries, most_edges, stream)


@kernel
def _links_brought(n: int, m: float, stream: Stream) -> Int32s:
    links = np.empty(n, np.int32)
    whole = int(m)
    for v in range(n):
        brings_one_more = m > whole and random_unit(stream) < m - whole
        links[v] = min(v, whole + 1 if brings_one_more else whole)
    return links


@dataclass(frozen=True)
class EtaFit:
    """Parameters, and their ensemble's means on seeds that the search never saw.

    `reached` says that the means are within 1% of the target's edges and 2% of its clustering.
    """

    m: float
    eta: float
    reached: bool
    replicates: int
    target_edges: int
    edges: float
    edges_se: float
    target_clustering: float
    clustering: float
    clustering_se: float

    @property
    def account(self) -> str:
        return (
            f"edges       {self.edges:,.1f} ± {self.edges_se:,.1f}, target {self.target_edges:,}\n"
            f"clustering  {self.clustering:.4f} ± {self.clustering_se:.4f}, "
            f"target {self.target_clustering:.4f}\n"
            f"(mean ± standard error of {self.replicates:,} fresh graphs)"
        )

    def __str__(self) -> str:
        return f"{headline({'m': self.m, 'eta': self.eta}, self.reached)}\n{self.account}"


def fit_eta(
    graph: GraphLike, seed: int = 1, whole_m: bool = False, linked_pair: str = "skip"
) -> EtaFit:
    """Find the (m, η) whose graphs have, on average, this graph's edges and mean local clustering.

    Out of the model's reach, the nearest point keeps the edges and comes as close as it can in
    clustering. With `whole_m`, it minimises the larger of the two errors, each counted in
    its tolerance.

    >>> fit_eta(eta_graph(2000, 3, 1, seed=1)).reached
    True
    """
    target = Target.of(graph)
    return fit_eta_to(target.n, target.edges, target.clustering, seed, whole_m, linked_pair)


def fit_eta_to(
    n: int,
    edges: int,
    clustering: float,
    seed: int = 1,
    whole_m: bool = False,
    linked_pair: str = "skip",
    max_replicates: int | None = None,
) -> EtaFit:
    """Do as `fit_eta` does, for a target given as numbers. `max_replicates` caps each ensemble."""
    sampler = sampler_for(Target(n, edges, clustering), seed, "search", max_replicates)
    search = EtaSearch(sampler, linked_pair)
    m, eta = search.whole_m() if whole_m else search.real_m()
    return judge_eta(n, edges, clustering, m, eta, seed, linked_pair, max_replicates)


def judge_eta(
    n: int,
    edges: int,
    clustering: float,
    m: float,
    eta: float,
    seed: int = 1,
    linked_pair: str = "skip",
    max_replicates: int | None = None,
) -> EtaFit:
    """Say how near given parameters come to a target, on seeds that no search uses."""
    sampler = sampler_for(Target(n, edges, clustering), seed, "judgement", max_replicates)
    found = sampler.judge(partial(eta_graph, n, m, eta, linked_pair=linked_pair))
    return EtaFit(
        m=m,
        eta=eta,
        reached=found.reached,
        replicates=found.replicates,
        target_edges=edges,
        edges=found.edges.mean,
        edges_se=found.edges.se,
        target_clustering=clustering,
        clustering=found.clustering.mean,
        clustering_se=found.clustering.se,
    )


def sampler_for(target: Target, seed: int, stage: str, max_replicates: int | None) -> Sampler:
    if max_replicates is not None and max_replicates < 2:
        raise TriadwalkError(f"max_replicates must be at least 2, not {max_replicates}")
    return Sampler(target, derive_seed(seed, "eta fit", stage), max_replicates)


class EtaSearch:
    """Moves η, and lets m follow so that the edges stay on target."""

    def __init__(self, sampler: Sampler, linked_pair: str) -> None:
        self.sampler = sampler
        self.linked_pair = linked_pair
        self.n, self.edges = sampler.target.n, sampler.target.edges
        self.spare_edges = max(self.edges - (self.n - 1), 0)
        # New edges for each unit of η, learnt as the search goes. Eq. 3 would make it n.
        self.closures = 0.85 * self.n
        self.learning_rate = 1.0
        self.last_eta = 0.0
        self.m_tried_with: dict[float, float] = {}  # By η.

    def real_m(self, finest: float = FINE) -> tuple[float, float]:
        if not 0 < self.spare_edges < (self.n - 1) * (self.n - 2) // 2:
            return self.on_target_edges(0.0)  # A tree or a complete graph leaves no choice.
        grid = [share * self.spare_edges / self.n for share in GRID]
        eta = find_zero(self.try_real, grid, finest)
        if abs(eta - self.last_eta) > 0.02 * eta:
            self.try_real(eta, max(finest, MEDIUM))  # The yield was learnt too far from here.
        return self.on_target_edges(eta)

    def whole_m(self) -> tuple[float, float]:
        """Try the whole numbers on each side of the real m, and refine the better one."""
        real, eta = self.real_m(ROUGH)
        grid = [0.0, *(max(eta, 0.5) * factor for factor in (0.5, 1, 1.5, 2.5, 5, 10))]

        def balanced(m: int, finest: float) -> float:
            return round(find_zero(partial(self.try_whole, m), grid, finest), 3)

        etas = {m: balanced(m, MEDIUM) for m in sorted({math.floor(real), math.ceil(real)})}
        best = min(etas, key=lambda m: worst_errors_first(self.sample(m, etas[m], MEDIUM)))
        return float(best), etas[best]

    def ranges_around(self, found: EtaFit, whole_m: bool) -> dict[str, tuple[float, float]]:
        clustering = Estimate(
            found.clustering, found.clustering_se, found.target_clustering, CLUSTERING_TOLERANCE
        )
        spread, step = clustering.spread(found.replicates), max(found.eta / 4, 0.05)
        if whole_m:
            attempt = partial(self.try_whole, int(found.m))
            return {"eta": suitable_range(attempt, found.eta, spread, step)}
        etas = suitable_range(self.try_real, found.eta, spread, step)
        tried = sorted(self.m_tried_with)
        ms = np.interp(etas, tried, [self.m_tried_with[eta] for eta in tried]).tolist()
        return {"m": attachment_range(self.n, found.m, *ms), "eta": etas}

    def on_target_edges(self, eta: float) -> tuple[float, float]:
        """Return the (m, η) that should meet the edges. Once m is down to 1, η can rise no more."""
        eta = round(min(eta, self.spare_edges / self.closures), 3)
        return attachment_for(self.n, self.edges - eta * self.closures), eta

    def try_real(self, wanted_eta: float, precision: float) -> Trial:
        self.last_eta, last_miss = wanted_eta, 0.0
        for _ in range(6):
            m, eta = self.on_target_edges(wanted_eta)
            found = self.sample(m, eta, precision)
            miss = found.edges.miss
            if eta == 0:
                break
            if miss * last_miss < 0:  # Near m = 1 the yield hangs on m, and full steps overshoot.
                self.learning_rate = max(0.2, self.learning_rate * last_miss / (last_miss - miss))
            seen = (found.edges.mean - attached_edges(self.n, m)) / eta
            seen = min(max(seen, self.closures / 4), self.n)
            self.closures += self.learning_rate * (seen - self.closures)
            if abs(miss) < max(precision / 2, 3 * found.edges.noise):
                break
            last_miss = miss
        self.m_tried_with[eta] = m
        return Trial(eta, found.clustering.miss, found.clustering.noise)

    def try_whole(self, m: int, eta: float, precision: float) -> Trial:
        """Both misses rise with η, so the larger one is least where they cancel."""
        found = self.sample(m, round(eta, 3), precision)
        noise = found.edges.noise + found.clustering.noise
        return Trial(round(eta, 3), found.edges.miss + found.clustering.miss, noise)

    def sample(self, m: float, eta: float, precision: float) -> Ensemble:
        make = partial(eta_graph, self.n, m, eta, linked_pair=self.linked_pair)
        return self.sampler.sample(make, precision)


def worst_errors_first(found: Ensemble) -> list[float]:
    """Return both errors, each capped at 100% so that a target of 0 can be ranked."""

    def capped(estimate: Estimate) -> float:
        return min(abs(estimate.miss), 1 / estimate.tolerance)

    return sorted([capped(found.edges), capped(found.clustering)], reverse=True)


def fit(
    graph: Graph,
    seed: int,
    whole_m: bool = False,
    linked_pair: str = "skip",
    max_replicates: int | None = None,
) -> Fit:
    target = Target.of(graph)
    n = target.n
    found = fit_eta_to(
        n, target.edges, target.clustering, seed, whole_m, linked_pair, max_replicates
    )
    search = EtaSearch(sampler_for(target, seed, "range", GRAPHS_FOR_A_RANGE), linked_pair)
    return Fit(
        partial(eta_graph, n, found.m, found.eta, linked_pair=linked_pair),
        {"m": found.m, "eta": found.eta},
        found.reached,
        search.ranges_around(found, whole_m),
        note=too_sparse_note(n, target.edges),
        account=found.account,
        details=vars(found),
    )


MODEL = Model(
    key="eta",
    label="η model",
    fitted_to=("vertices", "edges", "clustering"),
    fit=fit,
    method="the η model (Chehreghani and Chehreghani 2014), with a real-valued m and η fitted to "
    "the edges and the mean local clustering",
    reference="Chehreghani and Chehreghani (2014). Modeling transitivity in complex networks. "
    "arXiv:1411.0958.",
)
