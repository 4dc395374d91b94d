"""The η model's clustering and exponent, with the real networks among them."""

import textwrap
from typing import Any

import numpy as np
import pandas as pd
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.colors import BoundaryNorm, ListedColormap
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from triadwalk.papers.evidence import Evidence
from triadwalk.papers.studies.reach import summary
from triadwalk.support import plot_style

_CLUSTERING = [0, 0.01, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5]
_EXPONENT = [1.6, 1.8, 2, 2.2, 2.4, 2.6, 2.8, 3]
_MARKERS = "os^DvP<X>*"
_INKS = (plot_style.BLACK, plot_style.VERMILION, plot_style.GREEN, plot_style.PURPLE)
_OFFSET = 0.1  # η is drawn as log(η + this), so that 0 has a place.


def draw(evidence: Evidence) -> tuple[Figure, pd.DataFrame]:
    data = summary(evidence)
    grid, networks = data[data.dataset.isna()], data[data.dataset.notna()]
    figure = plot_style.canvas(5.6 + 0.09 * len(networks))
    panels = list(figure.subplots(2, 2).flat)
    _contours(panels[0], grid, "clustering", _CLUSTERING, "Blues", "max")
    _contours(panels[1], grid, "bound", _CLUSTERING, "Blues", "max")
    _contours(panels[2], grid, "exponent", _EXPONENT, "Oranges", "both")
    _region(panels[3], grid)
    keys = []
    for index, network in enumerate(networks.itertuples()):
        look = _look(index, network.reached)
        for axes in panels[:3]:
            axes.plot(network.m, network.eta, clip_on=False, **look)
        if network.mean_degree > 0:
            panels[3].plot(network.mean_degree, network.clustering, clip_on=False, **look)
        keys.append(Line2D([], [], label=_label(network), **look))
    if keys:
        figure.legend(handles=keys, loc="outside lower center", ncols=2)
    plot_style.fine_log_scale(panels[3], "x")
    size = f"n = {grid.vertices.iloc[0]:,.0f}"
    titles = (
        f"Mean local clustering, {size}",
        "Its bound B (Eq. 28)",
        "Exponent γ",
        "The grid, by what can be measured",
    )
    for index, text in enumerate(titles):
        plot_style.title(panels[index], index, text)
    return figure, data


def _contours(
    axes: Axes, grid: pd.DataFrame, column: str, levels: list[float], colours: str, extend: Any
) -> None:
    values = grid.pivot(index="eta", columns="m", values=column)
    # The darkest shades are left out, so that black markers show everywhere.
    shades = ListedColormap(colormaps[colours](np.linspace(0.02, 0.75, 256)))
    norm = BoundaryNorm(levels, shades.N, extend=extend)
    filled = axes.contourf(
        values.columns, values.index, values, levels, cmap=shades, norm=norm, extend=extend
    )
    axes.figure.colorbar(filled, ax=axes, ticks=levels, format="%g")
    axes.set_xscale("log")
    axes.set_yscale("function", functions=(_warp, lambda y: np.exp(y) - _OFFSET))
    for axis, ticks in ((axes.xaxis, values.columns), (axes.yaxis, values.index)):
        shown = ticks[:: 1 + len(ticks) // 10]
        axis.set_ticks(shown, [f"{tick:g}" for tick in shown])
        axis.set_ticks([], minor=True)
    axes.set(xlabel="m", ylabel="η")


def _warp(eta: Any) -> Any:
    return np.log(np.maximum(eta + _OFFSET, _OFFSET / 2))


def _region(axes: Axes, grid: pd.DataFrame) -> None:
    """The grid again, in the plane of what a user can measure. A line holds m or η fixed."""
    degree, local = (
        grid.pivot(index="eta", columns="m", values=name) for name in ("mean_degree", "clustering")
    )
    for x, y in ((degree, local), (degree.T, local.T)):
        axes.plot(x.to_numpy(), y.to_numpy(), color=plot_style.SKY, linewidth=0.7)
    least_m, most_eta = degree.columns[0], degree.index[-1]
    for text, x, y, side in (
        (f"m = {least_m:g}", degree[least_m], local[least_m], -1),
        (f"η = {most_eta:g}", degree.loc[most_eta], local.loc[most_eta], 1),
    ):
        middle = len(x) // 2
        look: dict[str, Any] = {"ha": "left" if side > 0 else "right", "color": plot_style.BLUE}
        place = x.iloc[middle], y.iloc[middle]
        axes.annotate(text, place, (3 * side, 2), textcoords="offset points", **look)
    axes.set(xlabel="Mean degree", ylabel="Mean local clustering")
    axes.margins(x=0.1)


def _look(index: int, reached: str) -> dict[str, Any]:
    ink = _INKS[index // len(_MARKERS) % len(_INKS)]
    placed = reached in ("yes", "no", "unsure")
    return {
        "linestyle": "none",
        "marker": _MARKERS[index % len(_MARKERS)] if placed else "none",
        "markersize": 4.5,
        "markeredgewidth": 0.8,
        "color": ink,
        "markerfacecolor": "white" if reached == "no" else ink,
        "zorder": 3,
    }


def _label(network: Any) -> str:
    name = textwrap.fill(network.network, 40, max_lines=1, placeholder="…")
    notes = [f"own γ = {network.exponent:.1f}"] if pd.notna(network.exponent) else []
    outcome = {"yes": "", "no": "not reached", "unsure": "fit unsure"}
    notes.append(outcome.get(network.reached, network.reached))
    return f"{name}: {', '.join(filter(None, notes))}".removesuffix(": ")
