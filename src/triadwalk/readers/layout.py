"""The layout of an edge list: its title, its header, and where its edges start."""

import re
from collections import Counter
from dataclasses import dataclass

from triadwalk.errors import TriadwalkError
from triadwalk.readers.columns import MEASURE, Column, Pair, choose_ends, find_weight
from triadwalk.readers.headings import (
    KEY_HEADING,
    MOST_COLUMNS,
    Ends,
    headed_ends,
    is_attribute,
    names_ends,
    word,
)
from triadwalk.readers.source import fault, listed, shown
from triadwalk.readers.table import BLANKS, MISSING, NUMBER, Row, Table, filled

_CODE = re.compile(r"\d+|^[a-z]$|^[A-Z]{1,3}$")  # What varies among names such as n12, a or ZA.
_TITLE_ROWS = 10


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

    columns = [column(i) for i in range(min(width, MOST_COLUMNS))]
    if (wanted := options.columns) is not None:
        chosen = list(map(given, wanted.split(",") if isinstance(wanted, str) else wanted))
        if len(chosen) != 2 or chosen[0].position == chosen[1].position:
            raise TriadwalkError(f"--columns needs two different columns, not {wanted!r}")
        first, second = chosen
    elif is_declared or not rows:
        first, second = (columns[i] for i in headed_ends(headings) or (0, 1))
    else:
        first, second = choose_ends(table, headings, columns)
    if empty := [end for end in (first, second) if end.cells and not any(end.cells)]:
        raise TriadwalkError(f"column {empty[0]} holds no vertices; choose others with --columns")
    others = [c for c in columns if c.position not in (first.position, second.position)]
    if options.weight is None:
        weight, is_certain = find_weight(others)
    else:
        weight, is_certain = None if options.weight == "none" else given(options.weight), True
    start = rows[0] if rows else None
    return Layout(headings, start, width, (first, second), others, weight, is_certain)


def _position(column: str | int, headings: list[str], width: int) -> int:
    name, words = str(column).strip(), list(map(word, headings))
    if re.fullmatch(r"[0-9]{1,9}", name):
        if 1 <= int(name) <= width:
            return int(name) - 1
    elif word(name) in words:
        return headings.index(name) if name in headings else words.index(word(name))
    named = f", or {listed(headings, MOST_COLUMNS)}" if headings else ""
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
    for i, cell in enumerate(top.cells[:MOST_COLUMNS]):
        if cell not in MISSING and not MEASURE.fullmatch(cell):
            below = {r.cells[i] for r in body if i < len(r.cells) and r.cells != top.cells}
            if below - MISSING and all(map(MEASURE.fullmatch, below - MISSING)):
                return True
    return False


def _is_second_header(table: Table, rows: list[Row]) -> bool:
    top, *body = rows
    if any(map(MEASURE.fullmatch, top.cells)) or not _has_word_above_numbers(top, body):
        return False
    return not any(table.has_cell(cell, top) for cell in top.cells[:2] if cell)


def _is_header(table: Table, top: Row, body: list[Row]) -> bool:
    cells = top.cells
    if names_ends(cells):
        return True
    numbered = cells if cells[0] else cells[1:]  # pandas leaves its index unnamed.
    if numbered == [str(i) for i in range(len(numbered))]:
        return _is_default_header(table, top, body)
    words = [cell for cell in cells if cell not in MISSING and not MEASURE.fullmatch(cell)]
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
    if any(map(MEASURE.fullmatch, cells)):
        return bool(headed_ends(cells)) and not looks_like_names
    has_codes = all("*" in p for p in patterns) or any(_is_one_code(body, i) for i in (0, 1))
    is_above_codes = has_codes and not any(map(_CODE.search, cells[:2]))
    has_key = not cells[0] or any(map(KEY_HEADING.fullmatch, cells[:2]))
    classes = Counter(row.cells[2] for row in body if len(row.cells) > 2 and row.cells[2])
    is_above_classes = len(words) > 2 and min(classes.values(), default=0) > 1
    signs = has_attribute, has_key, is_above_codes, is_above_classes, headed_ends(cells)
    looks_like_headings = any(signs)
    if looks_like_headings == looks_like_names:
        raise header_or_edge(table, top, "its names occur nowhere else")
    return looks_like_headings


def _is_one_code(body: list[Row], position: int) -> bool:
    """Whether a column's names differ only in a code, as E1 and E14 do."""
    names = {row.cells[position] for row in body if position < len(row.cells)}
    return len(names) > 1 and len({_CODE.sub("*", name) for name in names}) == 1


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
