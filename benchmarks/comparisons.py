"""Comparisons."""

from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd
from matplotlib.figure import Figure

import triadwalk as tw
from benchmarks.harness import (
    TWO_THREADS,
    Row,
    best_time,
    duration,
    require_agreement,
    time_process,
    triadwalk,
    versus,
)
from benchmarks.inputs import fresh, real_networks
from triadwalk.comparison.figures import curves_figure
from triadwalk.comparison.run import compare_network
from triadwalk.support.plot_style import save_figure


def run() -> Iterator[Row]:
    graph = tw.eta_graph(1000, 3, 2, seed=1)
    comparison = compare_network(graph, "network")  # This also compiles what the commands need.
    yield _drawing("`compare`'s distributions, as PNG and PDF", lambda: curves_figure(comparison))
    for name, network in [("η graph of 1,000", graph), *real_networks("dicosyn")]:
        yield from _fit_and_compare(name, network)


def _drawing(work: str, draw: Callable[[], tuple[Figure, pd.DataFrame]]) -> Row:
    with TemporaryDirectory() as folder:
        our_picture, their_picture = Path(folder, "ours.png"), Path(folder, "peer.png")

        def by_matplotlib() -> None:
            figure, data = draw()
            figure.savefig(their_picture)
            figure.savefig(their_picture.with_suffix(".pdf"))
            data.to_csv(their_picture.with_suffix(".csv"))

        by_matplotlib()
        ours = best_time(lambda: save_figure(*draw(), our_picture.with_suffix("")))
        peer = best_time(by_matplotlib)
        require_agreement(our_picture.read_bytes() == their_picture.read_bytes(), work)
    return versus(work, ours, {"Matplotlib's `savefig`, twice": peer})


def _fit_and_compare(name: str, graph: tw.Graph) -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        tw.write_graph(fresh(graph), Path(folder, "network.txt"))
        for command, *options in (["fit"], ["compare", "-o", "out"]):
            words = triadwalk(command, "network.txt", *options)
            seconds = time_process(words, cwd=folder, env=TWO_THREADS).seconds
            yield {"Command, two threads": f"`{command}`, {name}", "Time": duration(seconds)}
