"""Walks from one vertex towards a near and a far one: Figure 3 of the wandering paper."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from triadwalk.errors import TriadwalkError
from triadwalk.graph import Graph
from triadwalk.measures.components import largest_component
from triadwalk.models.walk import stationary, walk_from

LONG_WALK = 2000  # Steps after which we look for the limit of Eq. 2.
_PROBE = 10  # Steps that reach every vertex of the random graphs used here.


def named_walk(graph: Graph, names: Sequence[str], steps: int) -> pd.DataFrame:
    """`names` are the source, the near vertex and the far one."""
    number = {name: index for index, name in enumerate(graph.names or ())}
    for name in names:
        if name not in number:
            raise TriadwalkError(
                f"wandering.walk names {name!r}, which is not in the main component"
            )
    return _curves(graph, [number[name] for name in names], names, steps)


def chosen_walk(random_graph: Graph, steps: int) -> pd.DataFrame:
    """The same on a graph without names, between vertices picked by distance and degree alone.

    The source is vertex 0 of the main component. Among the other vertices of the commonest degree,
    `near` is the first of those nearest to it but not its neighbours, and `far` the first of the
    farthest. Like the paper's two verbs, they share a limit.
    """
    graph = largest_component(random_graph)
    reached = walk_from(graph, 0, _PROBE) > 0
    distance = len(reached) - reached.sum(axis=0)
    typical = np.flatnonzero(
        (graph.degrees == np.bincount(graph.degrees).argmax()) & (distance > 1)
    )
    ends = [0, typical[distance[typical].argmin()], typical[distance[typical].argmax()]]
    return _curves(graph, ends, [f"vertex {end}" for end in ends], steps)


def _curves(graph: Graph, ends: Sequence[int], names: Sequence[str], steps: int) -> pd.DataFrame:
    walk, limit = walk_from(graph, ends[0], LONG_WALK), stationary(graph)
    curves = [
        pd.DataFrame(
            {
                "series": role,
                "source": names[0],
                "target": name,
                "degree_with_loop": graph.degrees[end] + 1,
                "t": np.arange(1, steps + 1),
                "probability": walk[1 : steps + 1, end],
                "limit": limit[end],
                # Rounded, as below this it is the noise of the arithmetic.
                "final_gap": np.abs(walk[-1] / limit - 1).max().round(9),
            }
        )
        for role, end, name in zip(("near", "far"), ends[1:], names[1:], strict=True)
    ]
    return pd.concat(curves, ignore_index=True)
