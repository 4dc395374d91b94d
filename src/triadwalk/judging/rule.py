"""The one rule that turns a published number and ours into a verdict."""

import math
from dataclasses import dataclass

import pandas as pd
from scipy.special import stdtrit

REPRODUCED, CLOSE, DIFFERS, NOT_CHECKABLE = VERDICTS = (
    "reproduced",
    "close",
    "differs",
    "not checkable",
)
COVERAGE = 0.99
CLOSE_WITHIN = 0.05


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
    def reach(self) -> float:
        """Half the width of the Student-t prediction interval for one further run."""
        if self.runs < 2:
            return 0
        return stdtrit(self.runs - 1, (1 + COVERAGE) / 2) * self.sd * math.sqrt(1 + 1 / self.runs)


def verdict(published: float, precision: float, ours: Estimate, other_edition: bool = False) -> str:
    """`precision` is the unit of the published number's last digit."""
    gap = abs(published - ours.value)
    rounding = precision / 2 * (1 + 1e-9)  # Binary fractions must not decide an exact half.
    if gap <= ours.reach + rounding:
        return CLOSE if other_edition else REPRODUCED
    return CLOSE if gap <= CLOSE_WITHIN * abs(published) else DIFFERS


def misses_by_chance(simulated: int) -> float:
    """How many simulated numbers would miss even if each were a run of our own model."""
    return (1 - COVERAGE) * simulated
