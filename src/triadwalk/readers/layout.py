"""Where an edge list starts, and which columns hold its vertices and its weights.

Headings, position and content are separate evidence. Where they leave two readings, reading stops
and shows both. docs/formats.md states the rules.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, product

from triadwalk.errors import TriadwalkError
from triadwalk.readers.source import fault, listed, shown
from triadwalk.readers.table import BLANKS, MISSING, NUMBER, Row, Table, filled

Ends = tuple[int, int]

# Headings are compared in lower case, without spaces or punctuation.
_ID = "(?:node|vertex|id|name|label|idx|index)"
_SOURCE_AND_TARGET = [
    ("source", "target"),
    ("src", "dst|tgt"),
    (f"{_ID}*(source|src){_ID}*", f"{_ID}*(target|tgt|trg|dst|dest|destination){_ID}*"),
    (f"{_ID}+from{_ID}*|from{_ID}+", f"{_ID}+to{_ID}*|to{_ID}+"),
    ("sender", "receiver|recipient"),
]
_ROLES = [
    *(("ego", "alter"), ("caller", "callee"), ("citing", "cited"), ("follower", "followee")),
    *(("bait|predator", "prey"), ("consumer", "resource"), ("parent", "child")),
]
# These often head the vertices, but may head years, places or coordinates.
_FROM_AND_TO = [("from", "to"), (f"origin{_ID}*", f"dest(ination)?{_ID}*")]
_SYMBOLS = [("u", "v"), ("i", "j"), ("x", "y"), ("a", "b"), ("level0", "level1")]
_TWIN = re.compile(r"(.+?)([1ai])(id|name)?")
_VERTEX_STEM = re.compile(r".*(node|vertex|interactor)|(protein|gene|user|person|author)?(id)?")
_KEY_HEADING = re.compile(r"(?i)(.+[ _.])?(id|name)")
_ROW_NUMBER = re.compile(r"(edge|row)?(id|index|no|number)|row")
_WEIGHT = re.compile(r"(edge|link|tie)?(weights?|counts?|freq(uency)?|strength|value)|[wn]|ties?")
_PERHAPS_WEIGHT = re.compile(
    r".*(weight|count|freq).*|num.+|(n|total)?"
    r"(calls|visits|messages|emails|interactions|contacts|trips|links?|edges?)|connected|linked"
)
_TIME = re.compile(r"t|ts|.*(time|date)(stamp)?|(year|month|week|day|hour|minute|second)s?")
_ATTRIBUTE = re.compile(
    rf"|unnamed\d+|(edge)?({_WEIGHT.pattern}|{_TIME.pattern}|key|type|label|score|sign|rating|age"
    r"|sex|gender|duration|distance|colou?r|interaction|predicate|relation(ship)?|directed|description"
    r"|(remark|note|comment)s?)[12]?"
)
_MEASURE = re.compile(
    rf"{NUMBER.pattern}%?|\d{{4}}[-/]\d\d?[-/]\d\d?([T ].*)?|\d\d?[./]\d\d?[./]\d{{4}}( .*)?"
    r"|\d\d?:\d\d(:\d\d)?|(?i:true|false)|<?[=-]+>",
    re.ASCII,
)
_UNIX_TIME = re.compile(r"(9|1\d|20)\d{8}(\d{3})?")
_CODE = re.compile(r"\d+|^[A-Za-z]$")  # What varies among names such as n12, or a and b.
_TITLE_ROWS = 10
_MOST_COLUMNS = 60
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
        return bool(self.values) and all(map(_MEASURE.fullmatch, self.values))

    @property
    def never_repeats(self) -> bool:
        return len(self.values) == len(self.cells) > _FEW_ROWS

    @property
    def could_mark_edges(self) -> bool:
        """Whether it varies, and is neither the time nor the number of the row."""
        is_other = self.word == "" or self.is_headed(_TIME) or self.is_headed(_ROW_NUMBER)
        return len(set(self.cells)) > 1 and not is_other

    def is_headed(self, pattern: re.Pattern[str]) -> bool:
        return self.word is not None and bool(pattern.fullmatch(self.word))

    def __str__(self) -> str:
        return shown(self.heading) if self.heading else str(self.position + 1)


Pair = tuple[Column, Column]


@dataclass(frozen=True)
class Layout:
    """`first` is the first row of edges, if there is one.

    `weight` is the column in which a 0 means no edge or, unless `is_weight_certain`, could mean so.
    """

    headings: list[str]
    first: Row | None
    width: int
    ends: Pair
    others: list[Column]
    weight: Column | None
    is_weight_certain: bool

    @property
    def positions(self) -> Ends:
        return self.ends[0].position, self.ends[1].position


def find_layout(table: Table, is_declared: bool) -> Layout:
    """`is_declared` says that the file's own comments put the vertices in the first two columns."""
    options = table.source.options
    headings, rows = _split_off_header(table, is_declared)
    width = len(headings or (rows[0].cells if rows else "  "))
    if width < 2:
        raise fault(
            rows[0].line if rows else 1,
            f"expected two vertices, but found {shown((headings or rows[0].cells)[0])}; "
            "give --delimiter, or --skip for a title",
        )
    sample = [row.cells for row in rows] + (table.spread() if rows and width > 2 else [])
    sample = [cells for cells in sample if cells != headings and filled(cells) > 1]

    def column(i: int) -> Column:
        heading = headings[i] if i < len(headings) else None
        return Column(i, heading, [cells[i] if i < len(cells) else "" for cells in sample])

    def given(option: str | int) -> Column:
        return column(_position(option, headings, max([width, *map(len, sample[:1])])))

    columns = [column(i) for i in range(min(width, _MOST_COLUMNS))]
    if (wanted := options.columns) is not None:
        chosen = list(map(given, wanted.split(",") if isinstance(wanted, str) else wanted))
        if len(chosen) != 2 or chosen[0].position == chosen[1].position:
            raise TriadwalkError(f"--columns needs two different columns, not {wanted!r}")
        first, second = chosen
    elif is_declared or not rows:
        first, second = (columns[i] for i in headed_ends(headings) or (0, 1))
    else:
        first, second = _choose_ends(table, headings, columns)
    if empty := [end for end in (first, second) if end.cells and not any(end.cells)]:
        raise TriadwalkError(f"column {empty[0]} holds no vertices; choose others with --columns")
    others = [c for c in columns if c.position not in (first.position, second.position)]
    if options.weight is None:
        weight, is_certain = _find_weight(others)
    else:
        weight, is_certain = None if options.weight == "none" else given(options.weight), True
    start = rows[0] if rows else None
    return Layout(headings, start, width, (first, second), others, weight, is_certain)


