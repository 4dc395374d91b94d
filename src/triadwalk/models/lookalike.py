"""Graphs that keep a network's degrees, communities, short cycles and assortativity.

Random swaps first make a copy of the network forget everything but its degrees and the number of
edges between each two blocks, a block being the vertices of one community, class of degrees and, in
a bipartite network, side. Steered swaps then bring back its triangles, its assortativity and its
4-cycles, in new places.
"""

from functools import partial
from typing import NamedTuple

import numpy as np

from triadwalk.graph import Graph
from triadwalk.kernels.edge_lists import Floats, Int32s
from triadwalk.kernels.random import random_stream
from triadwalk.measures.clustering import clustering_from, triangles_at
from triadwalk.measures.communities import louvain
from triadwalk.measures.components import sides
from triadwalk.measures.degrees import degree_counts
from triadwalk.models.model import Fit, Model
from triadwalk.models.swaps.steering import (
    CLASSES,
    CLUSTERING,
    DEGREE_PRODUCTS,
    SQUARES,
    TRIANGLES,
    Search,
    count_squares,
    steer,
)
from triadwalk.models.swaps.wiring import Wiring, copy_of, graph_of, shuffle, wiring_of
from triadwalk.support.seeds import derive_seed

# Smaller communities would leave too few places for an edge to go, and so copy more of them.
RESOLUTION = 0.6
TRIES_PER_EDGE = 4
# For each edge, the most work before 4-cycles are followed, and the most in all.
TRIANGLE_WORK, ALL_WORK = 2000, 2500
ENSEMBLE_WORK = 5e9  # For all the graphs of a comparison: about seven seconds on one thread.
# A search stops when its gaps, each in units of its tolerance, have this length.
ENOUGH = 0.3
# Relative, but absolute for assortativity. A coefficient counts as at least LEAST_CLUSTERING.
CLUSTERING_TOLERANCE, CLASS_TOLERANCE, SQUARE_TOLERANCE = 0.05, 0.1, 0.1
ASSORTATIVITY_TOLERANCE = 0.03
LEAST_CLUSTERING = 0.01


class Plan(NamedTuple):
    network: Graph
    wiring: Wiring
    communities: int  # Not counting vertices without edges.
    classes: Int32s  # Degrees 1, 2 to 3, 4 to 7 and so on.
    targets: Floats
    tolerances: Floats


def fit(graph: Graph, seed: int) -> Fit:
    """Set the targets, and make one graph to see how well they are met and how much is copied."""
    plan = _plan(graph, seed)
    pilot = _search(plan, derive_seed(seed, "look-alike pilot"))
    copied = copied_share(graph, graph_of(pilot.wiring, graph))
    return Fit(
        partial(_generate, plan),
        {"communities": plan.communities, "copied_share": round(copied, 3)},
        reached=bool(np.all((abs(pilot.gaps) <= plan.tolerances)[:SQUARES])),
        note=f"Its graphs copy about {copied:.0%} of the network's edges and keep every vertex's "
        "degree, so this is no way to anonymise a network.",
        most_replicates=int(ENSEMBLE_WORK / max(pilot.work[0], 1)),
    )


def copied_share(network: Graph, graph: Graph) -> float:
    """Return the share of the network's edges that a graph on the same vertices has too."""
    either = Graph.from_edges(network.n_vertices, np.concatenate((network.edges, graph.edges)))
    return (network.n_edges + graph.n_edges - either.n_edges) / network.n_edges


def _plan(graph: Graph, seed: int) -> Plan:
    side = sides(graph)
    # Only half the pairs of a bipartite community can be edges, so it must be twice as large.
    community = louvain(graph, seed, RESOLUTION if side is None else RESOLUTION / 2)
    classes = np.frexp(graph.degrees)[1]
    blocks = community.astype(np.int64) * (classes.max() + 1) + classes
    wiring = wiring_of(graph, blocks if side is None else 2 * blocks + side)
    targets = _statistics(graph, classes)
    targets[SQUARES] = count_squares(wiring)
    communities = int(np.count_nonzero(np.bincount(community, graph.degrees)))
    return Plan(graph, wiring, communities, classes, targets, _tolerances(graph, classes, targets))


def _generate(plan: Plan, seed: int) -> Graph:
    return graph_of(_search(plan, seed).wiring, plan.network)


