"""Fit the η model to a number of edges and a mean local clustering."""

from dataclasses import dataclass
from functools import partial

from triadwalk.errors import TriadwalkError
from triadwalk.fitting.ensemble import Sampler, Target
from triadwalk.fitting.eta_search import EtaSearch
from triadwalk.graph import GraphLike
from triadwalk.models.eta import eta_graph
from triadwalk.seeds import derive_seed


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

    def __str__(self) -> str:
        outcome = "reached" if self.reached else "not reached; this is the nearest point"
        return (
            f"m = {self.m:g}, η = {self.eta:g} (target {outcome})\n"
            f"edges       {self.edges:,.1f} ± {self.edges_se:,.1f}, target {self.target_edges:,}\n"
            f"clustering  {self.clustering:.4f} ± {self.clustering_se:.4f}, "
            f"target {self.target_clustering:.4f}\n"
            f"(mean ± standard error of {self.replicates:,} fresh graphs)"
        )


def fit_eta(
    graph: GraphLike, seed: int = 1, whole_m: bool = False, linked_pair: str = "skip"
) -> EtaFit:
    """Find the (m, η) whose graphs have, on average, this graph's edges and mean local clustering.

    Out of the model's reach, the nearest point keeps the edges and comes as close as it can in
    clustering. With `whole_m`, it has the least worse error, each counted in its tolerance.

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
