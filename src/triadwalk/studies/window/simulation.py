"""The small-world test over t, as the input's mean degree and then its size vary."""

from collections.abc import Sequence
from itertools import product

import pandas as pd

from triadwalk.experiments.wandering_reading import Sizes
from triadwalk.models.confluence import confluence_sweep
from triadwalk.models.mixing import mixing_time
from triadwalk.models.walk import relaxation_time
from triadwalk.models.walk_length import is_small_world, ladder
from triadwalk.models.wandering import input_graph
from triadwalk.models.window import predicted_length
from triadwalk.seeds import derive_seed
from triadwalk.studies.scaling import input_degree, resized


def simulate(
    replicates: range,
    seed: int,
    sizes: Sizes,
    degrees: Sequence[float],
    vertices: Sequence[int],
    last_t: int,
) -> pd.DataFrame:
    usual = input_degree(sizes)
    cells = {(sizes.vertices, float(d)) for d in degrees} | {(n, usual) for n in vertices}
    ts, sweeps = ladder(last_t), []
    for replicate, (n, degree) in product(replicates, sorted(cells)):
        size = resized(sizes, n, degree)
        own_seed = derive_seed(seed, "beyond/window", n, size.input_edges, replicate)
        source = input_graph(n, size.input_edges, own_seed)
        mixing = mixing_time(source)
        chosen = confluence_sweep(source, [*ts, predicted_length(mixing)], size.edges, own_seed)
        *passes, at_prediction = (int(is_small_world(each.graph)) for each in chosen)
        sweep = {
            "replicate": replicate,
            "vertices": n,
            "degree": degree,
            "t": ts,
            "passes": passes,
            "mixing_time": mixing,
            "relaxation_time": round(relaxation_time(source), 2),
            "passes_at_prediction": at_prediction,
        }
        sweeps.append(pd.DataFrame(sweep))
    return pd.concat(sweeps)
