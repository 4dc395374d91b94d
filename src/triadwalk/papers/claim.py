"""The rules by which a published number or a claim gets its verdict."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import pandas as pd
from scipy.special import stdtrit

from triadwalk.papers.evidence import Evidence
from triadwalk.pipeline.datasets import OTHER_EDITION, STAND_IN

REPRODUCED, CLOSE, DIFFERS, NOT_CHECKABLE = VERDICTS = (
    "reproduced",
    "close",
    "differs",
    "not checkable",
)
# The kinds of row. An extension is our own, stronger test of something that the authors claim.
CLAIM, EXTENSION, NUMBER, QUOTED = "claim", "extension", "number", "quoted"
COVERAGE = 0.99
CLOSE_WITHIN = 0.05
# A paper prints single runs, so "the graphs have this property" is read as "most of them do".
MOST = 0.5

UNKNOWN_CAUSE = "Cause unknown."
_OTHER_EDITION = "Another edition of the data."


class UncheckableError(Exception):
    """Says why a number or a claim cannot be judged in this run."""


@dataclass(frozen=True)
class Estimate:
    """One measurement, or the mean and standard deviation of `runs` simulated graphs."""

    value: float
    sd: float = math.nan
    runs: int = 1

    @classmethod
    def of(cls, sample: pd.Series) -> Estimate:
        return cls(sample.mean(), sample.std(), sample.count())

    @property
    def margin(self) -> float:
        """Half the width of the Student-t prediction interval for one further run."""
        if self.runs < 2:
            return 0
        return stdtrit(self.runs - 1, (1 + COVERAGE) / 2) * self.sd * math.sqrt(1 + 1 / self.runs)

    @property
    def margin_of_mean(self) -> float:
        """Half the width of the confidence interval for the mean."""
        return self.margin / math.sqrt(self.runs + 1)


def verdict(published: float, precision: float, ours: Estimate) -> str:
    """`precision` is the unit of the published number's last digit."""
    gap = abs(published - ours.value)
    rounding = precision / 2 * (1 + 1e-9)  # Binary fractions must not decide an exact half.
    if gap <= ours.margin + rounding:
        return REPRODUCED
    return CLOSE if gap <= CLOSE_WITHIN * abs(published) else DIFFERS


def misses_by_chance(simulated: int) -> float:
    """How many simulated numbers would miss even if each were a run of our own model."""
    return (1 - COVERAGE) * simulated


@dataclass(frozen=True)
class Counterpart:
    """Our value for a published number.

    `cause` explains a difference, unless data/published does. `chosen_reading` is a reading of the
    paper that we chose because it matches, and `as_printed` is our value without it.
    """

    ours: Estimate
    note: str = ""
    other_edition: bool = False
    cause: str = UNKNOWN_CAUSE
    chosen_reading: str = ""
    as_printed: float = math.nan


def judge(
    printed: Any, counterpart: Callable[[Any, Evidence], Counterpart], evidence: Evidence
) -> dict[str, Any]:
    """The verdict on one row of `published.numbers`."""
    try:
        found = counterpart(printed, evidence)
    except UncheckableError as reason:
        return {"verdict": NOT_CHECKABLE, "note": str(reason)}
    ours = found.ours
    result = verdict(printed.value, printed.precision, ours)
    z = (printed.value - ours.value) / ours.sd if ours.sd else math.nan
    row = {"ours": ours.value, "sd": ours.sd, "z": z, "verdict": result}
    notes = [found.note]
    if found.chosen_reading:
        row["chosen_reading"] = found.chosen_reading
        row["as_printed"] = verdict(printed.value, printed.precision, Estimate(found.as_printed))
    if found.other_edition:
        row["edition"] = "other"
        equal = "Another edition of the data gives the same value."
        notes.insert(0, equal if result == REPRODUCED else _OTHER_EDITION)
    elif result != REPRODUCED:
        notes.append(printed.cause or found.cause)
    return row | {"note": " ".join(filter(None, notes))}


@dataclass(frozen=True)
class Finding:
    """The value of a claim's statistic, and sentences on what lies behind it."""

    value: float
    detail: str
    other_edition: bool = False


@dataclass(frozen=True)
class ChosenReading:
    """A way of reading a paper that we chose, at least in part, because it matches the results."""

    name: str
    reason: str
    without: str  # Opens the sentence that gives the result without this reading.
    undo: Callable[[Evidence], Evidence]


@dataclass(frozen=True)
class Claim:
    """A statement that holds if its statistic meets a threshold. `shown_in` names its exhibit."""

    statement: str
    statistic: str
    find: Callable[[Evidence], Finding]
    shown_in: str
    at_least: float = -math.inf
    at_most: float = math.inf
    kind: str = CLAIM
    readings: Sequence[ChosenReading] = ()

    def judge(self, evidence: Evidence) -> dict[str, Any]:
        bounded_below = math.isfinite(self.at_least)
        row = {
            "row": self.statement,
            "quantity": self.statistic,
            "published": f"≥ {self.at_least:.3g}" if bounded_below else f"≤ {self.at_most:.3g}",
            "kind": self.kind,
            "shown_in": self.shown_in,
        }
        try:
            found = self.find(evidence)
            if math.isnan(found.value):
                raise UncheckableError("The statistic is undefined for this config.")
        except UncheckableError as reason:
            return row | {"verdict": NOT_CHECKABLE, "note": str(reason)}
        notes, without = [found.detail], {}
        if found.other_edition:
            row["edition"] = "other"
            notes.insert(0, _OTHER_EDITION)
        for reading in self.readings:
            undone = reading.undo(evidence)
            if undone.config != evidence.config:
                other = self.find(undone)
                without[reading.name] = self._verdict(other)
                detail = other.detail[0].lower() + other.detail[1:]
                notes += [reading.reason, f"{reading.without}, {detail}"]
        if without:
            row["chosen_reading"] = "; ".join(without)
            row["as_printed"] = max(without.values(), key=VERDICTS.index)
        return row | {"ours": found.value, "verdict": self._verdict(found), "note": " ".join(notes)}

    def _verdict(self, found: Finding) -> str:
        return REPRODUCED if self.at_least <= found.value <= self.at_most else DIFFERS


def plausible_power_laws(outcomes: pd.Series) -> Finding:
    """The share of graphs that pass the test of Clauset, Shalizi and Newman, of those tested."""
    counts = outcomes.value_counts()
    if counts.empty:
        raise UncheckableError("No graph was tested.")
    plausible, ruled_out, short = (
        counts.get(outcome, 0) for outcome in ("plausible", "ruled out", "tail too short")
    )
    detail = (
        f"A power law is plausible in {plausible} of {counts.sum()} graphs and ruled out in "
        f"{ruled_out}; in {short} the tail is too short to be evidence of one."
    )
    return Finding(plausible / counts.sum(), detail)


def is_other_edition(evidence: Evidence, key: str) -> bool:
    """Raises UncheckableError for a dataset that cannot stand for the published one."""
    if absence := evidence.absence(key):
        raise UncheckableError(f"The dataset {key} was {absence}.")
    if evidence.datasets[key].standing == STAND_IN:
        raise UncheckableError("We have only a stand-in for this network.")
    return evidence.datasets[key].standing == OTHER_EDITION
