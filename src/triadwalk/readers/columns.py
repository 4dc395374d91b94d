"""Which two columns of an edge list hold the vertices."""

import re
from collections.abc import Sequence
from itertools import combinations, pairwise

from triadwalk.errors import TriadwalkError
from triadwalk.readers.headings import is_attribute, likely_ends, lists_vertices, word
from triadwalk.readers.source import shown
from triadwalk.readers.table import NUMBER, Row, Table

_FRACTION_OR_TIME = re.compile(
    r"[+-]?\d*+[.,]0*+\d++|\d{4}[-/]\d\d?[-/]\d\d?([T ].*)?|\d\d?([./])\d\d?\2\d{4}( .*)?"
    r"|\d\d?:\d\d(:\d\d)?"
)
_MOST_COLUMNS = 30
_MANY = 20  # More values than a column of classes has.
_ROW_NUMBERS = (["0", "1", "2"], ["1", "2", "3"])
_Columns = dict[int, list[str]]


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
    sample = [cells for cells in [r.cells for r in rows] + table.spread() if len(cells) >= width]
    columns = {i: [cells[i] for cells in sample] for i in range(min(width, _MOST_COLUMNS))}
    possible = [i for i, column in columns.items() if any(column)]
    has_index = headings and not headings[0] and columns[0][:3] in _ROW_NUMBERS
    for is_unlikely in (
        lambda i: i == 0 and has_index,
        lambda i: headings is not None and is_attribute(headings[i]),
        lambda i: _measure_share(columns[i]) > 0,
    ):
        if len(likely := [i for i in possible if not is_unlikely(i)]) >= 2:
            possible = likely
    # R's V1, V2, V3 say nothing about what the columns hold.
    if headings and (ends := likely_ends(headings)) and not {"v3", "x3"} & set(map(word, headings)):
        is_plain = ends[0] < ends[1] and [word(headings[i]) for i in ends] == ["source", "target"]
        for first in [] if is_plain else [*pairwise(possible[:2]), (0, 1)]:
            if _outdoes(columns, first, ends):
                raise _either(ends, first)
        return ends
    _refuse_other_tables(headings or [])
    if len(possible) < 2:
        return 0, 1
    least, most = sorted(_measure_share(columns[i]) for i in possible[:2])
    if least == 0 and most >= 0.5:
        raise TriadwalkError(
            f"one of columns {possible[0] + 1} and {possible[1] + 1} holds weights or times, and "
            "not vertices; if they are names, give --columns"
        )
    return _by_content({i: columns[i] for i in possible}, headings)


def _refuse_other_tables(headings: list[str]) -> None:
    if lists_vertices(headings):
        raise TriadwalkError("this looks like a table of vertices; for edges, give --columns")
    named = [heading for heading in headings if not is_attribute(heading)]
    if len(named) == 1 and word(named[0]) in ("source", "target"):
        raise TriadwalkError(
            f"no column holds the other end of {shown(named[0])}; if one does, give --columns"
        )


def _outdoes(columns: _Columns, first: tuple[int, int], headed: tuple[int, int]) -> bool:
    """Whether the first columns are more like vertices: `from` and `to` may head years."""
    if first[0] >= min(headed) or max(headed) not in columns or _is_key(columns[first[0]]):
        return False
    a, b, c, d = (set(columns[i]) - {""} for i in (*first, *headed))
    if _overlap(a, b) <= 0.1:
        return False
    if first[1] in headed:
        return c.isdisjoint(d)
    return len(a | b) > len(c | d) or _measure_share(columns[headed[0]]) > 0.5


def _by_content(columns: _Columns, headings: list[str] | None) -> tuple[int, int]:
    values = {i: set(column) - {""} for i, column in columns.items()}
    likeness = {(i, j): _likeness(values[i], values[j]) for i, j in combinations(columns, 2)}
    first = a, b = next(iter(likeness))
    if headings and len(columns) > 2 and not any(likeness.values()):
        listed = ", ".join(shown(headings[i]) for i in columns)
        raise TriadwalkError(f"the vertices could be in any two of {listed}; choose with --columns")
    # Row numbers and the heads of adjacency lists are like vertices, but never repeat.
    is_keyed = _is_key(columns[a])

    def share_words(i: int, j: int) -> bool:
        return any(not NUMBER.fullmatch(value) for value in values[i] & values[j])

    def is_rival(i: int, j: int) -> bool:
        is_after_key = is_keyed and i == b
        if share_words(i, j):
            return not likeness[first] or (is_after_key and not headings)
        least = 0.4 if is_after_key else max(0.4, 1.5 * likeness[first])
        return min(len(values[i]), len(values[j])) >= 3 and likeness[i, j] > least

    rivals = [pair for pair in likeness if pair != first and is_rival(*pair)]
    if not rivals:
        return first
    i, j = rival = max(rivals, key=lambda pair: (pair[0] <= b, share_words(*pair), likeness[pair]))
    is_timed = i == b and all(len(value) >= 9 and value.isdigit() for value in values[a])
    has_relation = i == a and len(values[b]) == 1
    are_names = share_words(i, j) and (i <= b or len(values[i] | values[j]) > _MANY)
    is_alone = not any(pair != rival and share_words(*pair) for pair in rivals)
    if not likeness[first] and (is_timed or has_relation or (are_names and is_alone)):
        return rival
    raise _either(first, rival, ", or give --format adjlist" * (is_keyed and not headings))


def _either(one: tuple[int, int], other: tuple[int, int], more: str = "") -> TriadwalkError:
    a, b, c, d = (i + 1 for i in (*one, *other))
    return TriadwalkError(
        f"the vertices could be in columns {a} and {b}, or {c} and {d}; "
        f"choose with --columns, as in --columns {c},{d}{more}"
    )


def _measure_share(column: list[str]) -> float:
    """The share of fractions and times in a column that holds nothing else but whole numbers."""
    rest = [cell for cell in column if not _FRACTION_OR_TIME.fullmatch(cell)]
    is_numeric = all(NUMBER.fullmatch(cell) for cell in rest if cell)
    return 1 - len(rest) / len(column) if is_numeric else 0


def _overlap(first: set[str], second: set[str]) -> float:
    return len(first & second) / max(len(first | second), 1)


def _likeness(first: set[str], second: set[str]) -> float:
    """A sample of a large network shares few vertex numbers, but they span the same range."""
    overlap, both = _overlap(first, second), first | second
    if len(both) <= _MANY or not all(re.fullmatch(r"[0-9]{1,19}", value) for value in both):
        return overlap
    lows, highs = (
        [end(map(int, side), default=0) for side in (first, second)] for end in (min, max)
    )
    return max(overlap, (min(highs) - max(lows)) / (max(highs) - min(lows) + 1))


def _is_key(column: list[str]) -> bool:
    return len(set(column)) == len(column) >= 5
