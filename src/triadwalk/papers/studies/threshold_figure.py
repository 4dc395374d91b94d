"""Edges against the threshold on confluence."""

import pandas as pd
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.colors import to_hex
from matplotlib.figure import Figure

from triadwalk.papers.evidence import Evidence
from triadwalk.papers.studies.threshold import summary
from triadwalk.support import plot_style


def draw(evidence: Evidence) -> tuple[Figure, pd.DataFrame]:
    data = summary(evidence)
    curves, matching = data[data.given == "threshold"], data[data.given == "edges"]
    sizes = sorted(set(data.vertices))
    figure, panels = plot_style.panels(len(sizes) + 1, 2 if len(sizes) % 2 else 3, height=2.5)
    for index, n in enumerate(sizes):
        wanted = matching.edges[matching.vertices == n].iloc[0]
        _edges(panels[index], curves[curves.vertices == n], n, wanted)
        plot_style.title(panels[index], index, f"n = {n:,}")
    plot_style.legend_below(figure, columns=4)
    _matching(panels[-1], matching)
    plot_style.title(panels[-1], len(sizes), "The matching threshold")
    return figure, data


def _edges(axes: Axes, curves: pd.DataFrame, n: int, wanted: float) -> None:
    by_t = curves.groupby("t")
    for index, (t, curve) in enumerate(by_t):
        colour = to_hex(colormaps["viridis"](0.88 * index / max(by_t.ngroups - 1, 1)))
        # A mean of zero falls through the floor of the logarithmic axis.
        s, edges = curve.threshold, curve.edges.clip(lower=0.01)
        marker = plot_style.MARKERS[index % len(plot_style.MARKERS)]
        axes.plot(s, edges, marker=marker, markersize=2.5, color=colour, label=f"t = {t}")
        plot_style.band(axes, s, (edges - curve.sd).clip(lower=0.01), edges + curve.sd, colour)
    axes.plot(s, n / s, ":", color=plot_style.BLACK, linewidth=1, label="Upper bound n / s")
    axes.axhline(wanted, color=plot_style.GREY, linestyle="--", linewidth=1, label="Usual density")
    axes.set(xlabel="Threshold s", ylabel="Edges m", xlim=(s.min(), s.max()))
    axes.set_ylim(10, 2 * n / s.min())
    plot_style.log_scale(axes)


def _matching(axes: Axes, matching: pd.DataFrame) -> None:
    for index, (n, curve) in enumerate(matching[matching.threshold > 0].groupby("vertices")):
        marker = plot_style.MARKERS[index % len(plot_style.MARKERS)]
        axes.errorbar(curve.t, curve.threshold, curve.sd, marker=marker, label=f"n = {n:,}")
    axes.set(xlabel="Walk length t", ylabel="Threshold s")
    if axes.has_data():
        plot_style.fine_log_scale(axes)
        axes.legend()