def word(heading: str) -> str:
    return re.sub(r"[\W_]+", "", heading.casefold())


def is_attribute(heading: str) -> bool:
    return bool(_ATTRIBUTE.fullmatch(word(heading)))


def lists_vertices(headings: Sequence[str]) -> bool:
    is_keyed = set(map(word, headings[:2])) in ({"id", "label"}, {"id", "name"})
    return is_keyed and not headed_ends(headings)


def headed_ends(headings: Sequence[str]) -> Ends | None:
    """Find a pair of headings such as `source` and `target`, `from` and `to`, or `p1` and `p2`."""
    return next(iter(_vertex_pairs(headings) or _likely_pairs(headings)), None)


def _vertex_pairs(headings: Sequence[str]) -> list[Ends]:
    return _listed_pairs(headings, _SOURCE_AND_TARGET + _ROLES) + _twins(headings, _VERTEX_STEM)


def _likely_pairs(headings: Sequence[str]) -> list[Ends]:
    return sorted(
        _listed_pairs(headings, _FROM_AND_TO + _SYMBOLS) + _twins(headings, re.compile(".+"))
    )


def _listed_pairs(headings: Sequence[str], patterns: list[tuple[str, str]]) -> list[Ends]:
    words = list(map(word, headings[:_MOST_COLUMNS]))
    pairs: list[Ends] = []
    for start, end in patterns:
        if starts := [i for i, w in enumerate(words) if re.fullmatch(start, w)]:
            pairs += product(starts, (i for i, w in enumerate(words) if re.fullmatch(end, w)))
    return pairs


def _twins(headings: Sequence[str], stems: re.Pattern[str]) -> list[Ends]:
    """Find headings that differ only by 1 and 2, A and B, or i and j."""
    words = list(map(word, headings[:_MOST_COLUMNS]))
    pairs = []
    for i, found in enumerate(map(_TWIN.fullmatch, words)):
        if found and stems.fullmatch(found[1]):
            twin = found[1] + chr(ord(found[2]) + 1) + (found[3] or "")
            if twin in words:
                pairs.append((i, words.index(twin)))
    return pairs


def _position(column: str | int, headings: list[str], width: int) -> int:
    name, words = str(column).strip(), list(map(word, headings))
    if re.fullmatch(r"[0-9]{1,9}", name):
        if 1 <= int(name) <= width:
            return int(name) - 1
    elif word(name) in words:
        return headings.index(name) if name in headings else words.index(word(name))
    named = f", or {listed(headings, _MOST_COLUMNS)}" if headings else ""
    raise TriadwalkError(f"there is no column {name!r}; the columns are 1 to {width}{named}")


