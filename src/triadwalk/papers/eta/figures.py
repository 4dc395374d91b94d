"""The η paper's figures, and ours on how far its numbers are from the model's."""

import math

import pandas as pd
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from triadwalk.models import theory
from triadwalk.papers import published
from triadwalk.papers.claim import CLOSE, DIFFERS, REPRODUCED, judge
from triadwalk.papers.eta.simulate import READINGS, density
from triadwalk.papers.eta.tables import SYMBOL, VARIED, counterpart
from triadwalk.papers.evidence import Evidence, stacked, why_no_fit
from triadwalk.support import plot_style
from triadwalk.support.plot_style import BLACK, BLUE, GREY, ORANGE, VERMILION

_ENSEMBLE = "η model: mean, and central 95% of graphs"
_VERDICT_STYLES = {REPRODUCED: (BLUE, "o"), CLOSE: (ORANGE, "s"), DIFFERS: (VERMILION, "D")}
# The panels of the overview, each with the measures that it shows.
_OVERVIEW = {
    "Clustering": ["mean_local_clustering"],
    "Edges, mean degree": ["edges", "mean_degree"],
    "Mean distance": ["mean_distance"],
}


def figure1(evidence: Evidence) -> tuple[Figure, pd.DataFrame]:
    data = _degree_distributions(evidence, "table1")
    figure, panels = plot_style.panels(data.row.nunique(), 3)
    _draw_distributions(figure, panels, data, published.table1_settings().title.to_dict())
    return figure, data


def figure2(evidence: Evidence) -> tuple[Figure, pd.DataFrame]:
    fits = evidence.rows("power_laws", exhibit="table2").groupby("row")
    exponents = fits[["alpha", "alpha_of_exact_law"]].mean()
    data = _degree_distributions(evidence, "table2").join(exponents, on="row")
    data["equation_14"] = theory.exponent(data.m, data.eta)
    rows = data.row.nunique()
    figure, panels = plot_style.panels(rows + 3, 3)
    _draw_distributions(figure, panels[:rows], data)
    _draw_overlay(panels[rows], data, power=0)
    _draw_overlay(panels[rows + 1], data, power=3)
    _draw_exponents(panels[rows + 2], data.drop_duplicates("row"))
    panels[rows].legend(loc="lower left", fontsize="small", handlelength=1, labelspacing=0.2)
    titles = ("Every η together", "The same, times k³", "The exponent")
    for index, title in enumerate(titles, rows):
        plot_style.title(panels[index], index, title)
    return figure, data


def figure4(evidence: Evidence) -> tuple[Figure, pd.DataFrame]:
    data = _degree_distributions(evidence, "table3")
    figure, panels = plot_style.panels(data.row.nunique(), 2)
    _draw_distributions(figure, panels, data)
    return figure, data


def _degree_distributions(evidence: Evidence, table: str) -> pd.DataFrame:
    reading, curves = evidence.config["eta"]["linked_pair"], []
    settings = evidence.eta_graphs(exhibit=table)[["row", "vertices", "m", "eta"]]
    for setting in settings.drop_duplicates().to_dict("records"):
        counts = evidence.rows("eta_degrees", exhibit=table, row=setting["row"], variant=reading)
        curve = density(counts)
        predicted = theory.degree_probability(curve.centre, setting["m"], setting["eta"])
        curves.append(pd.DataFrame({**setting, **curve, "equation_13": predicted}))
    return pd.concat(curves)


def _draw_distributions(
    figure: Figure, panels: list[Axes], data: pd.DataFrame, names: dict[str, str] | None = None
) -> None:
    """A panel for each row. Without `names` the rows are of one size, and share their scales."""
    for index, (row, curve) in enumerate(data.groupby("row", sort=False)):
        axes, setting = panels[index], curve.iloc[0]
        _draw_ensemble(axes, curve)
        axes.plot(curve.centre, curve.equation_13, "--", color=VERMILION, label="Eq. 13")
        title = f"m = {setting.m:g}, η = {setting.eta:g}"
        if names:
            title = f"{names[row]}\nn = {setting.vertices:,}, {title}"
        elif index:
            axes.sharex(panels[0])
            axes.sharey(panels[0])
        plot_style.title(axes, index, title)
    for axes in panels:
        plot_style.log_scale(axes)
    plot_style.legend_below(figure)


