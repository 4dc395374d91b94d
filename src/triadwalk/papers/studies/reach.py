"""What can the η model reach?"""

from collections.abc import Sequence
from itertools import product
from typing import Any

import pandas as pd

from triadwalk.measures.clustering import clustering
from triadwalk.measures.power_law import fit_power_law
from triadwalk.models.eta import eta_graph
from triadwalk.models.theory import clustering_bound, exponent
from triadwalk.papers.evidence import Evidence
from triadwalk.papers.studies.study import Config, Study
from triadwalk.pipeline.costs import Cost, eta_rows
from triadwalk.support.seeds import derive_seed
from triadwalk.support.text import listing, number

COLUMNS = [
    *("dataset", "network", "m", "eta", "vertices", "graphs", "mean_degree", "clustering"),
    *("clustering_sd", "bound", "exponent", "equation_14", "fitted_clustering", "reached"),
]


def settings(config: Config) -> dict[str, Any]:
    return config["studies"]["reach"] | {"linked_pair": config["eta"]["linked_pair"]}


def cost(graphs: int, vertices: int, m: Sequence[float], eta: Sequence[float], **_: Any) -> Cost:
    return eta_rows(graphs, ({"vertices": vertices, "m": x, "eta": y} for x, y in product(m, eta)))


def simulate(
    replicates: range,
    seed: int,
    linked_pair: str,
    vertices: int,
    m: Sequence[float],
    eta: Sequence[float],
) -> pd.DataFrame:
    records = []
    for replicate, links, closures in product(replicates, sorted(m), sorted(eta)):
        own_seed = derive_seed(seed, "beyond/reach", f"{links:g}", f"{closures:g}", replicate)
        graph = eta_graph(vertices, links, closures, own_seed, linked_pair)
        law = fit_power_law(graph.degrees)
        measured = (graph.degrees.mean(), clustering(graph).mean_local, law and law.alpha)
        records.append((replicate, vertices, links, closures, *measured))
    columns = ["replicate", "vertices", "m", "eta", "mean_degree", "clustering", "exponent"]
    return pd.DataFrame(records, columns=columns)


def summary(evidence: Evidence) -> pd.DataFrame:
    """A network's row has its own measures, and its fit's m and η. The grid's have no dataset."""
    grid = (
        evidence.frames["reach"]
        .groupby(["m", "eta", "vertices"], as_index=False)
        .agg(
            graphs=("replicate", "size"),
            mean_degree=("mean_degree", "mean"),
            clustering=("clustering", "mean"),
            clustering_sd=("clustering", "std"),
            exponent=("exponent", "median"),  # One graph's choice of xmin can throw a mean.
        )
    )
    networks = [_network(evidence, key) for key in evidence.datasets]
    data = pd.DataFrame([*grid.to_dict("records"), *networks], columns=COLUMNS)
    return data.assign(
        bound=clustering_bound(data.m, data.eta),
        exponent=data.exponent.round(4),
        equation_14=exponent(data.m, data.eta),
    )


def _network(evidence: Evidence, key: str) -> dict[str, Any]:
    row: dict[str, Any] = {"dataset": key, "network": evidence.label(key)}
    if absence := evidence.absence(key):
        return row | {"reached": absence}
    measured, fits = evidence.measured(key), evidence.rows("fit", dataset=key, method="real m")
    row |= measured[["vertices", "mean_degree"]].to_dict()
    row |= {"clustering": measured.mean_local_clustering, "exponent": measured.alpha}
    if fits.empty:
        return row | {"reached": "no fit"}
    fit = fits.iloc[0]
    return row | fit[["m", "eta", "reached"]].to_dict() | {"fitted_clustering": fit.clustering}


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


STUDY = Study(
    question="What can the η model reach?",
    caption="In (a) to (c) each network stands at its fitted m and η, and in (d) at its own mean "
    "degree and clustering, over lines of fixed m and of fixed η. The fit is made at the network's "
    "own size, and a smaller graph clusters more than the chart shows. A hollow marker is a "
    "network that the fit did not reach. γ is the maximum-likelihood exponent of the degrees' "
    "tail.",
    simulate=simulate,
    answer=answer,
    settings=settings,
    cost=cost,
    needs=("measures", "fit"),
)
