"""Figure 3: clustering and its lower bound B, against η and against m."""

import pandas as pd
from matplotlib.figure import Figure

from triadwalk.exhibits import style
from triadwalk.experiments.eta_summaries import clustering_and_bound
from triadwalk.experiments.evidence import Evidence


def figure3(evidence: Evidence) -> tuple[Figure, pd.DataFrame]:
    data = clustering_and_bound(evidence)
    figure, panels = style.panels(2, 2, height=2.7)
    layout = [("table2", "eta", "η", "m = {m:g}"), ("table3", "m", "m", "η = {eta:g}")]
    for index, (table, varied, symbol, fixed) in enumerate(layout):
        axes, curve = panels[index], data[data.exhibit == table]
        x = curve[varied]
        axes.plot(x, curve.clustering, "o-", label="η model: mean, and central 95% of graphs")
        style.band(axes, x, curve.low, curve.high)
        axes.plot(x, curve.bound, "s--", color=style.VERMILION, label="Bound B (Eq. 28)")
        if curve.published.notna().any():
            axes.plot(x, curve.published, "x", color=style.BLACK, markersize=6, label="Published")
        axes.set(xlabel=symbol, ylabel="Mean local clustering")
        if len(x) <= 8:
            axes.set_xticks(x)
        style.title(axes, index, fixed.format(**curve.iloc[0]))
    style.legend_below(figure)
    return figure, data
