"""Where in a table a matrix lies, and where its labels are."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from triadwalk.readers.lookalikes import gist
from triadwalk.readers.source import Source, fault
from triadwalk.readers.table import Row, without_titles

NO_LINK = frozenset({"", "0", "0.0", "-", ".", "FALSE", "False", "false"})
LINK = frozenset({"1", "1.0", "TRUE", "True", "true"})
# Only whether a cell is 0 matters, so it need not be known which mark is the decimal one.
VALUE = re.compile(r"[+\u2212-]?[.,]?(?:[0-9]++[.,\xa0\u202f']?)++(?:[eE][+-]?[0-9]++)?%?")


class Frame(NamedTuple):
    """The columns that a matrix takes up. On a right-to-left sheet, its labels come last."""

    left: int
    right: int
    is_reversed: bool = False
    has_remarks: bool = False

    def cut(self, cells: list[str]) -> list[str]:
        cells = cells[self.left : self.right]
        return cells[::-1] if self.is_reversed else cells


def find_frame(rows: list[Row]) -> tuple[Frame, list[Row]]:
    """Return the frame, and the rows within it that stand below any title."""
    rows = without_titles(rows)
    if not rows:
        return Frame(0, 0), rows
    filled = [[i for i, cell in enumerate(row.cells) if cell] for row in rows]
    frame = Frame(min(places[0] for places in filled), max(places[-1] for places in filled) + 1)
    top, *body = (frame.cut(row.cells) for row in rows)
    if len(body) > 1 and all(len(row) == len(top) and is_text(row[-1]) for row in body):
        if same_labels([row[0] for row in body], top[1 : len(body) + 1]):
            frame = frame._replace(right=frame.left + len(body) + 1, has_remarks=True)
        elif same_labels([row[-1] for row in body], top[:-1]):
            frame = frame._replace(is_reversed=True)
    return frame, [row._replace(cells=frame.cut(row.cells)) for row in rows]


def is_text(cell: str) -> bool:
    return cell not in NO_LINK and cell not in LINK and not VALUE.fullmatch(cell)


def is_zero(cell: str) -> bool:
    return cell in NO_LINK or not (is_text(cell) or re.match(r"[^eE]*?[1-9]|[Tt]", cell))


def same_labels(rows: Sequence[str], columns: Sequence[str]) -> bool:
    """Whether both sides name the same vertices, in any order."""
    if len(rows) != len(columns):
        return False
    return sorted(rows) == sorted(columns) or all(aligned(rows, columns))


def aligned(rows: Sequence[str], columns: Sequence[str]) -> list[bool]:
    """Whether each row has its column's label, perhaps as R respells it (X1, New.York, V1)."""
    return [
        gist(row) == gist(column)
        or column in (respelt := re.sub(r"[^\w.]", ".", row), f"X{respelt}", f"V{i}")
        for i, (row, column) in enumerate(zip(rows, columns, strict=True), 1)
    ]


def find_labels(source: Source, sample: list[Row]) -> tuple[bool, bool]:
    """Whether the first row holds labels, and whether the first column does."""
    top, body = sample[0].cells, [row.cells for row in sample[1:]]
    first = [row[0] for row in body]
    is_short = bool(body) and len(top) == len(body[0]) - 1
    counts_up = any(top == [str(i + base) for i in range(len(top))] for base in (0, 1))
    # Numbers are labels where both sides agree on them and none repeats.
    is_mirrored = len(set(first)) == len(first) > 2 and top[1 : len(first) + 1] == first
    # pandas' crosstab and pivot put a word in the corner, beside labels that are numbers.
    has_corner = (
        is_text(top[0]) and not any(map(is_text, top[1:] + first)) and len({*top}) == len(top)
    )
    has_header = source.options.header
    if has_header is None and is_mirrored and top[0] == "0":
        # The first row and column of a symmetric matrix of weights agree as well.
        cells = {cell for row in body for cell in row[1:]}
        has_header = cells <= LINK | NO_LINK and not cells <= NO_LINK
        if not has_header and all(map(str.isdigit, top)) and top == sorted(top, key=float):
            problem = "this row could be labels or weights; give --header or --no-header"
            raise fault(sample[0].line, problem)
    if has_header is None:
        has_header = (
            any(map(is_text, top[1:]))
            or has_corner
            or is_short
            or is_mirrored
            or (counts_up and len(top) > 2 and len(sample) != len(top))
            or (not top[0] and len(set(top)) == len(top))
        )
    has_labels = any(map(is_text, first)) or (
        has_header
        and (is_short or not top[0] or len(body) == len(top) - 1 or is_mirrored or has_corner)
    )
    return has_header, has_labels
