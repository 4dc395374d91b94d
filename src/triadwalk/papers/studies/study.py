"""What the studies share."""

from itertools import groupby

import pandas as pd

from triadwalk.papers.wandering.readings import Sizes


def longest_run(passes: pd.Series) -> list[int]:
    """The labels of the longest run of true values, the earliest if several are as long."""
    runs = (list(run) for passed, run in groupby(passes.index, passes.to_dict().get) if passed)
    return max(runs, key=len, default=[])


def resized(sizes: Sizes, vertices: int, degree: float | None = None) -> Sizes:
    """Keep the edges a vertex, in the output and, unless `degree` is given, in the input."""
    input_edges = (input_degree(sizes) if degree is None else degree) * vertices / 2
    edges, pairs = sizes.edges * vertices / sizes.vertices, vertices * (vertices - 1) // 2
    return Sizes(vertices, *(min(max(round(count), 1), pairs) for count in (input_edges, edges)))


def input_degree(sizes: Sizes) -> float:
    return 2 * sizes.input_edges / sizes.vertices
