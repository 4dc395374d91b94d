"""A paper's statement as a statistic and a threshold."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from triadwalk.experiments.evidence import Evidence
from triadwalk.judging.numbers import UncheckableError
from triadwalk.judging.rule import CLOSE, DIFFERS, NOT_CHECKABLE, REPRODUCED

# A paper prints single runs, so "the graphs have this property" is read as "most of them do".
MOST = 0.5


@dataclass(frozen=True)
class Finding:
    value: float
    detail: str
    other_edition: bool = False


@dataclass(frozen=True)
class Claim:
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
        note = "Another edition of the data. " * found.other_edition + found.detail
        return row | {"ours": found.value, "verdict": result, "note": note}
