"""Mean distance, diameter and the histogram of distances, in the largest component."""

import math
import statistics
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import reduce
from typing import NamedTuple

import numpy as np

from triadwalk.graph import Graph, GraphLike
from triadwalk.kernels.checks import whole_number
from triadwalk.kernels.edge_lists import Adjacency, Int32s, Int64s, by_falling_degree
from triadwalk.kernels.memory import require_memory
from triadwalk.kernels.random import random_stream, random_subset
from triadwalk.kernels.threads import (
    Meter,
    announce,
    run_in_slices,
    share_out,
    thread_count,
    threads_for,
)
from triadwalk.measures.breadth_first import (
    BYTES_A_VERTEX,
    new_search,
    search_each_from,
    search_from,
    search_one,
    total_deviation,
)
from triadwalk.measures.components import largest_component

# Work is counted in steps along an arc, each of a nanosecond or a few.
EXACT_WORK = 3e9
SECONDS_A_STEP = 2e-9
DEFAULT_SOURCES = 256
# Words of 64 sources in a ball. A cache line is fastest; a sample saves memory with one word.
WIDE, NARROW = 8, 1
# A graph is thin if it has fewer edges than this at each distance from a hub, on average.
THIN = 4
# Bounding the diameter may take half a sample's work, or else this many searches.
FEWEST_SEARCHES = 16


@dataclass(frozen=True, eq=False)
class Distances:
    """Distances between distinct vertices of the largest component.

    `histogram[d]` counts the pairs at distance d: unordered pairs if `exact`, and otherwise
    (source, target) pairs. A sample's `standard_error` is that of the mean (NaN from one source).
    Unless `diameter_exact`, the diameter is a lower bound. Without any pair, both are 0.
    """

    mean: float
    diameter: int
    histogram: Int64s = field(repr=False)
    exact: bool
    standard_error: float
    sources: int
    diameter_exact: bool


def distances(
    graph: GraphLike, sources: int | None = None, seed: int | None = 0, bound_diameter: bool = True
) -> Distances:
    """Measure the distances in the largest component.

    Parameters
    ----------
    sources : how many vertices to search from, drawn with `seed`. As many as the component has, or
        more, is exact. The default is exact if that takes a few seconds, and otherwise 256.
    bound_diameter : whether to follow a sample with some searches that often prove the diameter.

    >>> distances(Graph.from_edges(3, [(0, 1), (1, 2)])).histogram.tolist()
    [0, 2, 1]
    """
    component = largest_component(graph)
    n = component.n_vertices
    sources = sources if sources is None else whole_number("sources", sources, 1)
    if n < 2:
        return Distances(0.0, 0, np.zeros(1, np.int64), True, 0.0, n, True)
    plan = _plan(component, sources)
    announce("measuring distances", plan.work * SECONDS_A_STEP / thread_count())
    if plan.sources == n:
        histogram = _count_all_pairs(component, plan)
        return Distances(_mean(histogram), len(histogram) - 1, histogram, True, 0.0, n, True)
    chosen = random_subset(random_stream(seed, "sources"), n, plan.sources)
    histogram, sums = _count_from(component.adjacency, np.flatnonzero(chosen), plan.spread)
    diameter, proved = len(histogram) - 1, False
    if bound_diameter:
        diameter, proved = _bound_diameter(component.adjacency, plan, diameter)
    error = _standard_error(sums, n)
    return Distances(_mean(histogram), diameter, histogram, False, error, plan.sources, proved)


def predicted_work(graph: GraphLike, sources: int | None = None) -> int:
    """Predict the steps that `distances` takes, from one search and alike on every machine."""
    component = largest_component(graph)
    return _plan(component, sources).work if component.n_edges else 0


class _Plan(NamedTuple):
    """What a search from the vertex of highest degree shows, and the work that follows from it."""

    order: Int32s
    depths: Int32s
    spread: float  # About how many different distances a vertex has from a batch of sources.
    sources: int
    work: int


def _plan(graph: Graph, sources: int | None) -> _Plan:
    n = graph.n_vertices
    order, depths = search_one(graph.adjacency, int(graph.degrees.argmax()))
    # Four mean deviations span most depths. Unlike the greatest depth, they ignore a thin tail.
    spread = 4 + 4 * total_deviation(order, depths) / n

    def work(count: int) -> int:
        """A batch crosses each arc once for each distance at which its sources arrive there."""
        batch = 64 * (WIDE if count == n else NARROW)
        crossings = math.ceil(count / batch) * min(spread, batch, count)
        return int(crossings * (n + 2 * graph.n_edges))

    if sources is None:
        sources = n if work(n) <= EXACT_WORK else DEFAULT_SOURCES
    sources = min(sources, n)
    return _Plan(order, depths, spread, sources, work(sources))


def _count_all_pairs(graph: Graph, plan: _Plan) -> Int64s:
    # With vertices of equal degree together, the processor foresees the length of each loop.
    _, numbers, adjacency = by_falling_degree(graph.adjacency, plan.order)
    if graph.n_edges < THIN * int(plan.depths[plan.order[-1]]):
        return _search_thin(adjacency) // 2
    # Sources go in breadth-first order, so those of a batch are close and share their frontiers.
    return _search(adjacency, numbers[plan.order], WIDE, np.empty(0, np.int64)) // 2


