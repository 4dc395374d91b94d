"""The η paper's figures."""

import math

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from triadwalk.models import theory
from triadwalk.papers import published
from triadwalk.papers.eta.simulate import GRIDS, density
from triadwalk.papers.evidence import Evidence, stacked, why_no_fit
from triadwalk.support import plot_style


def figure1(evidence: Evidence) -> tuple[Figure, pd.DataFrame]:
    data = _degree_distributions(evidence, "table1")
    return _draw(data, 3, published.table1_settings()["title"].to_dict()), data


def figure2(evidence: Evidence) -> tuple[Figure, pd.DataFrame]:
    data = _degree_distributions(evidence, "table2")
    return _draw(data, 3, {}), data


def figure4(evidence: Evidence) -> tuple[Figure, pd.DataFrame]:
    data = _degree_distributions(evidence, "table3")
    return _draw(data, 2, {}), data


def _degree_distributions(evidence: Evidence, table: str) -> pd.DataFrame:
    reading, curves = evidence.config["eta"]["linked_pair"], []
    settings = evidence.eta_graphs(exhibit=table)[["row", "vertices", "m", "eta"]]
    for setting in settings.drop_duplicates().to_dict("records"):
        counts = evidence.rows("eta_degrees", exhibit=table, row=setting["row"], variant=reading)
        curve = density(counts)
        predicted = theory.degree_probability(curve.centre, setting["m"], setting["eta"])
        curves.append(pd.DataFrame({**setting, **curve, "equation_13": predicted}))
    return pd.concat(curves)


def _draw_ensemble(axes: Axes, curve: pd.DataFrame) -> None:
    """The mean of an ensemble's P(k) in its band. The caller sets the scales."""
    seen = curve[(curve.probability > 0) & (curve.degree > 0)]
    axes.plot(seen.centre, seen.probability, "o-", color=plot_style.BLUE, markersize=2.5,
              label="η model: mean, and central 95% of graphs")  # fmt: skip
    plot_style.band(axes, seen.centre, seen.low, seen.high)
    axes.set(xlabel="Degree k", ylabel="P(k)")


def _draw(data: pd.DataFrame, columns: int, names: dict[str, str]) -> Figure:
    # Rows of one size share their scales, so that slopes can be compared by eye.
    alike = data.vertices.nunique() == 1
    figure, panels = plot_style.panels(data.row.nunique(), columns, sharex=alike, sharey=alike)
    for index, (row, curve) in enumerate(data.groupby("row", sort=False)):
        axes, setting = panels[index], curve.iloc[0]
        _draw_ensemble(axes, curve)
        axes.plot(curve.centre, curve.equation_13, "--", color=plot_style.VERMILION, label="Eq. 13")
        parameters = f"m = {setting.m:g}, η = {setting.eta:g}"
        sized = f"{names.get(row)}\nn = {setting.vertices:,}, {parameters}"
        plot_style.title(axes, index, sized if names else parameters)
    for axes in panels:
        plot_style.log_scale(axes)
        axes.tick_params(labelbottom=True, labelleft=True)
    plot_style.legend_below(figure)
    return figure


def figure3(evidence: Evidence) -> tuple[Figure, pd.DataFrame]:
    data = _clustering_and_bound(evidence)
    figure, panels = plot_style.panels(2, 2, height=2.7)
    layout = [("table2", "eta", "η", "m = {m:g}"), ("table3", "m", "m", "η = {eta:g}")]
    for index, (table, varied, symbol, fixed) in enumerate(layout):
        axes, curve = panels[index], data[data.exhibit == table]
        x = curve[varied]
        axes.plot(x, curve.clustering, "o-", label="η model: mean, and central 95% of graphs")
        plot_style.band(axes, x, curve.low, curve.high)
        axes.plot(x, curve.bound, "s--", color=plot_style.VERMILION, label="Bound B (Eq. 28)")
        if curve.published.notna().any():
            axes.plot(
                x, curve.published, "x", color=plot_style.BLACK, markersize=6, label="Published"
            )
        axes.set(xlabel=symbol, ylabel="Mean local clustering")
        if len(x) <= 8:
            axes.set_xticks(x)
        plot_style.title(axes, index, fixed.format(**curve.iloc[0]))
    plot_style.legend_below(figure)
    return figure, data


def _clustering_and_bound(evidence: Evidence) -> pd.DataFrame:
    graphs, records = evidence.eta_graphs(), []
    by_row = graphs[graphs.exhibit.isin(GRIDS)].groupby(["exhibit", "row", "m", "eta"], sort=False)
    for (table, row, m, eta), values in by_row.mean_local_clustering:
        printed = published.printed_in_grid(evidence.config["eta"], table, row, "clustering")
        records.append(
            {
                "exhibit": table,
                "row": row,
                "m": m,
                "eta": eta,
                "clustering": values.mean(),
                "sd": values.std(),
                "low": values.quantile(0.025),
                "high": values.quantile(0.975),
                "bound": theory.clustering_bound(m, eta),
                "published": printed.value if printed else math.nan,
            }
        )
    return pd.DataFrame(records)


def fitted_degrees(evidence: Evidence) -> tuple[Figure, pd.DataFrame]:
    keys = list(evidence.datasets)
    data = stacked(evidence, "fitted_degrees", keys)
    figure, panels = plot_style.panels(max(len(keys), 1), 3, height=2.2)
    if not keys:
        plot_style.blank(panels[0], "no dataset selected")
    for index, key in enumerate(keys):
        axes, curves = panels[index], data[data.dataset == key]
        if reason := why_no_fit(evidence, key, curves):
            plot_style.title(axes, index, evidence.label(key))
            plot_style.blank(axes, reason)
            continue
        _draw_ensemble(axes, curves[curves.series == "model"])
        real = curves[(curves.series == "real") & (curves.probability > 0) & (curves.degree > 0)]
        axes.plot(real.centre, real.probability, "x", color=plot_style.BLACK, label="Real network")
        fit = curves.iloc[0]
        nearest = "nearest: " if fit.reached == "no" else ""
        plot_style.title(
            axes, index, f"{evidence.label(key)}\n{nearest}m = {fit.m:.2f}, η = {fit.eta:.2f}"
        )
        plot_style.log_scale(axes)
    plot_style.legend_below(figure)
    return figure, data
