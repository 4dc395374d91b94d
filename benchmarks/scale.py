"""Scale."""

import os
import signal
import sys
import tempfile
import time
from collections.abc import Iterator
from subprocess import DEVNULL, PIPE, Popen

from benchmarks.harness import Row, best_time, duration, megabytes, time_process, verdict

# Work, code, and the most memory that it may take.
PROCESSES = [
    (
        "η graph of 10⁶: generate, `measure`, write",
        "g = tw.eta_graph(10**6, 2, 1, 1); tw.measure(g); tw.write_graph(g, 'small.txt')",
        None,
    ),
    (
        "η graph of 10⁷: generate, `measure`, write",
        "g = tw.eta_graph(10**7, 2, 1, 1); tw.measure(g); tw.write_graph(g, 'large.txt')",
        3e9,
    ),
    ("Exact distances, η graph of 10⁵", "tw.distances(tw.eta_graph(10**5, 2, 1, 1))", None),
    ("Wandering, t = 35, n = 5,000", "tw.wandering_graph(5000, 7500, 22500, 35, 1)", None),
    ("Wandering, t = 35, n = 50,000", "tw.wandering_graph(50000, 75000, 225000, 35, 1)", 1e9),
]
# Work, what to do first, and what to interrupt.
INTERRUPTED = [
    ("`eta_graph`, n = 10⁶, η = 50", "", "tw.eta_graph(10**6, 2, 50)"),
    ("`distances`, n = 10⁶, exact", "g = tw.eta_graph(10**6, 2, 1)", "tw.distances(g, 10**6)"),
    (
        "`confluence_graph`, n = 10⁶",
        "g = tw.eta_graph(10**6, 2, 1)",
        "tw.confluence_graph(g, 35, 10**6)",
    ),
]


def run() -> Iterator[Row]:
    # Nothing heavy is imported until these are done: a child's peak counts its parent's memory.
    two_threads = os.environ | {"NUMBA_NUM_THREADS": "2"}
    with tempfile.TemporaryDirectory() as folder:
        warm_up = "import triadwalk.pipeline.warmup as w; w.compile_kernels(); " + PROCESSES[0][1]
        time_process(_python(warm_up.replace("10**6", "99").replace("small", "tiny")), cwd=folder)
        for work, code, limit in PROCESSES:
            taken = time_process(_python(code), cwd=folder, env=two_threads)
            yield {
                "Whole process, two threads": work,
                "Time": duration(taken.seconds),
                "Peak memory": megabytes(taken.peak_bytes),
                "Target": verdict(f"under {limit / 1e9:g} GB", taken.peak_bytes < limit)
                if limit
                else "",
            }
    yield from _cost_an_edge()
    for work, setup, call in INTERRUPTED:
        seconds = _time_to_stop(setup, call)
        stopped = {"Stops after": duration(seconds), "Target": verdict("1 s", seconds < 1)}
        yield {"Ctrl-C during": work} | stopped


def _python(code: str) -> list[str]:
    return [sys.executable, "-c", f"import triadwalk as tw\n{code}"]


def _cost_an_edge() -> Iterator[Row]:
    from triadwalk.models.eta import eta_graph

    def cost(n: int, m: int, eta: int) -> str:
        taken = best_time(lambda: eta_graph(n, m, eta, seed=1).n_edges, budget=0.2)
        return f"{taken.seconds / taken.result * 1e9:.0f} ns"

    eta_graph(100, 2, 1)
    for m, eta in ((2, 1), (2, 20), (2, 50), (50, 1), (200, 1)):
        costs = {f"n = {n:,}": cost(n, m, eta) for n in (10**4, 10**5)}
        yield {"`eta_graph`, time an edge": f"m = {m}, η = {eta}"} | costs


def _time_to_stop(setup: str, call: str) -> float:
    command = _python(f"{setup}\nprint(flush=True)\n{call}")
    with Popen(command, stdout=PIPE, stderr=DEVNULL, preexec_fn=_heed_interrupts) as process:
        process.stdout.readline()
        time.sleep(2)
        started = time.perf_counter()
        process.send_signal(signal.SIGINT)
        if process.wait() != -signal.SIGINT:
            raise AssertionError(f"{call} was not running when it was interrupted")
    return time.perf_counter() - started


def _heed_interrupts() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # A background job hands down an ignored one.