def _drawable(curve: pd.DataFrame) -> pd.DataFrame:
    """Logarithmic axes have no place for a zero."""
    return curve[(curve.probability > 0) & (curve.degree > 0)]


def _draw_ensemble(axes: Axes, curve: pd.DataFrame) -> None:
    seen = _drawable(curve)
    axes.plot(seen.centre, seen.probability, "o-", color=BLUE, markersize=2.5, label=_ENSEMBLE)
    plot_style.band(axes, seen.centre, seen.low, seen.high)
    axes.set(xlabel="Degree k", ylabel="P(k)")


def _draw_overlay(axes: Axes, data: pd.DataFrame, power: int) -> None:
    """Times k³, an exponent of 3 gives a flat curve and a smaller one a rising curve."""
    common = _drawable(data[data.low > 0])  # Rarer degrees show the cut-off, and not the slope.
    for index, (eta, curve) in enumerate(common.groupby("eta")):
        colour = colormaps["viridis"](index / data.eta.nunique())
        scaled = curve.probability * curve.centre**power
        axes.plot(curve.centre, scaled, color=colour, label=f"η = {eta:g}")
    axes.set(xlabel="Degree k", ylabel="k³ P(k)" if power else "P(k)")
    plot_style.log_scale(axes)


def _draw_exponents(axes: Axes, rows: pd.DataFrame) -> None:
    axes.plot(rows.eta, rows.equation_14, "--", color=VERMILION, label="Eq. 14")
    axes.plot(rows.eta, rows.alpha_of_exact_law, ":", color=BLACK, label="Fit to its law")
    axes.plot(rows.eta, rows.alpha, "o-", color=BLUE, label="Fit to the model")
    axes.set(xlabel="η", ylabel="γ")
    axes.legend(loc="upper right", fontsize="small")


def figure3(evidence: Evidence) -> tuple[Figure, pd.DataFrame]:
    data = _by_setting(evidence, "clustering", "mean_local_clustering", "mean_local_clustering")
    data["bound"] = theory.clustering_bound(data.m, data.eta)
    return _draw_by_setting(evidence, data, "clustering", "Mean local clustering"), data


def distances(evidence: Evidence) -> tuple[Figure, pd.DataFrame]:
    data = _by_setting(evidence, "mean distance", "mean_distance", "sampled_mean_distance")
    figure = _draw_by_setting(evidence, data, "mean distance", "Mean distance")
    return figure, data.rename(columns={"mean distance": "mean_distance"})


def _other_reading(evidence: Evidence) -> str:
    (other,) = set(READINGS) - {evidence.config["eta"]["linked_pair"]}
    return other


def _by_setting(evidence: Evidence, quantity: str, column: str, in_scaling: str) -> pd.DataFrame:
    """A statistic in each row of Tables 2 and 3, and at each size."""
    ours = evidence.eta_graphs()
    sizes = evidence.frames["scaling"].rename(columns={in_scaling: column})
    sizes = sizes.assign(exhibit="scaling", row="n=" + sizes.vertices.astype(str))
    graphs = pd.concat([ours[ours.exhibit.isin(VARIED)], sizes])
    rivals = evidence.rows("eta_ensembles", variant=_other_reading(evidence))
    rival_means = rivals.groupby(["exhibit", "row"])[column].mean()
    setting, records = ["exhibit", "row", "vertices", "m", "eta"], []
    for key, values in graphs.groupby(setting, sort=False)[column]:
        table, row = key[:2]
        printed = published.printed_in_grid(evidence.config["eta"], table, row, quantity)
        records.append(
            {
                **dict(zip(setting, key, strict=True)),
                quantity: values.mean(),
                "sd": values.std(),
                "low": values.quantile(0.025),
                "high": values.quantile(0.975),
                "other_reading": rival_means.get((table, row), math.nan),
                "published": printed.value if printed else math.nan,
            }
        )
    return pd.DataFrame(records)


