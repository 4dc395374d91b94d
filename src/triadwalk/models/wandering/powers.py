"""Columns of Pᵗ, where P is the random walk with a loop at each vertex, in O(n + edges) memory.

Vertices are numbered from the highest degree down. As d(u)·Pᵗ[u, s] = d(s)·Pᵗ[s, u], the mutual
confluence max(Pᵗ[u, s], Pᵗ[s, u]) of s < u is then Pᵗ[u, s]: column s holds it below the diagonal.

There are two forms. The sparse one follows one source s over the vertices that it has reached. The
dense one follows 16 sources at once, in vector lanes. Both add up a vertex's own value first and
then its neighbours' in ascending order, so they agree to the last bit.
"""

import math
import threading
from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from triadwalk.graph import Graph
from triadwalk.kernels.edge_lists import (
    Adjacency,
    Floats,
    Int32s,
    Int64s,
    arcs_of,
    at,
    by_falling_degree,
    degree_of,
)
from triadwalk.kernels.jit import inline, kernel
from triadwalk.kernels.lanes import Rows, empty_rows, lanes_at_least, load, store
from triadwalk.kernels.machine import RUN, append_runs, lowest_bit, opaque, prefetch, run_at_least
from triadwalk.kernels.memory import require_memory
from triadwalk.kernels.threads import SLICE, Meter, announce, share_out, threads_for

MAX_STEPS = 10**9
LANES = 16
BATCH = 1 << 14  # Pairs are handed on while they are still in the processor's cache.
TASKS_A_THREAD = 16
FITS_CACHE = 200_000  # Vertices. On fewer, prefetching costs more than it saves.

# Seconds for each arc that a step follows. They choose the form and predict the time.
SPARSE_ARC, DENSE_ARC, SCATTERED_DENSE_ARC = 2.7e-9, 1e-9, 2e-9
MOST_PROBES = 16
SPARSE_BYTES_A_VERTEX, DENSE_BYTES_A_VERTEX = 50, 40 * LANES


class Walk(NamedTuple):
    graph: Adjacency
    vertices: Int32s  # The number that each vertex has in the caller's graph.
    shares: Floats  # 1 / degree, counting the loop.


class Plan(NamedTuple):
    dense: bool
    seconds: float  # On one thread. It is predicted from counts, so it is the same everywhere.


class Pairs(NamedTuple):
    """A batch of pairs, with their confluences."""

    ends: Int32s  # A row (u, s, the place of t in `ts`) for each, in the walk's numbers.
    confluences: Floats


def walk_on(graph: Graph) -> Walk:
    numbers = np.arange(graph.n_vertices, dtype=np.int32)
    vertices, _, adjacency = by_falling_degree(graph.adjacency, numbers)
    padded = np.concatenate((adjacency.neighbours, np.zeros(2 * RUN, np.int32)))
    adjacency = Adjacency(adjacency.offsets, padded[: -2 * RUN])  # Runs are read past its end.
    return Walk(adjacency, vertices, 1 / (graph.degrees[vertices] + 1))


