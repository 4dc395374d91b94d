"""The wandering paper's figures."""

from collections.abc import Callable
from typing import Any

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from triadwalk.measures.small_world import small_world_limits
from triadwalk.papers import published
from triadwalk.papers.evidence import Evidence, stacked
from triadwalk.papers.published import VERB_NETWORKS
from triadwalk.papers.wandering.claims import where_most_pass
from triadwalk.papers.wandering.readings import Sizes, as_read, tested_edges
from triadwalk.support import plot_style
from triadwalk.support.plot_style import BLACK, BLUE, VERMILION
from triadwalk.support.text import number

_SCALES = ("linear scales", "logarithmic scales")

# For each panel of Figure 4, the range of t that the paper states for it.
_PUBLISHED_RANGES = ("lengths", "high_clustering", "power_law", "power_law", "small_world")
_SPREAD = {
    "vertices": "vertices",
    "diameter": "diameter",
    "clustering": "clustering",
    "steepness": "lambda",
    "correlation": "correlation",
    "transitivity": "transitivity",
    "mean_local_clustering": "mean_local_clustering",
    "r_squared": "r_squared",
    "zero_confluences": "zero_confluences",
}
_NAMES = {
    "transitivity": "transitivity",
    "mean_local": "mean local clustering",
    "abs_r": "|r|",
    "r_squared": "r²",
}


def figure1(evidence: Evidence) -> tuple[Figure, pd.DataFrame]:
    def draw(axes: Axes, counts: pd.DataFrame, logarithmic: int) -> None:
        axes.plot(counts.degree, counts["count"], "o", markersize=2.5, label="Real network")
        if logarithmic:
            axes.plot(counts.degree, counts.fitted, "--", color=VERMILION, label="Least squares")
            slope, r = counts.slope.iloc[0], counts.abs_r.iloc[0]
            line = f"slope {number(slope)}\n|r| = {r:.3f}\nr² = {r**2:.3f}"
            axes.text(0.97, 0.97, line, ha="right", va="top", transform=axes.transAxes)
        _degree_axes(axes, evidence, logarithmic)

    return _for_each_network(evidence, "verb_degrees", _SCALES, draw)


def figure2(evidence: Evidence) -> tuple[Figure, pd.DataFrame]:
    def draw(axes: Axes, counts: pd.DataFrame, logarithmic: int) -> None:
        label = "Uniform random graph: mean, and central 95% of graphs"
        axes.plot(counts.degree, counts["count"], "o", markersize=2.5, label=label)
        plot_style.band(axes, counts.degree, counts.low, counts.high)
        axes.plot(counts.degree, counts.binomial, "--", color=VERMILION, label="Binomial law")
        _degree_axes(axes, evidence, logarithmic)

    return _for_each_network(
        evidence, "twin_degrees", [f"random twin, {scale}" for scale in _SCALES], draw
    )


def figure3(evidence: Evidence) -> tuple[Figure, pd.DataFrame]:
    def draw(axes: Axes, walks: pd.DataFrame, random: int) -> None:
        walks = walks[walks.graph == ("random" if random else "real")]
        for series, colour, style in (("near", BLUE, "o-"), ("far", VERMILION, "s-")):
            curve = walks[walks.series == series]
            end, reached = curve.iloc[0], curve[curve.probability > 0]
            label = f"to {end.target} (degree {end.degree_with_loop:.0f})"
            axes.plot(
                reached.t, reached.probability, style, color=colour, markersize=2, label=label
            )
            axes.axhline(end.limit, color=colour, linestyle=":", linewidth=1)
        axes.set(xlabel="Walk length t", ylabel=f"Probability, from {end.source}")
        plot_style.log_scale(axes, "y")
        axes.legend(loc="upper right")

    return _for_each_network(
        evidence, "walks", ("the network", "random twin"), draw, shared_legend=False
    )


