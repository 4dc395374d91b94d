"""Plain breadth-first search, for graphs like paths and rings.

On those, two sources hardly ever reach a vertex together, so bit-parallel search gains nothing.
"""

import numpy as np

from triadwalk.kernels.edge_lists import Adjacency, Int64s, at
from triadwalk.kernels.jit import kernel
from triadwalk.kernels.machine import opaque
from triadwalk.kernels.threads import SLICE

# One search of a thin graph waits on each step. Several in one queue keep the processor busy.
TOGETHER = 8
BYTES_A_VERTEX = 9 * TOGETHER + 8


@kernel
def search_each_from(done: int, graph: Adjacency, first: int, count: int, pairs_at: Int64s) -> int:
    """Count the (source, target) pairs at each distance, for `count` sources from `first` on."""
    n = len(pairs_at) - 1
    # A visit is TOGETHER · vertex + search.
    seen, queue = np.empty(TOGETHER * n, np.bool_), np.empty(TOGETHER * n, np.int64)
    last = min(count, done + TOGETHER * (1 + SLICE // len(graph.neighbours)))
    for batch in range(done, last, TOGETHER):
        seen[:] = False
        head, tail, radius = 0, min(TOGETHER, last - batch), 0
        for search in range(tail):
            queue[search] = TOGETHER * (first + batch + search) + search
            seen[queue[search]] = True
        while head < tail:
            level_end, radius = tail, radius + 1
            for i in range(head, level_end):
                u, search = at(queue[at(i)]) // at(TOGETHER), queue[at(i)] & (TOGETHER - 1)
                arc, stop = graph.offsets[u], graph.offsets[u + at(1)]
                while arc < stop:
                    visit, arc = TOGETHER * graph.neighbours[at(arc)] + search, opaque(arc + 1)
                    if not seen[at(visit)]:
                        seen[at(visit)], queue[at(tail)], tail = True, visit, tail + 1
            pairs_at[at(radius)] += tail - level_end
            head = level_end
    return last
