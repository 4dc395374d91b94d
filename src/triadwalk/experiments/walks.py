"""Walks from one vertex towards a near and a far one: Figure 3 of the wandering paper."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from triadwalk.errors import TriadwalkError
from triadwalk.graph import Graph
from triadwalk.measures.components import largest_component
from triadwalk.models.walk import stationary, walk_from

LONG_WALK = 2000  # Steps after which we look for the limit of Eq. 2.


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
    """The same on a graph without names. The paper's vertices there are "carefully selected".

    The source is vertex 0 of the main component. The candidates are its non-neighbours of the
    commonest degree, which share a limit as the paper's two verbs do. `near` is the one that
    the walk visits most, and `far` the one that it visits least.
    """
    graph = largest_component(random_graph)
    walk = walk_from(graph, 0, steps)
    typical = graph.degrees == np.bincount(graph.degrees).argmax()
    candidates = np.flatnonzero(typical & (walk[1] == 0))
    visits = walk[:, candidates].sum(axis=0)
    ends = [0, candidates[visits.argmax()], candidates[visits.argmin()]]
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