def _count_from(graph: Adjacency, sources: Int64s, spread: float) -> tuple[Int64s, list[int]]:
    """Return the (source, target) pairs at each distance, and each source's sum of distances."""
    if spread < 64:
        sums = np.zeros(len(sources) + 64, np.int64)
        return _search(graph, sources.astype(np.int32), NARROW, sums), sums[:-64].tolist()

    # Scattered sources then hardly ever reach a vertex together, so plain searches are faster.
    def search_each(queue: Iterator[int]) -> Int64s:
        pairs_at = np.zeros(len(graph.offsets), np.int64)
        for i in queue:
            counts = np.bincount(search_one(graph, int(sources[i]))[1])
            pairs_at[1 : len(counts)] += counts[1:]
            sums[i] = counts @ np.arange(len(counts))
            meter.advance()
        return pairs_at

    sums = np.zeros(len(sources), np.int64)
    threads = threads_for(len(sources), len(sources) * len(graph.neighbours))
    with Meter("distances", len(sources)) as meter:
        return _merged(share_out(search_each, range(len(sources)), threads)), sums.tolist()


def _bound_diameter(graph: Adjacency, plan: _Plan, longest: int) -> tuple[int, bool]:
    """Return the longest distance found, and whether it is the diameter.

    As in Takes and Kosters (2011), searches alternate between a peripheral vertex and a central
    one. Each gives bounds that rule vertices out as ends of a longer shortest path.
    """
    depths = plan.depths
    n = len(depths)
    candidates, at_most = np.arange(n), np.full(n, 2 * n)  # How far each is from any other.
    at_least = np.zeros(n, np.int32)  # Each vertex's eccentricity.
    searches = max(FEWEST_SEARCHES, plan.work // (n + len(graph.neighbours)) // 2)
    for search in range(searches + 1):
        longest = max(longest, int(depths.max()))
        np.maximum(at_least, depths, out=at_least)
        at_least[depths.argmin()] = n  # No vertex is searched twice.
        theirs = depths[candidates]
        at_most = np.minimum(at_most, theirs + np.int64(theirs.max()))
        still_open = at_most > longest
        candidates, at_most = candidates[still_open], at_most[still_open]
        if len(candidates) < 2:
            return longest, True
        if search < searches:
            root = at_least.argmin() if search % 2 else candidates[at_most.argmax()]
            depths = search_one(graph, int(root))[1]
    if len(candidates) > plan.sources:
        return longest, False
    return max(longest, len(_count_from(graph, candidates, plan.spread)[0]) - 1), True


def _search_thin(graph: Adjacency) -> Int64s:
    n = len(graph.offsets) - 1
    firsts = range(0, n, 512)
    threads = threads_for(len(firsts), n * n)
    require_memory(threads * n * BYTES_A_VERTEX, f"measuring distances among {n} vertices")

    def search_batches(queue: Iterator[int]) -> Int64s:
        pairs_at = np.zeros(n + 1, np.int64)
        for first in queue:
            count = min(firsts.step, n - first)
            run_in_slices(meter, count, search_each_from, graph, first, count, pairs_at)
        return pairs_at

    with Meter("distances", n) as meter:
        return _merged(share_out(search_batches, firsts, threads))


def _search(graph: Adjacency, sources: Int32s, words: int, sums: Int64s) -> Int64s:
    """Count the (source, target) pairs at each distance. Fill `sums`, unless it is empty."""
    n = len(graph.offsets) - 1
    firsts = range(0, len(sources), 64 * words)
    threads = threads_for(len(firsts), 5 * len(firsts) * len(graph.neighbours))
    require_memory(threads * n * (16 * words + 17), f"measuring distances among {n} vertices")

    def search_batches(queue: Iterator[int]) -> Int64s:
        search = new_search(n, words)
        for first in queue:
            batch = sources[first : first + 64 * words]
            pairs = len(batch) * (n - 1)
            run_in_slices(meter, pairs, search_from, graph, batch, search, sums[first:])
        return search.pairs_at

    with Meter("distances", len(sources) * (n - 1)) as meter:
        return _merged(share_out(search_batches, firsts, threads))


def _merged(counts: list[Int64s]) -> Int64s:
    """Add the threads' counts, and cut them off after the longest distance."""
    pairs_at = reduce(np.add, counts)
    return pairs_at[: np.count_nonzero(pairs_at) + 1].copy()


def _mean(histogram: Int64s) -> float:
    counts = histogram.tolist()
    return math.sumprod(counts, range(len(counts))) / sum(counts)


def _standard_error(sums: list[int], n: int) -> float:
    """Return the error of a mean over sources drawn from n without replacement."""
    if len(sums) < 2:
        return math.nan
    return math.sqrt(statistics.variance(sums) / len(sums) * (1 - len(sums) / n)) / (n - 1)
