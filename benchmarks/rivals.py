"""The geometric and look-alike models against NetworKit's.

The look-alike's errors are measured by igraph and SciPy, so that it is not its own judge.
"""

import itertools
import math
import multiprocessing
import random
import sys
import time
from collections.abc import Iterator
from dataclasses import replace

import networkit
import numpy as np
import pandas as pd
from scipy.sparse.linalg import eigsh

from benchmarks.harness import DATASETS, Row, best_time, require_agreement, versus
from benchmarks.inputs import fresh, to_networkit
from triadwalk.graph import Graph
from triadwalk.models import lookalike
from triadwalk.models.geometric import geometric_graph
from triadwalk.pipeline.datasets import read_corpus

ABSOLUTE = ["assortativity", "modularity"]
NOT_AIMED_AT = ["distance", "core", "eigenvalue"]
LAST_FOUR = [*NOT_AIMED_AT, "squares"]
EIGHT = [*ABSOLUTE, "clustering", "transitivity", *LAST_FOUR]
SOURCES, ROWS_AT_ONCE = 100, 1000
PATIENCE = 5  # Seconds. ReCoN needs a fraction of one, but loops for ever on a few dense networks.


def run() -> Iterator[Row]:
    geometric_graph(100, 4, 3, 0.5, seed=0)
    for n, temperature in ((1000, 0), (1000, 0.5), (10**6, 0), (50_000, 0.5)):
        yield _geometric(n, temperature)
    lookalike.fit(geometric_graph(5000, 4, 3, 0.5, seed=0), seed=0)
    if trials := list(corpus_trials()):
        table = pd.DataFrame(trials)
        for family, members in table.groupby("family"):
            yield summary(str(family), members)
        yield summary("all", table)


def _geometric(n: int, temperature: float) -> Row:
    seeds = itertools.count()
    work = f"`geometric_graph`, mean degree 10, temperature {temperature}, n = {n:,}"
    ours = best_time(lambda: geometric_graph(n, 10, 3, temperature, next(seeds)))
    peer = best_time(
        lambda: networkit.generators.HyperbolicGenerator(n, 10, 3, temperature).generate()
    )
    # NetworKit draws its weights at random, so a small graph's edges vary widely.
    same_size = math.isclose(ours.result.n_edges, peer.result.numberOfEdges(), rel_tol=0.3)
    require_agreement(same_size, work)
    return versus(work, ours, {"NetworKit hyperbolic": peer})


def corpus_trials() -> Iterator[dict[str, object]]:
    """Fit both generators to each network of the corpus, and judge one graph from each."""
    worker = multiprocessing.Pool(1)
    for seed, dataset in enumerate(read_corpus().values()):
        path = DATASETS / dataset.name_in_mirror
        if not path.exists():
            print(f"skipping the rest of the corpus: {path} is missing", file=sys.stderr)
            break
        network = fresh(replace(dataset, path=str(path)).read_network().graph)
        try:
            recon = worker.apply_async(_recon, (network, seed)).get(PATIENCE)
        except multiprocessing.TimeoutError:
            print(f"skipping {path.name}: ReCoN did not finish", file=sys.stderr)
            worker.terminate()
            worker = multiprocessing.Pool(1)
            continue
        real = _statistics(network)
        for generator, (graph, seconds) in (("ours", _lookalike(network, seed)), ("ReCoN", recon)):
            made = _statistics(graph)
            yield {
                "network": path.name,
                "family": dataset.family,
                "generator": generator,
                "copied": lookalike.copied_share(network, graph),
                "seconds": seconds,
                **{name: _error(name, real[name], made[name]) for name in EIGHT},
            }
    worker.terminate()


def _lookalike(network: Graph, seed: int) -> tuple[Graph, float]:
    started = time.process_time()
    graph = lookalike.fit(fresh(network), seed).sample(seed)
    return graph, time.process_time() - started


def _recon(network: Graph, seed: int) -> tuple[Graph, float]:
    networkit.setSeed(seed, False)
    converted = to_networkit(network)
    started = time.process_time()
    made = networkit.generators.LFRGenerator.fit(converted).generate()
    seconds = time.process_time() - started
    return Graph.from_edges(network.n_vertices, list(made.iterEdges())), seconds


def _statistics(graph: Graph) -> dict[str, float]:
    random.seed(1)  # For igraph's Louvain.
    judge = graph.to_igraph()
    giant = judge.connected_components().giant()
    sources = random.sample(range(giant.vcount()), min(SOURCES, giant.vcount()))
    matrix = graph.to_scipy().astype(float).tocsr()
    blocks = (matrix[i : i + ROWS_AT_ONCE] for i in range(0, graph.n_vertices, ROWS_AT_ONCE))
    closed_walks = sum(np.sum((block @ matrix).data ** 2) for block in blocks)
    return {
        "assortativity": np.nan_to_num(judge.assortativity_degree()),
        "modularity": judge.community_multilevel().modularity,
        "clustering": judge.transitivity_avglocal_undirected(mode="zero"),
        "transitivity": judge.transitivity_undirected(mode="zero"),
        "distance": sum(map(sum, giant.distances(sources))) / len(sources) / (giant.vcount() - 1),
        "core": np.mean(judge.coreness()),
        "eigenvalue": eigsh(matrix, 1, which="LA", tol=1e-4, v0=np.ones(graph.n_vertices))[0][0],
        "squares": (closed_walks - np.sum(graph.degrees * (2 * graph.degrees - 1))) / 8,
    }


def _error(name: str, real: float, made: float) -> float:
    return abs(real - made) / (1 if name in ABSOLUTE else max(real, made, 0.01))


def summary(family: str, trials: pd.DataFrame) -> Row:
    ours, recon = (trials[trials.generator == name] for name in ("ours", "ReCoN"))

    def both(columns: list[str], style: str) -> str:
        return " / ".join(format(side[columns].to_numpy().mean(), style) for side in (ours, recon))

    slower = ours.seconds.to_numpy() / recon.seconds.to_numpy()
    return {
        "Look-alike / ReCoN": f"{family} ({len(ours)})",
        "Error on all eight": both(EIGHT, ".3f"),
        "On the last four": both(LAST_FOUR, ".3f"),
        "On the three not aimed at": both(NOT_AIMED_AT, ".3f"),
        "Edges copied": both(["copied"], ".0%"),
        "Time over ReCoN's, median and worst": f"{np.median(slower):.1f}, {slower.max():.1f}",
    }
