"""The share of small worlds at each setting and t, and the window that it outlines."""

import math

import numpy as np
import pandas as pd

from triadwalk.experiments.evidence import Evidence
from triadwalk.judging.claim import MOST
from triadwalk.studies.runs import longest_run

SETTING = ["vertices", "degree"]
TIMES = ["mixing_time", "relaxation_time"]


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