def _search(plan: Plan, seed: int) -> Search:
    network, wiring, stream = plan.network, copy_of(plan.wiring), random_stream(seed, "look-alike")
    n, edges, degrees = network.n_vertices, network.n_edges, network.degrees[wiring.vertices]
    shuffle(wiring, TRIES_PER_EDGE * edges, stream)
    search = Search(
        wiring=wiring,
        gaps=_statistics(graph_of(wiring, network), plan.classes) - plan.targets,
        weights=1 / (plan.tolerances * plan.tolerances),
        class_gaps=CLASSES + plan.classes[wiring.vertices],
        corner_values=2 / n / np.maximum(degrees * (degrees - 1), 1),
        likely_squares=4 * plan.targets[SQUARES] / edges + 1,
        stream=stream,
        work=np.zeros(1, np.int64),
        common=np.empty(n, np.int32),
        marks=np.zeros(n, np.uint8),
        last_triangles=np.zeros(2 * edges, np.int32),
    )
    square_weight = search.weights[SQUARES]
    search.gaps[SQUARES] = search.weights[SQUARES] = 0
    steer(search, TRIANGLE_WORK * edges, ENOUGH**2)
    search.gaps[SQUARES] = count_squares(wiring) - plan.targets[SQUARES]
    search.weights[SQUARES] = square_weight
    steer(search, ALL_WORK * edges, ENOUGH**2)
    return search


def _statistics(graph: Graph, classes: Int32s) -> Floats:
    """Return the statistics in the order of a search's gaps, with the 4-cycles left at 0."""
    corners, (u, v) = triangles_at(graph), graph.edges.T
    triads = clustering_from(corners, graph.degrees)
    values = np.concatenate((np.zeros(CLASSES), np.bincount(classes, corners)), dtype=np.float64)
    values[CLUSTERING], values[TRIANGLES] = triads.mean_local, triads.triangles
    values[DEGREE_PRODUCTS] = graph.degrees[u] @ graph.degrees[v]
    return values


def _tolerances(graph: Graph, classes: Int32s, targets: Floats) -> Floats:
    """Return the size of a gap that matters, for each statistic in its own units."""
    class_sizes = np.maximum(np.bincount(classes), 1)
    class_pairs = np.maximum(np.bincount(classes, graph.degrees * (graph.degrees - 1) // 2), 1)
    pairs = class_pairs.sum()
    clustering = max(targets[CLUSTERING], LEAST_CLUSTERING)
    transitivity = max(3 * targets[TRIANGLES] / pairs, LEAST_CLUSTERING)
    # A class matters as much as its part in the two coefficients.
    importance = class_sizes / graph.n_vertices / clustering**2
    importance += class_pairs / pairs / transitivity**2
    # Assortativity is 2 · (the sum of degree products − a constant) / variance.
    degrees, counts = (column.astype(object) for column in degree_counts(graph))
    variance = counts @ degrees**3 - (counts @ degrees**2) ** 2 / (2 * graph.n_edges)

    tolerances = np.empty_like(targets)
    tolerances[CLUSTERING] = CLUSTERING_TOLERANCE * clustering
    tolerances[TRIANGLES] = CLUSTERING_TOLERANCE * transitivity * pairs / 3
    tolerances[DEGREE_PRODUCTS] = ASSORTATIVITY_TOLERANCE * max(variance, 1) / 2
    tolerances[SQUARES] = SQUARE_TOLERANCE * max(targets[SQUARES], 1)
    tolerances[CLASSES:] = CLASS_TOLERANCE * class_pairs / np.sqrt(importance / 2)
    return tolerances


MODEL = Model(
    key="lookalike",
    label="Look-alike",
    fitted_to=(
        "vertices",
        "edges",
        "degree_spread",
        "degree_ks",
        "clustering",
        "transitivity",
        "clustering_gap",
        "assortativity",
    ),
    copies_degrees=True,
    fit=fit,
    method="a look-alike, which swaps edges so as to keep the degrees and the edges between "
    "Louvain communities (Blondel et al. 2008), and steers the swaps towards the network's "
    "clustering by degree, assortativity and number of 4-cycles",
    reference="Blondel, Guillaume, Lambiotte and Lefebvre (2008). Fast unfolding of communities in "
    "large networks. J. Stat. Mech., P10008.",
)
