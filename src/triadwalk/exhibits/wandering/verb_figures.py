"""Figures 1 to 3, each with a row of panels for each network of verbs."""

from collections.abc import Callable

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from triadwalk.exhibits import style
from triadwalk.exhibits.per_dataset import stacked
from triadwalk.experiments.evidence import Evidence
from triadwalk.published import VERB_NETWORKS
from triadwalk.wording import number

_SCALES = ("linear scales", "logarithmic scales")


def figure1(evidence: Evidence) -> tuple[Figure, pd.DataFrame]:
    def draw(axes: Axes, counts: pd.DataFrame, logarithmic: int) -> None:
        axes.plot(counts.degree, counts["count"], "o", markersize=2.5, label="Real network")
        if logarithmic:
            axes.plot(
                counts.degree, counts.fitted, "--", color=style.VERMILION, label="Least squares"
            )
            slope, r = counts.slope.iloc[0], counts.abs_r.iloc[0]
            line = f"slope {number(slope)}\n|r| = {r:.3f}\nr² = {r**2:.3f}"
            axes.text(0.97, 0.97, line, ha="right", va="top", transform=axes.transAxes)
        _degree_axes(axes, evidence, logarithmic)

    return _rows(evidence, "verb_degrees", _SCALES, draw)


def figure2(evidence: Evidence) -> tuple[Figure, pd.DataFrame]:
    def draw(axes: Axes, counts: pd.DataFrame, logarithmic: int) -> None:
        label = "Uniform random graph: mean, and central 95% of graphs"
        axes.plot(counts.degree, counts["count"], "o", markersize=2.5, label=label)
        style.band(axes, counts.degree, counts.low, counts.high)
        axes.plot(counts.degree, counts.binomial, "--", color=style.VERMILION, label="Binomial law")
        _degree_axes(axes, evidence, logarithmic)

    return _rows(evidence, "twin_degrees", [f"random twin, {scale}" for scale in _SCALES], draw)


def figure3(evidence: Evidence) -> tuple[Figure, pd.DataFrame]:
    def draw(axes: Axes, walks: pd.DataFrame, random: int) -> None:
        walks = walks[walks.graph == ("random" if random else "real")]
        for series, colour, marker in (("near", style.BLUE, "o"), ("far", style.VERMILION, "s")):
            curve = walks[walks.series == series]
            end, reached = curve.iloc[0], curve[curve.probability > 0]
            label = f"to {end.target} (degree {end.degree_with_loop:.0f})"
            axes.plot(
                reached.t,
                reached.probability,
                f"{marker}-",
                color=colour,
                markersize=2,
                label=label,
            )
            axes.axhline(end.limit, color=colour, linestyle=":", linewidth=1)
        axes.set(xlabel="Walk length t", ylabel=f"Probability, from {end.source}")
        style.log_scale(axes, "y")
        axes.legend(loc="upper right")

    return _rows(evidence, "walks", ("the network", "random twin"), draw, shared_legend=False)


def _rows(
    evidence: Evidence,
    frame: str,
    columns: tuple[str, ...] | list[str],
    draw: Callable[[Axes, pd.DataFrame, int], None],
    shared_legend: bool = True,
) -> tuple[Figure, pd.DataFrame]:
    data = stacked(evidence, frame, VERB_NETWORKS)
    figure, panels = style.panels(2 * len(VERB_NETWORKS), 2, height=2.5)
    for index, axes in enumerate(panels):
        key, column = VERB_NETWORKS[index // 2], index % 2
        style.title(axes, index, f"{evidence.label(key)}\n{columns[column]}")
        if absence := evidence.absence(key):
            style.blank(axes, absence)
        else:
            draw(axes, data[data.dataset == key], column)
    if shared_legend:
        style.legend_below(figure)
    return figure, data


def _degree_axes(axes: Axes, evidence: Evidence, logarithmic: int) -> None:
    looped = evidence.config["wandering"]["reading"]["loop_in_degree"]
    axes.set(xlabel="Degree, with the loop" if looped else "Degree", ylabel="Vertices")
    if logarithmic:
        style.log_scale(axes)
