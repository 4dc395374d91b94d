"""The numbers behind the η paper's figures."""

import pandas as pd

from triadwalk.models.theory import clustering_bound, degree_probability
from triadwalk.papers import published
from triadwalk.papers.eta.simulate import GRIDS, density
from triadwalk.papers.evidence import Evidence

SETTING = ["row", "vertices", "m", "eta"]


def degree_distributions(evidence: Evidence, table: str) -> pd.DataFrame:
    reading = evidence.config["eta"]["linked_pair"]
    curves = []
    for setting in evidence.eta_graphs(exhibit=table)[SETTING].drop_duplicates().itertuples():
        curve = density(
            evidence.rows("eta_degrees", exhibit=table, row=setting.row, variant=reading)
        )
        curve["equation_13"] = degree_probability(
            curve["centre"].to_numpy(), setting.m, setting.eta
        )
        curves.append(curve.assign(**{name: getattr(setting, name) for name in SETTING}))
    return pd.concat(curves)[[*SETTING, *curve]]


def clustering_and_bound(evidence: Evidence) -> pd.DataFrame:
    records = []
    for table in GRIDS:
        for (row, m, eta), graphs in evidence.eta_graphs(exhibit=table).groupby(
            ["row", "m", "eta"], sort=False
        ):
            values = graphs["mean_local_clustering"]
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
                    "bound": clustering_bound(m, eta),
                    "published": printed_in_grid(evidence, table, row, "clustering"),
                }
            )
    return pd.DataFrame(records).astype({"published": float})


def printed_in_grid(evidence: Evidence, table: str, row: str, quantity: str) -> str | None:
    """The paper's value as printed, if it ran this row's setting."""
    number = published.printed("eta", table, row, quantity)
    same = number and published.is_published_grid(evidence.config["eta"], table)
    return number.published if same else None
