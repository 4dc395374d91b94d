"""The rules by which a published number or a claim gets its verdict."""

import math
from collections.abc import Callable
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
COVERAGE = 0.99
CLOSE_WITHIN = 0.05
# A paper prints single runs, so "the graphs have this property" is read as "most of them do".
MOST = 0.5


class UncheckableError(Exception):
    """Says why a number or a claim cannot be judged in this run."""


@dataclass(frozen=True)
class Estimate:
    """One measurement, or the mean and standard deviation of `runs` simulated graphs."""

    value: float
    sd: float = math.nan
    runs: int = 1

    @classmethod
    def of(cls, sample: pd.Series) -> "Estimate":
        return cls(sample.mean(), sample.std(), sample.count())

    @property
    def margin(self) -> float:
        """Half the width of the Student-t prediction interval for one further run."""
        if self.runs < 2:
            return 0
        return stdtrit(self.runs - 1, (1 + COVERAGE) / 2) * self.sd * math.sqrt(1 + 1 / self.runs)


def verdict(published: float, precision: float, ours: Estimate, other_edition: bool = False) -> str:
    """`precision` is the unit of the published number's last digit."""
    gap = abs(published - ours.value)
    rounding = precision / 2 * (1 + 1e-9)  # Binary fractions must not decide an exact half.
    if gap <= ours.margin + rounding:
        return CLOSE if other_edition else REPRODUCED
    return CLOSE if gap <= CLOSE_WITHIN * abs(published) else DIFFERS


def misses_by_chance(simulated: int) -> float:
    """How many simulated numbers would miss even if each were a run of our own model."""
    return (1 - COVERAGE) * simulated


@dataclass(frozen=True)
class Counterpart:
    """Our value for a published number."""

    ours: Estimate
    note: str = ""
    other_edition: bool = False
    explained: bool = False  # The note itself accounts for a difference.


def judge(
    printed: Any, counterpart: Callable[[Any, Evidence], Counterpart], evidence: Evidence
) -> dict[str, Any]:
    """The verdict on one row of `published.numbers`."""
    try:
        found = counterpart(printed, evidence)
    except UncheckableError as reason:
        return {"verdict": NOT_CHECKABLE, "note": str(reason)}
    result = verdict(printed.value, printed.precision, found.ours, found.other_edition)
    notes = [found.note]
    if found.other_edition:
        notes.insert(0, "Another edition of the data.")
    elif result != REPRODUCED:
        notes.append(printed.cause or ("" if found.explained else "Cause unknown."))
    note = " ".join(filter(None, notes))
    return {"ours": found.ours.value, "sd": found.ours.sd, "verdict": result, "note": note}


@dataclass(frozen=True)
class Finding:
    """The value of a claim's statistic, and sentences on what lies behind it."""

    value: float
    detail: str
    other_edition: bool = False


@dataclass(frozen=True)
class Claim:
    """A statement that holds if its statistic meets a threshold."""

    statement: str
    statistic: str
    find: Callable[[Evidence], Finding]
    at_least: float = -math.inf
    at_most: float = math.inf

    def judge(self, evidence: Evidence) -> dict[str, Any]:
        bounded_below = math.isfinite(self.at_least)
        threshold = f"≥ {self.at_least:g}" if bounded_below else f"≤ {self.at_most:g}"
        row = {"row": self.statement, "quantity": self.statistic, "published": threshold}
        try:
            found = self.find(evidence)
            if math.isnan(found.value):
                raise UncheckableError("The statistic is undefined for this config.")
        except UncheckableError as reason:
            return row | {"verdict": NOT_CHECKABLE, "note": str(reason)}
        at_best = CLOSE if found.other_edition else REPRODUCED
        result = at_best if self.at_least <= found.value <= self.at_most else DIFFERS
        edition = "Another edition of the data. " if found.other_edition else ""
        return row | {"ours": found.value, "verdict": result, "note": edition + found.detail}


def is_other_edition(evidence: Evidence, key: str) -> bool:
    """Raises UncheckableError for a dataset that cannot stand for the published one."""
    if absence := evidence.absence(key):
        raise UncheckableError(f"The dataset {key} was {absence}.")
    if evidence.datasets[key].standing == STAND_IN:
        raise UncheckableError("We have only a stand-in for this network.")
    return evidence.datasets[key].standing == OTHER_EDITION