def _split_off_header(table: Table, is_declared: bool) -> tuple[list[str], list[Row]]:
    """Return the headings, if there are any, and the rows of the sample that hold edges."""
    has_header, rows = table.source.options.header, table.sample
    commented = _commented_headings(table)
    if not rows or (has_header is not True and (commented or is_declared)):
        return commented, rows
    rows = rows[_title_length(table, rows) :]
    if rows[0] != table.sample[0]:
        table.source.note(f"Skipped the title above line {rows[0].line}.")
    top, *body = rows
    if not (_is_header(table, top, body) if has_header is None else has_header):
        return [], rows
    full = [row for row in body if filled(row.cells) > 1 and row.cells != top.cells]
    is_plain = list(map(word, top.cells)) == ["source", "target"]  # As `write_graph` writes it.
    if len(full) > 2 and not is_plain and _is_second_header(table, full):
        raise fault(full[0].line, "this looks like a second header; delete one, or use --skip")
    # R leaves out the heading above its row names, which it quotes or counts up.
    labels = Column(0, None, [row.cells[0] for row in body])
    is_wider = all(len(row.cells) == len(top.cells) + 1 and row.cells[-1] for row in body)
    counts_up = labels.span and labels.cells == sorted(labels.values, key=lambda v: (len(v), v))
    is_quoted = table.source.data.startswith(b'"', top.offset) and len(labels.values) == len(body)
    if body and is_wider and (is_quoted or (counts_up and labels.never_repeats)):
        table.source.note("Column 1 has no heading, and was read as row names.")
        return ["", *top.cells], body
    return top.cells, body


def _commented_headings(table: Table) -> list[str]:
    """Read headings from the last comment, as in `# FromNodeId ToNodeId`."""
    if table.preamble and table.sample:
        comment, first = table.preamble[-1][1].lstrip("#% "), table.sample[0].cells
        for delimiter in (table.delimiter, BLANKS):
            headings = table.split(comment, delimiter)
            if len(headings) == len(first) and headed_ends(headings) and not names_ends(first):
                return headings
    return []


def names_ends(cells: list[str]) -> bool:
    """Whether a row has headings that no edge is likely to have as names."""
    return bool(_listed_pairs(cells, _SOURCE_AND_TARGET + _FROM_AND_TO))


def _title_length(table: Table, rows: list[Row]) -> int:
    """Count the rows of a title: they are unlike the table, or end at headings."""
    width = len(rows[min(len(rows) - 1, _TITLE_ROWS)].cells)
    first = rows[0].cells
    if names_ends(first) and len(first) in (width - 1, width):
        return 0
    for i, row in enumerate(rows[1:_TITLE_ROWS], 1):
        if filled(row.cells) < 2 or len(row.cells) not in (width - 1, width):
            continue
        above, is_named = [r.cells for r in rows[:i]], names_ends(row.cells)
        has_gap = row.line > rows[i - 1].line + 1
        is_unlike = all(len(cells) != width or not all(cells) for cells in above)
        if is_unlike and (is_named or _has_headings(row, rows[i + 1 :])):
            return i
        # Otherwise only lines of one cell, and those above a gap or a header, may be no edges.
        is_prose = all(filled(cells) == 1 or (has_gap and len(cells) != width) for cells in above)
        if is_prose or (is_named and (has_gap or i == 1)):
            is_vertex = NUMBER.fullmatch(first[0]) or table.has_cell(first[0], row)
            return 0 if first[0] and is_vertex else i
    return 0


def _has_headings(top: Row, body: list[Row]) -> bool:
    return bool(headed_ends(top.cells)) or _has_word_above_numbers(top, body)


def _has_word_above_numbers(top: Row, body: list[Row]) -> bool:
    for i, cell in enumerate(top.cells[:_MOST_COLUMNS]):
        if cell not in MISSING and not _MEASURE.fullmatch(cell):
            below = {r.cells[i] for r in body if i < len(r.cells) and r.cells != top.cells}
            if below - MISSING and all(map(_MEASURE.fullmatch, below - MISSING)):
                return True
    return False


def _is_second_header(table: Table, rows: list[Row]) -> bool:
    top, *body = rows
    if any(map(_MEASURE.fullmatch, top.cells)) or not _has_word_above_numbers(top, body):
        return False
    return not any(table.has_cell(cell, top) for cell in top.cells[:2] if cell)


