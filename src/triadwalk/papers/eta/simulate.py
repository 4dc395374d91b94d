"""The η paper's ensembles: the rows of its tables, growing n, and power-law fits."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from triadwalk.graph import Graph
from triadwalk.measures.clustering import clustering
from triadwalk.measures.distances import distances
from triadwalk.measures.power_law import fit_power_law
from triadwalk.measures.power_law_test import conclude, frozen_stream, goodness_of_fit
from triadwalk.measures.statistics import Measurements
from triadwalk.models import theory
from triadwalk.models.eta import eta_graph
from triadwalk.support.seeds import derive_seed

GRIDS = ("table2", "table3")
READINGS = ("skip", "redraw")
BARABASI_ALBERT = "ba"

SOURCES = 256
# A large graph varies little, so a size gets about this many vertices for each replicate asked.
VERTICES_PER_REPLICATE = 10_000
FEWEST_GRAPHS = 3

# Each is born between these fractions of the run: late enough for Eq. 8, early enough to grow.
COHORTS = {"degree_of_early": (0.01, 0.02), "degree_of_middle": (0.1, 0.2)}

# Bin i holds the degrees from BOUNDS[i] up to, but without, BOUNDS[i + 1]: three bins an octave.
BOUNDS = np.unique(np.append(0, np.round(2 ** (np.arange(94) / 3)))).astype(np.int64)


@dataclass(frozen=True)
class Row:
    table: str
    label: str
    vertices: int
    m: float
    eta: float

    def seed(self, master: int, replicate: int) -> int:
        return derive_seed(master, f"eta/{self.table}", self.label, replicate)

    def columns(self) -> dict[str, Any]:
        return {
            "exhibit": self.table,
            "row": self.label,
            "vertices": self.vertices,
            "m": self.m,
            "eta": self.eta,
        }


def grid_rows(table: str, eta: dict[str, Any]) -> list[Row]:
    """Table 2 or 3, from the config's `eta` section."""
    n, grid = eta["vertices"], eta[table]
    if table == "table2":
        return [Row(table, f"eta={x:g}", n, grid["m"], x) for x in sorted(grid["eta"])]
    return [Row(table, f"m={m:g}", n, m, grid["eta"]) for m in sorted(grid["m"])]


def simulate_tables(rows: Sequence[Row], replicates: range, seed: int) -> dict[str, pd.DataFrame]:
    """The statistics of each graph, and its binned degrees.

    Both are in order of replicate, so batches of any size join into the same file.
    """
    statistics, degrees = [], []
    for replicate, row in product(replicates, rows):
        # Table 1 prints no distance, but does print the clustering without triangle closing.
        in_table1 = row.table == "table1"
        for variant in (*READINGS, BARABASI_ALBERT) if in_table1 else READINGS:
            eta, reading = (0, READINGS[0]) if variant == BARABASI_ALBERT else (row.eta, variant)
            graph = eta_graph(row.vertices, row.m, eta, row.seed(seed, replicate), reading)
            which = {"variant": variant, "replicate": replicate}
            statistics.append(row.columns() | which | _statistics(graph, not in_table1))
            if variant in READINGS:
                bins = binned(graph.degrees).items()
                degrees += [(row.table, row.label, variant, replicate, *pair) for pair in bins]
    columns = ["exhibit", "row", "variant", "replicate", "degree", "count"]
    return {
        "ensembles": pd.DataFrame(statistics),
        "degrees": pd.DataFrame(degrees, columns=columns),
    }


def _statistics(graph: Graph, with_distance: bool) -> dict[str, float | None]:
    measured = Measurements(graph)
    return {
        **{name: measured[name] for name in ("edges", "mean_degree", "max_degree")},
        "mean_local_clustering": measured["clustering"],
        "transitivity": measured["transitivity"],
        "mean_distance": measured["mean_distance"] if with_distance else None,
        **{name: graph.degrees[births(name, graph.n_vertices) - 1].mean() for name in COHORTS},
    }


