"""Where an edge list starts, and whether its first row is a header."""

import re
from dataclasses import dataclass
from itertools import pairwise

from triadwalk.readers.columns import choose_ends, given_ends
from triadwalk.readers.delimiters import BLANKS, split_loosely
from triadwalk.readers.headings import is_attribute, likely_ends, named_ends
from triadwalk.readers.source import fault, shown
from triadwalk.readers.table import NUMBER, Row, Table, without_titles

_TITLE_ROWS = 10


@dataclass(frozen=True)
class Layout:
    """`first` is the first row of edges, if there is one; `ends` are column positions."""

    headings: list[str] | None
    has_header_row: bool
    first: Row | None
    width: int
    ends: tuple[int, int]

    def heading(self, column: int) -> str:
        """Empty if there is none, as `--columns` may reach past a short header."""
        return self.headings[column] if self.headings and column < len(self.headings) else ""


def find_layout(table: Table, is_konect: bool) -> Layout:
    options, rows = table.source.options, table.sample
    headings = _commented_headings(table)
    if rows and options.header is not False and (options.header or not (headings or is_konect)):
        headed = _from_header(table, rows)
        if options.header or _is_header(table, headed):
            if headed[0].line != rows[0].line:
                table.source.notes.append(f"Skipped the title above line {headed[0].line}.")
            headings, rows = headed[0].cells, headed[1:]
            _refuse_second_header(rows, headings)
            if _has_row_names(table, headed):
                table.source.notes.append("Column 1 has no heading, and was read as row names.")
                headings = ["", *headings]
    width = len(headings) if headings else len(rows[0].cells) if rows else 2
    if width < 2:
        raise fault(
            rows[0].line if rows else 1,
            f"expected two vertices, but found {shown((headings or rows[0].cells)[0])}; "
            "give --delimiter, or --skip for a title",
        )
    if options.columns is not None:
        ends = given_ends(
            options.columns, headings, max([width, *(len(r.cells) for r in rows[:1])])
        )
    elif is_konect or not rows:
        ends = (0, 1)
    else:
        ends = choose_ends(table, headings, rows, width)
    return Layout(headings, len(rows) < len(table.sample), rows[0] if rows else None, width, ends)


def _commented_headings(table: Table) -> list[str] | None:
    """Read headings from the last comment, as in `# FromNodeId ToNodeId`."""
    if table.is_marked:
        return ["source", "target"]
    if not table.preamble or not table.sample:
        return None
    comment, first = table.preamble[-1][1].lstrip("#% "), table.sample[0].cells
    for delimiter in (table.delimiter, BLANKS):
        headings = split_loosely(comment, delimiter)
        if len(headings) == len(first) and likely_ends(headings):
            return None if named_ends(first) else headings
    return None


def _from_header(table: Table, rows: list[Row]) -> list[Row]:
    """Drop what stands above the row that could be a header."""
    for i, row in enumerate(rows[:_TITLE_ROWS]):
        above = [r.cells for r in rows[:i]]
        is_titled = not any(len(cells) == len(row.cells) and all(cells) for cells in above)
        if named_ends(row.cells) and (is_titled or (i == 1 and not _recurs(table, rows[0]))):
            return rows[i:]
        if likely_ends(row.cells) and not any(any(cells[:2]) for cells in above):
            return rows[i:]
    return without_titles(rows)


def _has_row_names(table: Table, rows: list[Row]) -> bool:
    """R and pandas leave out the heading above their row names, which are quoted or count up."""
    top, *body = rows
    is_quoted = table.source.data.startswith(b'"', top.offset)
    names = [row.cells[0] for row in body]
    counts_up = len(names) >= 5 and all(
        a.isdigit() and b.isdigit() and (len(a), a) < (len(b), b) for a, b in pairwise(names)
    )
    is_wider = all(len(row.cells) == len(top.cells) + 1 and row.cells[-1] for row in body)
    return (is_quoted or counts_up) and is_wider and len(set(names)) == len(names) > 0


def _is_header(table: Table, rows: list[Row]) -> bool:
    top, body = rows[0].cells, [row.cells for row in rows[1:]]
    if named_ends(top):
        return True
    # pandas numbers the columns that have no names, and leaves its index unnamed.
    if not top[0] and len(top) > 2 and top[1:] == [str(i) for i in range(len(top) - 1)]:
        return True
    if top == [str(i) for i in range(len(top))] and len(body) > 1:
        return not any(NUMBER.fullmatch(cell) for row in body for cell in row[:2])
    if len(top) < 2 or any(NUMBER.fullmatch(cell) for cell in top[:2]):
        return False
    if not body:
        return len(top) > 2 and any(is_attribute(cell) and len(cell) != 1 for cell in top)
    if _recurs(table, rows[0]):
        return False
    if _stands_above_numbers(top, body):
        return True
    if _resembles(top, body) or any(NUMBER.fullmatch(cell) for cell in top):
        return False
    if likely_ends(top) or any(is_attribute(cell) for cell in top if cell):
        return True
    raise fault(
        rows[0].line,
        f"{shown(top[0])} and {shown(top[1])} occur nowhere else, so they could be headings "
        "or an edge; give --header or --no-header",
    )


def _stands_above_numbers(top: list[str], body: list[list[str]]) -> bool:
    """Whether some column is numbers but for its first cell."""
    for i, cell in enumerate(top):
        below = [row[i] for row in body if i < len(row) and row[i]]
        numbers = sum(bool(NUMBER.fullmatch(value)) for value in below)
        is_word = cell and not re.fullmatch(r"(?i)n/?a|nan|null|none", cell)
        if is_word and not NUMBER.fullmatch(cell) and below and numbers >= 0.9 * len(below):
            return True
    return False


def _recurs(table: Table, row: Row) -> bool:
    """Whether a cell of the row is also a whole cell further down, as a heading would not be."""
    data = table.source.data
    start = data.find(b"\n", row.offset)
    edge = (
        rb'\n\t "' if table.delimiter == BLANKS else rb'\n"' + re.escape(table.delimiter).encode()
    )
    names = [cell for cell in row.cells[:3] if cell and not NUMBER.fullmatch(cell)]
    for cell in names if start >= 0 else []:
        for match in re.compile(re.escape(cell.encode()) + b"(?= *(?:[%b]|$))" % edge).finditer(
            data, start
        ):
            if re.search(b"[%b] *\\Z" % edge, data[max(start, match.start() - 9) : match.start()]):
                return True
    return False


def _resembles(top: list[str], body: list[list[str]]) -> bool:
    """Whether the first cells are built like those below: codes with digits, or single letters."""

    def build(cell: str) -> str:
        return "a" if len(cell) == 1 else re.sub(r"[A-Z]+", "A", re.sub(r"\d+", "9", cell))

    builds = {build(cell) for row in body for cell in row[:2]}
    return all(build(cell) in builds and re.search(r"\d|^.$", cell) for cell in top[:2])


def _refuse_second_header(rows: list[Row], headings: list[str]) -> None:
    if len(rows) < 3 or any(NUMBER.fullmatch(cell) for cell in rows[0].cells):
        return
    top, body = rows[0].cells, [row.cells for row in rows[1:]]
    is_new = {cell for row in body for cell in row}.isdisjoint(top)
    if top != headings and is_new and _stands_above_numbers(top, body):
        raise fault(rows[0].line, "this looks like a second header; delete one, or use --skip")
