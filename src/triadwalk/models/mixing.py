"""How long the looped walk takes to forget where it started."""

import numpy as np

from triadwalk.graph import Graph, GraphLike
from triadwalk.kernels.edge_lists import Floats
from triadwalk.measures.components import largest_component
from triadwalk.models.walk import stationary, walk_from

SOURCES = 32
MIXED = 0.25  # The customary distance, in total variation.
HORIZONS = (16, 64, 256, 512)


def mixing_time(graph: GraphLike) -> int:
    """Return the first t at which walks are on average within 1/4 of their limit, or 512 at most.

    They start from 32 evenly numbered vertices of the largest component. The textbook's worst
    start would, like the relaxation time, tell of one dangling path and little of the rest.

    >>> mixing_time(Graph.from_edges(3, [(0, 1), (1, 2), (0, 2)]))
    1
    """
    component = largest_component(graph)
    sources = np.unique(np.linspace(0, component.n_vertices - 1, SOURCES).astype(int))
    for steps in HORIZONS:
        gaps = np.mean([_gaps_to_limit(component, source, steps) for source in sources], axis=0)
        if gaps[-1] <= MIXED:
            return int(np.argmax(gaps <= MIXED))
    return HORIZONS[-1]


def _gaps_to_limit(graph: Graph, source: int, steps: int) -> Floats:
    chances = walk_from(graph, source, steps)
    chances -= stationary(graph)
    return np.abs(chances, out=chances).sum(axis=1) / 2
