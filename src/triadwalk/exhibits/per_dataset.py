"""Rows for exhibits that show several datasets, some of which may be missing."""

from collections.abc import Sequence

import pandas as pd

from triadwalk.experiments.evidence import Evidence
from triadwalk.tidy import NO_FIT


def stacked(evidence: Evidence, name: str, keys: Sequence[str], **equal: object) -> pd.DataFrame:
    """Each dataset's rows of a frame with its standing, or one row that says why it has none."""
    parts = [
        pd.DataFrame({"dataset": [key], "standing": [absence]})
        if (absence := evidence.absence(key))
        else evidence.rows(name, dataset=key, **equal).assign(
            standing=evidence.datasets[key].standing
        )
        for key in keys
    ]
    data = pd.concat(parts, ignore_index=True) if parts else pd.DataFrame()
    return data.reindex(columns=list(dict.fromkeys(["dataset", "standing", *data])))


def why_no_fit(evidence: Evidence, key: str, rows: pd.DataFrame) -> str | None:
    return evidence.absence(key) or (NO_FIT if rows.iloc[0].get("method") == NO_FIT else None)
