"""The small-world test at every t, from random inputs and from real networks."""

from collections.abc import Sequence
from itertools import product

import pandas as pd

from triadwalk.experiments.wandering_reading import Sizes
from triadwalk.graph import Graph
from triadwalk.measures.components import component_sizes
from triadwalk.models.confluence import confluence_sweep
from triadwalk.models.mixing import mixing_time
from triadwalk.models.walk_length import is_small_world
from triadwalk.models.wandering import STARTS, input_graph
from triadwalk.seeds import derive_seed
from triadwalk.studies.scaling import resized


def simulate(
    replicates: range, seed: int, sizes: Sizes, vertices: Sequence[int], last_t: int
) -> pd.DataFrame:
    sweeps = []
    for replicate, start, n in product(replicates, STARTS, sorted(vertices)):
        size = resized(sizes, n)
        own_seed = derive_seed(seed, "beyond/shorter_walks", start, n, replicate)
        source = input_graph(n, size.input_edges, own_seed, start)
        sweep = _sweep(source, size.edges, last_t, own_seed)
        sweeps.append(sweep.assign(input=start, replicate=replicate))
    return pd.concat(sweeps)


def from_network(
    graph: Graph, seed: int, sizes: Sizes, last_t: int, max_vertices: int
) -> pd.DataFrame:
    """A network denser than the config's output keeps its own number of edges."""
    n = graph.n_vertices
    if n > max_vertices or graph.n_edges == 0:
        reason = f"over max_vertices ({max_vertices:,})" if graph.n_edges else "no edges"
        return pd.DataFrame({"vertices": [n], "not_run": reason})
    edges = max(resized(sizes, n).edges, graph.n_edges)
    return _sweep(graph, edges, last_t, derive_seed(seed, "beyond/shorter_walks"))


def _sweep(source: Graph, edges: int, last_t: int, seed: int) -> pd.DataFrame:
    n = source.n_vertices
    records = [
        (n, edges, chosen.t, int(is_small_world(chosen.graph)), component_sizes(chosen.graph)[0])
        for chosen in confluence_sweep(source, range(1, last_t + 1), edges, seed)
    ]
    sweep = pd.DataFrame(records, columns=["vertices", "edges", "t", "passes", "main_component"])
    return sweep.assign(input_passes=int(is_small_world(source)), mixing_time=mixing_time(source))
