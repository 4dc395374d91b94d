"""The verdicts, counted."""

import pandas as pd

from triadwalk.judging.rule import VERDICTS

PAPERS = {"eta": "η model", "wandering": "Wandering"}


def scorecard(verdicts: pd.DataFrame) -> pd.DataFrame:
    """A row for each paper's numbers and for its claims; a column for each verdict."""
    kind = verdicts.exhibit.eq("claim").map({False: "numbers", True: "claims"})
    group = verdicts.paper.map(PAPERS) + ": " + kind
    counts = pd.crosstab(group, verdicts.verdict)
    counts = counts.reindex(index=group.unique(), columns=VERDICTS, fill_value=0)
    return counts.rename_axis(index=None, columns=None)
