"""The main findings of a run, in sentences that follow from its verdicts and fits."""

import pandas as pd

from triadwalk.judging.headline import HEADLINE
from triadwalk.judging.rule import CLOSE, DIFFERS, NOT_CHECKABLE, REPRODUCED, misses_by_chance
from triadwalk.judging.scorecard import PAPERS
from triadwalk.wording import listing

# What each simulated number is about, by the last word of its quantity.
_KINDS = {"clustering": "clustering", "edges": "size", "degree": "size", "distance": "distance"}
_KIND_NAMES = {
    "clustering": "clustering values",
    "size": "edge counts and degrees",
    "distance": "distances",
}


def main_findings(verdicts: pd.DataFrame, fits: pd.DataFrame) -> list[tuple[str, str]]:
    """Pairs of a heading and its sentences. `fits` has the rows of the table of fits."""
    judged = verdicts[verdicts.verdict != NOT_CHECKABLE]
    claims, numbers = judged[judged.exhibit == "claim"], judged[judged.exhibit != "claim"]
    simulated = numbers[numbers.sd.notna()]
    findings = [
        ("The η paper's simulations", _simulations(simulated)),
        ("Its claims", _claims(claims[claims.paper == "eta"])),
        ("Fitting real networks", _fits(fits, claims[claims.row == HEADLINE.statement])),
        ("The wandering paper's claims", _claims(claims[claims.paper == "wandering"])),
        ("Its window", _window(claims[claims.row.str.contains("is a small world")])),
        ("The real networks", _data(numbers[numbers.sd.isna() & (numbers.row != "random graph")])),
    ]
    return [(heading, text) for heading, text in findings if text]


def _tally(rows: pd.DataFrame) -> str:
    counts = rows.verdict.value_counts()
    names = {REPRODUCED: "reproduced", CLOSE: "close", DIFFERS: "different"}
    return listing(
        f"{counts[verdict]} {name}" for verdict, name in names.items() if verdict in counts
    )


def _simulations(simulated: pd.DataFrame) -> str:
    kinds = simulated.groupby(simulated.quantity.str.split().str[-1].map(_KINDS))
    by_kind = " ".join(
        f"Of {len(rows)} {_KIND_NAMES[kind]}: {_tally(rows)}." for kind, rows in kinds
    )
    missed = (simulated.verdict != REPRODUCED).sum()
    return (
        f"{missed} of {len(simulated)} simulated numbers lie outside our 99% interval, where "
        f"chance alone predicts at most {misses_by_chance(len(simulated)):.2f}. {by_kind}"
    )


def _claims(claims: pd.DataFrame) -> str:
    failed = claims.row[claims.verdict == DIFFERS]
    text = f"{len(claims) - len(failed)} of the {len(claims)} that could be checked hold."
    if failed.empty:
        return text
    these = "This one does" if len(failed) == 1 else "These do"
    return f"{text} {these} not: {listing(f'“{row}”' for row in failed)}."


def _window(claims: pd.DataFrame) -> str:
    return " ".join(
        f"“{claim.row}” {'does not hold' if claim.verdict == DIFFERS else 'holds'}. {claim.note}"
        for claim in claims.itertuples()
    )


def _fits(fits: pd.DataFrame, headline: pd.DataFrame) -> str:
    def reached(method: str) -> str:
        outcomes = fits.reached[fits.method == method]
        unsure = (outcomes == "unsure").sum()
        doubt = f" (and {unsure} unsure, for lack of graphs)" if unsure else ""
        return f"{(outcomes == 'yes').sum()} of {len(outcomes)}{doubt}"

    return (
        "The η model meets both the edges and the clustering of a network or a published row in "
        f"{reached('real m')} cases when m is a real number, in {reached('whole m')} when it is "
        f"whole, and in {reached('paper')} at the paper's parameters."
    ) + "".join(f" As for what was not fitted, {note}" for note in headline.note)


def _data(measured: pd.DataFrame) -> str:
    return " ".join(
        f"{PAPERS[paper]}: of {len(rows)} numbers that could be checked, {_tally(rows)}."
        for paper, rows in measured.groupby("paper")
    )
