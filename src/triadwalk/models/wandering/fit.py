"""Fitting the wandering model to a network's size, mean local clustering and transitivity."""

import math
from functools import partial

import numpy as np

from triadwalk.graph import Graph
from triadwalk.kernels.checks import whole_number
from triadwalk.models.model import Fit, Model, NotRunError
from triadwalk.models.wandering.generator import wandering_graph
from triadwalk.models.wandering.search import (
    LONGEST,
    LOW_CLUSTERING,
    MOST_AT_RANDOM,
    Cell,
    Effort,
    Search,
    Shape,
    mixed_by,
    shapes,
)
from triadwalk.support.seeds import derive_seed
from triadwalk.support.text import counted, listing

SIZE_TOLERANCE, CLUSTERING_TOLERANCE = 0.05, 0.1
JUDGING = Effort(30_000, 100)
# Short walks on a sparse input can fit as well as long ones on a denser, yet their graphs differ
# widely. The user's seed must not choose between them, so the search has its own.
SEARCH_SEED = derive_seed(1, "wandering fit", "search")

# Predicted seconds on one thread: for the walks of one graph, and for all graphs of a kind.
MOST_WALKING = 0.75
JUDGING_SECONDS, ENSEMBLE_SECONDS = 0.15, 2


def fit(graph: Graph, seed: int, unlimited: bool = False, max_replicates: int | None = None) -> Fit:
    """`unlimited` tries walks of any cost, and `max_replicates` caps the graphs behind a mean."""
    most = math.inf if max_replicates is None else whole_number("max_replicates", max_replicates, 1)
    target, most_walking = Shape.of(graph), math.inf if unlimited else MOST_WALKING
    search = Search(target, SEARCH_SEED, most, most_walking)
    search.survey()
    if np.isinf(search.distances).all():
        raise NotRunError("On a network this large, even the shortest walks exceed the work limit.")
    search.refine()
    cell = search.best()
    parameters, seconds = search.parameters(cell), search.seconds(cell)

    # The search favours lucky seeds, so its choice is judged on fresh ones.
    count = min(search.graphs(search.size, JUDGING), math.ceil(JUDGING_SECONDS / seconds))
    seeds = [derive_seed(seed, "wandering fit", "judgement", index) for index in range(count)]
    fresh = np.concatenate([shapes(parameters, [parameters.t], own_seed) for own_seed in seeds])
    misses = _misses(Shape(*fresh.mean(axis=0)), target)
    notes = [f"Its graphs average {listing(misses)}."] if misses else []
    limits = _limit_notes(search, cell)
    return Fit(
        partial(wandering_graph, *parameters),
        parameters._asdict(),
        reached=not misses,
        ranges=search.ranges(cell, Shape(*fresh.T)),
        note=" ".join(notes + limits),
        limited=bool(limits),
        most_replicates=math.ceil(ENSEMBLE_SECONDS / seconds),
    )


def _misses(found: Shape, target: Shape) -> list[str]:
    misses = []
    for name, ours, wanted in (
        ("vertices", found.vertices, target.vertices),
        ("edges", found.edges, target.edges),
    ):
        if abs(ours - wanted) > SIZE_TOLERANCE * wanted:
            misses.append(f"{ours:,.0f} {name} (the network has {wanted:,})")
    for name, ours, wanted in (
        ("mean local clustering", found.clustering, target.clustering),
        ("transitivity", found.transitivity, target.transitivity),
    ):
        if abs(ours - wanted) > CLUSTERING_TOLERANCE * max(wanted, LOW_CLUSTERING):
            misses.append(f"a {name} of {ours:.3f} (the network has {wanted:.3f})")
    if found.at_random > MOST_AT_RANDOM:
        misses.append(f"{found.at_random:.0%} of their edges drawn at random")
    return misses


def _limit_notes(search: Search, cell: Cell) -> list[str]:
    """Say which lengths were tried, if the limit on work ruled out any that could matter."""
    longest = (search.walking <= search.most_walking).sum(axis=1)
    if np.all(longest >= np.minimum(mixed_by(search.size.vertices, search.degrees), LONGEST)):
        return []
    return [
        f"To limit the work, it tried only walks of up to {counted(longest[cell[0]], 'step')} on "
        f"an input like the chosen one, and of up to {longest[-1]} on the densest."
    ]


MODEL = Model(
    key="wandering",
    label="Wandering",
    fitted_to=("vertices", "edges", "clustering", "transitivity", "degree_spread"),
    fit=fit,
    method="the wandering model (Gaume and Mathieu 2008), with its input edges and walk length "
    "fitted to the mean local clustering and the transitivity, and the degree spread deciding "
    "between near ties",
    reference="Gaume and Mathieu (2008). From random graph to small world by wandering. "
    "arXiv:0804.0149.",
)
