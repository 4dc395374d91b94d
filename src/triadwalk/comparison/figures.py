"""A network's curves and numbers over the models', and a map of many networks' scores."""

import textwrap
from collections.abc import Sequence
from typing import Any

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from triadwalk.comparison.results import POWER_LAW, REAL, Comparison, joined
from triadwalk.comparison.score import good_up_to
from triadwalk.comparison.tables import (
    NOT_RUN,
    model_labels,
    models_among,
    shown_name,
    signed_score,
    statistic_labels,
)
from triadwalk.support import plot_style

# Title, x label, y label and the logarithmic axes.
CURVES = {
    "degree": ("Degrees", "degree k", "share with degree ≥ k", "xy"),
    "distance": ("Distances", "distance", "share of pairs", ""),
    "clustering": ("Clustering by degree", "degree", "mean local clustering", "x"),
    "core": ("Core numbers", "core number k", "share in the k-core", ""),
}
# One number for each part of the score.
NUMBERS = ("degree_spread", "mean_distance", "clustering", "largest_core", "assortativity")
COLOURS = (*plot_style.PALETTE, "#882255", "#332288", "#999933")
DASHES = ((0, (4, 1.5)), (0, (1, 1)), (0, (5, 1.5, 1, 1.5)))
# A map's rows are this many inches high, until it is so tall that they must shrink and go unnamed.
ROW_HEIGHT, MOST_NAMED_ROWS = 0.22, 200
PALEST_SCORE = 0.5


def curves_figure(comparison: Comparison) -> tuple[Figure, pd.DataFrame]:
    figure, panels = plot_style.panels(len(CURVES), 2, height=2.7)
    for index, (axes, (curve, look)) in enumerate(zip(panels, CURVES.items(), strict=True)):
        heading, x_label, y_label, logarithmic = look
        plot_style.title(axes, index, heading)
        data = comparison.curves[comparison.curves["curve"] == curve]
        real = data[data["model"] == REAL]
        if real.empty:
            plot_style.blank(axes, "nothing to measure")
            continue
        draw_models(axes, comparison, data)
        axes.plot(real["x"], real["mean"], "o", color=plot_style.BLACK, ms=2.5, label="The network")
        if not (law := data[data["model"] == POWER_LAW]).empty:
            axes.plot(law["x"], law["mean"], color=plot_style.GREY, lw=0.8, label="Best power law")
        axes.set(xlabel=x_label, ylabel=y_label)
        if "y" in logarithmic:
            axes.set_ylim(0.5 / comparison.network["vertices"], 1.3)
        if not logarithmic:
            axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
        plot_style.log_scale(axes, logarithmic)
    plot_style.legend_below(figure)
    name_figure(figure, comparison)
    return figure, comparison.curves


def draw_models(axes: Axes, comparison: Comparison, data: pd.DataFrame) -> None:
    """The nearest model of each kind gets a solid line and a band, and the others thin dashes."""
    labels = model_labels(comparison)
    nearest = set(comparison.ranking.drop_duplicates("kind")["model"])
    for index, (model, colour) in enumerate(model_colours(comparison).items()):
        rows = data[data["model"] == model]
        if rows.empty:
            continue
        look: dict[str, Any] = {"linewidth": 0.9, "linestyle": DASHES[index % len(DASHES)]}
        if model in nearest:
            plot_style.band(axes, rows["x"], rows["low"], rows["high"], colour)
            look = {"linewidth": 1.6}
        # Matplotlib leaves a label out of the legend if it starts with an underscore.
        axes.plot(rows["x"], rows["mean"], color=colour, label=f" {labels[model]}", **look)


