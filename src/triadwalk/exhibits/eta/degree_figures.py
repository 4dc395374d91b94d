"""Figures 1, 2 and 4: the degree distributions of Tables 1, 2 and 3."""

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from triadwalk import published
from triadwalk.exhibits import style
from triadwalk.experiments.eta_summaries import degree_distributions
from triadwalk.experiments.evidence import Evidence


def figure1(evidence: Evidence) -> tuple[Figure, pd.DataFrame]:
    data = degree_distributions(evidence, "table1")
    return _draw(data, 3, published.table1_settings()["title"].to_dict()), data


def figure2(evidence: Evidence) -> tuple[Figure, pd.DataFrame]:
    data = degree_distributions(evidence, "table2")
    return _draw(data, 3, {}), data


def figure4(evidence: Evidence) -> tuple[Figure, pd.DataFrame]:
    data = degree_distributions(evidence, "table3")
    return _draw(data, 2, {}), data


def draw_ensemble(axes: Axes, curve: pd.DataFrame) -> None:
    """The mean of an ensemble's P(k) in its band. The caller sets the scales."""
    seen = curve[(curve.probability > 0) & (curve.degree > 0)]
    axes.plot(seen.centre, seen.probability, "o-", color=style.BLUE, markersize=2.5,
              label="η model: mean, and central 95% of graphs")  # fmt: skip
    style.band(axes, seen.centre, seen.low, seen.high)
    axes.set(xlabel="Degree k", ylabel="P(k)")


def _draw(data: pd.DataFrame, columns: int, names: dict[str, str]) -> Figure:
    # Rows of one size share their scales, so that slopes can be compared by eye.
    alike = data.vertices.nunique() == 1
    figure, panels = style.panels(data.row.nunique(), columns, sharex=alike, sharey=alike)
    for index, (row, curve) in enumerate(data.groupby("row", sort=False)):
        axes, setting = panels[index], curve.iloc[0]
        draw_ensemble(axes, curve)
        axes.plot(curve.centre, curve.equation_13, "--", color=style.VERMILION, label="Eq. 13")
        parameters = f"m = {setting.m:g}, η = {setting.eta:g}"
        sized = f"{names.get(row)}\nn = {setting.vertices:,}, {parameters}"
        style.title(axes, index, sized if names else parameters)
    for axes in panels:
        style.log_scale(axes)
        axes.tick_params(labelbottom=True, labelleft=True)
    style.legend_below(figure)
    return figure
