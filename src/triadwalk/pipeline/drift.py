"""Compare two CSV files of results, cell by cell."""

import csv
import math
from collections import Counter
from collections.abc import Collection
from pathlib import Path
from typing import TypeAlias

from triadwalk.support.csv_files import NOT_FETCHED

RELATIVE_TOLERANCE = 1e-6
ABSOLUTE_TOLERANCE = 1e-12
# The columns that say which row this is, so that one row more or less does not shift all the rest.
IDENTIFYING = (
    *("paper", "exhibit", "dataset", "row", "source", "view", "method", "model", "reading"),
    *("panel", "graph", "series", "quantity", "statistic", "t", "degree", "distance"),
    "replicate",
)
# These repeat, rounded, numbers that are compared elsewhere.
PROSE = ("note", "reason", "conclusion")

Rows: TypeAlias = dict[str, dict[str, str]]


def drift(before: Path, after: Path, absent: Collection[str] = ()) -> tuple[int, list[str]]:
    """How many cells were compared, and a line for each that moved.

    Rows that rest on a dataset in `absent`, which one of the two runs lacked, are left out.
    """
    old, new = _rows(before), _rows(after)
    unknown = {name for rows in (old, new) for name, row in rows.items() if _lacks(row, absent)}
    compared, moved = 0, []
    for name in (name for name in old | new if name not in unknown):
        if name not in old or name not in new:
            moved.append(f"{name}: the row is {'gone' if name in old else 'new'}")
            continue
        for column in (column for column in old[name] | new[name] if column not in PROSE):
            compared += 1
            if change := _change(old[name].get(column, ""), new[name].get(column, "")):
                moved.append(f"{name}: {column} {change}")
    return compared, moved


def _rows(path: Path) -> Rows:
    rows: Rows = {}
    seen: Counter[str] = Counter()
    with path.open(encoding="utf-8", errors="replace", newline="") as stream:
        for row in csv.DictReader(stream, restkey="extra cells", restval=""):
            name = ", ".join(f"{key} {row[key]}" for key in IDENTIFYING if row.get(key)) or "row"
            seen[name] += 1
            name += f" (number {seen[name]})" * (seen[name] > 1)
            rows[name] = {column: str(cell) for column, cell in row.items()}
    return rows


def _lacks(row: dict[str, str], absent: Collection[str]) -> bool:
    says_so = any(NOT_FETCHED in cell for cell in row.values())
    return row.get("dataset") in absent or (says_so and bool(absent))


def _change(old: str, new: str) -> str | None:
    if old == new:
        return None
    try:
        was, now = float(old), float(new)
    except ValueError:
        return f"was {old!r} and is {new!r}"
    are_counts = old.lstrip("-").isdigit() and new.lstrip("-").isdigit()
    if not are_counts and math.isclose(
        was, now, rel_tol=RELATIVE_TOLERANCE, abs_tol=ABSOLUTE_TOLERANCE
    ):
        return None
    share = f", {100 * (now / was - 1):+.3g}%" if was else ""
    return f"{old} → {new} ({now - was:+.3g}{share})"
