"""Where does the window of small worlds lie?"""

import math
from collections.abc import Sequence
from itertools import product
from typing import Any

import numpy as np
import pandas as pd

from triadwalk.models.wandering.confluence import confluence_sweep
from triadwalk.models.wandering.generator import input_graph
from triadwalk.models.wandering.walk import mixing_time, relaxation_time
from triadwalk.models.wandering.walk_length import CENTRE, is_small_world, ladder, predicted_length
from triadwalk.papers.claim import MOST
from triadwalk.papers.evidence import Evidence
from triadwalk.papers.studies.study import (
    Config,
    Study,
    input_degree,
    longest_run,
    resized,
    sweeps_cost,
)
from triadwalk.papers.wandering.readings import Sizes
from triadwalk.pipeline.costs import Cost
from triadwalk.support.seeds import derive_seed
from triadwalk.support.text import number, percent

SETTING = ["vertices", "degree"]
TIMES = ["mixing_time", "relaxation_time"]

_NAMES = {"mixing_time": "mixing time", "relaxation_time": "relaxation time"}


def settings(config: Config) -> dict[str, Any]:
    return config["studies"]["window"] | {"sizes": Sizes.of(config["wandering"])}


def cost(
    graphs: int, sizes: Sizes, degrees: Sequence[float], vertices: Sequence[int], last_t: int
) -> Cost:
    return sweeps_cost(graphs, sizes, [*vertices, *(sizes.vertices for _ in degrees)], last_t)


def simulate(
    replicates: range,
    seed: int,
    sizes: Sizes,
    degrees: Sequence[float],
    vertices: Sequence[int],
    last_t: int,
) -> pd.DataFrame:
    usual = input_degree(sizes)
    cells = {(sizes.vertices, float(d)) for d in degrees} | {(n, usual) for n in vertices}
    ts, sweeps = ladder(last_t), []
    for replicate, (n, degree) in product(replicates, sorted(cells)):
        size = resized(sizes, n, degree)
        own_seed = derive_seed(seed, "beyond/window", n, size.input_edges, replicate)
        source = input_graph(n, size.input_edges, own_seed)
        mixing = mixing_time(source)
        chosen = confluence_sweep(source, [*ts, predicted_length(mixing)], size.edges, own_seed)
        *passes, at_prediction = (int(is_small_world(each.graph)) for each in chosen)
        sweep = {
            "replicate": replicate,
            "vertices": n,
            "degree": degree,
            "t": ts,
            "passes": passes,
            "mixing_time": mixing,
            "relaxation_time": round(relaxation_time(source), 2),
            "passes_at_prediction": at_prediction,
        }
        sweeps.append(pd.DataFrame(sweep))
    return pd.concat(sweeps)


def summary(evidence: Evidence) -> pd.DataFrame:
    groups = evidence.frames["window"].groupby([*SETTING, "t"])
    means = groups[["passes", *TIMES, "passes_at_prediction"]].mean().assign(graphs=groups.size())
    names = {"passes": "share", "passes_at_prediction": "share_at_prediction"}
    return means.rename(columns=names).reset_index()


def windows(data: pd.DataFrame) -> pd.DataFrame:
    """A row for each setting. An end is missing if there is no window, or it lies off the grid."""
    ends = [_ends(rows.set_index("t").share) for _, rows in data.groupby(SETTING)]
    found = data.groupby(SETTING)[[*TIMES, "share_at_prediction", "graphs"]].first().reset_index()
    found[["opens", "closes"]] = ends
    return found.assign(centre=np.sqrt(found.opens * found.closes))


def _ends(shares: pd.Series) -> tuple[float, float]:
    """Where the share crosses a half, by interpolation, on each side of its longest run above."""
    run = longest_run(shares >= MOST)
    if not run:
        return math.nan, math.nan

    def crossing(inside: int, outwards: int) -> float:
        place = shares.index.get_loc(inside) + outwards
        if not 0 <= place < len(shares):
            return math.nan
        pair = [shares.index[place], inside]
        return float(np.interp(MOST, shares.loc[pair], pair))

    return crossing(run[0], -1), crossing(run[-1], 1)


def answer(data: pd.DataFrame) -> str:
    tried = windows(data)
    found = tried.dropna(subset="centre")
    shares = tried.share_at_prediction
    worst = tried.loc[shares.idxmin()]
    rule = (
        f"A walk of {CENTRE:g} times the input's own mixing time, which “generate wandering” tries "
        f"first, gives a small world in {percent(shares.mean())} of the "
        f"{number(tried.graphs.sum())} graphs"
    )
    if shares.min() < shares.max():
        rule += (
            f"; at worst in {percent(shares.min())}, at n = {number(worst.vertices)} and mean "
            f"degree {worst.degree:g}"
        )
    if found.empty:
        return f"No window opens and closes within t ≤ {data.t.max()}. {rule}."
    sentences = [
        _trend(found, "degree", "vertices", "At n = {fixed} the window", "mean degree {}"),
        _trend(found, "vertices", "degree", "At mean degree {fixed} the window", "n = {}"),
        _time_scales(found),
    ]
    if missing := len(tried) - len(found):
        sentences.append(
            f"Of the {len(tried)} settings, {missing} had no whole window within "
            f"t ≤ {data.t.max()}."
        )
    return " ".join([*filter(None, sentences), f"{rule}."])


def _trend(found: pd.DataFrame, varied: str, fixed: str, opening: str, place: str) -> str:
    rows = found[found[fixed] == found[fixed].mode()[0]].sort_values(varied)
    if len(rows) < 2:
        return ""
    first, last = (
        f"t = {row.opens:.0f}–{row.closes:.0f} for {place.format(f'{row[varied]:,g}')}"
        for row in (rows.iloc[0], rows.iloc[-1])
    )
    return f"{opening.format(fixed=f'{rows[fixed].iloc[0]:,g}')} goes from {first} to {last}."


def _time_scales(found: pd.DataFrame) -> str:
    ratios = pd.DataFrame({name: found.centre / found[time] for time, name in _NAMES.items()})
    low, high = ratios.min(), ratios.max()
    spans = [f"{low[name]:.1f} to {high[name]:.1f} {name}s" for name in ratios]
    text = f"The window's centre lies at {' and at '.join(spans)}"
    if len(found) < 2:
        return f"{text}."
    return f"{text}, so the {(high / low).idxmin()} is the better guide."


STUDY = Study(
    question="Where does the window of small worlds lie?",
    caption="The share of small worlds from uniform inputs, over t and the input's mean degree (a) "
    "or size (b), and each of those windows against two time scales of its input (c, d). A window "
    "is where most graphs pass the test under the default reading. The mixing time is the first t "
    "at which walks from 32 vertices are on average within 1/4 of their limit in total variation; "
    "the relaxation time is 1 / spectral gap.",
    simulate=simulate,
    answer=answer,
    settings=settings,
    cost=cost,
    config=("wandering",),
)
