"""Degree, clustering and exponent of the η model over a grid of its parameters."""

from collections.abc import Sequence
from itertools import product

import pandas as pd

from triadwalk.measures.clustering import clustering
from triadwalk.measures.power_law import fit_power_law
from triadwalk.models.eta import eta_graph
from triadwalk.seeds import derive_seed


def simulate(
    replicates: range,
    seed: int,
    linked_pair: str,
    vertices: int,
    m: Sequence[float],
    eta: Sequence[float],
) -> pd.DataFrame:
    records = []
    for replicate, *point in product(replicates, sorted(m), sorted(eta)):
        own_seed = derive_seed(seed, "beyond/reach", *(f"{x:g}" for x in point), int(replicate))
        graph = eta_graph(vertices, point[0], point[1], own_seed, linked_pair)
        law = fit_power_law(graph.degrees)
        measured = (graph.degrees.mean(), clustering(graph).mean_local, law and law.alpha)
        records.append((replicate, vertices, *point, *measured))
    columns = ["replicate", "vertices", "m", "eta", "mean_degree", "clustering", "exponent"]
    return pd.DataFrame(records, columns=columns)
