"""Fits and comparisons."""

import math
import os
import sys
import warnings
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import igraph
import networkx as nx
import numpy as np
import powerlaw

from benchmarks.harness import (
    Row,
    best_time,
    duration,
    require_agreement,
    time_process,
    verdict,
    versus,
)
from benchmarks.inputs import fresh, real_networks, to_igraph
from triadwalk.graph import Graph
from triadwalk.measures.clustering import clustering
from triadwalk.measures.cores import core_numbers
from triadwalk.measures.power_law import fit_power_law
from triadwalk.measures.power_law_test import goodness_of_fit
from triadwalk.models.eta import eta_graph
from triadwalk.models.holme_kim import holme_kim_graph
from triadwalk.models.rewiring import rewire
from triadwalk.writers.write import write_graph


def run() -> Iterator[Row]:
    graph = eta_graph(10_000, 2, 1, seed=1)
    yield from _power_laws(graph.degrees)
    yield from _rivals(graph)
    with TemporaryDirectory() as folder:
        _process(Path(folder), "compare", "warm-up", eta_graph(100, 2, 1, seed=1))
        networks = [("1,000 vertices", eta_graph(1000, 3, 2, seed=1)), *real_networks("dicosyn")]
        for (name, network), limit in zip(networks, (30, 240), strict=False):
            yield _process(Path(folder), "fit", name, network)
            yield _process(Path(folder), "compare", name, network, limit)


def _power_laws(degrees: np.ndarray) -> Iterator[Row]:
    def by_powerlaw() -> powerlaw.Fit:
        with warnings.catch_warnings(action="ignore"):
            exact = {"estimate_discrete": False, "parameter_ranges": {"alpha": [1, 100]}}
            return powerlaw.Fit(degrees, discrete=True, verbose=0, **exact)

    by_igraph = partial(igraph.power_law_fit, degrees.tolist(), method="discrete")
    fit_power_law(degrees)
    work, ours, plain = (
        "Power law, 10⁴ degrees",
        best_time(lambda: fit_power_law(degrees)),
        best_time(by_powerlaw),
    )
    same = math.isclose(ours.result.alpha, plain.result.alpha, abs_tol=1e-3)
    require_agreement(same and ours.result.xmin == plain.result.xmin, work)
    yield versus(work, ours, {"powerlaw's own scan": plain}, 2)

    # igraph draws 0.25 / precision² samples.
    peer = best_time(lambda: by_igraph(p_precision=math.sqrt(0.25 / 200)).p)
    work, ours = "Its goodness of fit, 200 samples", best_time(lambda: goodness_of_fit(degrees))
    require_agreement(abs(ours.result - peer.result) < 0.15, work)
    yield versus(work, ours, {"igraph": peer}, 2)


def _rivals(graph: Graph) -> Iterator[Row]:
    holme_kim_graph(10, 2, 0.5, seed=1)
    work, ours = "Holme–Kim, n = 10⁴", best_time(lambda: holme_kim_graph(10_000, 3, 0.5, seed=1))
    peer = best_time(lambda: nx.powerlaw_cluster_graph(10_000, 3, 0.5, seed=1))
    local = [clustering(side.result).mean_local for side in (ours, peer)]
    require_agreement(math.isclose(*local, rel_tol=0.05), work)
    yield versus(work, ours, {"NetworkX": peer}, 2)

    tries, copy = 10 * graph.n_edges, to_igraph(graph)
    rewire(graph, 1, seed=1)
    work, ours = "Rewiring, 10 tries an edge", best_time(lambda: rewire(fresh(graph), tries, 1))
    peer = best_time(lambda: copy.rewire(tries))
    require_agreement(ours.result.graph.degrees.tolist() == copy.degree(), work)
    yield versus(work, ours, {"igraph": peer}, 2)

    core_numbers(graph)
    work, ours = "Core numbers, n = 10⁴", best_time(lambda: core_numbers(fresh(graph)))
    peer = best_time(to_igraph(graph).coreness)
    require_agreement(ours.result.tolist() == peer.result, work)
    yield versus(work, ours, {"igraph": peer}, 2)


def _process(folder: Path, command: str, name: str, graph: Graph, limit: float = 0) -> Row:
    """Time a whole command on two threads, from the file to its last output."""
    write_graph(fresh(graph), folder / "network.txt", overwrite=True)
    words = [sys.executable, "-m", "triadwalk", command, "network.txt"]
    words += ["-o", "out"] if command == "compare" else []
    timing = time_process(words, cwd=folder, env=os.environ | {"NUMBA_NUM_THREADS": "2"})
    return {
        "Command, two threads": f"`{command}`, {name}",
        "Time": duration(timing.seconds),
        "Target": verdict(duration(limit), timing.seconds <= limit) if limit else "",
    }
