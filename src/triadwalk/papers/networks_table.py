"""Every real network of the run, measured as a simple undirected graph."""

from triadwalk.papers.evidence import Evidence, stacked
from triadwalk.support.table import Table
from triadwalk.support.text import number

_COLUMNS = {
    "n": "vertices",
    "Arcs": "arcs",
    "Edges": "edges",
    "C": "mean_local_clustering",
    "C2": "mean_local_degree2",
    "T": "transitivity",
    "ℓ": "mean_distance",
    "Diameter": "diameter",
    "α": "alpha",
    "xmin": "xmin",
}
CLUSTERING_KEY = (
    "C is mean local clustering with degree < 2 counted as 0, C2 leaves those vertices out, and "
    "T is transitivity."
)


def summary(evidence: Evidence) -> Table:
    data = stacked(evidence, "measures", list(evidence.datasets), view="whole")
    rows, sampled = [], []
    for _, measured in data.iterrows():
        label = evidence.label(measured.dataset)
        if absence := evidence.absence(measured.dataset):
            rows.append([label, *[absence] + [""] * (len(_COLUMNS) - 1)])
            continue
        rows.append([label, *(number(measured[column], 4) for column in _COLUMNS.values())])
        if not measured.distances_exact:
            sampled.append(f"The distances of {label} are sampled: its diameter is a lower bound.")
    note = (
        f"Arcs are the pairs that the file lists. {CLUSTERING_KEY} ℓ is the mean distance in the "
        "largest component. α and xmin are the maximum-likelihood power law of the tail, whether "
        "or not a power law fits well."
    )
    return Table(data, ["Network", *_COLUMNS], rows, "l" + "r" * len(_COLUMNS), [note, *sampled])
