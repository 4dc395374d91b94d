"""Where an edge list starts, and which columns hold its vertices and its weights.

Headings, position and content are separate evidence. Where they leave two readings, reading stops
and shows both. docs/formats.md states the rules.
"""

import re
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
# Pairs of headings that name vertices outright, and pairs that often do but may head attributes.
_VERTEX_HEADINGS = [
    ("source", "target"),
    (f"{_ID}*(source|src){_ID}*", f"{_ID}*(target|tgt|trg|dst|dest|destination){_ID}*"),
    (f"{_ID}+from{_ID}*|from{_ID}+", f"{_ID}+to{_ID}*|to{_ID}+"),
    *(("sender", "receiver|recipient"), ("ego", "alter"), ("caller", "callee")),
    *(("citing", "cited"), ("follower", "followee"), ("bait|predator", "prey")),
    *(("consumer", "resource"), ("parent", "child")),
]
_LIKELY_HEADINGS = [
    ("from", "to"),
    (f"origin{_ID}*", f"dest(ination)?{_ID}*"),
    *(("u", "v"), ("i", "j"), ("x", "y"), ("a", "b"), ("level0", "level1")),
]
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
    r"|\d\d?:\d\d(:\d\d)?|(?i:true|false)|<?[=-]+>"
)
_UNIX_TIME = re.compile(r"(9|1\d|20)\d{8}(\d{3})?")
_CODE = re.compile(r"\d+|^[A-Za-z]$")  # What varies among names such as n12, or a and b.
_SEVERAL = "more than one pair of columns could hold the vertices"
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
    return _listed_pairs(headings, _VERTEX_HEADINGS) + _twins(headings, _VERTEX_STEM)


def _likely_pairs(headings: Sequence[str]) -> list[Ends]:
    return sorted(_listed_pairs(headings, _LIKELY_HEADINGS) + _twins(headings, re.compile(".+")))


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
    return bool(_listed_pairs(cells, [*_VERTEX_HEADINGS[:4], *_LIKELY_HEADINGS[:2]]))


def _title_length(table: Table, rows: list[Row]) -> int:
    """Count the rows of a title: they are unlike the table, or end at headings."""
    width = len(rows[min(len(rows) - 1, _TITLE_ROWS)].cells)
    for i, row in enumerate(rows[:_TITLE_ROWS]):
        if filled(row.cells) < 2 or len(row.cells) not in (width - 1, width):
            continue
        above, is_named = [r.cells for r in rows[:i]], names_ends(row.cells)
        if not above:
            if is_named:
                break
            continue
        if any(table.has_cell(cell, rows[0]) for cell in above[0][:1] if cell and not is_named):
            break
        has_gap = row.line > rows[i - 1].line + 1
        is_unlike = all(len(cells) != width or not all(cells) for cells in above)
        is_headed = headed_ends(row.cells) or _has_word_above_numbers(row, rows[i + 1 :])
        if (is_headed and is_unlike) or (is_named and (has_gap or i == 1)):
            return i
        # With no header, only lines of one cell and lines above a gap are surely no edges.
        is_prose = all(filled(cells) == 1 or (has_gap and len(cells) != width) for cells in above)
        if is_prose and not any(NUMBER.fullmatch(cells[0]) for cells in above):
            return i
    return 0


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
    if cells[not cells[0] :] == [str(i) for i in range(len(cells) - (not cells[0]))]:
        return _is_default_header(table, top, body)
    words = [cell for cell in cells if cell not in MISSING and not _MEASURE.fullmatch(cell)]
    has_attribute = len(cells) > 2 and any(is_attribute(w) and len(w) > 1 for w in words)
    if not words or not body:
        return len(words) > 2 and has_attribute
    if _has_word_above_numbers(top, body):
        return len(words) > 1 or not any(map(NUMBER.fullmatch, cells[:2]))
    if any(table.has_cell(name, top) for name in words[:4]):
        return False
    patterns = {_CODE.sub("*", cell) for row in body for cell in row.cells[:2]}
    looks_like_names = all(_CODE.sub("*", cell) in patterns for cell in cells[:2])
    if any(map(_MEASURE.fullmatch, cells)):
        return bool(headed_ends(cells)) and not looks_like_names
    is_above_codes = all("*" in p for p in patterns) and not any(map(_CODE.search, cells[:2]))
    has_key = not cells[0] or any(map(_KEY_HEADING.fullmatch, cells[:2]))
    looks_like_headings = has_attribute or has_key or is_above_codes or bool(headed_ends(cells))
    if looks_like_headings == looks_like_names:
        raise header_or_edge(table, top, "its names occur nowhere else")
    return looks_like_headings