def _for_each_network(
    evidence: Evidence,
    frame: str,
    columns: tuple[str, ...] | list[str],
    draw: Callable[[Axes, pd.DataFrame, int], None],
    shared_legend: bool = True,
) -> tuple[Figure, pd.DataFrame]:
    data = stacked(evidence, frame, VERB_NETWORKS)
    figure, panels = plot_style.panels(2 * len(VERB_NETWORKS), 2, height=2.5)
    for index, axes in enumerate(panels):
        key, column = VERB_NETWORKS[index // 2], index % 2
        plot_style.title(axes, index, f"{evidence.label(key)}\n{columns[column]}")
        if absence := evidence.absence(key):
            plot_style.blank(axes, absence)
        else:
            draw(axes, data[data.dataset == key], column)
    if shared_legend:
        plot_style.legend_below(figure)
    return figure, data


def _degree_axes(axes: Axes, evidence: Evidence, logarithmic: int) -> None:
    looped = evidence.config["wandering"]["reading"]["loop_in_degree"]
    axes.set(xlabel="Degree, with the loop" if looped else "Degree", ylabel="Vertices")
    if logarithmic:
        plot_style.log_scale(axes)


def figure4(evidence: Evidence) -> tuple[Figure, pd.DataFrame]:
    data = _sweep_by_length(evidence)
    return draw_figure4(data, evidence.config["wandering"]), data


def draw_figure4(data: pd.DataFrame, config: dict[str, Any]) -> Figure:
    sizes, reading = Sizes.of(config), config["reading"]
    limits = small_world_limits(sizes.vertices, tested_edges(sizes.vertices, sizes.edges, reading))
    c, r = _NAMES[reading["clustering"]], _NAMES[reading["correlation"]]
    curves = [
        ("diameter", "Diameter", "Diameter: must be below 3 log n =", limits.diameter),
        ("clustering", "C", f"C, as {c}: must be above 10 m / n² =", limits.clustering),
        ("lambda", "λ", "Slope of the degree distribution: must be above", -limits.slope),
        ("correlation", r, f"Its correlation, as {r}: must be above", limits.correlation),
    ]
    figure, panels = plot_style.panels(5, 1, height=1.45, sharex=True)
    for index, (column, symbol, title, limit) in enumerate(curves):
        axes = panels[index]
        axes.plot(data.t, data[column], ".-", label="Mean, and central 95% of graphs")
        plot_style.band(axes, data.t, data[f"{column}_low"], data[f"{column}_high"])
        axes.axhline(limit, color=VERMILION, linestyle="--", linewidth=1, label="Threshold")
        axes.set_ylabel(symbol)
        plot_style.title(axes, index, f"{title} {limit:.3g}")
    last, shares = panels[-1], data.set_index("t")
    last.plot(shares.small_world_share, ".-")
    last.set(xlabel="Walk length t", ylabel="Share", ylim=(-0.05, 1.05))
    last.yaxis.set_major_formatter(PercentFormatter(1))
    last.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
    title = f"The whole test, with {r}: {where_most_pass(shares.small_world_share).lower()}"
    if reading["correlation"] == "abs_r":
        as_printed = shares.small_world_share_by_r_squared
        panels[3].plot(shares.r_squared, ":", color=BLACK, label="With r² as printed")
        last.plot(as_printed, ":", color=BLACK)
        title += f"\nWith r² as printed: {where_most_pass(as_printed).lower()}"
    plot_style.title(last, 4, title)
    if published.is_published_sweep(config):
        for axes, name in zip(panels, _PUBLISHED_RANGES, strict=True):
            first, end = published.settings("wandering")[name]
            axes.axvspan(first, end, color=plot_style.SHADE, zorder=0, label="Published range")
            axes.set_title(f"{first} ≤ t ≤ {end}", loc="right", color=plot_style.GREY)
    plot_style.legend_below(figure)
    return figure


def _sweep_by_length(evidence: Evidence) -> pd.DataFrame:
    """For each t: every statistic's mean, spread and central 95%, and the share that pass."""
    sweep, reading = evidence.frames["sweep"], evidence.config["wandering"]["reading"]
    squared = as_read(sweep, reading | {"correlation": "r_squared"})
    by_t = as_read(sweep, reading).assign(r_squared=squared["correlation"]).groupby("t")
    columns = {"graphs": by_t.size()}
    for column, name in _SPREAD.items():
        columns[name], columns[f"{name}_sd"] = by_t[column].mean(), by_t[column].std()
        columns[f"{name}_low"] = by_t[column].quantile(0.025)
        columns[f"{name}_high"] = by_t[column].quantile(0.975)
    columns["small_world_share"] = by_t["small_world"].mean()
    columns["small_world_share_by_r_squared"] = squared.groupby("t")["small_world"].mean()
    return pd.DataFrame(columns).reset_index()
