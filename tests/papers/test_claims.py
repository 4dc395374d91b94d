"""Each claim holds in a made-up world that obeys the papers, and fails when one thing is bent."""

from dataclasses import replace
from itertools import product

import numpy as np
import pandas as pd
import pytest

from triadwalk.papers.eta.simulate import grid_rows
from triadwalk.papers.evidence import Evidence
from triadwalk.papers.verdicts import CLAIMS
from triadwalk.pipeline.config import complete
from triadwalk.pipeline.datasets import read_registry

CONFIG = complete({})
BY_STATEMENT = {claim.statement: claim for claims in CLAIMS.values() for claim in claims}
SMALL_WORLD = {
    **{"requested_vertices": 1000, "requested_edges": 4500, "vertices": 900, "edges": 4500},
    **{"transitivity": 0.4, "diameter": 9, "slope": -1.5, "abs_r": 0.9},
}
UNFITTED = {"transitivity": 0.1, "mean_distance": 4, "max_degree": 50, "assortativity": -0.1}


def eta_graphs():
    rows = grid_rows("table2", CONFIG["eta"]) + grid_rows("table3", CONFIG["eta"])
    for row, variant, replicate in product(rows, ("skip", "redraw"), range(3)):
        m, eta = row.m, row.eta
        growth = (2 * eta + m) / (2 * eta + 2 * m)
        yield row.columns() | {
            "variant": variant,
            "edges": (m + eta) * 10_000,
            "mean_degree": 2 * (m + eta),
            "mean_local_clustering": 0.004 + eta / (m + eta) / m,
            "mean_distance": 10 / (m + eta),
            "degree_of_early": m * (10_000 / 147) ** growth,
            "degree_of_middle": m * (10_000 / 1470) ** growth,
            "alpha": 1 + 1 / growth + replicate / 1000,
            "p": 0.5,
        }


def walk():
    t = np.arange(1, 11)
    near = pd.DataFrame({"series": "near", "t": t, "probability": 1 + 1 / t})
    far = pd.DataFrame({"series": "far", "t": t, "probability": 1 - 1 / t})
    return pd.concat([near, far], ignore_index=True).assign(
        source="u", target="v", limit=1, final_gap=0
    )


def ideal_world():
    sweep = pd.DataFrame(product(range(4), range(1, 61)), columns=["replicate", "t"])
    sizes = [1000, 10_000, 100_000]
    frames = {
        "eta_ensembles": pd.DataFrame(eta_graphs()),
        "power_laws": pd.DataFrame(eta_graphs()),
        "scaling": pd.DataFrame(
            {"vertices": sizes, "sampled_mean_distance": [3.0, 3.5, 4.0]}
        ).assign(mean_local_clustering=0.2),
        "measures": pd.DataFrame(
            [
                {"dataset": "roget", "view": "whole"} | UNFITTED,
                {"dataset": "dicosyn", "view": "main"} | SMALL_WORLD,
            ]
        ),
        "fitted": pd.DataFrame([{"dataset": "roget"} | UNFITTED] * 3),
        "sweep": sweep.assign(
            **SMALL_WORLD, edges_at_hubs=60 * sweep.t, distinct_confluences=4400, zero_confluences=0
        ),
        "random_graphs": pd.DataFrame([SMALL_WORLD | {"row": "makesw", "transitivity": 0.009}]),
        "random_walk": walk(),
        "walks": walk().assign(dataset="dicosyn", graph="real"),
    }
    return Evidence(frames, CONFIG, read_registry(), ["roget", "dicosyn"])


def bent(frame, column, change, where="index == index"):
    world = ideal_world()
    rows = world.frames[frame].astype({column: float})
    chosen = rows.eval(where)
    rows.loc[chosen, column] = change(rows[chosen])
    return replace(world, frames=world.frames | {frame: rows})


def scaled(frame, column, factor, where="index == index"):
    return bent(frame, column, lambda rows: rows[column] * factor, where)


