"""Clustering and mean distance of the η model as the graph grows."""

from collections.abc import Sequence

import pandas as pd

from triadwalk.measures.clustering import clustering
from triadwalk.measures.distances import distances
from triadwalk.models.eta import eta_graph
from triadwalk.seeds import derive_seed

SOURCES = 256
# A large graph varies little, so a size gets about this many vertices for each replicate asked.
VERTICES_PER_REPLICATE = 10_000
FEWEST_GRAPHS = 3


def simulate(
    vertices: Sequence[int], m: float, eta: float, linked_pair: str, replicates: int, seed: int
) -> pd.DataFrame:
    records = []
    for n in sorted(vertices):
        graphs = min(replicates, max(FEWEST_GRAPHS, replicates * VERTICES_PER_REPLICATE // n))
        for replicate in range(graphs):
            own_seed = derive_seed(seed, "eta/scaling", n, replicate)
            graph = eta_graph(n, m, eta, own_seed, linked_pair)
            sample = distances(
                graph, sources=min(SOURCES, n), seed=derive_seed(own_seed, "sources")
            )
            records.append((n, m, eta, replicate, clustering(graph).mean_local, sample.mean))
    columns = [
        "vertices",
        "m",
        "eta",
        "replicate",
        "mean_local_clustering",
        "sampled_mean_distance",
    ]
    return pd.DataFrame(records, columns=columns)
