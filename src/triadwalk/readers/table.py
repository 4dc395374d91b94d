"""A text table: its comments, its delimiter and its rows."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from triadwalk.errors import TriadwalkError
from triadwalk.readers.source import Source, fault

BLANKS = " "  # As a delimiter, this stands for any run of spaces and tabs.
DELIMITERS = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars", BLANKS: "blanks"}
# First lines that leave nothing to infer: an edge list with this delimiter, and no header.
BANNERS = {
    " ": b"# edges, with a space between names\n",
    "\t": b"# edges, with a tab between names\n",
}
NUMBER = re.compile(r"[+-]?(\d++[.,]?\d*+|[.,]\d++)([eE][+-]?\d++)?", re.ASCII)
TOTAL = re.compile(r"(?i:(grand )?(totals?|sum):?)|All")
# What programs write for a missing value. Only the second group could also be names.
NEVER_NAMES = frozenset({"", "\\N", "#N/A", "#NA", "<NA>", "(null)", "<null>"})
MISSING = NEVER_NAMES.union(
    ["NA", "N/A", "n/a", "n.a.", "NaN", "nan", "NaT", "NULL", "Null", "null", "None"],
    ["-", "--", "---", "?", "."],
)

_SAMPLE_ROWS = 500
_SAMPLE_BYTES = 1 << 18
_SPELT_OUT = {"tab": "\t", r"\t": "\t", "space": BLANKS, "comma": ",", "semicolon": ";"}
_PLAIN_COMMENT = re.compile(r'[ \t]*[#%]([\s#%!]|$)|"?sep=."?$')  # The latter is a hint to Excel.
_ANY_COMMENT = re.compile(r'[ \t]*[#%](?!N/A)|"?sep=."?$')
_HASHTAG = re.compile(r'[ \t,;|]"?#(?!N/A)\w')
_ENCLOSED = re.compile(r'"(?<![^\s,;|]")(?:[^"]|"")*+"|\([^()\n\t]*\)')
# Most programs that write tabs quote nothing, so free text may start with a quote.
_STRAY_QUOTE = re.compile(
    r'"(?<![^\t]")(?!(?:[^"]|"")*+" *(?:\t|$))(?=(?:[^"\t]|"")*+["\t])[^\t\n]*'
)
_TWO_NUMBERS = re.compile(r" *\d+ +\d+(\s|$)")
_DICTIONARY = re.compile(r"(?m)[ \t,;|]\{(?:'.*)?\}$")
_REMARK = re.compile(r" #(?: [^\"]*)?$")
_TUPLES = re.compile(r'(\([^()"\t]++\))([ ,;])(\([^()"\t]++\))(?=\2|$)')


class Row(NamedTuple):
    """`offset` is where the row starts in the data, in bytes."""

    line: int
    offset: int
    cells: list[str]


class Table:
    def __init__(self, source: Source) -> None:
        self.source = source
        options = source.options
        declared = [d for d, banner in BANNERS.items() if source.data.startswith(banner)]
        self.has_banner = bool(declared)
        if options.comments is not None:
            marks = f"[{re.escape(options.comments)}]" if options.comments else "(?!)"
            self.comment = re.compile(r"[ \t]*" + marks)
        elif b"#" in source.data[:_SAMPLE_BYTES] and _HASHTAG.search(self._top(_PLAIN_COMMENT)):
            self.comment = _PLAIN_COMMENT  # Names start with #, as hashtags do.
        else:
            self.comment = _ANY_COMMENT
        if options.delimiter is not None:
            self.delimiter = _SPELT_OUT.get(options.delimiter, options.delimiter)
            if len(self.delimiter) != 1 or self.delimiter in '"\r\n\0':
                problem = "--delimiter must be one character, tab or space"
                raise TriadwalkError(f"{problem}, not {options.delimiter!r}")
        else:
            self.delimiter = declared[0] if declared else self._find_delimiter()

    def _top(self, comment: re.Pattern[str]) -> str:
        """Return the first lines that are neither blank nor comments."""
        top = io.StringIO()
        lines = (raw.decode() for raw in io.BytesIO(self.source.data) if not raw.isspace())
        for line in islice((line for line in lines if not comment.match(line)), _SAMPLE_ROWS):
            top.write(line)
            if top.tell() > _SAMPLE_BYTES:
                break
        return top.getvalue()

    def _find_delimiter(self) -> str:
        """Take the character that splits the most lines outside quotes, or else blanks."""
        top = _DICTIONARY.sub("", self._top(self.comment))
        top = _ENCLOSED.sub(lambda cell: re.sub(r"[\s,;|]", "_", cell[0][1:-1]) or "_", top)
        lines = top.rstrip("\n").split("\n")
        split = {d: sum(d in line for line in lines) for d in DELIMITERS if d != BLANKS}
        found = [d for d in split if 2 * split[d] >= len(lines)]
        if not found or ("\t" in found and any(map(_TWO_NUMBERS.match, lines))):
            return BLANKS
        # Several may split every line, as in `1 2 0,5`, `gi|1 gi|2` or `Li, A;Wu, B`.
        for delimiter in [*found, BLANKS]:
            if _starts_with_vertices(lines, delimiter):
                return delimiter
        if "\t" in found:
            return "\t"
        if len(found) > 1 and "," in found and not re.search(r"\D,\S|,[^\d ]", top):
            found.remove(",")  # These are decimal commas, or those of prose.
        found = [d for d in found if split[d] == max(map(split.__getitem__, found))]
        if len(found) > 1:
            readings = {f"--delimiter '{d}'": f"splits rows at {DELIMITERS[d]}" for d in found}
            raise self.ambiguous("more than one character could separate the cells", readings)
        return found[0]

    def split(self, line: str, delimiter: str | None = None) -> list[str]:
        """Split one line without objecting to its quotes."""
        delimiter = delimiter or self.delimiter
        line = _tidied(line[: csv.field_size_limit()], delimiter)
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
        return [cell.strip() for cell in cells]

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
                    if not start and self.delimiter == "\t" and '"' in text:
                        text = _STRAY_QUOTE.sub(_as_quoted, text)
                    start = start or (number, offset)
                    yield _tidied(text, self.delimiter) + "\n"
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
            if len(sample) > 4 and row.offset - sample[0].offset > _SAMPLE_BYTES:
                break
        return sample

    def spread(self) -> list[list[str]]:
        """Return rows from all over the rest of the file, as a sorted file's top is not typical."""
        data, start = self.source.data, self.sample[-1].offset
        step = max(1, (len(data) - start) // _SAMPLE_ROWS)
        starts = {data.find(b"\n", at) + 1 for at in range(start, len(data), step)} - {0}
        lines = (data[at : data.find(b"\n", at)].decode(errors="ignore") for at in sorted(starts))
        return [self.split(line) for line in lines if not self.comment.match(line)]

    @cached_property
    def preamble(self) -> list[tuple[int, str]]:
        """The comment lines above the first row, with their numbers."""
        top = self.source.data[: self.sample[0].offset if self.sample else None].decode()
        lines = enumerate(top.split("\n"), 1)
        return [(number, line.strip(" \t")) for number, line in lines if self.comment.match(line)]

    def has_cell(self, cell: str, below: Row) -> bool:
        """Whether this is a whole cell anywhere below a row, other than in a copy of that row."""
        data = self.source.data
        own_line = data[below.offset : data.find(b"\n", below.offset) + 1 or None]
        edge = re.escape(b'\n"' + (b"\t " if self.delimiter == BLANKS else self.delimiter.encode()))
        ending = re.compile(re.escape(cell.encode()) + b"(?= *(?:[%b]|$))" % edge)
        for found in ending.finditer(data, below.offset + len(own_line)):
            start = data.rfind(b"\n", 0, found.start()) + 1
            is_whole = re.search(b"(^|[%b]) *\\Z" % edge, data[start : found.start()])
            if is_whole and not data.startswith(own_line, start):
                return True
        return False

    def is_quoted(self, cell: str) -> bool:
        data, text = self.source.data, cell.encode()
        return b'"' in data and text in data and b'"%b"' % text in data  # Quickest search first.

    def is_text(self, cell: str) -> bool:
        """Whether a cell is quoted to show that it is text, and not because all cells are."""
        quotes_all = (
            self.source.data.startswith(b'"', self.sample[0].offset) if self.sample else False
        )
        return not quotes_all and self.is_quoted(cell)

    def ambiguous(self, problem: str, readings: Mapping[str, str]) -> TriadwalkError:
        """Show the first rows, and each possible reading beside the option that chooses it."""
        lines = self._top(self.comment).replace("\t", "  ").split("\n")[:4]
        top = ("".join(filter(str.isprintable, line[:96])) for line in lines if line)
        width = max(map(len, readings))
        choices = (f"{option:{width}}  {effect}" for option, effect in readings.items())
        parts = [f"{problem}. The table starts:", *top], ["Give one of these options:", *choices]
        return TriadwalkError("\n".join("\n    ".join(part) for part in parts))


def table_of(source: Source) -> Table:
    """Return the source's table, which recognising its format may have sampled already."""
    source.table = source.table or Table(source)
    return source.table


def without_titles(rows: list[Row]) -> list[Row]:
    """Drop the leading rows that have a single cell, if any others follow."""
    return next((rows[i:] for i, row in enumerate(rows) if filled(row.cells) > 1), rows)


def filled(cells: list[str]) -> int:
    return sum(map(bool, cells))


def _as_quoted(cell: re.Match[str]) -> str:
    return '"' + cell[0].replace('"', '""') + '"'


def _tidied(line: str, delimiter: str) -> str:
    """Trim a line, and cut off a closing remark or NetworkX's dictionary of attributes."""
    line = line.rstrip(" \n")
    if line.endswith("}"):
        line = _DICTIONARY.sub("", line)
    # NetworkX writes the vertices of a grid as (0, 1), without the quotes that they need.
    if line.startswith("(") and (tuples := _TUPLES.match(line)) and tuples[2] == delimiter:
        line = f'"{tuples[1]}"{delimiter}"{tuples[3]}"{line[tuples.end() :]}'
    if delimiter != BLANKS:
        return line
    line = line.replace("\t", " ").strip(" ")
    return _REMARK.sub("", line).rstrip(" ") if "#" in line else line


def _starts_with_vertices(lines: list[str], delimiter: str) -> bool:
    """Whether the first two cells of the rows are numbers, or mostly the same names."""
    separator = None if delimiter == BLANKS else delimiter
    rows = [line.lstrip(" " + delimiter).split(separator) for line in lines]
    width = Counter(map(len, rows)).most_common(1)[0][0]
    rows = [row for row in rows if len(row) >= width]
    if width < 2:
        return False
    first, second = ({row[i].strip() for row in rows[len(rows) > 2 :]} - MISSING for i in (0, 1))
    are_numbers = all(map(str.isdigit, first | second))
    return are_numbers or 2 * len(first & second) >= min(len(first), len(second))
