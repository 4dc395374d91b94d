"""Order the models by score, and say what that shows."""

import math
from typing import Any

from triadwalk.comparison.effort import FEWEST_FOR_TESTS
from triadwalk.support.text import listing, number

Row = dict[str, Any]


def ranked(rows: list[Row]) -> list[Row]:
    """Add `rank` and `level_with`, best first. Models that were not run come last, unranked."""
    scored = sorted((row for row in rows if row["graphs"]), key=lambda row: row["score"])
    for row in scored:
        row["rank"] = 1 + sum(other["score"] < row["score"] for other in scored)
        row["level_with"] = " ".join(other["model"] for other in scored if level(row, other))
    return scored + [row for row in rows if not row["graphs"]]


def level(row: Row, other: Row) -> bool:
    return row is not other and row["low"] <= other["high"] and other["low"] <= row["high"]


def conclusion(rows: list[Row]) -> str:
    scored = [row for row in rows if row["graphs"]]
    if not scored:
        return "No model was fitted."
    best = scored[0]
    nearest = f"Nearest: {best['label']}, with a score of {number(best['score'], 2)}"
    if math.isnan(best["low"]):
        return (
            f"{nearest}. Ranges and tests were not run; --replicates {FEWEST_FOR_TESTS} runs them."
        )
    rivals = [row["label"] for row in scored if level(best, row)]
    if rivals:
        nearest += (
            f", level with {listing(rivals) if len(rivals) < len(scored) - 1 else 'the rest'}"
        )
    if best["high"] == 0:
        nearest += ". All its graphs score 0, so the network is too constrained to test it"
    good = [row["label"] for row in scored if row["good"]]
    if not good:
        return f"No model is a good likeness of this network. {nearest}."
    return (
        f"Good likeness: {listing(good) if len(good) < len(scored) else 'every model'}. {nearest}."
    )