def simulate_scaling(
    vertices: Sequence[int], m: float, eta: float, linked_pair: str, replicates: int, seed: int
) -> pd.DataFrame:
    records = []
    for n in sorted(vertices):
        graphs = min(replicates, max(FEWEST_GRAPHS, replicates * VERTICES_PER_REPLICATE // n))
        for replicate in range(graphs):
            own_seed = derive_seed(seed, "eta/scaling", n, replicate)
            graph = eta_graph(n, m, eta, own_seed, linked_pair)
            sources_seed = derive_seed(own_seed, "sources")
            sample = distances(graph, min(SOURCES, n), sources_seed, bound_diameter=False)
            records.append((n, m, eta, replicate, clustering(graph).mean_local, sample.mean))
    results = ["mean_local_clustering", "sampled_mean_distance"]
    return pd.DataFrame(records, columns=["vertices", "m", "eta", "replicate", *results])


def simulate_power_laws(
    rows: Sequence[Row], linked_pair: str, seed: int, fitted: int, tested: int, resamples: int
) -> pd.DataFrame:
    """Each graph's exponent, beside what the same estimator makes of Eq. 14's exact law."""
    records = []
    for row, replicate in product(rows, range(max(fitted, tested))):
        own_seed = row.seed(seed, replicate)
        degrees = eta_graph(row.vertices, row.m, row.eta, own_seed, linked_pair).degrees
        record = row.columns() | {"replicate": replicate}
        if law := fit_power_law(degrees):
            record |= {"alpha": law.alpha, "xmin": law.xmin, "tail": law.tail}
            if replicate < tested:
                p = goodness_of_fit(degrees, resamples, derive_seed(own_seed, "test"))
                outcome, _ = conclude(law, int(degrees.max()), p, math.nan, math.nan)
                record |= {"p": p, "power_law": outcome}
        exact = exact_law(row.vertices, row.m, theory.exponent(row.m, row.eta), own_seed)
        if law := fit_power_law(exact):
            record["alpha_of_exact_law"] = law.alpha
        records.append(record)
    results = ["alpha", "xmin", "tail", "p", "power_law", "alpha_of_exact_law"]
    return pd.DataFrame(records, columns=[*rows[0].columns(), "replicate", *results])


def exact_law(size: int, m: float, exponent: float, seed: int) -> NDArray[np.int64]:
    """Draw degrees with P(k) ∝ Γ(k) / Γ(k + exponent) from k = m, which tends to that power.

    This is Yule's law, which attachment by degree gives. With exponent 3 it is Barabási–Albert's.
    """
    random, least = frozen_stream(seed, "exact law"), math.floor(m)
    return least - 1 + random.geometric(random.beta(exponent - 1, least, size))


def births(cohort: str, vertices: int) -> NDArray[np.int64]:
    """The cohort's times of birth. Vertex 0 is born at time 1."""
    first, last = (round(fraction * vertices) for fraction in COHORTS[cohort])
    return np.arange(first + 1, last + 1)


def binned(degrees: NDArray[np.integer]) -> dict[int, int]:
    """The number of vertices in each bin that has any, by the bin's lowest degree."""
    counts = np.bincount(degrees)
    starts = BOUNDS[: np.searchsorted(BOUNDS, len(counts))]
    totals = np.add.reduceat(counts, starts) if len(counts) else counts
    return {int(start): int(total) for start, total in zip(starts, totals, strict=True) if total}


def density(counts: pd.DataFrame) -> pd.DataFrame:
    """P(k) from rows of (replicate, degree, count): the mean, and the central 95% of graphs."""
    wide = counts.pivot(index="replicate", columns="degree", values="count")
    wide = wide.reindex(columns=BOUNDS[(wide.columns[0] <= BOUNDS) & (wide.columns[-1] >= BOUNDS)])
    wide = wide.fillna(0)
    first = wide.columns.to_numpy()
    last = BOUNDS[np.searchsorted(BOUNDS, first) + 1] - 1
    share = wide.to_numpy() / wide.to_numpy().sum(axis=1, keepdims=True) / (last - first + 1)
    low, high = np.quantile(share, [0.025, 0.975], axis=0)
    return pd.DataFrame(
        {
            "degree": first,
            "last_degree": last,
            "centre": np.sqrt(first * last),
            "probability": share.mean(axis=0),
            "low": low,
            "high": high,
        }
    )
