"""results/verdicts.csv: a row for every published number and every claim."""

import pandas as pd

from triadwalk import published
from triadwalk.experiments.evidence import Evidence
from triadwalk.judging import eta_claims, sweep_claims, walk_claims
from triadwalk.judging.numbers import judge_number

COLUMNS = ["paper", "exhibit", "row", "quantity", "published", "ours", "sd", "verdict", "note"]
CLAIMS = {"eta": eta_claims.CLAIMS, "wandering": walk_claims.CLAIMS + sweep_claims.CLAIMS}


def verdicts(evidence: Evidence) -> pd.DataFrame:
    rows = []
    for paper, claims in CLAIMS.items():
        for printed in published.numbers(paper).itertuples():
            rows.append(printed._asdict() | judge_number(printed, evidence))
        rows += [{"paper": paper, "exhibit": "claim"} | claim.judge(evidence) for claim in claims]
    return pd.DataFrame(rows, columns=COLUMNS)
