"""Two threads against one."""

from collections.abc import Callable, Iterator
from typing import Any

from benchmarks.harness import Row, best_time, duration, require_agreement, verdict
from benchmarks.inputs import fresh
from triadwalk.kernels.threads import parallel_map, thread_limit
from triadwalk.measures.clustering import clustering
from triadwalk.measures.distances import distances
from triadwalk.models.eta import eta_graph
from triadwalk.models.uniform import uniform_graph
from triadwalk.models.wandering.confluence import confluence_graph

TARGET = 1.7


def run() -> Iterator[Row]:
    for n in (10_000, 50_000):
        yield _distances(n)
    for n in (1000, 4000):
        yield _confluence(n)
    yield _row("40 η graphs of 10,000, measured", lambda: parallel_map(_replicate, range(40)), None)


def _distances(n: int) -> Row:
    graph = eta_graph(n, 2, 1, seed=1)
    return _row(f"`distances`, n = {n:,}", lambda: distances(fresh(graph)).histogram.tolist())


def _confluence(n: int) -> Row:
    graph, edges = uniform_graph(n, 3 * n // 2, seed=1), 9 * n // 2
    work = f"`confluence_graph`, t = 35, n = {n:,}"
    return _row(work, lambda: confluence_graph(fresh(graph), 35, edges, seed=1))


def _replicate(seed: int) -> tuple[float, float]:
    graph = eta_graph(10_000, 2, 1, seed)
    return clustering(graph).mean_local, distances(graph).mean


def _row(work: str, call: Callable[[], Any], target: float | None = TARGET) -> Row:
    call()
    with thread_limit(1):
        one = best_time(call, budget=1)
    with thread_limit(2):
        two = best_time(call, budget=1)
    require_agreement(one.result == two.result, work)
    gain = one.seconds / two.seconds
    return {
        "Work": work,
        "One": duration(one.seconds),
        "Two": duration(two.seconds),
        "Gain": f"{gain:.2f}×",
        "Target": verdict(f"{target}×", gain >= target) if target else "",
    }
