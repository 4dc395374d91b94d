"""The corpus as a map of families against models, and its real against its simulated values."""

from itertools import product

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from triadwalk.comparison.figures import score_map
from triadwalk.measures.statistics import STATISTICS
from triadwalk.models.registry import MODELS
from triadwalk.papers.corpus.questions import with_total
from triadwalk.papers.evidence import Evidence
from triadwalk.support import plot_style

SHOWN_MODELS = ("eta", "wandering", "holme_kim", "geometric", "rewiring", "lookalike")
SHOWN_STATISTICS = ("mean_distance", "largest_core", "degree_spread", "assortativity")


def family_map(evidence: Evidence) -> tuple[Figure, pd.DataFrame]:
    models = evidence.frames["corpus_models"]
    if models.empty:
        return _nothing(), models[["family", "model", "score"]]
    medians = with_total(models.pivot_table("score", "family", "model", aggfunc="median"))
    medians = medians[[key for key in MODELS if key in medians]]
    sizes = evidence.frames["corpus_networks"]["family"].value_counts()
    scores = medians.rename(
        index={family: f"{family} ({size})" for family, size in sizes.items()},
        columns={key: model.label for key, model in MODELS.items()},
    )
    figure = score_map(scores, scores.map("{:.2f}".format), "median score")
    return figure, medians.stack().rename("score").rename_axis(["family", "model"]).reset_index()


def unfitted(evidence: Evidence) -> tuple[Figure, pd.DataFrame]:
    real = evidence.frames["corpus_networks"][["network", *SHOWN_STATISTICS]]
    both = evidence.frames["corpus_models"].merge(real, on="network")
    if both.empty:
        return _nothing(), both[["family", "model"]]
    grid = list(product(SHOWN_MODELS, SHOWN_STATISTICS))
    figure, panels = plot_style.panels(len(grid), len(SHOWN_STATISTICS), height=1.5)
    summaries = []
    for axes, (key, statistic) in zip(panels, grid, strict=True):
        rows = both[both["model"] == key]
        rows = rows.assign(real=rows[statistic], simulated=rows[f"simulated_{statistic}"])
        if statistic in MODELS[key].fitted_to or rows.empty:
            plot_style.blank(axes, "not run" if rows.empty else "fitted")
        else:
            _scatter(axes, rows, sorted(set(both["family"])), statistic != "assortativity")
            medians = rows.groupby("family")[["real", "simulated"]].median().reset_index()
            summaries.append(medians.assign(model=key, statistic=statistic))
        if key == SHOWN_MODELS[0]:
            axes.set_title(STATISTICS[statistic].label)
        if statistic == SHOWN_STATISTICS[0]:
            axes.set_ylabel(f"{MODELS[key].label}, simulated")
    plot_style.legend_below(figure, columns=4)
    return figure, pd.concat(summaries)[["model", "statistic", "family", "real", "simulated"]]


def _scatter(axes: Axes, rows: pd.DataFrame, families: list[str], logarithmic: bool) -> None:
    looks = product("o^", plot_style.PALETTE)
    for family, (marker, colour) in zip(families, looks, strict=False):
        own = rows[rows["family"] == family]
        axes.plot(own["real"], own["simulated"], marker, ms=2, mew=0, color=colour, label=family)
    ends = rows["real"].min(), rows["real"].max()
    axes.plot(ends, ends, color=plot_style.BLACK, linewidth=0.6)
    if logarithmic:
        plot_style.fine_log_scale(axes)
    axes.set_xlabel("real", labelpad=1)
    axes.tick_params(labelsize=6)


def _nothing() -> Figure:
    figure, (axes,) = plot_style.panels(1, 1, height=1)
    plot_style.blank(axes, "no network was fetched")
    return figure
