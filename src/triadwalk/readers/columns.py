"""Which columns of an edge list hold its vertices and its weights.

Headings, position and content are separate evidence. Where they leave two readings, reading stops
and shows both. docs/formats.md states the rules.
"""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import combinations

from triadwalk.errors import TriadwalkError
from triadwalk.readers.headings import (
    ATTRIBUTE,
    PERHAPS_WEIGHT,
    ROW_NUMBER,
    STAGE_OR_CLASS,
    TIME,
    WEIGHT,
    likely_pairs,
    lists_vertices,
    vertex_pairs,
    word,
)
from triadwalk.readers.source import shown
from triadwalk.readers.table import MISSING, NUMBER, Table

MEASURE = re.compile(
    rf"{NUMBER.pattern}%?|\d{{4}}[-/]\d\d?[-/]\d\d?([T ].*)?|\d\d?[./]\d\d?[./]\d{{4}}( .*)?"
    r"|\d\d?:\d\d(:\d\d)?|(?i:true|false)|<?[=-]+>",
    re.ASCII,
)
_UNIX_TIME = re.compile(r"(9|1\d|20)\d{8}(\d{3})?")
_FEW_ROWS = 4  # So few rows may hold no repeat by chance.


class Column:
    """A sample of a column. `values` are its different cells, less the missing ones."""

    def __init__(self, position: int, heading: str | None, cells: list[str]) -> None:
        self.position, self.heading, self.cells = position, heading, cells
        self.word = None if heading is None else word(heading)
        self.values = set(cells) - MISSING

    @cached_property
    def is_numeric(self) -> bool:
        return all(map(NUMBER.fullmatch, self.values))

    @cached_property
    def span(self) -> tuple[float, float] | None:
        """The least and the greatest value, if all are whole numbers."""
        numbers = [float(v.replace(",", ".")) for v in self.values] if self.is_numeric else []
        is_whole = numbers and all(map(float.is_integer, numbers))
        return (min(numbers), max(numbers)) if is_whole else None

    @cached_property
    def is_measure(self) -> bool:
        """Whether it holds fractions, times, truth values or signs such as `->`."""
        if self.span:
            return all(map(_UNIX_TIME.fullmatch, self.values))
        return bool(self.values) and all(map(MEASURE.fullmatch, self.values))

    @property
    def never_repeats(self) -> bool:
        return len(self.values) == len(self.cells) > _FEW_ROWS

    @property
    def could_mark_edges(self) -> bool:
        """Whether it varies, and is neither the time nor the number of the row."""
        is_other = self.word == "" or self.is_headed(TIME) or self.is_headed(ROW_NUMBER)
        return len(set(self.cells)) > 1 and not is_other

    def is_headed(self, pattern: re.Pattern[str]) -> bool:
        return self.word is not None and bool(pattern.fullmatch(self.word))

    def __str__(self) -> str:
        return shown(self.heading) if self.heading else str(self.position + 1)


Pair = tuple[Column, Column]


def choose_ends(table: Table, headings: list[str], columns: list[Column]) -> Pair:
    """Take the pair that the headings name, or else the first. Stop if it has a rival."""
    candidates = _candidates(columns)
    named = [(columns[i], columns[j]) for i, j in vertex_pairs(headings)]
    likely = [(columns[i], columns[j]) for i, j in likely_pairs(headings)]
    likely = [p for p in likely if set(p) <= set(candidates) and not _is_series(p, columns)]
    used = [column for column in columns if column.word != "" and any(column.cells)]
    a, b = used[:2] if len(used) > 1 else columns[:2]
    if named:
        pair = next((pair for pair in named if _alike(*pair)), named[0])
        rivals = _rivals_of_named(pair, candidates)
    elif lists_vertices(headings):
        raise TriadwalkError("this looks like a table of vertices; for edges, give --columns")
    elif len(candidates) < 2:
        # Names may be fractions, if both columns are, and any heading will do for the only two.
        is_same_kind = a.is_measure == b.is_measure or (a.span and b.span)
        is_weighted = a.is_headed(WEIGHT) or b.is_headed(WEIGHT)
        if is_weighted or not is_same_kind or (len(used) > 2 and not a.is_measure):
            raise _stop(table, "fewer than two columns look like vertices", (a, b))
        return a, b
    else:
        pair = likely[0] if likely else _first_pair(candidates)
        rivals = [r for r in combinations(candidates, 2) if _is_rival(r, pair, candidates[0])]
        rivals += _rivals_by_position(pair, candidates, is_headed=bool(likely))
        if (a.is_measure or b.is_measure) and b.is_numeric and _share_most((a, b)):
            rivals.append((a, b))  # Codes such as 250.1 are names.
    if rivals := [rival for rival in rivals if not _describes(rival, pair)]:
        best = max(rivals, key=lambda rival: (not rival[0].never_repeats, _shared(rival)))
        raise _stop(table, "more than one pair of columns could hold the vertices", pair, best)
    return pair


