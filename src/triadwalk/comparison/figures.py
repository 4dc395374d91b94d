"""The two figures of one network: its curves, and its numbers, over the models'."""

import textwrap
from collections.abc import Iterator
from typing import Any

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from triadwalk.comparison.results import POWER_LAW, REAL, Comparison
from triadwalk.comparison.tables import NOT_RUN, STATISTICS
from triadwalk.support import plot_style

# Title, x label, y label and the logarithmic axes.
CURVES = {
    "degree": ("Degrees", "degree k", "share with degree ≥ k", "xy"),
    "distance": ("Distances", "distance", "share of pairs", ""),
    "clustering": ("Clustering by degree", "degree", "mean local clustering", "x"),
    "core": ("Core numbers", "core number k", "share in the k-core", ""),
}
NUMBERS = ("clustering", "transitivity", "mean_distance", "diameter", "assortativity")
DASHES = ("-", (0, (4, 1.5)), (0, (1, 1)), (0, (5, 1.5, 1, 1.5)))


def curves_figure(comparison: Comparison) -> tuple[Figure, pd.DataFrame]:
    figure, panels = plot_style.panels(len(CURVES), 2, height=2.7)
    for index, (axes, (curve, look)) in enumerate(zip(panels, CURVES.items(), strict=True)):
        heading, x_label, y_label, logarithmic = look
        plot_style.title(axes, index, heading)
        data = comparison.curves[comparison.curves["curve"] == curve]
        real = data[data["model"] == REAL]
        if real.empty:
            plot_style.blank(axes, "nothing to measure")
            continue
        for model, label, colour, dashes in looks(comparison):
            if not (rows := data[data["model"] == model]).empty:
                plot_style.band(axes, rows["x"], rows["low"], rows["high"], colour)
                axes.plot(rows["x"], rows["mean"], color=colour, linestyle=dashes, label=label)
        axes.plot(real["x"], real["mean"], "o", color=plot_style.BLACK, ms=2.5, label="The network")
        if not (law := data[data["model"] == POWER_LAW]).empty:
            axes.plot(law["x"], law["mean"], color=plot_style.GREY, lw=0.8, label="Best power law")
        axes.set(xlabel=x_label, ylabel=y_label)
        scale(axes, logarithmic, comparison.network["vertices"])
    plot_style.legend_below(figure)
    name_figure(figure, comparison)
    return figure, comparison.curves


def scale(axes: Axes, logarithmic: str, vertices: int) -> None:
    if "y" in logarithmic:
        axes.set_ylim(0.5 / vertices, 1.3)
    if not logarithmic:
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    plot_style.log_scale(axes, logarithmic)


def numbers_figure(comparison: Comparison) -> tuple[Figure, pd.DataFrame]:
    ranking, statistics = comparison.ranking, comparison.statistics
    scores = ranking.rename(columns={"score": "mean"}).assign(statistic="score", fitted=False)
    data = pd.concat([scores, statistics[statistics["statistic"].isin(NUMBERS)]])
    data = data[["statistic", "model", "fitted", "real", "mean", "low", "high"]]
    places = {model: place for place, model in enumerate(ranking["model"])}
    colours = {model: colour for model, _, colour, _ in looks(comparison)}
    figure, panels = plot_style.panels(1 + len(NUMBERS), 3, height=1.9, sharey=True)
    for index, (axes, name) in enumerate(zip(panels, ("score", *NUMBERS), strict=True)):
        plot_style.title(axes, index, STATISTICS.get(name, "Score (lower is nearer)"))
        rows = data[(data["statistic"] == name) & data["mean"].notna()]
        if rows.empty:
            plot_style.blank(axes, "nothing to measure")
            continue
        for row in rows.itertuples():
            draw_range(axes, row, places[row.model], colours[row.model])
        axes.axvline(0 if name == "score" else rows["real"].iloc[0], color=plot_style.BLACK, lw=0.8)
        axes.xaxis.set_major_locator(MaxNLocator(4))
    labels = [
        row.label if row.graphs else f"{row.label} ({NOT_RUN})" for row in ranking.itertuples()
    ]
    if labels:
        panels[0].set_yticks(range(len(labels)), labels)
        panels[0].set_ylim(len(labels) - 0.4, -0.6)
    name_figure(figure, comparison)
    return figure, data


def draw_range(axes: Axes, row: Any, place: int, colour: str) -> None:
    axes.plot([row.low, row.high], [place, place], color=colour, lw=2, solid_capstyle="butt")
    face = "white" if row.fitted else colour
    axes.plot(row.mean, place, "o", color=colour, markerfacecolor=face, ms=5)


def looks(comparison: Comparison) -> Iterator[tuple[str, str, str, Any]]:
    """Yield each model's key, label, colour and dashes, which do not depend on its rank."""
    for index, row in enumerate(comparison.ranking.sort_values("model").itertuples()):
        colour = plot_style.PALETTE[index % len(plot_style.PALETTE)]
        yield row.model, row.label, colour, DASHES[(index - 1) % len(DASHES)]


def name_figure(figure: Figure, comparison: Comparison) -> None:
    # Matplotlib's own wrapping parses the text between two dollar signs as mathematics.
    name = textwrap.fill(comparison.network["name"], 70, max_lines=3)
    figure.suptitle(name, fontweight="bold", fontsize=9)
