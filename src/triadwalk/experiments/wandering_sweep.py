"""The ensemble behind Figure 4 of the wandering paper: each input graph at every t."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from triadwalk.experiments.shape import shape_of_main_component
from triadwalk.experiments.wandering_reading import Sizes
from triadwalk.models.confluence import confluence_sweep
from triadwalk.models.wandering import input_graph
from triadwalk.seeds import derive_seed

HUB_SHARE = 0.01  # The input's hubs are this share of its vertices, highest degree first.


def simulate(
    sizes: Sizes,
    ts: Sequence[int],
    replicates: range,
    seed: int,
    experiment: str = "wandering/sweep",
    start: str = "uniform",
) -> pd.DataFrame:
    records = []
    for replicate in replicates:
        own_seed = derive_seed(seed, experiment, replicate)
        source = input_graph(sizes.vertices, sizes.input_edges, own_seed, start)
        is_hub = np.zeros(sizes.vertices, dtype=bool)
        is_hub[np.argsort(-source.degrees, kind="stable")[: round(HUB_SHARE * len(is_hub))]] = True
        for chosen in confluence_sweep(source, ts, sizes.edges, derive_seed(own_seed, "ties")):
            ends = is_hub[chosen.graph.edges]
            records.append(
                {
                    "replicate": replicate,
                    "t": chosen.t,
                    **shape_of_main_component(chosen.graph),
                    "zero_confluences": chosen.zeros,
                    "distinct_confluences": len(np.unique(chosen.values)),
                    "edges_at_hubs": np.count_nonzero(ends[:, 0] | ends[:, 1]),
                }
            )
    return pd.DataFrame(records)