def _candidates(columns: list[Column]) -> list[Column]:
    """Set aside empty columns, measures, row numbers and what is headed as an attribute."""
    found = [column for column in columns if column.values and not column.is_measure]
    unmarked = [column for column in found if not column.is_headed(ATTRIBUTE)]
    found = [c for c in found if c in unmarked or (c.word and _shares_words(c, unmarked))]
    if len(found) > 2 and found[0].is_headed(ROW_NUMBER):
        number, a, b = found[:3]
        # In `id,boss,room`, the ids are vertices.
        if len(number.values) == len(number.cells) and (_alike(a, b) or not _shared((number, a))):
            return found[1:]
    return found


def _is_series(pair: Pair, columns: list[Column]) -> bool:
    """Headings such as R's V1, V2, V3 say nothing about what their columns hold."""
    second = pair[1].word or ""
    return second.endswith("2") and any(column.word == second[:-1] + "3" for column in columns)


def _first_pair(candidates: list[Column]) -> Pair:
    """The first two, unless one only labels the row, as in `ann likes bo` or `7 ann bo`."""
    a, b, *others = candidates
    if others and not (c := others[0]).span and not _alike(a, b):
        for label, end in ((b, a), (a, b)):
            is_label = label.span or len(label.values) < min(len(end.values), len(c.values))
            if is_label and _alike(end, c):
                return end, c
    return a, b


def _rivals_of_named(pair: Pair, candidates: list[Column]) -> list[Pair]:
    """Headings that name vertices are trusted, unless the content is against them."""
    before = [c for c in candidates if c.position < min(pair[0].position, pair[1].position)]
    rivals = [
        rival
        for rival in combinations(before, 2)
        if _alike(*rival) and _loops(rival) <= _loops(pair)
        if not rival[0].span or _shared(rival) >= _shared(pair)
    ]
    if not _alike(*pair):  # A `source` may be the database that a row came from.
        source, target = pair
        for other in (column for column in candidates if column not in pair):
            is_early = other.position < target.position and not other.span
            if is_early or target.position < source.position or _shares_words(other, pair):
                rivals.append((other, source if _alike(other, source) else target))
    return rivals


def _rivals_by_position(pair: Pair, candidates: list[Column], is_headed: bool) -> list[Pair]:
    """Headings such as `from` and `to` may head years, and position alone shows little."""
    others = [column for column in candidates if column not in pair]
    if is_headed:
        if set(pair) == set(candidates[:2]):
            return []
        if len(others) > 1 and (pair[0].span or others[1].position < pair[1].position):
            return [(others[0], others[1])]
        return [] if _alike(*pair) else [(candidates[0], candidates[1])]
    if _alike(*pair):
        return []
    # With no names in common, any third column could be an end, unless it could be a count.
    poorer, richer = sorted(pair, key=lambda column: len(column.values))
    are_words = not (poorer.span or richer.span)
    counts = [
        c for c in others if c.span and (are_words or 2 * len(c.values) <= len(poorer.values))
    ]
    return [(richer, other) for other in others if len(other.values) > 1 and other not in counts]