def plan_walks(walk: Walk, t: int) -> Plan:
    """Choose the cheaper form for t steps from every vertex, by probing from a few of them."""
    n = len(walk.vertices)
    sparse, dense = _probe(walk, _new_ball(n), t, min(MOST_PROBES, 1 + n // 256))
    return Plan(dense < sparse, min(dense, sparse))


def visit_pairs(walk: Walk, ts: Int64s, floors: Floats, visit: Callable[[Pairs], None]) -> None:
    """Pass `visit` every pair whose confluence at one of the ascending `ts` reaches that t's floor.

    Floors are positive, and `visit` may raise them. It gets one batch at a time, in no fixed order.
    """
    n, last = len(walk.vertices), int(ts[-1])
    dense, seconds = plan_walks(walk, last)
    new_columns: Callable[[Walk], Block | Column]
    if dense:
        width, new_columns, advance, size = LANES, _new_block, _advance_dense, DENSE_BYTES_A_VERTEX
    else:
        width, new_columns, advance, size = 1, _new_column, _advance_sparse, SPARSE_BYTES_A_VERTEX
    groups = math.ceil(n / width)
    threads = threads_for(groups, seconds / DENSE_ARC)
    task_size = groups if threads == 1 else math.ceil(groups / (threads * TASKS_A_THREAD))
    require_memory(threads * size * n, f"confluence on {n} vertices")
    announce(f"Walking {last:,} steps from each of {n:,} vertices", seconds / threads)
    turn = threading.Lock()

    def work(queue: Iterator[int]) -> None:
        columns, room = new_columns(walk), BATCH + width * n
        pairs = Pairs(np.empty((room, 3), np.int32), np.empty(room))
        for group in queue:
            # Steps are counted through all groups of sources, so a kernel can pause after any.
            done, stop = group * last, min(group + task_size, groups) * last
            while done < stop:
                steps, count = advance(done, stop, walk, columns, ts, floors, pairs)
                with turn:
                    visit(Pairs(pairs.ends[:count], pairs.confluences[:count]))
                done += steps
                meter.advance(steps)

    with Meter("walking", groups * last) as meter:
        share_out(work, range(0, groups, task_size), threads)


def affordable(walk: Walk, ts: Iterable[int], seconds: float) -> list[int]:
    """Return those of the ascending `ts` whose walks are predicted to take no longer than this."""
    return list(takewhile(lambda t: plan_walks(walk, t).seconds <= seconds, ts))


@inline
def last_up_to(ascending: Int64s, value: int) -> int:
    """Return the place of the last item that is at most `value`, or 0 if there is none."""
    place, span = 0, len(ascending)
    while span > 1:
        half = span >> 1
        place = place + half if ascending[at(place + half)] <= value else place
        span -= half
    return place


@inline
def _record(pairs: Pairs, place: int, u: int, source: int, which: int, confluence: float) -> None:
    row = at(place)
    pairs.ends[row, 0], pairs.ends[row, 1], pairs.ends[row, 2] = u, source, which
    pairs.confluences[row] = confluence


# The sparse form


class Column(NamedTuple):
    """One column of Pᵗ without its zeros, and the space to make the next."""

    size: Int64s  # Its one item counts the rows.
    rows: Int32s  # Ascending.
    values: Floats
    targets: Int32s  # The rows, and then the neighbours of each.
    terms: Floats  # What each target is given.
    sums: Floats  # By vertex. All are 0 between steps.
    marks: Int64s  # A tree of bits: each level has a bit for each word of the level before.


def _new_column(walk: Walk) -> Column:
    n = len(walk.vertices)
    room = n + len(walk.graph.neighbours) + RUN
    return Column(
        size=np.zeros(1, np.int64),
        rows=np.empty(n, np.int32),
        values=np.empty(n),
        targets=np.empty(room, np.int32),
        terms=np.empty(room),
        sums=np.zeros(n),
        marks=np.zeros((max(1, n.bit_length() // 6), 1 + n // 64), np.int64),
    )


@kernel
def _advance_sparse(
    done: int, stop: int, walk: Walk, column: Column, ts: Int64s, floors: Floats, pairs: Pairs
) -> tuple[int, int]:
    """Take steps until a pause is due. Return how many were taken and how many pairs were found."""
    size, rows, values, targets, terms, sums, _ = column
    now, count, work = done, 0, 0
    while now < stop and count < BATCH and work < SLICE:
        # Short walks are strongest between vertices of low degree, so those set the floor first.
        source, t = len(sums) - 1 - now // ts[-1], now % ts[-1] + 1
        if t == 1:
            size[0], rows[0], values[0] = 1, source, 1
        length = _list_terms(walk, column, source + 1 if t == ts[-1] else 0)
        for i in range(length):
            sums[at(targets[i])] += terms[i]
        if len(sums) > FITS_CACHE:
            _prefetch_targets(walk, targets[:length], going_on=t < ts[-1])
        if t < ts[-1]:
            size[0] = _sort_into_rows(column, length)
            _take_sums(walk, sums, rows[: size[0]], values)
            reached, confluences = rows[: size[0]], values
        else:
            _take_sums(walk, sums, targets[:length], terms)
            reached, confluences = targets[:length], terms
        which = last_up_to(ts, t)
        if ts[which] == t:
            floor = floors[which]
            for i in range(len(reached)):
                if (confluences[i] >= floor) & (reached[i] > source):
                    _record(pairs, count, reached[i], source, which, confluences[i])
                    count += 1
        now, work = now + 1, work + length
    return now - done, count


@inline
def _list_terms(walk: Walk, column: Column, lowest: int) -> int:
    """List each row's value for itself and for its neighbours from `lowest` up. Return the count.

    Lists are copied in whole runs, because a loop of erratic length would be mispredicted.
    """
    size, rows, values, targets, terms, _, _ = column
    offsets, neighbours = walk.graph
    length = size[0]
    for i in range(size[0]):
        targets[i], terms[i] = rows[i], values[i]
        prefetch(neighbours, offsets[at(rows[i])])
        prefetch(neighbours, offsets[at(rows[i])] + RUN)
    for i in range(size[0]):
        start, stop, value = offsets[at(rows[i])], offsets[at(rows[i] + 1)], values[i]
        while start < stop:
            run = min(RUN, stop - start)
            skipped = lowest_bit(run_at_least(neighbours, start, lowest) | 1 << run)
            for place in range(RUN):
                terms[at(length + place)] = value
            length = append_runs(neighbours, start + skipped, start + run, targets, length)
            start = opaque(start + RUN)
    return length


@inline
def _prefetch_targets(walk: Walk, targets: Int32s, going_on: bool) -> None:
    for target in targets:
        prefetch(walk.shares, target)
        if going_on:
            prefetch(walk.graph.offsets, target)


@inline
def _take_sums(walk: Walk, sums: Floats, rows: Int32s, values: Floats) -> None:
    """Turn sums into values and clear them, so that a row listed again gets 0."""
    for i in range(len(rows)):
        values[i], sums[at(rows[i])] = sums[at(rows[i])] * walk.shares[at(rows[i])], 0


@inline
def _sort_into_rows(column: Column, length: int) -> int:
    """Mark the targets in the tree and read it from the top down, which takes linear time."""
    rows, targets, marks = column.rows, column.targets, column.marks
    for level in range(len(marks)):
        for i in range(length):
            place = targets[i] >> 6 * level
            marks[level, at(place >> 6)] |= 1 << (place & 63)
    places, marked = (targets, rows) if len(marks) % 2 else (rows, targets)
    count = 1 + ((len(rows) - 1) >> 6 * len(marks))
    for word in range(count):
        places[word] = word
    for level in range(len(marks) - 1, -1, -1):
        found = 0
        for i in range(count):
            place = places[at(i)]
            word, marks[level, at(place)] = marks[level, at(place)], 0
            while word:
                marked[at(found)], word = place << 6 | lowest_bit(word), word & (word - 1)
                found += 1
        places, marked, count = marked, places, found
    return count


# The dense form


class Ball(NamedTuple):
    """The vertices within some distance of a few sources, or all once they are a large share."""

    ends: Int64s  # Where the outermost layer starts and stops.
    vertices: Int32s
    inside: NDArray[np.bool_]


class Block(NamedTuple):
    """Sixteen adjacent columns of Pᵗ. Their rows outside the ball are 0."""

    ball: Ball
    powers: tuple[Rows, Rows]  # At even and odd t.


def _new_ball(n: int) -> Ball:
    return Ball(np.zeros(2, np.int64), np.empty(n + 1, np.int32), np.zeros(n, np.bool_))


def zero_rows(n: int, width: int) -> Rows:
    rows = empty_rows(n, np.float64, width)
    rows["lanes"] = 0
    return rows


def _new_block(walk: Walk) -> Block:
    n = len(walk.vertices)
    return Block(_new_ball(n), (zero_rows(n, LANES), zero_rows(n, LANES)))


@kernel
def _advance_dense(
    done: int, stop: int, walk: Walk, block: Block, ts: Int64s, floors: Floats, pairs: Pairs
) -> tuple[int, int]:
    """Do what `_advance_sparse` does, for a block of sources a step."""
    ball, arcs_a_row = block.ball, 1 + len(walk.graph.neighbours) // len(walk.vertices)
    now, count, work = done, 0, 0
    while now < stop and count < BATCH and work < SLICE:
        first, t = now // ts[-1] * LANES, now % ts[-1] + 1
        if t == 1:
            _start_block(block, first)
        _grow(walk, ball)
        old, new = block.powers[~t & 1], block.powers[t & 1]
        for i in range(ball.ends[1]):
            u = ball.vertices[at(i)]
            if t < ts[-1] or u > first:
                store(new, u, pulled(walk, old, u))
        which = last_up_to(ts, t)
        if ts[which] == t:
            count = _record_block(ball, new, first, which, floors[which], pairs, count)
        now, work = now + 1, work + ball.ends[1] * arcs_a_row
    return now - done, count


@inline
def pulled(walk: Walk, power: Rows, u: int) -> Any:
    """Return row u of the next power."""
    total = load(power, u)
    for arc in arcs_of(walk.graph, u):
        total = total + load(power, walk.graph.neighbours[arc])
    return total * walk.shares[at(u)]


@inline
def _start_block(block: Block, first: int) -> None:
    ball, (even, odd) = block
    for i in range(ball.ends[1]):
        for lane in range(LANES):
            even[at(ball.vertices[i])].lanes[lane] = odd[at(ball.vertices[i])].lanes[lane] = 0
    _start_ball(ball, first, LANES)
    for lane in range(ball.ends[1]):
        even[first + lane].lanes[lane] = 1


@inline
def _record_block(
    ball: Ball, power: Rows, first: int, which: int, floor: float, pairs: Pairs, count: int
) -> int:
    for i in range(ball.ends[1]):
        u = ball.vertices[at(i)]
        if u > first:
            lanes = lanes_at_least(load(power, u), floor) & ((1 << min(u - first, LANES)) - 1)
            while lanes:
                lane, lanes = lowest_bit(lanes), lanes & (lanes - 1)
                _record(pairs, count, u, first + lane, which, power[at(u)].lanes[at(lane)])
                count += 1
    return count


@inline
def _start_ball(ball: Ball, first: int, width: int) -> None:
    for i in range(ball.ends[1]):
        ball.inside[at(ball.vertices[i])] = False
    ball.ends[0], ball.ends[1] = 0, min(width, len(ball.inside) - first)
    for i in range(ball.ends[1]):
        ball.vertices[i], ball.inside[first + i] = first + i, True


@inline
def _grow(walk: Walk, ball: Ball) -> None:
    """Add a layer. Past a quarter of the graph, it is faster to visit every vertex in order."""
    n, vertices, inside = len(ball.inside), ball.vertices, ball.inside
    start, stop = ball.ends[0], ball.ends[1]
    size = stop
    for i in range(start, stop):
        for arc in arcs_of(walk.graph, vertices[at(i)]):
            u = walk.graph.neighbours[arc]
            vertices[at(size)] = u
            size += not inside[at(u)]
            inside[at(u)] = True
        if size > n // 4:
            for v in range(n):
                vertices[v] = v
            stop = size = n
            break
    ball.ends[0], ball.ends[1] = stop, size


# Choosing the form


@kernel
def _probe(walk: Walk, ball: Ball, t: int, probes: int) -> tuple[float, float]:
    """Predict the seconds of the sparse and the dense form, from evenly spaced sources."""
    n, sparse, dense = len(walk.vertices), 0.0, 0.0
    for probe in range(probes):
        source = (2 * probe + 1) * n // (2 * probes)
        # A step pushes from the last ball, but pulls into the next.
        sparse += SPARSE_ARC * sum(_arcs_followed(walk, ball, source, 1, t - 1))
        scattered, in_order = _arcs_followed(walk, ball, source - source % LANES, LANES, t)
        dense += (SCATTERED_DENSE_ARC * scattered + DENSE_ARC * in_order) / LANES
    return sparse * n / probes, dense * n / probes


@inline
def _arcs_followed(walk: Walk, ball: Ball, first: int, width: int, t: int) -> tuple[float, float]:
    """Sum the arcs and loops in the balls of radius 0 to t: the partial ones, and the full."""
    n, arcs, total = len(walk.vertices), 0, 0.0
    _start_ball(ball, first, width)
    for radius in range(t + 1):
        left = float(t + 1 - radius)
        if ball.ends[1] == n:
            return total, left * (n + len(walk.graph.neighbours))
        if ball.ends[0] == ball.ends[1]:
            return total + left * arcs, 0.0
        for i in range(ball.ends[0], ball.ends[1]):
            arcs += 1 + degree_of(walk.graph, ball.vertices[i])
        total += arcs
        if radius < t:
            _grow(walk, ball)
    return total, 0.0


def balls_on_uniform(n: int, degrees: Floats, last: int) -> Floats:
    """Bound the mean size of a ball, for each mean degree (a row) and radius from 0 to `last`."""
    layers = np.exp(np.minimum(np.log(degrees)[:, None] * np.arange(last + 1), math.log(n)))
    return np.minimum(layers.cumsum(axis=1), n)


def seconds_on_uniform(n: int, degrees: Floats, last: int) -> Floats:
    """Predict the time on uniform graphs, for each mean degree (a row) and t from 1 to `last`."""
    degree, balls = degrees[:, None], balls_on_uniform(n, degrees, last)
    sparse = SPARSE_ARC * balls[:, :-1]
    dense = np.minimum(SCATTERED_DENSE_ARC * balls[:, 1:], DENSE_ARC * n / LANES)
    return n * (degree + 1) * np.minimum(sparse.cumsum(axis=1), dense.cumsum(axis=1))
