"""Each real network's degrees over those of the ensemble fitted to it."""

import pandas as pd
from matplotlib.figure import Figure

from triadwalk.exhibits import style
from triadwalk.exhibits.eta.degree_figures import draw_ensemble
from triadwalk.exhibits.per_dataset import stacked, why_no_fit
from triadwalk.experiments.evidence import Evidence


def fitted_degrees(evidence: Evidence) -> tuple[Figure, pd.DataFrame]:
    keys = list(evidence.datasets)
    data = stacked(evidence, "fitted_degrees", keys)
    figure, panels = style.panels(max(len(keys), 1), 3, height=2.2)
    if not keys:
        style.blank(panels[0], "no dataset selected")
    for index, key in enumerate(keys):
        axes, curves = panels[index], data[data.dataset == key]
        if reason := why_no_fit(evidence, key, curves):
            style.title(axes, index, evidence.label(key))
            style.blank(axes, reason)
            continue
        draw_ensemble(axes, curves[curves.series == "model"])
        real = curves[(curves.series == "real") & (curves.probability > 0) & (curves.degree > 0)]
        axes.plot(real.centre, real.probability, "x", color=style.BLACK, label="Real network")
        fit = curves.iloc[0]
        nearest = "nearest: " if fit.reached == "no" else ""
        style.title(
            axes, index, f"{evidence.label(key)}\n{nearest}m = {fit.m:.2f}, η = {fit.eta:.2f}"
        )
        style.log_scale(axes)
    style.legend_below(figure)
    return figure, data
