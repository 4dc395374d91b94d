"""How many edges does a threshold on confluence give?"""

from collections.abc import Sequence
from itertools import product
from typing import Any

import numpy as np
import pandas as pd

from triadwalk.models.wandering.confluence import confluence_sweep, count_above
from triadwalk.models.wandering.generator import input_graph
from triadwalk.papers.evidence import Evidence
from triadwalk.papers.studies.study import Config, Study, resized, sweeps_cost
from triadwalk.papers.wandering.readings import Sizes
from triadwalk.pipeline.costs import Cost
from triadwalk.support.seeds import derive_seed
from triadwalk.support.text import number, percent

# Five a decade, from 0.0001 to 0.4.
THRESHOLDS = [float(f"{10 ** (power / 5):.2g}") for power in range(-20, -1)]

_FLAT = 0.1  # A power of n below this is as good as none.


def settings(config: Config) -> dict[str, Any]:
    return config["studies"]["threshold"] | {"sizes": Sizes.of(config["wandering"])}


def cost(graphs: int, sizes: Sizes, vertices: Sequence[int], t: Sequence[int]) -> Cost:
    """Each input is walked twice: to choose its edges, and to count them."""
    return sweeps_cost(2 * graphs, sizes, vertices, max(t))


def simulate(
    replicates: range, seed: int, sizes: Sizes, vertices: Sequence[int], t: Sequence[int]
) -> pd.DataFrame:
    records = []
    for replicate, n in product(replicates, sorted(vertices)):
        size, own_seed = resized(sizes, n), derive_seed(seed, "beyond/threshold", n, replicate)
        source = input_graph(n, size.input_edges, own_seed)
        matching = confluence_sweep(source, t, size.edges, own_seed)
        for chosen, counts in zip(matching, count_above(source, t, THRESHOLDS), strict=True):
            which = (replicate, n, chosen.t)
            records.append((*which, "edges", chosen.cutoff, size.edges))
            records += [(*which, "threshold", *x) for x in zip(THRESHOLDS, counts, strict=True)]
    columns = ["replicate", "vertices", "t", "given", "threshold", "edges"]
    return pd.DataFrame(records, columns=columns)


def summary(evidence: Evidence) -> pd.DataFrame:
    """A row's `given` names the one of threshold and edges that was fixed; `sd` is the other's."""
    parts = []
    for given, found in (("threshold", "edges"), ("edges", "threshold")):
        graphs = evidence.rows("threshold", given=given).groupby(["given", "vertices", "t", given])
        parts.append(graphs[found].agg(**{found: "mean"}, sd="std", graphs="size").reset_index())
    return pd.concat(parts, ignore_index=True)


def answer(data: pd.DataFrame) -> str:
    curves, matching = data[data.given == "threshold"], data[data.given == "edges"]
    fullest = (curves.edges * curves.threshold / curves.vertices).max()
    density = (matching.edges / matching.vertices).iloc[0]
    text = (
        "A walk's chances sum to 1, so a threshold s gives fewer than n / s edges; the curves "
        f"reach {percent(fullest)} of that at most."
    )
    usable = matching[matching.threshold > 0]
    if usable.empty:
        return f"{text} At these t no positive threshold gives {density:g} edges a vertex."
    first, last = usable.t.min(), usable.t.max()
    at = [_at(usable[usable.t == t], curves[curves.t == t]) for t in sorted({first, last})]
    return " ".join([text, f"Take the s that gives {density:g} edges a vertex.", *at])


def _at(matching: pd.DataFrame, curves: pd.DataFrame) -> str:
    small, large = matching.iloc[0], matching.iloc[-1]
    text = f"At t = {small.t} it is {number(small.threshold, 2)} for n = {small.vertices:,}"
    if len(matching) > 1:
        power = np.polyfit(np.log(matching.vertices), np.log(matching.threshold), 1)[0]
        law = f"goes as n to the power {number(power, 2)}"
        text += (
            f" and {number(large.threshold, 2)} for n = {large.vertices:,}, so it "
            f"{law if abs(power) > _FLAT else 'hardly depends on n'}"
        )
    curve = curves[(curves.vertices == large.vertices) & (curves.edges > 0)]
    if curve.empty:
        return f"{text}."
    near = curve.loc[np.log(curve.threshold / large.threshold).abs().idxmin()]
    return (
        f"{text}; held fixed, an s near it gives an m whose standard deviation is "
        f"{percent(near.sd / near.edges)} over inputs of n = {large.vertices:,}."
    )


STUDY = Study(
    question="How many edges does a threshold on confluence give?",
    caption="The undirected edges m that result when every pair of mutual confluence above s is "
    "linked: mean and one standard deviation over uniform inputs. The last panel has the s that "
    "gives the usual density, which is that of the wandering model's Figure 4.",
    simulate=simulate,
    answer=answer,
    settings=settings,
    cost=cost,
)
