"""A network of verbs beside random graphs of its size: Figures 1 to 3 of the wandering paper."""

from typing import Any

import numpy as np
import pandas as pd
from scipy.special import gammaln

from triadwalk.experiments.walks import chosen_walk, named_walk
from triadwalk.graph import Graph
from triadwalk.measures.components import largest_component
from triadwalk.measures.degrees import degree_counts, least_squares_slope
from triadwalk.models.uniform import uniform_graph
from triadwalk.seeds import derive_seed


def study(
    key: str, network: Graph, walk: dict[str, Any], loop: bool, replicates: int, seed: int
) -> dict[str, pd.DataFrame]:
    graph = largest_component(network)
    seeds = [derive_seed(seed, "wandering/twin", key, replicate) for replicate in range(replicates)]
    n, edges = graph.n_vertices, graph.n_edges
    walks = {
        "real": named_walk(graph, [walk["source"], walk["near"], walk["far"]], walk["steps"]),
        "random": chosen_walk(uniform_graph(n, edges, seeds[0]), walk["steps"]),
    }
    return {
        "verb_degrees": _degrees(graph, loop),
        "twin_degrees": _twin_degrees(n, edges, seeds, loop),
        "walks": pd.concat(walks, names=["graph", None]).reset_index("graph"),
    }


def _degrees(graph: Graph, loop: bool) -> pd.DataFrame:
    degrees, counts = degree_counts(graph)
    line = least_squares_slope(graph, loop=loop)
    x = np.log(degrees + loop)
    # A least-squares line passes through the mean of its points.
    fitted = np.exp(np.log(counts).mean() + line.slope * (x - x.mean()))
    columns = {"degree": degrees + loop, "count": counts, "fitted": fitted}
    return pd.DataFrame(columns).assign(slope=line.slope, abs_r=line.abs_r)


def _twin_degrees(n: int, edges: int, seeds: list[int], loop: bool) -> pd.DataFrame:
    twins = (degree_counts(uniform_graph(n, edges, seed)) for seed in seeds)
    counts = (
        pd.DataFrame(dict(zip(*twin, strict=True)) for twin in twins).fillna(0).sort_index(axis=1)
    )
    k, p = counts.columns.to_numpy(), 2 * edges / (n * (n - 1))
    log_choices = gammaln(n) - gammaln(k + 1) - gammaln(n - k)
    return pd.DataFrame(
        {
            "degree": k + loop,
            "count": counts.mean(),
            "low": counts.quantile(0.025),
            "high": counts.quantile(0.975),
            "binomial": n * np.exp(log_choices + k * np.log(p) + (n - 1 - k) * np.log1p(-p)),
        }
    )
