"""What the papers print, from data/published."""

from functools import cache
from typing import Any

import pandas as pd

from triadwalk.shipped import SHIPPED
from triadwalk.support.csv_files import read_csv
from triadwalk.support.yaml_files import read_yaml

FOLDER = SHIPPED / "data" / "published"
# The wandering paper's network of verbs, and its open companion.
VERB_NETWORKS = ("dicosyn", "french_verbs")


@cache
def numbers(paper: str) -> pd.DataFrame:
    """A row for each number. `published` is its text as printed, and `value` the number."""
    frame = read_csv(FOLDER / f"{paper}.csv", text=("published", "cause", "measure"))
    return frame.fillna("").assign(paper=paper, value=frame["published"].astype(float))


def printed(paper: str, exhibit: str, row: str, quantity: str) -> Any:
    """One row of `numbers`, or None if the paper prints no such thing."""
    frame = numbers(paper)
    found = frame[(frame.exhibit == exhibit) & (frame.row == row) & (frame.quantity == quantity)]
    return next(found.itertuples(), None)


@cache
def settings(paper: str) -> dict[str, Any]:
    return read_yaml(FOLDER / "settings.yaml")[paper]


@cache
def table1_settings() -> pd.DataFrame:
    """Title, vertices, m and η of the η paper's five simulated networks, by row."""
    return read_csv(FOLDER / "eta_table1_settings.csv").set_index("row")


def table1_targets() -> dict[str, dict[str, float]]:
    """What the η paper says of each real network, with the parameters that it chose."""
    return {
        row.Index: {
            "vertices": row.vertices,
            "edges": int(printed("eta", "table1", row.Index, "edges").value),
            "clustering": printed("eta", "table1", row.Index, "clustering").value,
            "m": row.m,
            "eta": row.eta,
        }
        for row in table1_settings().itertuples()
    }


@cache
def table1_error(quantity: str) -> float:
    """How far the η paper's own simulations are from the real networks, at worst and relatively."""
    rows = numbers("eta").query("exhibit == 'table1'")
    values = rows.pivot(index="row", columns="quantity", values="value")
    return (values[f"simulated {quantity}"] / values[quantity] - 1).abs().max()


def dicosyn_size() -> tuple[int, int]:
    """The vertices of its main component, and its arcs with a loop at each vertex."""
    vertices = printed("wandering", "table1", "dicosyn", "vertices")
    arcs = printed("wandering", "text", "dicosyn", "arcs and loops")
    return int(vertices.value), int(arcs.value)


def is_published_grid(eta: dict[str, Any], table: str) -> bool:
    """Whether the config holds fixed what the paper's Table 2 or 3 holds fixed."""
    stated = settings("eta")
    same = all(eta[table][key] == value for key, value in stated[table].items())
    return same and eta["vertices"] == stated["vertices"]


def printed_in_grid(eta: dict[str, Any], table: str, row: str, quantity: str) -> Any:
    """As `printed`, but None too if the config's grid is not the paper's."""
    found = printed("eta", table, row, quantity)
    return found if found and is_published_grid(eta, table) else None


def is_published_sweep(wandering: dict[str, Any]) -> bool:
    stated = settings("wandering")
    return all(wandering[key] == stated[key] for key in ("vertices", "input_edges", "edges"))
