"""The largest runs."""

from collections.abc import Iterator
from tempfile import TemporaryDirectory

from benchmarks.harness import TWO_THREADS, Row, process_row, python, reproduce, time_process
from benchmarks.scale import END_TO_END, warm_up

PROCESSES = {
    "η graph of 10⁷: generate, `measure`, write": END_TO_END.format(10**7),
    "Wandering, t = 35, n = 50,000": "tw.wandering_graph(50000, 75000, 225000, 35, 1)",
}


def run() -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        warm_up(folder)
        for work, code in PROCESSES.items():
            yield process_row(work, time_process(python(code), cwd=folder, env=TWO_THREADS))
    with TemporaryDirectory() as folder:
        yield process_row("`reproduce --all`", time_process(reproduce(folder, "--all")))
