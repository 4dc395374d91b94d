"""Powers of the walk matrix P, a block of columns at a time, in O(n + edges) memory.

Vertices are numbered from the highest degree down. As d(u)·Pᵗ[u, s] = d(s)·Pᵗ[s, u], the mutual
confluence max(Pᵗ[u, s], Pᵗ[s, u]) of s < u is then Pᵗ[u, s]: column s holds it below the diagonal.
Each value is thus computed once, by additions in a fixed order, whatever the block or thread.
"""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, TypeVar

import numpy as np

from triadwalk.graph import Graph
from triadwalk.kernels.edge_lists import (
    Adjacency,
    Floats,
    Int32s,
    Int64s,
    arcs_of,
    at,
    by_falling_degree,
)
from triadwalk.kernels.jit import inline, kernel
from triadwalk.kernels.lanes import Rows, empty_rows, lanes_at_least, load, store
from triadwalk.kernels.memory import require_memory
from triadwalk.kernels.threads import SLICE, Meter, run_in_slices, share_out, threads_for

Tally = TypeVar("Tally")

BLOCK = 16
BYTES_A_VERTEX = 2 * 8 * BLOCK
MAX_STEPS = 10**9
# Equal confluences can differ in their last bits. Keeping 40 of the 52 makes them tie.
DROPPED_BITS = 12
HALF_STEP = 1 << (DROPPED_BITS - 1)


class Walk(NamedTuple):
    graph: Adjacency
    vertices: Int32s  # The number that each vertex has in the caller's graph.
    shares: Floats  # 1 / degree, counting the loop.


class Block(NamedTuple):
    first: int  # Lane j is column first + j.
    powers: tuple[Rows, Rows]  # At even and odd t.


def walk_on(graph: Graph) -> Walk:
    numbers = np.arange(graph.n_vertices, dtype=np.int32)
    vertices, _, adjacency = by_falling_degree(graph.adjacency, numbers)
    return Walk(adjacency, vertices, 1 / (graph.degrees[vertices] + 1))


def over_blocks(
    walk: Walk,
    ts: Int64s,
    visit: Callable[..., int],
    new_tally: Callable[[], Tally],
    tally_bytes: float,
) -> list[Tally]:
    """Call the sliced kernel `visit(t, walk, block, ts, tally)` on every block, for ascending ts.

    Return one tally for each thread that took part.
    """
    n, last = len(walk.vertices), int(ts[-1])
    firsts = range(0, n, BLOCK)
    threads = threads_for(len(firsts), len(firsts) * last * (n + len(walk.graph.neighbours)))
    require_memory(threads * (BYTES_A_VERTEX * n + tally_bytes), f"confluence on {n} vertices")

    def visit_blocks(queue: Iterator[int]) -> Tally:
        powers = (empty_rows(n, np.float64, BLOCK), empty_rows(n, np.float64, BLOCK))
        tally = new_tally()
        for first in queue:
            run_in_slices(meter, last, visit, walk, Block(first, powers), ts, tally)
        return tally

    with Meter("walking", len(firsts) * last) as meter:
        return share_out(visit_blocks, firsts, threads)


@inline
def end_of_slice(walk: Walk, t: int, last: int) -> int:
    return min(last, t + 1 + SLICE // (len(walk.vertices) + len(walk.graph.neighbours)))


@inline
def last_up_to(ascending: Int64s, value: int) -> int:
    """Return the place of the last item that is at most `value`, or 0 if there is none."""
    place, span = 0, len(ascending)
    while span > 1:
        place += (span >> 1) * (ascending[at(place + (span >> 1))] <= value)
        span -= span >> 1
    return place


@inline
def step(walk: Walk, block: Block, t: int) -> None:
    """Make the block's columns of Pᵗ from those of Pᵗ⁻¹."""
    old, new = block.powers[~t & 1], block.powers[t & 1]
    if t == 1:
        for u in range(len(old)):
            for lane in range(len(old[u].lanes)):
                old[u].lanes[lane] = u == block.first + lane
    for u in range(len(old)):
        total = load(old, u)
        for arc in arcs_of(walk.graph, u):
            total = total + load(old, walk.graph.neighbours[arc])
        store(new, u, total * walk.shares[u])


@inline
def rounded_bits(confluence: Any) -> int:
    """Round to 40 bits, and return the float's bits: as integers, they sort as the floats do."""
    return (np.float64(confluence).view(np.int64) + HALF_STEP) & -(2 * HALF_STEP)  # type: ignore[return-value]


@inline
def pairs_reaching(block: Block, power: Rows, u: int, bits: int) -> int:
    """Return a mask of the lanes s < u whose confluence with u rounds to `bits` or more."""
    least = np.int64(max(bits - HALF_STEP, 0)).view(np.float64)
    return lanes_at_least(load(power, u), least) & ((1 << min(u - block.first, BLOCK)) - 1)


@kernel
def round_all(values: Floats) -> Int64s:
    bits = np.empty(len(values), np.int64)
    for i in range(len(values)):
        bits[i] = rounded_bits(abs(values[i]))  # −0.0 has the bits of a negative integer.
    return bits
