"""Edges against the threshold, over the input graphs."""

import pandas as pd

from triadwalk.experiments.evidence import Evidence


def summary(evidence: Evidence) -> pd.DataFrame:
    """A row's `given` names the one of threshold and edges that was fixed; `sd` is the other's."""
    parts = []
    for given, found in (("threshold", "edges"), ("edges", "threshold")):
        graphs = evidence.rows("threshold", given=given).groupby(["given", "vertices", "t", given])
        parts.append(graphs[found].agg(**{found: "mean"}, sd="std", graphs="size").reset_index())
    return pd.concat(parts, ignore_index=True)
