"""A text table as numbered rows, with a sample of them from which to judge its layout."""

import csv
import io
import re
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from triadwalk.readers.delimiters import find_delimiter, given_delimiter, split_loosely, tidy
from triadwalk.readers.source import Source, fault

NUMBER = re.compile(r"[+-]?(\d++[.,]?\d*+|[.,]\d++)([eE][+-]?\d++)?", re.ASCII)
TOTAL = re.compile(r"(?i)(grand )?(totals?|sum):?|(?-i:All)")
# First lines that leave nothing to guess: an edge list with this delimiter, and no header.
MARKS = {
    " ": b"# edges, with a space between names\n",
    "\t": b"# edges, with a tab between names\n",
}
_SAMPLE_ROWS = 500
_SAMPLE_BYTES = 1 << 18
_PLAIN_COMMENT = re.compile(r'[ \t]*[#%]([\s#%!]|$)|"?sep=."?$')  # The latter is a hint to Excel.
_ANY_COMMENT = re.compile(r'[ \t]*[#%]|"?sep=."?$')


class Row(NamedTuple):
    """`offset` is where the row starts in the data, in bytes."""

    line: int
    offset: int
    cells: list[str]


class Table:
    def __init__(self, source: Source) -> None:
        self.source = source
        options = source.options
        marked = next((d for d, mark in MARKS.items() if source.data.startswith(mark)), None)
        self.is_marked = marked is not None
        # Where names start with # further along a line, as hashtags do, they may also start it.
        has_hashtags = any(re.search(r'[\s,;|]"?#\w', line) for line in self._top(_PLAIN_COMMENT))
        self.comment = _PLAIN_COMMENT if has_hashtags else _ANY_COMMENT
        if options.comments is not None:
            marks = f"[{re.escape(options.comments)}]" if options.comments else "(?!)"
            self.comment = re.compile(r"[ \t]*" + marks)
        if options.delimiter is not None:
            self.delimiter = given_delimiter(options.delimiter)
        elif marked:
            self.delimiter = marked
        else:
            self.delimiter = find_delimiter(self._top(self.comment))

    def _top(self, comment: re.Pattern[str]) -> list[str]:
        lines = (raw.decode() for raw in io.BytesIO(self.source.data) if not raw.isspace())
        return list(islice((line for line in lines if not comment.match(line)), 200))

    def rows(self, offset: int = 0, line: int = 1) -> Iterator[Row]:
        """Yield the rows that hold anything, from a byte offset that is at the given line."""
        stream = io.BytesIO(self.source.data)
        stream.seek(offset)
        start: tuple[int, int] | None = None

        def lines() -> Iterator[str]:
            nonlocal start, offset
            for number, raw in enumerate(stream, line):
                text = raw.decode()
                # Within a quoted cell that runs over several lines, nothing is a comment.
                if start or not self.comment.match(text):
                    start = start or (number, offset)
                    yield tidy(text, self.delimiter) + "\n"
                offset += len(raw)

        reader = csv.reader(lines(), delimiter=self.delimiter, skipinitialspace=True, strict=True)
        try:
            for cells in reader:
                cells = [cell.strip(" \t\n") for cell in cells]
                if start and any(cells):
                    yield Row(*start, cells)
                start = None
        except csv.Error as error:
            problem = f"a quote is misplaced or never closed, or a cell is too long ({error})"
            raise fault(start[0] if start else line, problem) from None

    @cached_property
    def sample(self) -> list[Row]:
        """The first rows: all of them in a small file."""
        sample: list[Row] = []
        for row in islice(self.rows(), _SAMPLE_ROWS):
            sample.append(row)
            if len(sample) > 20 and row.offset - sample[0].offset > _SAMPLE_BYTES:
                break
        return sample

    def spread(self) -> list[list[str]]:
        """Rows from all over the rest of the file, as the top of a sorted one is not typical."""
        data, start = self.source.data, self.sample[-1].offset
        step = max(1, (len(data) - start) // _SAMPLE_ROWS)
        starts = {data.find(b"\n", at) + 1 for at in range(start, len(data), step)} - {0}
        lines = (data[at : data.find(b"\n", at)].decode(errors="ignore") for at in sorted(starts))
        return [split_loosely(s, self.delimiter) for s in lines if not self.comment.match(s)]

    @cached_property
    def preamble(self) -> list[tuple[int, str]]:
        """The comment lines above the first row."""
        top = self.source.data[: self.sample[0].offset if self.sample else None].decode()
        lines = enumerate(top.split("\n"), 1)
        return [(number, line.strip(" \t")) for number, line in lines if self.comment.match(line)]


def filled(cells: list[str]) -> int:
    return sum(map(bool, cells))


def without_titles(rows: list[Row]) -> list[Row]:
    """Drop the leading rows that have a single cell, if any others follow."""
    return next((rows[i:] for i, row in enumerate(rows) if filled(row.cells) > 1), rows)
