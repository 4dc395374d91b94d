"""The η model fitted to a real network or a published row, and the ensemble that results."""

from dataclasses import asdict, dataclass, replace
from typing import Any

import pandas as pd

from triadwalk.graph import Graph
from triadwalk.measures.distances import distances
from triadwalk.measures.statistics import Measurements
from triadwalk.models.eta import MODEL, EtaFit, fit_eta_to, judge_eta
from triadwalk.models.fitting import CLUSTERING_TOLERANCE, EDGE_TOLERANCE, Estimate
from triadwalk.papers import published
from triadwalk.papers.eta.simulate import binned, density
from triadwalk.support.csv_files import NO_FIT
from triadwalk.support.seeds import derive_seed

# Beyond this size a fitted graph's mean distance is sampled, and an ensemble has fewer graphs.
EXACT_UP_TO, SOURCES = 5000, 128
MOST_EDGES, FEWEST_GRAPHS = 20_000_000, 20

UNFITTED_STATISTICS = ("transitivity", "mean_distance", "max_degree", "assortativity")
_METHODS = {"real m": False, "whole m": True}  # Whether each keeps m a whole number.


@dataclass(frozen=True)
class FitOptions:
    seed: int
    linked_pair: str
    max_replicates: int | None


def fit_published(rows: dict[str, dict[str, Any]], options: FitOptions) -> pd.DataFrame:
    """Fit each row of Table 1 as it is printed, and try the parameters that the paper chose."""
    records = []
    for row, stated in rows.items():
        target = (stated["vertices"], stated["edges"], stated["clustering"])
        how = asdict(replace(options, seed=derive_seed(options.seed, "fit/published", row)))
        fits = {name: fit_eta_to(*target, whole_m=whole, **how) for name, whole in _METHODS.items()}
        records += [{"row": row} | _record(*pair, stated["vertices"]) for pair in fits.items()]
        paper = judge_eta(*target, stated["m"], stated["eta"], **how)
        reached = {"reached": "yes" if is_as_precise_as_published(paper) else "no"}
        records.append({"row": row} | _record("paper", paper, stated["vertices"]) | reached)
    return pd.DataFrame(records)


def is_as_precise_as_published(fit: Any) -> bool:
    """Whether an `EtaFit`, or its row, is as near its target as the paper's own runs all are."""
    errors = {
        "edges": fit.edges / fit.target_edges - 1,
        "clustering": fit.clustering / fit.target_clustering - 1,
    }
    return all(abs(error) <= published.table1_error(name) for name, error in errors.items())


def fit_network(
    key: str, graph: Graph, replicates: int, options: FitOptions
) -> dict[str, pd.DataFrame]:
    """The fits, and the statistics and degrees of graphs from the fit with a real m."""
    if not graph.n_edges:
        nothing = pd.DataFrame({"method": [NO_FIT]})
        return {"fit": nothing, "fitted": nothing, "fitted_degrees": nothing}
    how, n = asdict(options), graph.n_vertices
    fits = {name: MODEL.fit_to(graph, whole_m=whole, **how) for name, whole in _METHODS.items()}
    records = [_record(name, EtaFit(**fit.details), n) for name, fit in fits.items()]
    statistics, counts = [], []
    affordable = max(FEWEST_GRAPHS, MOST_EDGES // max(graph.n_edges, n))
    for replicate in range(min(replicates, affordable)):
        seed = derive_seed(options.seed, "fitted", key, replicate)
        sample = fits["real m"].sample(seed)
        statistics.append({"replicate": replicate, **unfitted_statistics(sample, seed)})
        counts += [(replicate, *pair) for pair in binned(sample.degrees).items()]
    real = [(0, *pair) for pair in binned(graph.degrees).items()]
    curves = [
        density(pd.DataFrame(rows, columns=["replicate", "degree", "count"])).assign(series=series)
        for series, rows in (("real", real), ("model", counts))
    ]
    setting = {column: records[0][column] for column in ("m", "eta", "reached")}
    return {
        "fit": pd.DataFrame(records),
        "fitted": pd.DataFrame(statistics),
        "fitted_degrees": pd.concat(curves).assign(**setting),
    }


def _record(method: str, fit: EtaFit, vertices: int) -> dict[str, Any]:
    return {"method": method, "vertices": vertices, **asdict(fit), "reached": outcome(fit)}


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


def unfitted_statistics(graph: Graph, seed: int) -> dict[str, float]:
    sources = None if graph.n_vertices <= EXACT_UP_TO else SOURCES
    measured = Measurements(graph)
    measured.distances = distances(graph, sources, seed, bound_diameter=False)
    values = {name: measured[name] for name in UNFITTED_STATISTICS}
    return values | {"distances_exact": int(measured.distances.exact)}
