"""Whole processes, threads and interrupts."""

import json
import math
import signal
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from tempfile import TemporaryDirectory
from typing import Any

import triadwalk as tw
from benchmarks.harness import (
    TWO_THREADS,
    Row,
    best_time,
    duration,
    process_row,
    python,
    reproduce,
    require_agreement,
    time_process,
    triadwalk,
    versus,
)

END_TO_END = "g = tw.eta_graph({0}, 2, 1, 1); tw.measure(g); tw.write_graph(g, '{0}.txt')"
GRID = "import igraph; tw.measure(igraph.Graph.Lattice([316, 316], circular=False))"
PROCESSES = {
    "η graph of 10⁶: generate, `measure`, write": END_TO_END.format(10**6),
    "`measure`, grid of 316 × 316": GRID,
    "Exact distances, η graph of 10⁵": "tw.distances(tw.eta_graph(10**5, 2, 1, 1))",
    "Wandering, t = 35, n = 5,000": "tw.wandering_graph(5000, 7500, 22500, 35, 1)",
}
# Each of these may use g, an η graph of 10⁶ vertices.
INTERRUPTED = {
    "`eta_graph`, n = 10⁶, η = 50": "tw.eta_graph(10**6, 2, 50)",
    "`distances`, n = 10⁶, exact": "tw.distances(g, 10**6)",
    "`confluence_graph`, n = 10⁶, t = 35": "tw.confluence_graph(g, 35, 10**6)",
}
BY_NETWORKX = """
import json, sys
import networkx as nx, numpy as np, powerlaw
g = nx.read_edgelist(sys.argv[1])
components = list(nx.connected_components(g))
main = g.subgraph(max(components, key=len)).copy()
degrees = [d for _, d in g.degree]
law = powerlaw.Fit(
    degrees, discrete=True, estimate_discrete=False, parameter_ranges={"alpha": [1, 50]}, verbose=0
).power_law
values, counts = np.unique(degrees, return_counts=True)
print(json.dumps({
    "vertices": len(g), "edges": g.size(), "components": len(components),
    "mean_local_clustering": nx.average_clustering(g), "transitivity": nx.transitivity(g),
    "mean_distance": nx.average_shortest_path_length(main), "diameter": nx.diameter(main),
    "assortativity": nx.degree_assortativity_coefficient(g),
    "largest_core": max(nx.core_number(g).values()),
    "slope": np.polyfit(np.log(values + 1), np.log(counts), 1)[0], "alpha": law.alpha,
}))
"""


def run() -> Iterator[Row]:
    # Nothing heavy is imported until these are done: a child's peak counts its parent's memory.
    with TemporaryDirectory() as folder:
        warm_up(folder)
        for work, code in PROCESSES.items():
            yield process_row(work, time_process(python(code), cwd=folder, env=TWO_THREADS))
    with TemporaryDirectory() as folder:
        for work in ("`reproduce`", "The same again, with nothing to do"):
            yield process_row(work, time_process(reproduce(folder)))
    yield _measure()
    yield from _threads()
    for work, call in INTERRUPTED.items():
        yield {"Ctrl-C during": work, "Stops after": duration(_time_to_stop(call))}


def warm_up(folder: str) -> None:
    code = "from triadwalk.pipeline.warmup import compile_kernels; compile_kernels()"
    time_process(python(f"{code}; {END_TO_END.format(99)}"), cwd=folder)


def _measure() -> Row:
    with TemporaryDirectory() as folder:
        file = Path(folder, "graph.txt")
        time_process(python("tw.write_graph(tw.eta_graph(100, 2, 1, 1), 'graph.txt')"), cwd=folder)
        ours = time_process(triadwalk("measure", str(file), "--json"), 3)
        peer = time_process([sys.executable, "-W", "ignore", "-c", BY_NETWORKX, file], 3)
    found, expected = json.loads(ours.result), json.loads(peer.result)
    found |= found["least_squares"] | found["power_law"]
    work = "`triadwalk measure`, 100 vertices, whole process"
    require_agreement(
        all(math.isclose(found[k], expected[k], rel_tol=1e-3) for k in expected), work
    )
    return versus(work, ours, {"a NetworkX and powerlaw script": peer})


def _threads() -> Iterator[Row]:
    from triadwalk.kernels.threads import parallel_map, thread_limit

    def row(work: str, call: Callable[[], Any]) -> Row:
        call()
        with thread_limit(1):
            one = best_time(call, budget=0.6)
        with thread_limit(2):
            two = best_time(call, budget=0.6)
        require_agreement(one.result == two.result, work)
        return {
            "Work": work,
            "One thread": duration(one.seconds),
            "Two": duration(two.seconds),
            "Gain": f"{one.seconds / two.seconds:.2f}×",
        }

    def replicate(seed: int) -> tuple[float, float]:
        graph = tw.eta_graph(10_000, 2, 1, seed)
        return tw.clustering(graph).mean_local, tw.distances(graph).mean

    small, large = (tw.eta_graph(n, 2, 1, seed=1) for n in (2000, 50_000))
    yield row("`distances`, n = 50,000", lambda: tw.distances(large).histogram.tolist())
    yield row(
        "`confluence_graph`, t = 35, n = 2,000",
        lambda: tw.confluence_graph(small, 35, 9000, seed=1),
    )
    yield row("40 η graphs of 10,000, measured", lambda: parallel_map(replicate, range(40)))


def _time_to_stop(call: str) -> float:
    command = python(f"g = tw.eta_graph(10**6, 2, 1)\nprint(flush=True)\n{call}")
    with Popen(command, stdout=PIPE, stderr=DEVNULL, preexec_fn=_heed_interrupts) as process:
        process.stdout.readline()
        time.sleep(2)
        started = time.perf_counter()
        process.send_signal(signal.SIGINT)
        if process.wait() != -signal.SIGINT:
            raise AssertionError(f"{call} was not running when it was interrupted")
    return time.perf_counter() - started


def _heed_interrupts() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # A background job inherits an ignored one.
