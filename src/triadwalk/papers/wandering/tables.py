"""Table 1: recomputed where there is data, and quoted otherwise."""

import pandas as pd

from triadwalk.papers import published
from triadwalk.papers.evidence import Evidence
from triadwalk.papers.networks_table import CLUSTERING_KEY
from triadwalk.pipeline.datasets import OWN
from triadwalk.support.table import Table
from triadwalk.support.text import as_printed, number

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
    "follow their sources' conventions."
)


def table1(evidence: Evidence) -> Table:
    numbers = published.numbers("wandering").query("exhibit == 'table1'")
    records, rows = [], []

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
        add(key, "published" if has_data else "quoted", values, cells)
        if has_data:
            add_ours(key)
    for key, dataset in evidence.datasets.items():
        if key not in _TITLES and (key in published.VERB_NETWORKS or dataset.standing == OWN):
            add_ours(key)
    header = ["Network", "Source", *_COLUMNS]
    return Table(
        pd.DataFrame(records, dtype=object), header, rows, "ll" + "r" * len(_COLUMNS), [_NOTE]
    )
