"""Finding what separates a table's cells."""

import csv
import re
from collections import Counter
from collections.abc import Sequence

from triadwalk.errors import TriadwalkError
from triadwalk.readers.headings import named_ends

BLANKS = " "  # Stands for any run of spaces and tabs.
# In order of preference: a comma beside semicolons or tabs is a decimal comma or part of a name.
NAMES = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars", BLANKS: "blanks"}
_SPELT_OUT = {"tab": "\t", r"\t": "\t", "space": BLANKS, "comma": ",", "semicolon": ";"}
_ATTRIBUTES = re.compile(r"[ \t,;|]\{(?:'.*)?\}$")
_REMARK = re.compile(r" #(?: [^\"]*)?$")
_TUPLES = re.compile(r'(\([^()"\t]++\))([ ,;])(\([^()"\t]++\))(?=\2|$)')
_LINES = 200


def given_delimiter(option: str) -> str:
    delimiter = _SPELT_OUT.get(option, option)
    if len(delimiter) != 1 or delimiter in '"\r\n\0':
        raise TriadwalkError(f"--delimiter must be one character, tab or space, not {option!r}")
    return delimiter


def tidy(line: str, delimiter: str) -> str:
    """Trim a line, and cut off a closing remark or NetworkX's dictionary of attributes."""
    line = line.rstrip(" \n")
    if line.endswith("}"):
        line = _ATTRIBUTES.sub("", line)
    # NetworkX writes the vertices of a grid as (0, 1), without the quotes that they need.
    if line.startswith("(") and (tuples := _TUPLES.match(line)) and tuples[2] == delimiter:
        line = f'"{tuples[1]}"{delimiter}"{tuples[3]}"{line[tuples.end() :]}'
    if delimiter != BLANKS:
        return line
    line = line.replace("\t", " ").strip(" ")
    return _REMARK.sub("", line).rstrip(" ") if "#" in line else line


def split_loosely(line: str, delimiter: str) -> list[str]:
    """Split one line without objecting to its quotes: for guesses, never for results."""
    line = tidy(line[: csv.field_size_limit()], delimiter)
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    return [cell.strip() for cell in cells]


def find_delimiter(lines: Sequence[str]) -> str:
    """Choose the delimiter under which the lines look most like a network."""
    lines = lines[:_LINES]
    present = [d for d in NAMES if d == BLANKS or any(d in line for line in lines)]
    tables = {d: [split_loosely(line, d) for line in lines] for d in present}
    for delimiter, rows in tables.items():
        if any(named_ends(row) for row in rows[:10]) and _split_share(rows) >= 0.5:
            return delimiter
    if not _split_share(max(tables.values(), key=_split_share)):
        return BLANKS
    return max(tables, key=lambda d: (_links_vertices(tables[d]), _split_share(tables[d])))


def _split_share(rows: list[list[str]]) -> float:
    return sum(len(row) > 1 for row in rows) / max(len(rows), 1)


def _links_vertices(rows: list[list[str]]) -> bool:
    """Whether the rows are even, and their first two columns are numbers or share names."""
    width, count = Counter(map(len, rows)).most_common(1)[0]
    if width < 2 or count < 0.9 * len(rows):
        return False
    first, second = ({row[i] for row in rows if len(row) == width} for i in (0, 1))
    names = (first | second).difference(rows[0] if len(rows) > 2 else ())  # Less any headings.
    return not first.isdisjoint(second) or all(name.isdigit() for name in names)
