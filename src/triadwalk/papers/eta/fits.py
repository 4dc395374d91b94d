"""The η model fitted to a real network or a published row, and the ensemble that results."""

from dataclasses import asdict, dataclass
from typing import Any

import pandas as pd

from triadwalk.graph import Graph
from triadwalk.measures.clustering import clustering
from triadwalk.measures.degrees import assortativity
from triadwalk.measures.distances import distances
from triadwalk.models.eta import EtaFit, eta_graph, fit_eta_to, judge_eta
from triadwalk.models.fitting import CLUSTERING_TOLERANCE, EDGE_TOLERANCE, Estimate, Target
from triadwalk.papers.eta.simulate import binned, density
from triadwalk.support.csv_files import NO_FIT
from triadwalk.support.seeds import derive_seed

# Beyond this size a fitted graph's mean distance is sampled, and an ensemble has fewer graphs.
EXACT_UP_TO, SOURCES = 5000, 128
MOST_EDGES, FEWEST_GRAPHS = 20_000_000, 20


@dataclass(frozen=True)
class FitOptions:
    seed: int
    linked_pair: str
    max_replicates: int | None


def fit_published(rows: dict[str, dict[str, Any]], options: FitOptions) -> pd.DataFrame:
    fits = []
    for row, stated in rows.items():
        target = Target(stated["vertices"], stated["edges"], stated["clustering"])
        seed = derive_seed(options.seed, "fit/published", row)
        fits.append(_fits(target, seed, stated, options))
    return pd.concat(fits, keys=rows, names=["row", None]).reset_index("row")


def fit_network(
    key: str, graph: Graph, stated: dict[str, Any] | None, replicates: int, options: FitOptions
) -> dict[str, pd.DataFrame]:
    """`stated` has the m and η that the paper chose for this network, if it did."""
    if not graph.n_edges:
        nothing = pd.DataFrame({"method": [NO_FIT]})
        return {"fit": nothing, "fitted": nothing, "fitted_degrees": nothing}
    fits = _fits(Target.of(graph), options.seed, stated, options)
    best, n = fits.iloc[0], graph.n_vertices
    statistics, counts = [], []
    affordable = max(FEWEST_GRAPHS, MOST_EDGES // max(graph.n_edges, n))
    for replicate in range(min(replicates, affordable)):
        seed = derive_seed(options.seed, "fitted", key, replicate)
        alike = eta_graph(n, best.m, best.eta, seed, options.linked_pair)
        statistics.append({"replicate": replicate, **_unfitted_statistics(alike, seed)})
        counts += [(replicate, *pair) for pair in binned(alike.degrees).items()]
    real = [(0, *pair) for pair in binned(graph.degrees).items()]
    curves = [
        density(pd.DataFrame(rows, columns=["replicate", "degree", "count"])).assign(series=series)
        for series, rows in (("real", real), ("model", counts))
    ]
    degrees = pd.concat(curves).assign(m=best.m, eta=best.eta, reached=best.reached)
    return {"fit": fits, "fitted": pd.DataFrame(statistics), "fitted_degrees": degrees}


def _fits(
    target: Target, seed: int, stated: dict[str, Any] | None, options: FitOptions
) -> pd.DataFrame:
    aim = (target.n, target.edges, target.clustering)
    how: Any = {"linked_pair": options.linked_pair, "max_replicates": options.max_replicates}
    found = {
        "real m": fit_eta_to(*aim, seed, **how),
        "whole m": fit_eta_to(*aim, seed, whole_m=True, **how),
    }
    if stated:
        found["paper"] = judge_eta(*aim, stated["m"], stated["eta"], seed, **how)
    return pd.DataFrame(
        {"method": name, "vertices": target.n, **asdict(fit), "reached": outcome(fit)}
        for name, fit in found.items()
    )


def outcome(fit: EtaFit) -> str:
    """`unsure` when the ensemble was too small to tell, as under `--quick`."""
    aims = (
        Estimate(fit.edges, fit.edges_se, fit.target_edges, EDGE_TOLERANCE),
        Estimate(fit.clustering, fit.clustering_se, fit.target_clustering, CLUSTERING_TOLERANCE),
    )
    clearly_missed = any(abs(aim.miss) - 3 * aim.noise > 1 for aim in aims)
    if not clearly_missed and any(aim.noise > 0.25 for aim in aims):
        return "unsure"
    return "yes" if fit.reached else "no"


def _unfitted_statistics(graph: Graph, seed: int) -> dict[str, float]:
    sources = None if graph.n_vertices <= EXACT_UP_TO else SOURCES
    paths = distances(graph, sources, seed)
    return {
        "transitivity": clustering(graph).transitivity,
        "mean_distance": paths.mean,
        "distances_exact": int(paths.exact),
        "max_degree": graph.degrees.max(),
        "assortativity": assortativity(graph),
    }
