"""The window of small worlds, and the time scales that it might follow."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.collections import QuadMesh
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from triadwalk.models.wandering.walk_length import CENTRE
from triadwalk.papers.evidence import Evidence
from triadwalk.papers.studies.study import input_degree
from triadwalk.papers.studies.window import summary, windows
from triadwalk.papers.wandering.readings import Sizes
from triadwalk.support import plot_style


def draw(evidence: Evidence) -> tuple[Figure, pd.DataFrame]:
    data, sizes = summary(evidence), Sizes.of(evidence.config["wandering"])
    figure, panels = plot_style.panels(4, 2, height=2.55)
    n, degree = sizes.vertices, input_degree(sizes)
    usual_size, usual_degree = data.vertices == n, np.isclose(data.degree, degree)
    _map(panels[0], data[usual_size], "degree", "Input's mean degree")
    mesh = _map(panels[1], data[usual_degree], "vertices", "Vertices n")
    figure.colorbar(mesh, ax=panels[1], label="Small worlds", format=PercentFormatter(1))
    found = windows(data).dropna(subset="centre")
    for axes, time in zip(panels[2:], ("mixing_time", "relaxation_time"), strict=True):
        _against(axes, found, time, n)
    titles = (f"n = {n:,}", f"Mean degree {degree:g}", "Against mixing", "Against relaxation")
    for index, text in enumerate(titles):
        plot_style.title(panels[index], index, text)
    plot_style.legend_below(figure, columns=4)
    return figure, data


def _map(axes: Axes, data: pd.DataFrame, varied: str, label: str) -> QuadMesh:
    shares = data.pivot(index=varied, columns="t", values="share")
    ts = shares.columns.to_numpy()
    edges = [0.8 * ts[0], *np.sqrt(ts[:-1] * ts[1:]), 1.06 * ts[-1]]
    mesh = axes.pcolormesh(
        edges, np.arange(len(shares) + 1) - 0.5, shares, cmap="Blues", vmin=0, vmax=1
    )
    mixing = data.groupby(varied).mixing_time.first()
    (dots,) = axes.plot(
        mixing, range(len(mixing)), "D", color=plot_style.VERMILION, label="Mixing time"
    )
    dots.set(markersize=4.5, markeredgecolor="white", markeredgewidth=0.5)
    plot_style.list_rows(axes, [f"{value:,g}" for value in shares.index])
    first = min([*data.t[data.share > 0], *mixing, ts[-1]])
    axes.set(xlabel="Walk length t", ylabel=label, xlim=(max(edges[0], first / 2), edges[-1]))
    axes.set_ylim(-0.5, len(shares) - 0.5)
    plot_style.fine_log_scale(axes, "x")
    return mesh


def _against(axes: Axes, found: pd.DataFrame, time: str, n: int) -> None:
    if found.empty:
        plot_style.blank(axes, "no window within the grid")
        return
    for rows, marker, colour, label in (
        (found[found.vertices == n], "o", plot_style.BLUE, f"Window at n = {n:,}"),
        (found[found.vertices != n], "s", plot_style.GREEN, "Window at another n"),
    ):
        reach = [rows.centre - rows.opens, rows.closes - rows.centre]
        axes.errorbar(rows[time], rows.centre, reach, fmt=marker, color=colour, label=label)
    if time == "mixing_time":
        span = np.array([0.85 * found[time].min(), 1.15 * found[time].max()])
        label = f"t = {CENTRE:g} × mixing time"
        axes.plot(span, CENTRE * span, "--", color=plot_style.GREY, linewidth=1, label=label)
    axes.set(xlabel=time.replace("_", " ").capitalize(), ylabel="Walk length t")
    plot_style.fine_log_scale(axes)