LAST_ETA, LAST_M = "row == 'eta=2'", "row == 'm=5'"
COUNTEREXAMPLES = {
    "Edges follow Eq. 3": ("eta_ensembles", "edges", 0.94, LAST_ETA),
    "Degree grows as in Eq. 8": ("eta_ensembles", "degree_of_middle", 1.07, LAST_M),
    "The exponent follows Eq. 14": ("power_laws", "alpha", 1.06, LAST_M),
    "The exponent rises with η": ("power_laws", "alpha", 1),  # Eq. 14 itself falls with η.
    "The exponent rises with m": ("power_laws", "alpha", 0.9, LAST_M),
    "Clustering is at least B": ("eta_ensembles", "mean_local_clustering", 0.1, LAST_ETA),
    "Clustering does not depend on n": ("scaling", "mean_local_clustering", 0.9, "vertices > 1e4"),
    "Distance grows no faster than log n": (
        "scaling",
        "sampled_mean_distance",
        1.3,
        "vertices > 1e4",
    ),
    "Clustering rises with η": ("eta_ensembles", "mean_local_clustering", 0.5, LAST_ETA),
    "Mean degree rises with η": ("eta_ensembles", "mean_degree", 0.5, LAST_ETA),
    "Mean distance falls with η": ("eta_ensembles", "mean_distance", 2, LAST_ETA),
    "Clustering falls with m": ("eta_ensembles", "mean_local_clustering", 2, LAST_M),
    "Mean degree rises with m": ("eta_ensembles", "mean_degree", 0.5, LAST_M),
    "Mean distance falls with m": ("eta_ensembles", "mean_distance", 2, LAST_M),
    "Degrees follow a power law": ("power_laws", "p", 0.1, "exhibit == 'table2'"),
    "Clustering is far above Barabási–Albert's": (
        "eta_ensembles",
        "mean_local_clustering",
        3,
        "eta == 0",
    ),
    "The model simulates real networks precisely": ("fitted", "mean_distance", 0.9),
    "A walk tends to the limit of Eq. 2": None,
    "DicoSyn shows strong and weak confluence": ("walks", "probability", 0.5, "t == 6"),
    "A random graph shows strong and weak confluence": ("random_walk", "probability", 2, "t == 6"),
    "DicoSyn has the four small-world properties": ("measures", "abs_r", 0.8),
    "A random graph fails the small-world test": ("random_graphs", "transitivity", 20),
    "C is high for 2 ≤ t ≤ 40": ("sweep", "transitivity", 0.2, "t == 40"),
    "Degrees follow a power law for 28 ≤ t ≤ 50": ("sweep", "slope", 0.6, "t == 50"),
    "The graph is a small world for 28 ≤ t ≤ 40": ("sweep", "abs_r", 0.8, "t == 28"),
    "The main component is always above 80%": ("sweep", "vertices", 0.88, "index == 7"),
    "The diameter is always low": ("sweep", "diameter", 21 / 9, "index == 7"),
    "Graphs turn star-like after t = 40": ("sweep", "edges_at_hubs", 0.5),
    "Confluences are mostly distinct": ("sweep", "distinct_confluences", 0.5),
}


@pytest.mark.parametrize("statement", BY_STATEMENT)
def test_each_claim_can_hold(statement):
    world = ideal_world()
    if statement == "The exponent rises with η":
        world = bent("power_laws", "alpha", lambda rows: 5 - rows.alpha)
    expected = "close" if "DicoSyn" in statement else "reproduced"
    assert BY_STATEMENT[statement].judge(world)["verdict"] == expected


@pytest.mark.parametrize("statement", BY_STATEMENT)
def test_each_claim_can_fail(statement):
    change = COUNTEREXAMPLES[statement]
    world = scaled(*change) if change else bent("random_walk", "final_gap", lambda _: 0.01)
    assert BY_STATEMENT[statement].judge(world)["verdict"] == "differs"


def test_claims_about_missing_data_are_not_checkable():
    world = replace(ideal_world(), fetched=[])
    unchecked = {
        name
        for name, claim in BY_STATEMENT.items()
        if claim.judge(world)["verdict"] == "not checkable"
    }
    assert unchecked == {
        name for name in BY_STATEMENT if "DicoSyn" in name or "real networks" in name
    }


def test_the_published_window_is_not_judged_at_other_sizes():
    world = replace(ideal_world(), config=complete({"wandering": {"vertices": 500}}))
    judged = BY_STATEMENT["The graph is a small world for 28 ≤ t ≤ 40"].judge(world)
    assert judged["verdict"] == "not checkable"


def test_a_short_sweep_judges_only_the_windows_that_it_covers():
    world = ideal_world()
    world = replace(world, frames=world.frames | {"sweep": world.frames["sweep"].query("t <= 45")})
    judged = {name: claim.judge(world)["verdict"] for name, claim in BY_STATEMENT.items()}
    assert judged["The graph is a small world for 28 ≤ t ≤ 40"] == "reproduced"
    assert judged["The main component is always above 80%"] == "not checkable"
    assert judged["Degrees follow a power law for 28 ≤ t ≤ 50"] == "not checkable"
