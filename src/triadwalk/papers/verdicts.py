"""results/verdicts.csv: a row for every published number and every claim."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from triadwalk.papers import published
from triadwalk.papers.claim import (
    CLAIM,
    EXTENSION,
    NUMBER,
    QUOTED,
    VERDICTS,
    Claim,
    Counterpart,
    judge,
)
from triadwalk.papers.eta import claims as eta_claims
from triadwalk.papers.eta import tables as eta_tables
from triadwalk.papers.evidence import Evidence
from triadwalk.papers.wandering import claims as wandering_claims
from triadwalk.papers.wandering import tables as wandering_tables
from triadwalk.support.csv_files import read_csv

COLUMNS = [
    *("paper", "exhibit", "row", "quantity", "published", "ours", "sd", "verdict", "note"),
    *("z", "kind", "chosen_reading", "as_printed", "edition", "shown_in"),
]


@dataclass(frozen=True)
class Paper:
    title: str
    counterpart: Callable[[Any, Evidence], Counterpart]
    claims: Sequence[Claim]
    headline: Claim


_BY_KEY = {
    "eta": Paper("η model", eta_tables.counterpart, eta_claims.CLAIMS, eta_claims.HEADLINE),
    "wandering": Paper(
        "Wandering", wandering_tables.counterpart, wandering_claims.CLAIMS, wandering_claims.WINDOW
    ),
}
PAPERS = {key: paper.title for key, paper in _BY_KEY.items()}
CLAIMS = {key: paper.claims for key, paper in _BY_KEY.items()}
HEADLINES = {key: paper.headline.statement for key, paper in _BY_KEY.items()}

# The scorecard's row for each kind of verdict. The last two count for or against neither paper.
_SCORE_ROWS = {
    CLAIM: "{paper}: claims",
    NUMBER: "{paper}: numbers",
    EXTENSION: "Our extensions of claims",
    QUOTED: "Values quoted from elsewhere",
}


def verdicts(evidence: Evidence) -> pd.DataFrame:
    rows = []
    for paper, claims in CLAIMS.items():
        for printed in published.numbers(paper).itertuples():
            rows.append(printed._asdict() | judge_number(printed, evidence))
        rows += [{"paper": paper, "exhibit": "claim"} | claim.judge(evidence) for claim in claims]
    return pd.DataFrame(rows, columns=COLUMNS)


def judge_number(printed: Any, evidence: Evidence) -> dict[str, Any]:
    return judge(printed, _BY_KEY[printed.paper].counterpart, evidence)


def read_verdicts(path: Path) -> pd.DataFrame:
    text = ("published", "note", "chosen_reading", "as_printed", "edition")
    return read_csv(path, text).fillna(dict.fromkeys(text, ""))


def score_rows(verdicts: pd.DataFrame) -> pd.Series:
    """The row of the scorecard in which each verdict counts."""
    labels = [
        _SCORE_ROWS[row.kind].format(paper=PAPERS[row.paper]) for row in verdicts.itertuples()
    ]
    return pd.Series(labels, verdicts.index)


def scorecard(verdicts: pd.DataFrame) -> pd.DataFrame:
    """How many rows have each verdict: first what each paper itself says, then the rest."""
    own = [_SCORE_ROWS[k].format(paper=title) for title in PAPERS.values() for k in (CLAIM, NUMBER)]
    order = [*own, _SCORE_ROWS[EXTENSION], _SCORE_ROWS[QUOTED]]
    counts = pd.crosstab(score_rows(verdicts), verdicts.verdict)
    counts = counts.reindex(index=order, columns=VERDICTS, fill_value=0)
    return counts.rename_axis(index=None, columns=None)
