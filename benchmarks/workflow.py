"""The workflow, on two cores."""

import sys
import time
from collections.abc import Iterator
from tempfile import TemporaryDirectory

import networkx as nx

from benchmarks.harness import DATASETS, Row, Timing, duration, megabytes, time_process, verdict
from triadwalk.models.eta import eta_graph
from triadwalk.papers.eta.simulate import GRIDS, grid_rows
from triadwalk.pipeline.config import complete
from triadwalk.pipeline.warmup import compile_kernels

SOURCES = 200


def run() -> Iterator[Row]:
    compile_kernels()
    budget = _networkx_seconds() / 2
    default, again = _runs([], [])
    (everything,) = _runs(["--all"])
    yield _row("`reproduce`", default, "half of NetworkX's distances for one replicate", budget)
    yield _row("The same again, with nothing to do", again)
    yield _row("`reproduce --all`", everything, "8 default runs", 8 * default.seconds)


def _networkx_seconds() -> float:
    """The distances of the ten graphs of Tables 2 and 3, scaled up from some of their sources."""
    seconds = 0.0
    for row in (row for table in GRIDS for row in grid_rows(table, complete({})["eta"])):
        graph = eta_graph(row.vertices, row.m, row.eta, seed=1).to_networkx()
        started = time.perf_counter()
        for source in range(0, row.vertices, row.vertices // SOURCES):
            sum(nx.single_source_shortest_path_length(graph, source).values())
        seconds += (time.perf_counter() - started) * row.vertices / SOURCES
    return seconds


def _runs(*options: list[str]) -> list[Timing]:
    """One run after another, in a new folder."""
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "triadwalk", "reproduce", folder, "--cores", "2"]
        command += ["--offline", *(["--mirror", str(DATASETS)] if DATASETS.is_dir() else [])]
        return [time_process([*command, *each]) for each in options]


def _row(work: str, timing: Timing, limit_name: str = "", limit: float = 0) -> Row:
    met = timing.seconds <= limit and timing.peak_bytes < 1e9
    return {
        "Run": work,
        "Time": duration(timing.seconds),
        "Largest process": megabytes(timing.peak_bytes),
        "Target": verdict(f"{duration(limit)} ({limit_name}) and 1 GB", met) if limit else "",
    }
