"""Measures."""

import math
import warnings
from collections.abc import Callable, Iterator
from typing import Any

import igraph
import networkit
import numpy as np
import powerlaw

import triadwalk as tw
from benchmarks.harness import Row, best_time, require_agreement, versus
from benchmarks.inputs import fresh, real_networks, to_networkit
from triadwalk.measures.components import largest_component
from triadwalk.measures.cores import core_numbers
from triadwalk.measures.degrees import assortativity
from triadwalk.measures.power_law import fit_power_law
from triadwalk.measures.power_law_test import goodness_of_fit
from triadwalk.models.uniform import uniform_graph


def run() -> Iterator[Row]:
    graphs = dict(real_networks("roget", "dicosyn", "circuits")) | {
        "η graph of 100": tw.eta_graph(100, 2, 1, seed=1),
        "η graph of 10⁴": tw.eta_graph(10**4, 2, 1, seed=1),
        "η graph of 10⁴, η = 50": tw.eta_graph(10**4, 2, 50, seed=1),
        "η graph of 10⁶": tw.eta_graph(10**6, 2, 1, seed=1),
        "half of all pairs of 1,000": uniform_graph(1000, 250_000, seed=1),
        "path of 10⁴": tw.as_graph(igraph.Graph.Ring(10**4, circular=False)),
        "grid of 100 × 100": tw.as_graph(igraph.Graph.Lattice([100, 100], circular=False)),
    }
    usual = ["η graph of 100", "η graph of 10⁴", "half of all pairs of 1,000", "dicosyn"]
    for row, names in (
        (_clustering, [*usual, "roget", "circuits", "η graph of 10⁴, η = 50", "η graph of 10⁶"]),
        (_distances, [*usual, "circuits", "path of 10⁴", "grid of 100 × 100"]),
        (_cores, [*usual, "η graph of 10⁶"]),
        (_assortativity, ["η graph of 10⁴"]),
    ):
        yield from (row(name, graphs[name]) for name in names if name in graphs)
    yield from _power_laws(graphs["η graph of 10⁴"].degrees)


def _row(
    work: str, graph: tw.Graph, measure: Callable[[tw.Graph], Any], **peers: Callable[[], Any]
) -> Row:
    measure(graph)
    ours = best_time(lambda: measure(fresh(graph)))
    theirs = {name: best_time(call) for name, call in peers.items()}
    require_agreement(all(np.allclose(ours.result, peer.result) for peer in theirs.values()), work)
    return versus(work, ours, theirs)


def _clustering(name: str, graph: tw.Graph) -> Row:
    in_igraph, in_networkit = graph.to_igraph(), to_networkit(graph)

    def by_networkit() -> float:
        local = networkit.centrality.LocalClusteringCoefficient(in_networkit, turbo=True)
        return sum(local.run().scores()) / graph.n_vertices

    return _row(
        f"Clustering, {name}",
        graph,
        lambda graph: tw.clustering(graph).mean_local,
        igraph=lambda: in_igraph.transitivity_avglocal_undirected("zero"),
        NetworKit=by_networkit,
    )


def _distances(name: str, graph: tw.Graph) -> Row:
    peer = largest_component(graph).to_igraph().average_path_length
    return _row(f"Exact distances, {name}", graph, lambda g: tw.distances(g).mean, igraph=peer)


def _cores(name: str, graph: tw.Graph) -> Row:
    return _row(f"Core numbers, {name}", graph, core_numbers, igraph=graph.to_igraph().coreness)


def _assortativity(name: str, graph: tw.Graph) -> Row:
    peer = graph.to_igraph().assortativity_degree
    return _row(f"Assortativity, {name}", graph, assortativity, igraph=peer)


def _power_laws(degrees: np.ndarray) -> Iterator[Row]:
    def by_powerlaw() -> powerlaw.Fit:
        with warnings.catch_warnings(action="ignore"):
            exact = {"estimate_discrete": False, "parameter_ranges": {"alpha": [1, 100]}}
            return powerlaw.Fit(degrees, discrete=True, verbose=0, **exact)

    fit_power_law(degrees)
    work = "Power law, 10⁴ degrees"
    ours, peer = best_time(lambda: fit_power_law(degrees)), best_time(by_powerlaw)
    same = math.isclose(ours.result.alpha, peer.result.alpha, abs_tol=1e-3)
    require_agreement(same and ours.result.xmin == peer.result.xmin, work)
    yield versus(work, ours, {"powerlaw": peer})

    work, listed = "Its goodness of fit, 200 samples", degrees.tolist()
    precision = math.sqrt(0.25 / 200)  # igraph draws 0.25 / precision² samples.
    ours = best_time(lambda: goodness_of_fit(degrees))
    peer = best_time(lambda: igraph.power_law_fit(listed, method="discrete", p_precision=precision))
    require_agreement(abs(ours.result - peer.result.p) < 0.15, work)
    yield versus(work, ours, {"igraph": peer})
