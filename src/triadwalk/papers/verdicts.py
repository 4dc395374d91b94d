"""results/verdicts.csv: a row for every published number and every claim."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import pandas as pd

from triadwalk.papers import published
from triadwalk.papers.claim import VERDICTS, Claim, Counterpart, judge
from triadwalk.papers.eta import claims as eta_claims
from triadwalk.papers.eta import tables as eta_tables
from triadwalk.papers.evidence import Evidence
from triadwalk.papers.wandering import claims as wandering_claims
from triadwalk.papers.wandering import tables as wandering_tables

COLUMNS = ["paper", "exhibit", "row", "quantity", "published", "ours", "sd", "verdict", "note"]


@dataclass(frozen=True)
class Paper:
    title: str
    counterpart: Callable[[Any, Evidence], Counterpart]
    claims: Sequence[Claim]


_BY_KEY = {
    "eta": Paper("η model", eta_tables.counterpart, eta_claims.CLAIMS),
    "wandering": Paper("Wandering", wandering_tables.counterpart, wandering_claims.CLAIMS),
}
PAPERS = {key: paper.title for key, paper in _BY_KEY.items()}
CLAIMS = {key: paper.claims for key, paper in _BY_KEY.items()}


def verdicts(evidence: Evidence) -> pd.DataFrame:
    rows = []
    for paper, claims in CLAIMS.items():
        for printed in published.numbers(paper).itertuples():
            rows.append(printed._asdict() | judge_number(printed, evidence))
        rows += [{"paper": paper, "exhibit": "claim"} | claim.judge(evidence) for claim in claims]
    return pd.DataFrame(rows, columns=COLUMNS)


def judge_number(printed: Any, evidence: Evidence) -> dict[str, Any]:
    return judge(printed, _BY_KEY[printed.paper].counterpart, evidence)


def scorecard(verdicts: pd.DataFrame) -> pd.DataFrame:
    """A row for each paper's numbers and for its claims; a column for each verdict."""
    kind = verdicts.exhibit.eq("claim").map({False: "numbers", True: "claims"})
    group = verdicts.paper.map(PAPERS) + ": " + kind
    counts = pd.crosstab(group, verdicts.verdict)
    counts = counts.reindex(index=group.unique(), columns=VERDICTS, fill_value=0)
    return counts.rename_axis(index=None, columns=None)
