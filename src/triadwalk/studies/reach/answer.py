"""What the chart of the η model says, in sentences."""

import pandas as pd

from triadwalk.wording import listing, number

QUESTION = "What can the η model reach?"


def answer(data: pd.DataFrame) -> str:
    grid, networks = data[data.dataset.isna()], data[data.dataset.notna()]
    return " ".join(
        [_clustering(grid), *_bound(grid), *_exponent(grid, networks), *_networks(networks)]
    )


def _clustering(grid: pd.DataFrame) -> str:
    best = grid.loc[grid.clustering.idxmax()]
    densest = grid[grid.m == grid.m.max()]
    text = (
        f"At n = {number(best.vertices)}, over m from {grid.m.min():g} to {grid.m.max():g} and η "
        f"from {grid.eta.min():g} to {grid.eta.max():g}, mean local clustering reaches "
        f"{best.clustering:.2f}, at m = {best.m:g} and η = {best.eta:g}"
    )
    if best.m == grid.m.max():
        return f"{text}."
    return f"{text}, and only {densest.clustering.max():.2f} at m = {grid.m.max():g}."


def _bound(grid: pd.DataFrame) -> list[str]:
    positive = grid[grid.bound > 0]
    ratios = positive.clustering / positive.bound
    below = (ratios < 1).sum()
    holds = f"fails at {below} of {len(ratios)} points" if below else "holds everywhere"
    return [
        f"The bound B {holds}: for η > 0 clustering is {number(ratios.min(), 2)} to "
        f"{number(ratios.max(), 2)} times B."
    ]


def _exponent(grid: pd.DataFrame, networks: pd.DataFrame) -> list[str]:
    fitted = grid.dropna(subset="exponent")
    if fitted.empty:
        return []
    low, high = fitted.exponent.min(), fitted.exponent.max()
    gap = (fitted.exponent - fitted.equation_14).abs().max()
    text = f"The exponent runs from {low:.1f} to {high:.1f}, up to {gap:.2f} away from Eq. 14"
    if len(own := networks.exponent.dropna()):
        text += (
            f"; {own.between(low, high).sum()} of {len(own)} real networks have a tail exponent in "
            "that range"
        )
    return [f"{text}."]


def _networks(networks: pd.DataFrame) -> list[str]:
    placed, sentences = networks[networks.m.notna()], []
    if len(placed):
        sentences.append(
            f"The fit meets the edges and clustering of {(placed.reached == 'yes').sum()} of the "
            f"{len(placed)} networks placed on the chart."
        )
    if len(missed := placed[placed.reached == "no"]):
        each = (
            f"{x.network}, whose clustering is {x.clustering:.3f} against the nearest point's "
            f"{x.fitted_clustering:.3f}"
            for x in missed.itertuples()
        )
        sentences.append(f"It misses {'; '.join(each)}.")
    if unsure := (placed.reached == "unsure").sum():
        sentences.append(f"For {unsure} there are too few graphs to tell.")
    for reason, rows in networks[networks.m.isna()].groupby("reached"):
        sentences.append(f"Left out, {reason}: {listing(rows.network)}.")
    return sentences
