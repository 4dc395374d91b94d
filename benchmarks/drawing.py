"""Drawing."""

from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd
from matplotlib.figure import Figure

from benchmarks.harness import Row, best_time, require_agreement, versus
from triadwalk.comparison.figures import curves_figure, numbers_figure
from triadwalk.comparison.run import compare_network
from triadwalk.models.eta import eta_graph
from triadwalk.support.plot_style import save_figure


def run() -> Iterator[Row]:
    comparison = compare_network(eta_graph(1000, 3, 2, seed=1), "network")
    yield _row("`compare`'s distributions, as PNG and PDF", lambda: curves_figure(comparison))
    yield _row("`compare`'s ranges, as PNG and PDF", lambda: numbers_figure(comparison))


def _row(work: str, draw: Callable[[], tuple[Figure, pd.DataFrame]]) -> Row:
    with TemporaryDirectory() as folder:
        our_picture, their_picture = Path(folder, "ours.png"), Path(folder, "peer.png")

        def by_matplotlib() -> None:
            figure, data = draw()
            figure.savefig(their_picture)
            figure.savefig(their_picture.with_suffix(".pdf"))
            data.to_csv(their_picture.with_suffix(".csv"))

        by_matplotlib()
        ours = best_time(lambda: save_figure(*draw(), our_picture.with_suffix("")), 2)
        peer = best_time(by_matplotlib, 2)
        require_agreement(our_picture.read_bytes() == their_picture.read_bytes(), work)
    return versus(work, ours, {"Matplotlib's `savefig`, twice": peer})
