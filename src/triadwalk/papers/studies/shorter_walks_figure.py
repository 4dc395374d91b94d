"""The lengths of walk that give a small world, for each input."""

import textwrap

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from triadwalk.papers.evidence import Evidence
from triadwalk.papers.studies.shorter_walks import shortest, summary
from triadwalk.support import plot_style

_LINES = ("-", "--", ":", "-.")


def draw(evidence: Evidence) -> tuple[Figure, pd.DataFrame]:
    data = summary(evidence)
    random, real = data[data.dataset.isna()], data[data.dataset.notna()]
    height = 0.5 + 0.22 * max(real.dataset.nunique(), 1)
    figure = plot_style.canvas(2.9 + height)
    top, bottom = figure.subplots(2, 1, height_ratios=(1.9, height))
    _shares(top, random)
    figure.legend(loc="outside upper right", ncols=4)
    _networks(bottom, real)
    for axes in (top, bottom) if len(real) else (top,):
        axes.set(xlabel="Walk length t", xlim=(0.5, data.last_t.max() + 0.5))
        axes.locator_params("x", integer=True)
    return figure, data


def _shares(axes: Axes, random: pd.DataFrame) -> None:
    sizes = sorted(set(random.vertices))
    for (start, n), rows in random.groupby(["input", "vertices"], sort=False):
        axes.stairs(
            rows.share,
            [0.5, *(rows.last_t + 0.5)],
            baseline=None,
            color=plot_style.BLUE if start == "uniform" else plot_style.VERMILION,
            linestyle=_LINES[sizes.index(n) % len(_LINES)],
            linewidth=1.3,
            label=f"{start.capitalize()}, n = {n:,.0f}",
        )
    axes.set(ylabel="Small worlds", ylim=(-0.04, 1.04))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    plot_style.letter(axes, 0, "Random inputs")


def _networks(axes: Axes, real: pd.DataFrame) -> None:
    plot_style.letter(axes, 1, "Real networks as inputs: bars mark the small worlds")
    if real.empty:
        plot_style.blank(axes, "no dataset selected")
        return
    inputs, labels = shortest(real), []
    for place, row in enumerate(inputs.itertuples()):
        passing = real[(real.dataset == row.dataset) & (real.share == 1)]
        widths = passing.last_t - passing.first_t + 1
        axes.barh(place, widths, 0.55, left=passing.first_t - 0.5, color=plot_style.GREEN)
        if passing.empty:
            note = row.not_run if isinstance(row.not_run, str) else "none"
            axes.text(1, place, note, color=plot_style.GREY, va="center")
        name = textwrap.fill(row.input, 40, max_lines=1, placeholder="…")
        labels.append(f"{name} *" if row.input_passes == 1 else name)
    plot_style.list_rows(axes, labels)
    if (inputs.input_passes == 1).any():
        note = "* passes before any walk"
        axes.annotate(note, (0, 0), (-8, -22), "axes fraction", "offset points", ha="right")
