"""Which two columns of an edge list hold the vertices."""

import re
from collections.abc import Sequence
from itertools import combinations, pairwise

from triadwalk.errors import TriadwalkError
from triadwalk.readers.headings import is_attribute, likely_ends, word
from triadwalk.readers.source import shown
from triadwalk.readers.table import NUMBER, Row, Table

_FRACTION_OR_TIME = re.compile(
    r"[+-]?\d*+[.,]0*+\d++|\d{4}[-/]\d\d?[-/]\d\d?([T ].*)?|\d\d?([./])\d\d?\2\d{4}( .*)?"
    r"|\d\d?:\d\d(:\d\d)?"
)
_MOST_COLUMNS = 30


def given_ends(
    columns: str | Sequence[str | int], headings: list[str] | None, width: int
) -> tuple[int, int]:
    wanted = columns.split(",") if isinstance(columns, str) else columns
    ends = [_position(column, headings or [], width) for column in wanted]
    if len(set(ends)) != 2 or len(ends) != 2:
        raise TriadwalkError(f"--columns needs two different columns, not {columns!r}")
    return ends[0], ends[1]


def _position(column: str | int, headings: list[str], width: int) -> int:
    name = str(column).strip()
    if re.fullmatch(r"[0-9]{1,9}", name):
        if 1 <= int(name) <= width:
            return int(name) - 1
    elif name in headings:
        return headings.index(name)
    elif word(name) in (words := [word(heading) for heading in headings]):
        return words.index(word(name))
    named = f", or {', '.join(map(shown, headings[:_MOST_COLUMNS]))}" if headings else ""
    raise TriadwalkError(f"there is no column {name!r}; the columns are 1 to {width}{named}")


def choose_ends(
    table: Table, headings: list[str] | None, rows: list[Row], width: int
) -> tuple[int, int]:
    """Go by the headings; else take the first columns that can be vertices, unless others rival."""
    # R's V1, V2, V3 say nothing about what the columns hold.
    if headings and (ends := likely_ends(headings)) and not {"v3", "x3"} & set(map(word, headings)):
        return ends
    if headings and {word(heading) for heading in headings[:2]} in (
        {"id", "label"},
        {"id", "name"},
    ):
        raise TriadwalkError("this looks like a table of vertices; for edges, give --columns")
    named = [heading for heading in headings or () if not is_attribute(heading)]
    if len(named) == 1 and word(named[0]) in ("source", "target"):
        raise TriadwalkError(
            f"no column holds the other end of {shown(named[0])}; if one does, give --columns"
        )
    sample = [cells for cells in [r.cells for r in rows] + table.spread() if len(cells) >= width]
    columns = {i: [cells[i] for cells in sample] for i in range(min(width, _MOST_COLUMNS))}
    possible = [i for i, column in columns.items() if any(column)]
    for is_unlikely in (
        lambda i: headings is not None and is_attribute(headings[i]),
        lambda i: _measure_share(columns[i]) > 0,
    ):
        if len(likely := [i for i in possible if not is_unlikely(i)]) >= 2:
            possible = likely
    if len(possible) < 2:
        return 0, 1
    first = (possible[0], possible[1])
    least, most = sorted(_measure_share(columns[i]) for i in first)
    if least == 0 and most >= 0.5:
        raise TriadwalkError(
            f"one of columns {first[0] + 1} and {first[1] + 1} holds weights or times, and not "
            "vertices; if they are names, give --columns"
        )
    values = {i: set(columns[i]) - {""} for i in possible}
    overlaps = {(i, j): _overlap(values[i], values[j]) for i, j in combinations(possible, 2)}
    if headings and len(possible) > 2 and not any(overlaps.values()):
        listed = ", ".join(shown(headings[i]) for i in possible)
        raise TriadwalkError(f"the vertices could be in any two of {listed}; choose with --columns")
    margin = (
        1.0 if _counts_rows([row.cells[first[0]] for row in rows if row.cells[first[0] :]]) else 1.5
    )

    def is_rival(pair: tuple[int, int]) -> bool:
        shared = values[pair[0]] & values[pair[1]]
        if any(not NUMBER.fullmatch(value) for value in shared):
            return not overlaps[first]
        return len(shared) >= 3 and overlaps[pair] > max(0.4, margin * overlaps[first])

    rivals = [pair for pair in overlaps if is_rival(pair)]
    if not rivals:
        return first
    (i, j), *others = rivals
    are_names = any(not NUMBER.fullmatch(value) for value in values[i] & values[j])
    is_timed = all(len(value) >= 9 and value.isdigit() for value in values[first[0]])
    if not others and not overlaps[first] and (are_names or is_timed):
        return i, j
    raise TriadwalkError(
        f"the vertices could be in columns {first[0] + 1} and {first[1] + 1}, "
        f"or {i + 1} and {j + 1}; choose with --columns, as in --columns {i + 1},{j + 1}"
    )


def _measure_share(column: list[str]) -> float:
    """The share of fractions and times in a column that holds nothing else but whole numbers."""
    rest = [cell for cell in column if not _FRACTION_OR_TIME.fullmatch(cell)]
    is_numeric = all(NUMBER.fullmatch(cell) for cell in rest if cell)
    return 1 - len(rest) / len(column) if is_numeric else 0


def _overlap(first: set[str], second: set[str]) -> float:
    return len(first & second) / len(first | second)


def _counts_rows(column: list[str]) -> bool:
    if len(column) < 5 or not all(re.fullmatch(r"[0-9]{1,9}", cell) for cell in column):
        return False
    return all(int(b) == int(a) + 1 for a, b in pairwise(column))
