"""The wandering paper's sweep, with its edge counts read each way."""

from itertools import product

import pandas as pd

from triadwalk import published
from triadwalk.experiments import wandering_sweep
from triadwalk.experiments.wandering_reading import Sizes

LENGTHS = range(1, 61)


def simulate(replicates: range, seed: int) -> pd.DataFrame:
    """Always at the published sizes, since only those have published results."""
    sweeps = []
    for replicate, counts in product(replicates, ("arcs", "undirected")):
        sizes = Sizes.of(published.settings("wandering") | {"reading": {"edge_counts": counts}})
        one = range(replicate, replicate + 1)
        sweep = wandering_sweep.simulate(sizes, LENGTHS, one, seed, f"beyond/readings/{counts}")
        sweeps.append(sweep.assign(edge_counts=counts))
    return pd.concat(sweeps)
