"""Figure 4: each part of the small-world test, against the length of the walk."""

import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from triadwalk import published
from triadwalk.exhibits import style
from triadwalk.experiments.evidence import Evidence
from triadwalk.experiments.wandering_reading import Sizes, tested_edges
from triadwalk.experiments.wandering_summaries import sweep_by_length
from triadwalk.measures.small_world import small_world_limits

_NAMES = {
    "transitivity": "transitivity",
    "mean_local": "mean local clustering",
    "abs_r": "|r|",
    "r_squared": "r²",
}


def figure4(evidence: Evidence) -> tuple[Figure, pd.DataFrame]:
    data, config = sweep_by_length(evidence), evidence.config["wandering"]
    sizes, reading = Sizes.of(config), config["reading"]
    limits = small_world_limits(sizes.vertices, tested_edges(sizes.vertices, sizes.edges, reading))
    correlation = _NAMES[reading["correlation"]]
    curves = [
        ("diameter", "Diameter", "Diameter: must be below the line", limits.diameter),
        (
            "clustering",
            "C",
            f"C, as {_NAMES[reading['clustering']]}: must be above",
            limits.clustering,
        ),
        ("lambda", "λ", "Slope of the degree distribution: must be above", -limits.slope),
        (
            "correlation",
            correlation,
            f"Its correlation, as {correlation}: must be above",
            limits.correlation,
        ),
    ]
    figure, panels = style.panels(5, 1, height=1.45, sharex=True)
    for index, (column, symbol, title, limit) in enumerate(curves):
        axes = panels[index]
        axes.plot(data.t, data[column], ".-", label="Mean, and central 95% of graphs")
        style.band(axes, data.t, data[f"{column}_low"], data[f"{column}_high"])
        axes.axhline(limit, color=style.VERMILION, linestyle="--", linewidth=1, label="Threshold")
        axes.set_ylabel(symbol)
        style.title(axes, index, title)
    if reading["correlation"] == "abs_r":
        panels[3].plot(data.t, data.r_squared, ":", color=style.BLACK, label="Mean r²")
    last = panels[-1]
    last.plot(data.t, data.small_world_share, ".-")
    last.set(xlabel="Walk length t", ylabel="Share", ylim=(-0.05, 1.05))
    last.yaxis.set_major_formatter(PercentFormatter(1))
    last.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
    style.title(last, 4, "Graphs that pass the whole test")
    if published.is_published_sweep(config):
        window = published.settings("wandering")["small_world"]
        for axes in panels:
            axes.axvspan(*window, color="#E8E8E8", zorder=0, label="Published window")
    style.legend_below(figure)
    return figure, data