def _is_default_header(table: Table, top: Row, body: list[Row]) -> bool:
    """pandas numbers the columns that have no names, so its header may look like an edge."""
    cells = [row.cells for row in body if len(row.cells) == len(top.cells)]
    columns = [Column(i, None, list(column)) for i, column in enumerate(zip(*cells, strict=True))]
    if not top.cells[0] or any(column.values and not column.span for column in columns[:2]):
        return True
    if table.delimiter == BLANKS or not columns:
        return False
    if any(all("." in v or not NUMBER.fullmatch(v) for v in c.cells) for c in columns):
        return True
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
    candidates = _candidates(columns)
    if named := [(columns[i], columns[j]) for i, j in _vertex_pairs(headings)]:
        return _check_named(table, next((p for p in named if _alike(*p)), named[0]), candidates)
    if lists_vertices(headings):
        raise TriadwalkError("this looks like a table of vertices; for edges, give --columns")
    used = [column for column in columns if column.word != "" and any(column.cells)]
    a, b = used[:2] if len(used) > 1 else columns[:2]
    if len(candidates) < 2:
        if any(c.is_headed(_WEIGHT) for c in (a, b)) or (
            a.is_measure != b.is_measure and not (a.span and b.span)
        ):
            raise _two_readings(table, "a column holds weights or times, and not vertices", (a, b))
        if len(used) > 2 and not a.is_measure:
            raise _two_readings(table, "fewer than two columns look like vertices", (a, b))
        return a, b
    pair = candidates[0], candidates[1]
    if a.is_measure and b.is_measure and a.is_numeric and _share_most((a, b)):
        raise _two_readings(table, "the first two columns could be measures or names", (a, b), pair)
    for i, j in _likely_pairs(headings):
        # R's V1, V2, V3 say nothing about what the columns hold.
        next_heading = word(headings[j])[:-1] + chr(ord(word(headings[j])[-1]) + 1)
        is_series = any(column.word == next_heading for column in columns if len(next_heading) > 1)
        if columns[i] in candidates and columns[j] in candidates and not is_series:
            return _check_likely(table, (columns[i], columns[j]), candidates)
    return _by_position(table, candidates)


def _candidates(columns: list[Column]) -> list[Column]:
    """Set aside empty columns, measures, row numbers and what is headed as an attribute."""
    found = [c for c in columns if c.values and not c.is_measure and not c.is_headed(_ATTRIBUTE)]
    if len(found) > 2 and found[0].is_headed(_ROW_NUMBER):
        number, a, b = found[:3]
        # In `id,boss,room`, the ids are vertices.
        if len(number.values) == len(number.cells) and (_alike(a, b) or not _shared((number, a))):
            return found[1:]
    return found


def _check_named(table: Table, pair: Pair, candidates: list[Column]) -> Pair:
    """Trust headings that name vertices, unless the content is against it."""
    start, end = sorted(column.position for column in pair)
    before = [column for column in candidates if column.position < start]
    rivals = [r for r in combinations(before, 2) if _alike(*r) and _loops(r) <= _loops(pair)]
    rivals = [rival for rival in rivals if not rival[0].span or _shared(rival) >= _shared(pair)]
    if not _alike(*pair):
        others = [column for column in candidates if column not in pair]
        rivals += [(o, c) for o in others for c in pair if not o.span and _alike(o, c)]
        is_reversed = pair[0].position == end
        rivals += [(o, pair[1]) for o in before if is_reversed or not o.span]
    for rival in rivals:
        if not _describes(rival, pair):
            raise _two_readings(table, "the headings and the content disagree", rival, pair)
    return pair


def _check_likely(table: Table, pair: Pair, candidates: list[Column]) -> Pair:
    """Headings such as `from` and `to` may head years, so the position must bear them out."""
    first = candidates[0], candidates[1]
    if set(pair) != set(first):
        others = [column for column in candidates if column not in pair]
        is_late = len(others) > 1 and (pair[0].span or others[1].position < pair[1].position)
        if is_late or not _alike(*pair):
            rival = (others[0], others[1]) if len(others) > 1 else first
            raise _two_readings(table, "the headings and the position disagree", rival, pair)
    return _unrivalled(table, pair, candidates)


