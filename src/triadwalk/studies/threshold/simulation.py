"""The edges that each threshold gives, and the threshold that gives the config's edges."""

from collections.abc import Sequence
from itertools import product

import pandas as pd

from triadwalk.experiments.wandering_reading import Sizes
from triadwalk.models.confluence import confluence_sweep, count_above
from triadwalk.models.wandering import input_graph
from triadwalk.seeds import derive_seed
from triadwalk.studies.scaling import resized

# Five a decade, from 0.0001 to 0.4.
THRESHOLDS = [float(f"{10 ** (power / 5):.2g}") for power in range(-20, -1)]


def simulate(
    replicates: range, seed: int, sizes: Sizes, vertices: Sequence[int], t: Sequence[int]
) -> pd.DataFrame:
    records = []
    for replicate, n in product(replicates, sorted(vertices)):
        size, own_seed = resized(sizes, n), derive_seed(seed, "beyond/threshold", n, replicate)
        source = input_graph(n, size.input_edges, own_seed)
        matching = confluence_sweep(source, t, size.edges, own_seed)
        for chosen, counts in zip(matching, count_above(source, t, THRESHOLDS), strict=True):
            which = (replicate, n, chosen.t)
            records.append((*which, "edges", chosen.cutoff, size.edges))
            records += [(*which, "threshold", *x) for x in zip(THRESHOLDS, counts, strict=True)]
    columns = ["replicate", "vertices", "t", "given", "threshold", "edges"]
    return pd.DataFrame(records, columns=columns)
