"""Mean distance, diameter and the histogram of distances, in the largest component."""

import math
import operator
import statistics
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import reduce

import numpy as np

from triadwalk.graph import Graph, GraphLike, as_graph
from triadwalk.kernels.checks import whole_number
from triadwalk.kernels.edge_lists import Adjacency, Int32s, Int64s, by_falling_degree
from triadwalk.kernels.memory import require_memory
from triadwalk.kernels.random import random_stream, random_subset
from triadwalk.kernels.threads import Meter, run_in_slices, share_out, threads_for
from triadwalk.measures.breadth_first import (
    BYTES_A_VERTEX,
    breadth_first_order,
    new_search,
    search_each_from,
    search_from,
)
from triadwalk.measures.components import largest_component

EXACT_UP_TO = 100_000
DEFAULT_SOURCES = 256
# Words of 64 sources in a ball. A cache line is fastest; a sample saves memory with one word.
WIDE, NARROW = 8, 1
# A graph is thin if it has fewer edges than this at each distance from a hub, on average.
THIN = 4


@dataclass(frozen=True, eq=False)
class Distances:
    """Distances between distinct vertices of the largest component.

    `histogram[d]` counts the pairs at distance d: unordered pairs if `exact`, and otherwise
    (source, target) pairs. A sample's `diameter` is only a lower bound, and its `standard_error`
    is that of the mean (NaN from one source). Without any pair, the mean and diameter are 0.
    """

    mean: float
    diameter: int
    histogram: Int64s = field(repr=False)
    exact: bool
    standard_error: float
    sources: int


def distances(graph: GraphLike, sources: int | None = None, seed: int | None = 0) -> Distances:
    """Measure the distances in the largest component.

    Parameters
    ----------
    sources : how many vertices to search from, drawn with `seed`. As many as the component has, or
        more, is exact. The default is exact up to 100,000 vertices, and 256 sources above.

    >>> distances(Graph.from_edges(3, [(0, 1), (1, 2)])).histogram.tolist()
    [0, 2, 1]
    """
    component = largest_component(as_graph(graph))
    n = component.n_vertices
    if sources is None:
        sources = n if n <= EXACT_UP_TO else DEFAULT_SOURCES
    else:
        sources = min(whole_number("sources", sources, 1), n)
    if n < 2:
        return Distances(0.0, 0, np.zeros(1, np.int64), True, 0.0, n)
    if sources == n:
        histogram, error = _count_all_pairs(component), 0.0
    else:
        sample = np.flatnonzero(random_subset(random_stream(seed, "sources"), n, sources))
        sums = np.zeros(sources + 64, np.int64)
        histogram = _search(component.adjacency, sample.astype(np.int32), NARROW, sums)
        error = _standard_error(sums[:sources].tolist(), n)
    counts = histogram.tolist()
    mean = sum(map(operator.mul, counts, range(len(counts)))) / sum(counts)
    return Distances(mean, len(counts) - 1, histogram, sources == n, error, sources)


def _count_all_pairs(graph: Graph) -> Int64s:
    # Sources go in breadth-first order, so those of a batch are close and share their frontiers.
    queue = np.empty(graph.n_vertices + 1, np.int32)
    depth, nearby = breadth_first_order(graph.adjacency, graph.degrees.argmax(), queue), queue[:-1]
    # With vertices of equal degree together, the processor foresees the length of each loop.
    _, numbers, adjacency = by_falling_degree(graph.adjacency, nearby)
    if graph.n_edges < THIN * depth:
        return _search_thin(adjacency) // 2
    return _search(adjacency, numbers[nearby], WIDE, np.empty(0, np.int64)) // 2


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


def _standard_error(sums: list[int], n: int) -> float:
    """Return the error of a mean over sources drawn from n without replacement."""
    if len(sums) < 2:
        return math.nan
    return math.sqrt(statistics.variance(sums) / len(sums) * (1 - len(sums) / n)) / (n - 1)
