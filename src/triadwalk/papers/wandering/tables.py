"""Our value for each number that the wandering paper prints, and its Table 1."""

import math
from dataclasses import replace
from typing import Any

import pandas as pd

from triadwalk.papers import published
from triadwalk.papers.claim import (
    DIFFERS,
    Counterpart,
    Estimate,
    UncheckableError,
    is_other_edition,
    judge,
    verdict,
)
from triadwalk.papers.evidence import Evidence
from triadwalk.papers.networks_table import CLUSTERING_KEY
from triadwalk.pipeline.datasets import OWN
from triadwalk.support.table import Table
from triadwalk.support.text import as_printed, listing, number, with_spread

R_SQUARED_AS_R = "r² read as |r|"
# Other ways to compute what Table 1 might print, since its sources vary.
_CONVENTIONS = {
    "mean_local_clustering": {
        "mean_local_degree2": "over vertices of degree 2 or more",
        "transitivity": "as transitivity",
    },
    "exponent": {"exponent_without_loop": "without the loop"},
}
# For each heading: our column, and the paper's name for it where it has one.
_COLUMNS = {
    "n": ("vertices", "vertices"),
    "Degree": ("mean_degree", "mean degree"),
    "ℓ": ("mean_distance", "mean distance"),
    "C": ("mean_local_clustering", "clustering"),
    "C2": ("mean_local_degree2", None),
    "T": ("transitivity", None),
    "γ": ("exponent", "exponent"),
    "γ, no loop": ("exponent_without_loop", None),
    "|r|": ("abs_r", "correlation"),
    "r²": ("r_squared", None),
}
_TITLES = {"dicosyn": "DicoSyn verbs", "foodweb": "Ythan food web", "silwood": "Silwood food web"}
_NOTE = (
    f"Ours are of the largest component, and Ythan's without its vertex for the environment. "
    f"{CLUSTERING_KEY} γ is the least-squares slope of log count on log degree, with a loop "
    "counted at each vertex and without. Quoted rows come from Albert and Barabási (2002), and "
    "follow their sources' conventions. A published value in bold differs from ours."
)


def counterpart(printed: Any, evidence: Evidence) -> Counterpart:
    if printed.basis == "unavailable":
        raise UncheckableError(printed.cause)
    finders = {"data": _of_network, "walk": _of_verb, "formula": _of_random_graph}
    return finders[printed.basis](printed, evidence)


def _of_network(printed: Any, evidence: Evidence) -> Counterpart:
    other_edition = is_other_edition(evidence, printed.row)
    view, column = printed.measure.split(".")
    measures = evidence.measured(printed.row, view)
    found = Counterpart(Estimate(measures[column]), other_edition=other_edition)
    if column == "arcs_and_loops":
        edges = number(measures.edges)
        note = f"Counted as arcs, with a loop at each vertex; the simple graph has {edges} edges."
        return replace(found, note=note)
    if column == "abs_r":
        note = f"This is |r|, chosen to match; r² as printed is {number(measures.r_squared)}."
        return replace(
            found, note=note, chosen_reading=R_SQUARED_AS_R, as_printed=measures.r_squared
        )
    if column not in _CONVENTIONS:
        return found
    others = []
    for name, how in _CONVENTIONS[column].items():
        others.append(f"{number(measures[name])} {how}")
        result = verdict(printed.value, printed.precision, Estimate(measures[name]))
        nearer = abs(measures[name] - printed.value) < abs(measures[column] - printed.value)
        if nearer and result != DIFFERS:
            others[-1] += " (a better match)"
            found = replace(found, cause="")
    return replace(found, note=f"It is {listing(others)}.")


def _of_verb(printed: Any, evidence: Evidence) -> Counterpart:
    other_edition = is_other_edition(evidence, printed.row)
    curve = evidence.rows("walks", dataset=printed.row, target=printed.measure)
    if curve.empty:
        raise UncheckableError("This config walks to other verbs.")
    return Counterpart(Estimate(curve.degree_with_loop.iloc[0]), "The loop counts.", other_edition)


def _of_random_graph(printed: Any, evidence: Evidence) -> Counterpart:
    n, arcs_and_loops = published.dicosyn_size()
    degree = (arcs_and_loops - n) / n
    formula, value = {
        "mean_distance": ("log n / log d", math.log(n) / math.log(degree)),
        "mean_local_clustering": ("p", degree / (n - 1)),
    }[printed.measure]
    graphs = evidence.rows("random_graphs", row="dicosyn")[printed.measure]
    note = (
        f"The formula {formula} at the published size. Random graphs of that size give "
        f"{with_spread(graphs.mean(), graphs.std())}."
    )
    return Counterpart(Estimate(value), note)


def table1(evidence: Evidence) -> Table:
    numbers = published.numbers("wandering").query("exhibit == 'table1'")
    records, rows, marked = [], [], set()
    quantities = [quantity for _, quantity in _COLUMNS.values()]

    def add(key: str, source: str, values: dict[str, object], cells: list[str]) -> None:
        own = evidence.datasets[key].title if key in evidence.datasets else key
        records.append({"row": key, "source": source, "dataset": None, **values})
        rows.append([_TITLES.get(key, own), source, *cells])

    def add_ours(key: str) -> None:
        if absence := evidence.absence(key):
            add(key, absence, {"dataset": key}, [""] * len(_COLUMNS))
            return
        main = evidence.measured(key, "main")
        values = {column: main[column] for column, _ in _COLUMNS.values()}
        source = f"ours ({evidence.datasets[key].standing})"
        add(key, source, {"dataset": key} | values, [number(value) for value in values.values()])

    for key, printed in numbers.groupby("row", sort=False):
        texts = dict(zip(printed.quantity, printed.published, strict=True))
        values = {column: texts.get(quantity) for column, quantity in _COLUMNS.values()}
        has_data = (printed.basis == "data").all()
        cells = [as_printed(text) if text else "" for text in values.values()]
        for value in printed.itertuples():
            if judge(value, counterpart, evidence)["verdict"] == DIFFERS:
                marked.add((len(rows), 2 + quantities.index(value.quantity)))
        add(key, "published" if has_data else "quoted", values, cells)
        if has_data:
            add_ours(key)
    for key, dataset in evidence.datasets.items():
        if key not in _TITLES and (key in published.VERB_NETWORKS or dataset.standing == OWN):
            add_ours(key)
    header = ["Network", "Source", *_COLUMNS]
    data = pd.DataFrame(records, dtype=object)
    return Table(data, header, rows, "ll" + "r" * len(_COLUMNS), [_NOTE], marked=marked)
