"""The interface of a study, and the helpers that several studies use."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import Any

import pandas as pd

from triadwalk.papers.wandering.readings import Sizes
from triadwalk.pipeline.costs import Cost, sweeps, total

type Config = Mapping[str, Any]


@dataclass(frozen=True)
class Study:
    """All that the workflow and the report need to know of a study.

    simulate : `simulate(replicates, seed, **settings)` gives the rows of a range of replicates.
        The figure finds them all in `evidence.frames[NAME]`.
    answer : plain text, a line for each paragraph, from the data that the figure saved.
    settings : picks what `simulate` needs from the config. No other key reruns it.
    cost : `cost(graphs, **settings)` is what that many replicates ask of a cluster.
    needs, config : the other results, and the sections of the config, that the figure reads.
    """

    question: str
    caption: str
    simulate: Callable[..., pd.DataFrame]
    answer: Callable[[pd.DataFrame], str]
    settings: Callable[[Config], dict[str, Any]] = lambda _config: {}
    cost: Callable[..., Cost] = lambda _graphs, **_settings: Cost()
    needs: tuple[str, ...] = ()
    config: tuple[str, ...] = ()


def longest_run(passes: pd.Series) -> list[int]:
    """The labels of the longest run of true values, the earliest if several are as long."""
    runs = (list(run) for passed, run in groupby(passes.index, passes.to_dict().get) if passed)
    return max(runs, key=len, default=[])


def resized(sizes: Sizes, vertices: int, degree: float | None = None) -> Sizes:
    """The same mean degrees on another number of vertices. `degree` replaces the input's."""
    input_edges = (input_degree(sizes) if degree is None else degree) * vertices / 2
    edges, pairs = sizes.edges * vertices / sizes.vertices, vertices * (vertices - 1) // 2
    return Sizes(vertices, *(min(max(round(count), 1), pairs) for count in (input_edges, edges)))


def input_degree(sizes: Sizes) -> float:
    return 2 * sizes.input_edges / sizes.vertices


def sweeps_cost(graphs: int, sizes: Sizes, vertices: Iterable[int], last_t: int) -> Cost:
    """The cost of walking on this many inputs of each size."""
    return total(sweeps(graphs, n, resized(sizes, n).input_edges, last_t) for n in vertices)