def _is_rival(rival: Pair, pair: Pair, first: Column) -> bool:
    """Whether two other columns make as good a network. Columns paired by chance make loops."""
    if set(rival) == set(pair) or any(len(column.values) < 2 for column in rival):
        return False
    are_words = not (rival[0].span or rival[1].span)
    if not _alike(*rival):  # Two kinds of name may stand behind two columns of years.
        return are_words and all(c.span for c in pair) and len(_rows(rival)) >= len(_rows(pair))
    if not _alike(*pair):
        return are_words or any(column.span for column in pair)
    if _loops(rival) != _loops(pair):
        return _loops(rival) < _loops(pair)
    if are_words or not pair[0].span:
        return are_words
    # Row numbers and the heads of adjacency lists are like vertices, but never repeat.
    is_another = set(rival).isdisjoint(pair) and _share_most(rival)
    return is_another or first.never_repeats or _shared(rival) > _shared(pair)


def _alike(a: Column, b: Column) -> bool:
    """Whether two columns share a name or, if they are numbers, half of the wider range."""
    if a.span and b.span:
        (low_a, high_a), (low_b, high_b) = a.span, b.span
        common = min(high_a, high_b) - max(low_a, low_b) + 1
        return 2 * common >= max(high_a - low_a, high_b - low_b) + 1
    if a.span or b.span:  # The other may be numbers but for a few names.
        return _share_most((a, b))
    return not a.values.isdisjoint(b.values)


def _shares_words(column: Column, others: Sequence[Column]) -> bool:
    return not column.span and any(_alike(column, other) for other in others)


def _describes(rival: Pair, pair: Pair) -> bool:
    """Whether each recurring vertex of `pair` has one value in `rival`, such as a name or class."""
    if not set(rival).isdisjoint(pair):
        return False
    vertices, values = pair[0].cells + pair[1].cells, rival[0].cells + rival[1].cells
    return len(set(zip(vertices, values, strict=True))) == len(set(vertices)) < len(vertices) - 1


def _rows(pair: Pair) -> set[tuple[str, str]]:
    return set(zip(pair[0].cells, pair[1].cells, strict=True))


def _loops(pair: Pair) -> int:
    return sum(u == v and u not in MISSING for u, v in _rows(pair))


def _shared(pair: Pair) -> int:
    return len(pair[0].values & pair[1].values)


def _share_most(pair: Pair) -> bool:
    return 2 * _shared(pair) >= max(len(column.values) for column in pair)


def _stop(table: Table, problem: str, *pairs: Pair) -> TriadwalkError:
    readings = {}
    for pair in pairs:
        a, b = sorted(pair, key=lambda column: column.position)
        example = f", as in {shown(a.cells[0])} and {shown(b.cells[0])}" if a.cells else ""
        option = f"--columns {a.position + 1},{b.position + 1}"
        readings[option] = f"links column {a} to {b}{example}"
    if len(pairs) > 1 and pairs[0][0].position == 0 and pairs[0][0].never_repeats:
        readings["--format adjlist"] = "links the first cell of a row to each of the others"
    return table.ambiguous(problem, readings)


def find_weight(others: list[Column]) -> tuple[Column | None, bool]:
    """Return the column of weights, and whether its heading leaves no doubt."""
    if named := [column for column in others if column.is_headed(WEIGHT)]:
        return min(named, key=lambda column: "weight" not in (column.word or "")), True
    numbers = [column for column in others if column.values and column.is_numeric]
    for column in numbers:
        is_unheaded = column.heading is None or re.fullmatch(r"(?i)[vx]?\d", column.heading)
        if is_unheaded or column.is_headed(PERHAPS_WEIGHT):
            return column, False
    # The one number that a table gives for an edge is its weight more often than not.
    known = ATTRIBUTE, ROW_NUMBER, STAGE_OR_CLASS
    unknown = [column for column in numbers if not any(map(column.is_headed, known))]
    return unknown[0] if len(unknown) == 1 else None, False
