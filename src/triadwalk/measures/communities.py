"""Communities by the Louvain method (Blondel, Guillaume, Lambiotte and Lefebvre 2008)."""

from typing import NamedTuple

import numpy as np

from triadwalk.graph import GraphLike, as_graph
from triadwalk.kernels.edge_lists import Adjacency, Int32s, Int64s, arcs_of, at
from triadwalk.kernels.jit import inline, kernel
from triadwalk.kernels.random import random_order, random_stream
from triadwalk.kernels.threads import SLICE, Meter


class Level(NamedTuple):
    """A graph whose vertices are the communities found so far. It lists no loops."""

    lists: Adjacency
    weights: Int32s  # How many of the network's edges each arc stands for.
    volumes: Int64s  # The sum of the network's degrees within each vertex.


class Tally(NamedTuple):
    """The weight of some arcs by the community that they enter, and a list of those entered."""

    weights: Int64s
    entered: Int32s


class Moves(NamedTuple):
    community: Int32s
    volumes: Int64s
    queue: Int32s  # A ring of the vertices that may want to move.
    queued: np.ndarray
    ends: Int64s  # How many have left the ring, and how many have joined it.


def louvain(graph: GraphLike, seed: int | None = None, resolution: float = 1) -> Int32s:
    """Return each vertex's community, numbered from 0. A higher resolution makes them smaller.

    >>> louvain([(0, 1), (1, 2), (0, 2), (2, 3), (3, 4), (4, 5), (3, 5)], seed=1).tolist()
    [0, 0, 0, 1, 1, 1]
    """
    graph, stream = as_graph(graph), random_stream(seed, "louvain")
    # Copies, so that every level has the same types and the kernels compile once.
    lists = Adjacency(graph.adjacency.offsets.copy(), graph.adjacency.neighbours.copy())
    level = Level(lists, np.ones(2 * graph.n_edges, np.int32), graph.degrees.copy())
    found = np.arange(graph.n_vertices, dtype=np.int32)
    tally = Tally(np.zeros(graph.n_vertices, np.int64), np.empty(graph.n_vertices + 1, np.int32))
    price = resolution / max(2 * graph.n_edges, 1)
    with Meter(None, 0) as meter:
        while True:
            n = len(level.volumes)
            moves = Moves(
                community=np.arange(n, dtype=np.int32),
                volumes=level.volumes.copy(),
                queue=random_order(stream, n),
                queued=np.ones(n, np.bool_),
                ends=np.array([0, n]),
            )
            while _move_vertices(level, moves, tally, price):
                meter.advance(0)
            count = _renumber(moves.community)
            if count == n:
                return found
            found = moves.community[found]
            lists = Adjacency(np.zeros(count + 1, np.int64), np.empty_like(level.lists.neighbours))
            merged = Level(lists, np.empty_like(level.weights), np.zeros(count, np.int64))
            _merge(level, moves.community, tally, merged)
            level = merged


@inline
def _add_arcs(level: Level, v: int, community: Int32s, tally: Tally, count: int) -> int:
    """Add v's arcs to a tally that has entered `count` communities, and return the new count."""
    for arc in arcs_of(level.lists, v):
        other = community[at(level.lists.neighbours[arc])]
        tally.entered[at(count)] = other
        count += tally.weights[at(other)] == 0
        tally.weights[at(other)] += level.weights[arc]
    return count


@kernel
def _move_vertices(level: Level, moves: Moves, tally: Tally, price: float) -> bool:
    """Move each waiting vertex to where it adds most modularity. Return whether any still wait.

    A move queues only the neighbours that it leaves outside (Traag, Waltman and van Eck 2019).
    """
    community, volumes, queue, queued, ends = moves
    work = 0
    while ends[0] < ends[1] and work < SLICE:
        v = queue[ends[0] % len(queue)]
        ends[0] += 1
        queued[v] = False
        own = best = community[v]
        count = _add_arcs(level, v, community, tally, 0)
        volumes[own] -= level.volumes[v]
        cost = price * level.volumes[v]
        most = tally.weights[own] - cost * volumes[own] + 1e-7  # Rounding must not cause a move.
        for other in tally.entered[:count]:
            gain = tally.weights[at(other)] - cost * volumes[at(other)]
            if gain > most:
                best, most = other, gain
            tally.weights[at(other)] = 0
        community[v] = best
        volumes[best] += level.volumes[v]
        work += len(arcs_of(level.lists, v)) + 1
        if best != own:
            for arc in arcs_of(level.lists, v):
                u = level.lists.neighbours[arc]
                if not queued[at(u)] and community[at(u)] != best:
                    queue[ends[1] % len(queue)], queued[at(u)] = u, True
                    ends[1] += 1
    return bool(ends[0] < ends[1])


@kernel
def _renumber(community: Int32s) -> int:
    """Number the communities from 0 in order of their first vertices, and return how many."""
    numbers, count = np.full(len(community), -1, np.int32), 0
    for v in range(len(community)):
        if numbers[community[v]] < 0:
            numbers[community[v]], count = count, count + 1
        community[v] = numbers[community[v]]
    return count


@kernel
def _merge(level: Level, community: Int32s, tally: Tally, merged: Level) -> None:
    """Fill `merged` with a vertex for each community."""
    first, following = np.full(len(merged.volumes), -1), np.empty(len(community), np.int64)
    for v in range(len(community)):
        following[v], first[community[v]] = first[community[v]], v
    arc = 0
    for own in range(len(merged.volumes)):
        v, count = first[own], 0
        while v >= 0:
            merged.volumes[own] += level.volumes[v]
            count = _add_arcs(level, v, community, tally, count)
            v = following[v]
        for other in tally.entered[:count]:
            if other != own:
                merged.lists.neighbours[arc], merged.weights[arc] = other, tally.weights[other]
                arc += 1
            tally.weights[other] = 0
        merged.lists.offsets[own + 1] = arc
