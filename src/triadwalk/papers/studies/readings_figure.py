"""Every reading against the published numbers."""

import math

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from triadwalk.papers.claim import REPRODUCED
from triadwalk.papers.eta.simulate import READINGS
from triadwalk.papers.evidence import Evidence
from triadwalk.papers.studies.conjectures import CONJECTURES, edge_counts, z_scores
from triadwalk.papers.studies.readings import summary, tables_of
from triadwalk.support import plot_style
from triadwalk.support.text import number

_COLOURS = {"yes": plot_style.BLUE, "no": plot_style.ORANGE}
_CONJECTURE, _PUBLISHED = plot_style.GREEN, "#DDDDDD"


def draw(evidence: Evidence) -> tuple[Figure, pd.DataFrame]:
    data = summary(evidence)
    figure = plot_style.canvas(7.6)
    top, middle, bottom = figure.subfigures(3, 1, squeeze=False, height_ratios=(2.5, 3.4, 1.4)).flat
    errors, dicosyn = top.subplots(1, 2, width_ratios=(1.7, 1))
    _eta(errors, data[data.reading.isin(READINGS)])
    _dicosyn(dicosyn, data[data.dataset == "dicosyn"])
    _windows(list(middle.subplots(1, 4, sharey=True)), data[data.exhibit == "figure4"])
    distances, edges = bottom.subplots(1, 2)
    _deviations(distances, data[data.quantity == "mean distance"])
    plot_style.letter(distances, 6, "The η paper's distances")
    _deviations(edges, edge_counts(data))
    plot_style.letter(edges, 7, "Its edge counts")
    keys = [
        Patch(color=_COLOURS["yes"], label="The reading in use"),
        Patch(color=_COLOURS["no"], label="Another reading"),
        Patch(color=_CONJECTURE, label="A conjecture"),
        Patch(color=_PUBLISHED, label="Published window, or ±2"),
        Line2D([], [], color=plot_style.BLACK, linewidth=0.8, label="One standard deviation"),
    ]
    figure.legend(handles=keys, loc="outside lower center", ncols=3)
    return figure, data


def _eta(axes: Axes, numbers: pd.DataFrame) -> None:
    kind = tables_of(numbers) + ", " + numbers.quantity.str.removeprefix("simulated ")
    kinds = list(kind.unique())
    axes.axvline(1, color=plot_style.GREY, linewidth=0.8)
    for index, (reading, rows) in enumerate(numbers.groupby("reading", sort=False)):
        colour, hit = _COLOURS[rows.in_use.iloc[0]], rows.verdict == REPRODUCED
        y = kind[rows.index].map(kinds.index) + 0.36 * index - 0.18
        x, marker = rows.ours / rows.published, plot_style.MARKERS[index]
        axes.plot(x[~hit], y[~hit], marker, color=colour, fillstyle="none", markeredgewidth=0.7)
        axes.plot(x[hit], y[hit], marker, color=colour, markeredgewidth=0.7, label=reading)
    plot_style.list_rows(axes, kinds)
    axes.set_xscale("log")
    axes.set_xticks([0.5, 0.7, 1, 1.4, 2], ["0.5", "0.7", "1", "1.4", "2"])
    axes.set_xticks([], minor=True)
    axes.set_xlabel("Ours / published")
    axes.legend(loc="lower right", handletextpad=0)
    plot_style.letter(axes, 0, "The η paper's numbers")


def _dicosyn(axes: Axes, rows: pd.DataFrame) -> None:
    plot_style.letter(axes, 1, rows.row.iloc[0].replace(" (", "\n("))
    if rows.ours.isna().all():
        plot_style.blank(axes, rows.verdict.iloc[0])
        return
    ratios = rows.ours / rows.published
    bars = axes.barh(range(len(rows)), ratios, 0.65, color=rows.in_use.map(_COLOURS))
    texts = axes.bar_label(bars, fmt="%.3f", label_type="center", fontsize=7)
    for text, in_use in zip(texts, rows.in_use, strict=True):
        text.set_color("white" if in_use == "yes" else plot_style.BLACK)
    axes.axvline(1, color=plot_style.GREY, linewidth=0.8)
    symbols = rows.quantity.map({"clustering": "C, ", "exponent": "Slope, ", "correlation": ""})
    plot_style.list_rows(axes, list(symbols + rows.reading))
    axes.set_xlabel("Ours / published")


def _windows(panels: list[Axes], rows: pd.DataFrame) -> None:
    is_score = rows.quantity == "overlap"
    scores = rows[is_score].sort_values("ours", ascending=False, kind="stable")
    y, colours = range(len(scores)), list(scores.in_use.map(_COLOURS))
    for index, (name, window) in enumerate(rows[~is_score].groupby("row", sort=False)):
        axes = panels[index]
        ends = window.pivot(index="reading", columns="quantity").loc[scores.reading]
        first, last = ends["ours", "first t"] - 0.5, ends["ours", "last t"] + 0.5
        stated = window.published.min() - 0.5, window.published.max() + 0.5
        axes.axvspan(*stated, color=_PUBLISHED, linewidth=0)
        axes.barh(y, last - first, 0.55, left=first, color=colours)
        for end, name_of_end in ((first, "first t"), (last, "last t")):
            spread = ends["sd", name_of_end]
            axes.hlines(y, end - spread, end + spread, color=plot_style.BLACK, linewidth=0.8)
        for place in (place for place in y if math.isnan(first.iloc[place])):
            axes.text(2, place, "none", color=plot_style.GREY, fontsize=6.5, va="center")
        axes.set(xlabel="Walk length t", xlim=(0, 61), xticks=range(0, 61, 20))
        plot_style.letter(axes, index + 2, name[0].upper() + name[1:])
    panels[3].barh(y, scores.ours, 0.55, xerr=scores.sd, color=colours, error_kw={"lw": 0.8})
    panels[3].set(xlabel="Overlap", xlim=(0, 1))
    panels[3].xaxis.set_major_formatter(lambda value, _: number(value, 1))
    plot_style.letter(panels[3], 5, "Score")
    plot_style.list_rows(panels[0], list(scores.reading))
    for axes in panels:
        axes.tick_params(axis="y", length=0)


def _deviations(axes: Axes, numbers: pd.DataFrame) -> None:
    axes.axvspan(-2, 2, color=_PUBLISHED, linewidth=0)
    labels = []
    for place, (reading, rows) in enumerate(numbers.groupby("reading", sort=False)):
        colour = _CONJECTURE if reading in CONJECTURES else _COLOURS[rows.in_use.iloc[0]]
        axes.plot(z_scores(rows), [place] * len(rows), "o", color=colour, alpha=0.7)
        labels.append(reading.removeprefix("conjecture: "))
    plot_style.list_rows(axes, labels)
    axes.set_xlabel("(Published − ours) / standard deviation")