def _is_header(table: Table, top: Row, body: list[Row]) -> bool:
    cells = top.cells
    if names_ends(cells):
        return True
    numbered = cells if cells[0] else cells[1:]  # pandas leaves its index unnamed.
    if numbered == [str(i) for i in range(len(numbered))]:
        return _is_default_header(table, top, body)
    words = [cell for cell in cells if cell not in MISSING and not _MEASURE.fullmatch(cell)]
    has_attribute = len(cells) > 2 and any(is_attribute(w) and len(w) > 1 for w in words)
    if not words or not body or len(cells) < 2:
        return len(words) > 2 and has_attribute
    recurring = sum(table.has_cell(name, top) for name in cells[:2] if name in words)
    if _has_word_above_numbers(top, body) and recurring < 2:
        if recurring and not has_attribute:
            raise header_or_edge(table, top, "a word stands above numbers, but a name recurs")
        return len(words) > 1 or not any(map(NUMBER.fullmatch, cells[:2]))
    if recurring or any(table.has_cell(name, top) for name in cells[2:4] if name in words):
        return False
    patterns = {_CODE.sub("*", cell) for row in body for cell in row.cells[:2]}
    looks_like_names = all(_CODE.sub("*", cell) in patterns for cell in cells[:2])
    if any(map(_MEASURE.fullmatch, cells)):
        return bool(headed_ends(cells)) and not looks_like_names
    is_above_codes = all("*" in p for p in patterns) and not any(map(_CODE.search, cells[:2]))
    has_key = not cells[0] or any(map(_KEY_HEADING.fullmatch, cells[:2]))
    classes = Counter(row.cells[2] for row in body if len(row.cells) > 2 and row.cells[2])
    is_above_classes = len(words) > 2 and min(classes.values(), default=0) > 1
    signs = has_attribute, has_key, is_above_codes, is_above_classes, headed_ends(cells)
    looks_like_headings = any(signs)
    if looks_like_headings == looks_like_names:
        raise header_or_edge(table, top, "its names occur nowhere else")
    return looks_like_headings


def _is_default_header(table: Table, top: Row, body: list[Row]) -> bool:
    """pandas numbers the columns that have no names, so its header may look like an edge."""
    cells = [row.cells for row in body if len(row.cells) == len(top.cells)]
    columns = [Column(i, None, list(column)) for i, column in enumerate(zip(*cells, strict=True))]
    if not top.cells[0] or any(c.values and not any(map(str.isdigit, c.values)) for c in columns):
        return True
    if table.delimiter == BLANKS or not columns:
        return False
    # A file in order of vertices may well start with the only edge of vertex 0.
    is_ordered = columns[0].cells == sorted(columns[0].cells, key=lambda v: (len(v), v))
    has_zero = any("0" in column.values for column in columns[:2])
    if not has_zero and not (is_ordered and table.has_cell("1", top)):
        raise header_or_edge(table, top, "pandas writes such a header, and 0 is in no other edge")
    table.source.note("The first row was read as an edge; if it is pandas' header, give --header.")
    return False


def header_or_edge(table: Table, row: Row, reason: str) -> TriadwalkError:
    readings = {"--header": "skips it", "--no-header": "reads it as an edge"}
    return table.ambiguous(f"line {row.line} could be a header or an edge: {reason}", readings)


def _choose_ends(table: Table, headings: list[str], columns: list[Column]) -> Pair:
    """Take the pair that the headings name, or else the first. Stop if it has a rival."""
    candidates = _candidates(columns)
    named = [(columns[i], columns[j]) for i, j in _vertex_pairs(headings)]
    likely = [(columns[i], columns[j]) for i, j in _likely_pairs(headings)]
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
        is_weighted = a.is_headed(_WEIGHT) or b.is_headed(_WEIGHT)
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
    unmarked = [column for column in found if not column.is_headed(_ATTRIBUTE)]
    found = [c for c in found if c in unmarked or (c.word and _shares_words(c, unmarked))]
    if len(found) > 2 and found[0].is_headed(_ROW_NUMBER):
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


def _find_weight(others: list[Column]) -> tuple[Column | None, bool]:
    """Return the column of weights, and whether its heading leaves no doubt."""
    if named := [column for column in others if column.is_headed(_WEIGHT)]:
        return min(named, key=lambda column: "weight" not in (column.word or "")), True
    for column in others:
        is_unheaded = column.heading is None or re.fullmatch(r"(?i)[vx]?\d", column.heading)
        could_count = is_unheaded or column.is_headed(_PERHAPS_WEIGHT)
        if could_count and column.values and column.is_numeric:
            return column, False
    return None, False
