"""Compare two CSV files of results, cell by cell."""

import csv
import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

RELATIVE_TOLERANCE = 1e-6
ABSOLUTE_TOLERANCE = 1e-12
# The columns that say which row this is, so that one row more or less does not shift all the rest.
IDENTIFYING = (
    *("paper", "exhibit", "dataset", "family", "network", "row", "source", "view", "method"),
    *("model", "reading", "panel", "graph", "series", "quantity", "statistic", "parameter"),
    *("t", "degree", "distance", "replicate"),
)
# These repeat, rounded, numbers that are compared elsewhere.
PROSE = ("note", "reason", "conclusion")

type Row = dict[str, str]


@dataclass
class Drift:
    compared: int = 0  # cells
    moved: list[str] = field(default_factory=list)
    new_columns: list[str] = field(default_factory=list)


def drift(before: Path, after: Path, is_left_out: Callable[[Row], bool]) -> Drift:
    """A row that is left out of one file is left out of the other too."""
    (old_columns, old_rows), (new_columns, new_rows) = read_rows(before), read_rows(after)
    shared = [column for column in old_columns if column in new_columns and column not in PROSE]
    keys = [column for column in IDENTIFYING if column in shared]
    old, new = _by_name(old_rows, keys), _by_name(new_rows, keys)
    found = Drift(new_columns=[column for column in new_columns if column not in old_columns])
    lost = [column for column in old_columns if column not in (*shared, *PROSE)]
    for name in old | new:
        if any(is_left_out(rows[name]) for rows in (old, new) if name in rows):
            continue
        if name not in old or name not in new:
            found.moved.append(f"{name}: the row is {'gone' if name in old else 'new'}")
            continue
        found.compared += len(shared)
        for column in shared:
            if moved := change(old[name][column], new[name][column]):
                found.moved.append(f"{name}: {column} {moved}")
    # A column may have been there for the rows that are left out.
    for column in lost:
        if any(row[column] and not is_left_out(row) for row in old_rows):
            found.moved.insert(0, f"the column {column} is gone")
    return found


def read_rows(path: Path) -> tuple[list[str], list[Row]]:
    """The columns and the rows, as the text that was written."""
    with path.open(encoding="utf-8-sig", errors="replace", newline="") as stream:
        reader = csv.DictReader(stream, restval="")
        rows = list(reader)
        columns = list(reader.fieldnames or ())
    return columns, [{column: row[column] for column in columns} for row in rows]


def change(old: str, new: str, absolute_tolerance: float = ABSOLUTE_TOLERANCE) -> str | None:
    """How a cell changed, or None if it is the same within the tolerance. Counts have none."""
    if old == new:
        return None
    try:
        was, now = float(old), float(new)
    except ValueError:
        return f"was {old!r} and is {new!r}"
    are_counts = old.lstrip("-").isdigit() and new.lstrip("-").isdigit()
    if not are_counts and math.isclose(
        was, now, rel_tol=RELATIVE_TOLERANCE, abs_tol=absolute_tolerance
    ):
        return None
    share = f", {100 * (now / was - 1):+.3g}%" if was else ""
    return f"{old} → {new} ({now - was:+.3g}{share})"


def _by_name(rows: list[Row], keys: list[str]) -> dict[str, Row]:
    named = {}
    seen: Counter[str] = Counter()
    for row in rows:
        name = ", ".join(f"{key} {row[key]}" for key in keys if row[key]) or "row"
        seen[name] += 1
        named[name if seen[name] == 1 else f"{name} (number {seen[name]})"] = row
    return named