def numbers_figure(comparison: Comparison) -> tuple[Figure, pd.DataFrame]:
    ranking, statistics = comparison.ranking, comparison.statistics
    names = ("score", *NUMBERS, *comparison.network["own_statistics"])
    scores = ranking.rename(columns={"score": "mean"}).assign(statistic="score", fitted=False)
    data = pd.concat([scores, statistics[statistics["statistic"].isin(names)]])
    data = data[["statistic", "model", "fitted", "real", "mean", "low", "high"]]
    places = {model: place for place, model in enumerate(ranking["model"])}
    titles, colours = statistic_labels(comparison), model_colours(comparison)
    figure, panels = plot_style.panels(len(names), 3, 0.7 + 0.19 * len(places), sharey=True)
    for index, (axes, name) in enumerate(zip(panels, names, strict=True)):
        plot_style.title(axes, index, titles.get(name, "Score (shaded: good)"))
        rows = data[(data["statistic"] == name) & data["mean"].notna()]
        if rows.empty:
            plot_style.blank(axes, "nothing to measure")
            continue
        heights, shades = rows["model"].map(places), list(rows["model"].map(colours))
        faces = ["white" if hollow else s for hollow, s in zip(rows["fitted"], shades, strict=True)]
        axes.hlines(heights, rows["low"], rows["high"], shades, linewidth=2)
        axes.scatter(rows["mean"], heights, 22, faces, edgecolors=shades, zorder=3)
        if name == "score":
            axes.axvspan(0, good_up_to(comparison.network["vertices"]), color="#E4E4E4", zorder=0)
        else:
            axes.axvline(rows["real"].iloc[0], color=plot_style.BLACK, lw=0.8)
        axes.xaxis.set_major_locator(MaxNLocator(4))
    if places:
        labels = model_labels(comparison)
        labels |= {r.model: f"{r.label} ({NOT_RUN})" for r in ranking.itertuples() if not r.graphs}
        panels[0].set_yticks(range(len(labels)), [shortened(text) for text in labels.values()])
        panels[0].set_ylim(len(labels) - 0.4, -0.6)
    name_figure(figure, comparison)
    return figure, data


def overview_figure(comparisons: Sequence[Comparison]) -> tuple[Figure, pd.DataFrame]:
    """Networks against models."""
    if not any(len(each.ranking) for each in comparisons):
        figure, (axes,) = plot_style.panels(1, 1, height=1)
        plot_style.blank(axes, "no model was fitted")
        return figure, pd.DataFrame(columns=["network", "model", "score", "likeness", "reached"])
    ranking, labels = joined(comparisons, "ranking"), models_among(comparisons)
    names = {each.network["name"]: shown_name(each) for each in comparisons}
    cells = ranking.assign(text=[signed_score(row) for row in ranking.itertuples()])
    scores, texts = (
        cells.pivot(index="network", columns="model", values=column)
        .reindex(index=list(names), columns=list(labels))
        .rename(index=names, columns=labels)
        for column in ("score", "text")
    )
    return score_map(scores, texts), ranking[["network", "model", "score", "likeness", "reached"]]


def score_map(scores: pd.DataFrame, texts: pd.DataFrame, scale: str = "score") -> Figure:
    """Shade a cell for each score, darker where it is nearer, and write its text there."""
    rows, columns = scores.shape
    figure, (axes,) = plot_style.panels(1, 1, 1.2 + ROW_HEIGHT * min(rows, MOST_NAMED_ROWS))
    values = scores.to_numpy(float)
    image = axes.imshow(values, "YlGnBu_r", vmin=0, vmax=PALEST_SCORE, aspect="auto")
    axes.set_xticks(range(columns), [folded(label) for label in scores])
    axes.tick_params(top=True, labeltop=True, bottom=False, labelbottom=False, length=0)
    axes.spines[:].set_visible(False)
    if rows <= MOST_NAMED_ROWS:
        axes.set_yticks(range(rows), [shortened(name) for name in scores.index])
        for y, row in enumerate(texts.fillna("").to_numpy()):
            for x, text in enumerate(row):
                ink = "white" if values[y, x] < 0.45 * PALEST_SCORE else plot_style.BLACK
                axes.text(x, y, text, color=ink, ha="center", va="center", in_layout=False)
    figure.colorbar(image, location="bottom", shrink=0.4, pad=0.2 / rows, extend="max", label=scale)
    return figure


def model_colours(comparison: Comparison) -> dict[str, str]:
    """A model's colour does not depend on its rank."""
    return {key: COLOURS[i % len(COLOURS)] for i, key in enumerate(models_among([comparison]))}


def folded(label: str) -> str:
    return "\n".join(textwrap.fill(line, 10) for line in label.replace("–", "–\n").splitlines())


def shortened(name: str) -> str:
    return name if len(name) <= 36 else f"{name[:20]}…{name[-15:]}"


def name_figure(figure: Figure, comparison: Comparison) -> None:
    # Matplotlib's own wrapping parses the text between two dollar signs as mathematics.
    name = textwrap.fill(comparison.network["name"], 70, max_lines=3)
    figure.suptitle(name, fontweight="bold", fontsize=9)
