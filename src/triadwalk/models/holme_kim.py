"""Preferential attachment with triad formation (Holme and Kim, Phys. Rev. E 65, 026107).

NetworkX has this model for whole m only, and is too slow for the thousands of graphs in a fit.
"""

from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from triadwalk.errors import TriadwalkError
from triadwalk.graph import Graph, trusted_graph
from triadwalk.kernels.checks import MAX_VERTICES, real_number, whole_number
from triadwalk.kernels.edge_lists import Int32s, Int64s, at
from triadwalk.kernels.jit import inline, kernel
from triadwalk.kernels.random import Stream, random_below, random_stream, random_unit
from triadwalk.kernels.threads import SLICE, Meter, run_in_slices
from triadwalk.models.fitting import (
    GRAPHS_FOR_A_RANGE,
    Sampler,
    Target,
    Trial,
    attachment_for,
    attachment_range,
    find_zero,
    suitable_range,
    too_sparse_note,
)
from triadwalk.models.growth.grow import check_room
from triadwalk.models.growth.neighbour_lists import (
    NeighbourLists,
    append,
    degree,
    neighbour,
    neighbour_lists,
)
from triadwalk.models.model import Fit, Model
from triadwalk.support.seeds import derive_seed

NOBODY = -1


class State(NamedTuple):
    edges: Int32s
    n_edges: Int64s  # One number.
    lists: NeighbourLists
    joined_by: NDArray[np.int32]  # The last new vertex to have chosen each vertex.
    stream: Stream


def holme_kim_graph(n: int, m: float, p: float, seed: int | None = None) -> Graph:
    """Grow a graph from one edge, with m edges a new vertex. m may be fractional.

    A new vertex's first edge goes to a vertex drawn by degree. With probability p, each further
    edge goes to a neighbour of the vertex last drawn; otherwise it is drawn by degree too.

    >>> holme_kim_graph(100, 2, 0.5, seed=1).n_edges
    197
    """
    n = whole_number("n", n, 2, MAX_VERTICES)
    m, p = min(real_number("m", m, 1), float(n)), real_number("p", p)
    if p > 1:
        raise TriadwalkError(f"p must be at most 1, not {p!r}")
    most_edges = check_room(n, m, 1.0)  # As for η > 0, whose neighbour lists these are.
    state = State(
        edges=np.empty((most_edges, 2), np.int32),
        n_edges=np.array([0]),
        lists=neighbour_lists(n, most_edges),
        joined_by=np.zeros(n, np.int32),
        stream=random_stream(seed, "holme-kim"),
    )
    with Meter("growing", n) as meter:
        run_in_slices(meter, n, _grow_from, state, m, p)
    return trusted_graph(n, state.edges[: state.n_edges[0]])


@kernel
def _grow_from(first: int, state: State, m: float, p: float) -> int:
    edges, work = state.edges, 0
    for v in range(max(first, 1), len(state.joined_by)):
        start = state.n_edges[0]
        links = min(v, int(m) + (random_unit(state.stream) < m - int(m)))
        anchor = NOBODY
        for chosen in range(links):
            target = NOBODY
            if anchor != NOBODY and random_unit(state.stream) < p:
                target = _free_neighbour(state, anchor, v, chosen)
            if target == NOBODY:
                target = anchor = _free_by_degree(state, v) if v > 1 else 0
            state.joined_by[at(target)] = v
            edges[start + chosen, 0], edges[start + chosen, 1] = target, v
        for i in range(start, start + links):
            append(state.lists, np.int64(edges[i, 0]), v)
            append(state.lists, v, np.int64(edges[i, 0]))
        state.n_edges[0] += links
        work += links
        if work > SLICE:
            return v + 1
    return len(state.joined_by)


@inline
def _free_by_degree(state: State, v: int) -> int:
    while True:
        end = random_below(state.stream, 2 * state.n_edges[0])
        target = state.edges[at(end >> 1), at(end & 1)]
        if state.joined_by[at(target)] != v:
            return target


@inline
def _free_neighbour(state: State, anchor: int, v: int, chosen: int) -> int:
    """Draw a neighbour of `anchor` that v has not chosen yet, if there is one."""
    count = degree(state.lists, anchor)
    any_free = count >= chosen  # The anchor is one of the chosen, and not its own neighbour.
    for i in range(0 if any_free else count):
        any_free |= state.joined_by[at(neighbour(state.lists, anchor, i))] != v
    while any_free:
        target = neighbour(state.lists, anchor, random_below(state.stream, count))
        if state.joined_by[at(target)] != v:
            return target
    return NOBODY


def fit(graph: Graph, seed: int, max_replicates: int | None = None) -> Fit:
    """The edges settle m, and the clustering then settles p. The tolerances are the η model's."""
    target = Target.of(graph)
    n, m = target.n, attachment_for(target.n, target.edges)

    def sampler(stage: str, most: int | None) -> Sampler:
        return Sampler(target, derive_seed(seed, "holme-kim fit", stage), most)

    def attempt(sampler: Sampler, p: float, precision: float) -> Trial:
        p = round(min(p, 1.0), 3)
        found = sampler.sample(partial(holme_kim_graph, n, m, p), precision).clustering
        return Trial(p, found.miss, found.noise)

    searching = partial(attempt, sampler("search", max_replicates))
    p = round(min(find_zero(searching, (0.0, 0.25, 0.5, 0.75, 1.0)), 1.0), 3)
    generate = partial(holme_kim_graph, n, m, p)
    fresh = sampler("judgement", max_replicates).judge(generate)
    ranging = partial(attempt, sampler("range", GRAPHS_FOR_A_RANGE))
    ranges = {
        "m": attachment_range(n, m),
        "p": suitable_range(ranging, p, fresh.clustering.spread(fresh.replicates), step=0.1),
    }
    return Fit(generate, {"m": m, "p": p}, fresh.reached, ranges, too_sparse_note(n, target.edges))


MODEL = Model(
    key="holme_kim",
    label="Holme–Kim",
    fitted_to=("vertices", "edges", "clustering"),
    fit=fit,
    method="preferential attachment with triad formation (Holme and Kim 2002), with m and the "
    "triad probability p fitted to the edges and the mean local clustering",
    reference="Holme and Kim (2002). Growing scale-free networks with tunable clustering. "
    "Phys. Rev. E 65, 026107.",
)
