"""The wandering paper's simulations: the sweep over t, random graphs, and walks among verbs."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.special import gammaln

from triadwalk.errors import TriadwalkError
from triadwalk.graph import Graph
from triadwalk.measures.components import largest_component
from triadwalk.measures.degrees import degree_counts, least_squares_slope
from triadwalk.measures.power_law import fit_power_law
from triadwalk.measures.power_law_test import conclude, goodness_of_fit
from triadwalk.measures.small_world import undirected_edges
from triadwalk.models.uniform import uniform_graph
from triadwalk.models.wandering.confluence import Selection, confluence_graph, confluence_sweep
from triadwalk.models.wandering.generator import input_graph
from triadwalk.models.wandering.walk import stationary, walk_from
from triadwalk.papers.networks import shape_of_main_component
from triadwalk.papers.wandering.readings import Sizes
from triadwalk.support.seeds import derive_seed

HUB_SHARE = 0.01  # The input's hubs are this share of its vertices, highest degree first.

LONG_WALK = 2000  # Steps after which we look for the limit of Eq. 2.

# The graphs of the sweep that get the costlier tests. They span the paper's range of power laws.
EXAMINED_INPUTS, EXAMINED_LENGTHS = 6, (28, 34, 40, 45, 50)
RESAMPLES = 100


def simulate_sweep(
    sizes: Sizes,
    ts: Sequence[int],
    replicates: range,
    seed: int,
    experiment: str = "wandering/sweep",
    start: str = "uniform",
    examine: bool = False,
) -> pd.DataFrame:
    """A row for each input graph and t. `examine` adds the costlier tests, on a few of them."""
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
            if examine:
                records[-1] |= _examined(source, chosen, replicate, own_seed)
    return pd.DataFrame(records)


def _examined(source: Graph, chosen: Selection, replicate: int, seed: int) -> dict[str, Any]:
    if replicate >= EXAMINED_INPUTS or chosen.t not in EXAMINED_LENGTHS:
        return {"power_law": None, "overlap_with_threshold": math.nan}
    degrees = largest_component(chosen.graph).degrees
    return {
        "power_law": power_law_outcome(degrees, derive_seed(seed, "power law", chosen.t)),
        "overlap_with_threshold": overlap_with_threshold(source, chosen),
    }


def power_law_outcome(degrees: NDArray[np.integer], seed: int) -> str | None:
    law = fit_power_law(degrees)
    if law is None:
        return None
    p = goodness_of_fit(degrees, RESAMPLES, seed)
    return conclude(law, int(degrees.max()), p, math.nan, math.nan)[0]


def overlap_with_threshold(source: Graph, chosen: Selection) -> float:
    """The Jaccard index of the chosen pairs and those above a threshold just under the weakest."""
    if not chosen.graph.n_edges:
        return math.nan
    threshold = chosen.cutoff * (1 - 1e-9)
    graphs = (chosen.graph, confluence_graph(source, chosen.t, threshold=threshold, seed=0))
    counted, above = (set(map(tuple, graph.edges.tolist())) for graph in graphs)
    return len(counted & above) / len(counted | above)


def simulate_random_graphs(
    sizes: Sizes, dicosyn: tuple[int, int], steps: int, replicates: int, seed: int
) -> dict[str, pd.DataFrame]:
    """Graphs of the size of makesw's output, and of DicoSyn's vertices and arcs as published."""
    n, arcs = dicosyn
    rows = {"makesw": (sizes.vertices, sizes.edges), "dicosyn": (n, undirected_edges(arcs, n))}
    records = [
        {"row": row, "replicate": replicate}
        | shape_of_main_component(
            uniform_graph(*size, derive_seed(seed, "wandering/random", row, replicate))
        )
        for row, size in rows.items()
        for replicate in range(replicates)
    ]
    walked = uniform_graph(*rows["dicosyn"], derive_seed(seed, "wandering/random", "dicosyn", 0))
    return {"random_graphs": pd.DataFrame(records), "random_walk": _chosen_walk(walked, steps)}


def simulate_verbs(
    key: str, graph: Graph, walk: dict[str, Any], loop: bool, replicates: int, seed: int
) -> dict[str, pd.DataFrame]:
    """The degrees and walks of a network of verbs, and of random graphs of its size."""
    graph = largest_component(graph)
    seeds = [derive_seed(seed, "wandering/twin", key, replicate) for replicate in range(replicates)]
    n, edges = graph.n_vertices, graph.n_edges
    walks = {
        "real": _named_walk(graph, [walk["source"], walk["near"], walk["far"]], walk["steps"]),
        "random": _chosen_walk(uniform_graph(n, edges, seeds[0]), walk["steps"]),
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


def _named_walk(graph: Graph, names: Sequence[str], steps: int) -> pd.DataFrame:
    """`names` are the source, the near vertex and the far one."""
    number = {name: index for index, name in enumerate(graph.names or ())}
    for name in names:
        if name not in number:
            raise TriadwalkError(
                f"wandering.walk names {name!r}, which is not in the main component"
            )
    return _curves(graph, [number[name] for name in names], names, steps)


def _chosen_walk(random_graph: Graph, steps: int) -> pd.DataFrame:
    """The walk on a random graph, whose vertices the paper says are "carefully selected".

    The source is vertex 0 of the main component. The candidates are its non-neighbours of the
    commonest degree, which share a limit as the paper's two verbs do. `near` is the one that
    the walk visits most, and `far` the one that it visits least.
    """
    graph = largest_component(random_graph)
    walk = walk_from(graph, 0, steps)
    typical = graph.degrees == np.bincount(graph.degrees).argmax()
    candidates = np.flatnonzero(typical & (walk[1] == 0))
    visits = walk[:, candidates].sum(axis=0)
    ends = [0, candidates[visits.argmax()], candidates[visits.argmin()]]
    return _curves(graph, ends, [f"vertex {end}" for end in ends], steps)


def _curves(graph: Graph, ends: Sequence[int], names: Sequence[str], steps: int) -> pd.DataFrame:
    walk, limit = walk_from(graph, ends[0], LONG_WALK), stationary(graph)
    curves = [
        pd.DataFrame(
            {
                "series": role,
                "source": names[0],
                "target": name,
                "degree_with_loop": graph.degrees[end] + 1,
                "t": np.arange(1, steps + 1),
                "probability": walk[1 : steps + 1, end],
                "limit": limit[end],
                # Rounded, as below this it is the noise of the arithmetic.
                "final_gap": np.abs(walk[-1] / limit - 1).max().round(9),
            }
        )
        for role, end, name in zip(("near", "far"), ends[1:], names[1:], strict=True)
    ]
    return pd.concat(curves, ignore_index=True)
