"""The report's conclusions in words. Each is computed from results, so it holds for any config."""

from pathlib import Path

import pandas as pd

from triadwalk.papers.claim import (
    CLAIM,
    CLOSE,
    DIFFERS,
    EXTENSION,
    MOST,
    NOT_CHECKABLE,
    NUMBER,
    REPRODUCED,
    misses_by_chance,
)
from triadwalk.papers.eta.claims import AT_STATED_PARAMETERS, UNFITTED
from triadwalk.papers.studies import STUDIES, load_study
from triadwalk.papers.verdicts import HEADLINES, PAPERS
from triadwalk.support.csv_files import read_csv
from triadwalk.support.text import counted, listing

# What a simulated number is about, by the last word of its quantity.
_SUBJECTS = {
    "clustering": "clustering values",
    "edges": "edge counts and degrees",
    "degree": "edge counts and degrees",
    "distance": "distances",
}
_LINKED_PAIR = {"skip": "does nothing", "redraw": "is tried again with another pair"}


def paper_answers(verdicts: pd.DataFrame, linked_pair: str) -> list[tuple[str, str]]:
    """For each paper, a sentence on whether it holds, then a line on how and a line on what fails.

    Only what the authors themselves claimed or computed counts for or against a paper.
    """
    judged = verdicts[verdicts.verdict != NOT_CHECKABLE]
    answers = []
    for paper, title in PAPERS.items():
        rows = judged[judged.paper == paper]
        claims, numbers, ours = (rows[rows.kind == kind] for kind in (CLAIM, NUMBER, EXTENSION))
        headline = claims[claims.row == HEADLINES[paper]]
        support = [_counts(claims, numbers), _headline(headline, HEADLINES[paper])]
        if paper == "eta":
            support.append(
                f"We use the reading “{linked_pair}”, in which an attempt to link two neighbours "
                f"that are linked already {_LINKED_PAIR[linked_pair]}."
            )
        failures = [_failures(claims, numbers, headline)]
        if _failed(ours).any():
            failures.append(
                "Our own stronger tests, which do not count against it, reject "
                f"{_quoted(ours[_failed(ours)])}."
            )
        standing = _standing(pd.concat([claims, numbers]), headline)
        text = "\n".join(" ".join(sentences) for sentences in (support, failures))
        answers.append((f"The {title.lower()} paper {standing}.", text))
    return answers


def _standing(rows: pd.DataFrame, headline: pd.DataFrame) -> str:
    if headline.empty:
        return "is only partly tested by this run"
    if _failed(headline).any():
        return "does not hold in its main claim"
    if not _failed(rows).any():
        standing = "holds"
    elif _failed(rows).groupby(rows.kind).mean().max() < MOST:
        standing = "mostly holds"
    else:
        standing = "holds in part"
    if (headline.as_printed == DIFFERS).any():
        return f"{standing}, but only on a reading chosen to match it"
    return standing


def _counts(claims: pd.DataFrame, numbers: pd.DataFrame) -> str:
    held = (~_failed(claims)).sum()
    text = f"Of the {len(claims)} claims that we could check, {counted(held, 'holds', 'hold')}"
    if numbers.empty:
        return f"{text}."
    return f"{text}; of its {len(numbers)} numbers, {_tally(numbers)}."


def _headline(headline: pd.DataFrame, statement: str) -> str:
    subject = f"Its main claim, “{statement}”,"
    if headline.empty:
        return f"{subject} cannot be checked under this config."
    claim = headline.iloc[0]
    if claim.verdict == DIFFERS:
        return f"{subject} does not hold. {claim.note}"
    return (
        f"{subject} holds as we read it. {claim.note}"
        if claim.chosen_reading
        else f"{subject} holds."
    )