def _by_position(table: Table, candidates: list[Column]) -> Pair:
    a, b, *others = candidates
    if others and not _alike(a, b):
        # In `ann likes bo` and `7 ann bo`, two columns share names and the third labels the row.
        c = others[0]
        for label, end in ((b, a), (a, b)):
            is_label = label.span or len(label.values) < min(len(end.values), len(c.values))
            if is_label and not c.span and _alike(end, c):
                return _unrivalled(table, (end, c), candidates)
        # With no names in common, nothing shows that these two are the ends.
        poorer, richer = sorted((a, b), key=lambda column: len(column.values))
        for other in others:
            could_count = not (a.span or b.span) or len(other.values) <= len(poorer.values)
            if len(other.values) > 1 and not (other.span and could_count):
                raise _two_readings(table, _SEVERAL, (a, b), (richer, other))
    return _unrivalled(table, (a, b), candidates)


def _unrivalled(table: Table, pair: Pair, candidates: list[Column]) -> Pair:
    varied = [column for column in candidates if len(column.values) > 1]
    has_key = candidates[0].never_repeats
    others = (other for other in combinations(varied, 2) if set(other) != set(pair))
    if rivals := [other for other in others if _rivals(other, pair, has_key)]:
        best = max(rivals, key=lambda r: (not (has_key and candidates[0] in r), _shared(r)))
        raise _two_readings(table, _SEVERAL, pair, best)
    return pair


def _rivals(rival: Pair, pair: Pair, has_key: bool) -> bool:
    """Whether two other columns make as good a network. Columns paired by chance make loops."""
    are_words = not (rival[0].span or rival[1].span)
    if not _alike(*rival):
        is_two_mode = are_words and pair[0].span and pair[1].span and not _describes(rival, pair)
        return bool(is_two_mode) and len(_rows(rival)) >= len(_rows(pair))
    if _describes(rival, pair):
        return False
    if not _alike(*pair):
        return are_words or bool(pair[0].span or pair[1].span)
    if _loops(rival) != _loops(pair):
        return _loops(rival) < _loops(pair)
    if not pair[0].span:
        return are_words
    if set(rival).isdisjoint(pair) and _share_most(rival):
        return True
    # Row numbers and the heads of adjacency lists are like vertices, but never repeat.
    return are_words or has_key or _shared(rival) > _shared(pair)


def _alike(a: Column, b: Column) -> bool:
    """Whether two columns share a name or, if they are numbers, half of the wider range."""
    if a.span and b.span:
        (low_a, high_a), (low_b, high_b) = a.span, b.span
        common = min(high_a, high_b) - max(low_a, low_b) + 1
        return 2 * common >= max(high_a - low_a, high_b - low_b) + 1
    return not (a.span or b.span or a.values.isdisjoint(b.values))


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


def _two_readings(table: Table, problem: str, *pairs: Pair) -> TriadwalkError:
    readings = {}
    for pair in pairs:
        a, b = sorted(pair, key=lambda column: column.position)
        example = f", as in {shown(a.cells[0])} and {shown(b.cells[0])}" if a.cells else ""
        readings[f"--columns {a.position + 1},{b.position + 1}"] = (
            f"links column {a} to {b}{example}"
        )
    if len(pairs) > 1 and pairs[0][0].position == 0 and pairs[0][0].never_repeats:
        readings["--format adjlist"] = "links the first cell of a row to each of the others"
    return table.ambiguous(problem, readings)


def _find_weight(others: list[Column]) -> tuple[Column | None, bool]:
    """Return the column of weights, and whether its heading leaves no doubt."""
    if named := [column for column in others if column.is_headed(_WEIGHT)]:
        return min(named, key=lambda column: "weight" not in (column.word or "")), True
    for column in others:
        is_unheaded = column.heading is None or re.fullmatch(r"(?i)[vx]?\d", column.heading)
        if (
            column.values
            and column.is_numeric
            and (is_unheaded or column.is_headed(_PERHAPS_WEIGHT))
        ):
            return column, False
    return None, False