def _draw_by_setting(evidence: Evidence, data: pd.DataFrame, quantity: str, name: str) -> Figure:
    figure, panels = plot_style.panels(3, 3, height=2.7, sharey=True)
    symbols = SYMBOL | {"vertices": "n"}
    for index, (table, varied) in enumerate((VARIED | {"scaling": "vertices"}).items()):
        axes, curve = panels[index], data[data.exhibit == table]
        x = curve[varied]
        axes.plot(x, curve[quantity], "o-", label=_ENSEMBLE)
        plot_style.band(axes, x, curve.low, curve.high)
        axes.plot(
            x, curve.other_reading, ":", color=GREY, label=f"Under {_other_reading(evidence)}"
        )
        if "bound" in curve:
            axes.plot(x, curve.bound, "s--", color=VERMILION, label="Bound B (Eq. 28)")
        if curve.published.notna().any():
            axes.plot(x, curve.published, "x", color=BLACK, markersize=6, label="Published")
        axes.set_xlabel(symbols[varied])
        if varied == "vertices":
            plot_style.log_scale(axes, "x")
        elif len(x) <= 6:
            axes.set_xticks(x)
        fixed = [f"{symbols[key]} = {curve[key].iloc[0]:,.10g}" for key in symbols if key != varied]
        plot_style.title(axes, index, ", ".join(fixed))
    panels[0].set_ylabel(name)
    plot_style.legend_below(figure)
    return figure


def z_scores(evidence: Evidence) -> tuple[Figure, pd.DataFrame]:
    simulated = published.numbers("eta").query("basis != 'data'").itertuples()
    judged = [printed._asdict() | judge(printed, counterpart, evidence) for printed in simulated]
    data = pd.DataFrame(judged).dropna(subset="z")
    data["rounding"] = data.precision / 2 / data.sd
    widest = max(10, 1.5 * (data.z.abs() + data.rounding).max())
    figure, panels = plot_style.panels(len(_OVERVIEW), 3, height=3.7)
    for index, (title, measures) in enumerate(_OVERVIEW.items()):
        axes, rows = panels[index], data[data.measure.isin(measures)].reset_index(drop=True)
        plot_style.title(axes, index, title)
        if rows.empty:
            plot_style.blank(axes, "not simulated")
            continue
        axes.axvline(0, color=GREY, linewidth=0.6)
        axes.hlines(rows.index, rows.z - rows.rounding, rows.z + rows.rounding, color=BLACK)
        for verdict, (colour, marker) in _VERDICT_STYLES.items():
            z = rows.z[rows.verdict == verdict]
            axes.plot(z, z.index, marker, color=colour, markersize=4, label=verdict)
        names = rows.row.str.replace("eta=", "η = ").str.replace("m=", "m = ")
        axes.set_yticks(rows.index, names.where(rows.basis == "eta", names + ", BA"))
        axes.set_xscale("symlog", linthresh=3)
        ticks = [tick for tick in (-30, -3, 0, 3, 30) if abs(tick) < widest]
        axes.set_xticks(ticks, [f"{tick}".replace("-", "−") for tick in ticks])
        axes.set(xlabel="z", xlim=(-widest, widest), ylim=(len(rows) - 0.5, -0.5))
        axes.minorticks_off()
        axes.grid(color=plot_style.SHADE)
    plot_style.legend_below(figure)
    return figure, data[["exhibit", "row", "quantity", "z", "rounding", "verdict"]]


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
        real = _drawable(curves[curves.series == "real"])
        axes.plot(real.centre, real.probability, "x", color=BLACK, label="Real network")
        fit = curves.iloc[0]
        nearest = "nearest: " if fit.reached == "no" else ""
        parameters = f"{nearest}m = {fit.m:.2f}, η = {fit.eta:.2f}"
        plot_style.title(axes, index, f"{evidence.label(key)}\n{parameters}")
        plot_style.log_scale(axes)
    plot_style.legend_below(figure)
    return figure, data