def _failures(claims: pd.DataFrame, numbers: pd.DataFrame, headline: pd.DataFrame) -> str:
    """The gravest kind of failure that there is, and the claims that fail beside it."""
    failed = claims[_failed(claims)].drop(headline.index, errors="ignore")
    which = f"the {'claim' if len(failed) == 1 else 'claims'} {_quoted(failed)}"
    also = f" It also fails in {which}." if len(failed) else ""
    if _failed(headline).any():
        return f"That is its main failure.{also}"
    for name, rows in sorted(_by_subject(numbers), key=lambda pair: -_failed(pair[1]).mean()):
        if _failed(rows).mean() >= MOST:
            return (
                f"Its main failure is its {name}: {_failed(rows).sum()} of {len(rows)} differ from "
                f"ours, by up to {rows.z[_failed(rows)].abs().max():.0f} standard deviations.{also}"
            )
    if len(failed):
        return f"Its main failure is in {which}."
    if only_as_read := (claims.as_printed == DIFFERS).sum():
        fail = counted(only_as_read, "claim fails", "claims fail")
        return f"Its main failure is that {fail} when the paper is taken as printed."
    if _failed(numbers).any():
        quantities = listing(numbers.quantity[_failed(numbers)].unique())
        return f"Its only failures are numbers, for {quantities}."
    return "We found no failure in what we could check."


def main_findings(verdicts: pd.DataFrame, fits: pd.DataFrame) -> list[tuple[str, str]]:
    """What the answers leave out, as pairs of a heading and its sentences."""
    judged = verdicts[verdicts.verdict != NOT_CHECKABLE]
    numbers = judged[judged.exhibit != "claim"]
    findings = [
        ("The η paper's simulations", _simulations(numbers)),
        ("Fitting real networks", _fits(fits, judged)),
        ("The real networks", _data(numbers[numbers.sd.isna() & (numbers.row != "random graph")])),
    ]
    return [(heading, text) for heading, text in findings if text]


def _simulations(numbers: pd.DataFrame) -> str:
    simulated = numbers[numbers.sd.notna()]
    missed = (simulated.verdict != REPRODUCED).sum()
    each = (f"Of {len(rows)} {name}, {_tally(rows)}." for name, rows in _by_subject(numbers))
    return (
        f"{missed} of {len(simulated)} simulated numbers lie outside our 99% interval, where "
        f"chance alone predicts at most {misses_by_chance(len(simulated)):.2f}. {' '.join(each)}"
    )


def _fits(fits: pd.DataFrame, judged: pd.DataFrame) -> str:
    def reached(method: str) -> str:
        outcomes = fits.reached[fits.method == method]
        unsure = (outcomes == "unsure").sum()
        doubt = f" (and {unsure} unsure, for lack of graphs)" if unsure else ""
        return f"{(outcomes == 'yes').sum()} of {len(outcomes)}{doubt}"

    text = (
        "By our own tolerances, which are tighter than the authors', the η model meets both the "
        f"edges and the clustering of a network or a published row in {reached('real m')} cases "
        f"when m is a real number, and in {reached('whole m')} when it is whole."
    )
    openings = {
        AT_STATED_PARAMETERS.statement: "At the paper's own parameters",
        UNFITTED.statement: "As for what was not fitted",
    }
    claims = judged[judged.row.isin(openings)].itertuples()
    return " ".join([text, *(f"{openings[claim.row]}, {claim.note}" for claim in claims)])


def _data(measured: pd.DataFrame) -> str:
    return " ".join(
        f"{PAPERS[paper]}: of {len(rows)} numbers that could be checked, {_tally(rows)}."
        for paper, rows in measured.groupby("paper")
    )


def study_answers(folder: Path) -> list[tuple[str, str]]:
    """Pairs of a question and its answer. `folder` is results/beyond, or a copy of it."""
    studies = {name: load_study(name) for name in STUDIES}
    return [(x.question, x.answer(study_data(folder, name))) for name, x in studies.items()]


def study_data(folder: Path, name: str) -> pd.DataFrame:
    return read_csv(folder / f"{name}.csv", text=("input", "not_run"))


def _failed(rows: pd.DataFrame) -> pd.Series:
    return rows.verdict == DIFFERS


def _by_subject(numbers: pd.DataFrame) -> list[tuple[str, pd.DataFrame]]:
    simulated = numbers[numbers.sd.notna()]
    subjects = [_SUBJECTS[quantity.split()[-1]] for quantity in simulated.quantity]
    return list(simulated.groupby(pd.Series(subjects, simulated.index)))


def _tally(rows: pd.DataFrame) -> str:
    counts = rows.verdict.value_counts()
    phrases = {
        REPRODUCED: ("is reproduced", "are reproduced"),
        CLOSE: ("is close", "are close"),
        DIFFERS: ("differs", "differ"),
    }
    return listing(counted(counts[name], *phrases[name]) for name in phrases if name in counts)


def _quoted(claims: pd.DataFrame) -> str:
    return listing(f"“{statement}”" for statement in claims.row)
