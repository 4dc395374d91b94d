"""Pajek: edges, arcs, their list forms and matrices, with one mode or two and any relations."""

import io
import re
from array import array
from collections.abc import Sequence
from itertools import islice

from triadwalk.errors import TriadwalkError
from triadwalk.readers.listing import Listing, Numerals, as_pairs, best_names
from triadwalk.readers.source import DIRECTED, WEIGHTED, Source, fault, shown, whole_number
from triadwalk.readers.table import NUMBER
lazy from triadwalk.readers.scan import Scan, scan_numerals

_COMMENTS = "%#/"
_HEADING = re.compile(r"\*\s*([A-Za-z]*)(.*)")
_VERTEX = re.compile(r'(\S+)(?:\s+(?:"(.*?)(?<!\\)"(?:\s.*)?|"(.*)"|"(.*)|(\S+).*))?', re.ASCII)
_NETWORK = re.compile(rb"(?im)^\*network\b(.*)")
_LINKS = {"edges", "arcs", "edgeslist", "arcslist", "matrix"}
_RELATION = re.compile(r"[0-9]+ *:")
_WORD = re.compile(r'"([^"]*)"|(\S+)')
# In a project file these carry their own *Vertices, followed by values and not by links.
_VALUES = {"partition", "vector", "permutation", "cluster", "hierarchy"}


def read_pajek(source: Source) -> Listing:
    _choose_network(source)
    data, network = source.data, _Network(source)
    section, in_values = "", False
    offset, number = 0, 1
    while offset < len(data):
        for line, text in source.lines(_COMMENTS, offset, number):
            if heading := _HEADING.match(text):
                break
            if not in_values:
                network.add(section, text, line)
        else:
            break
        network.end_matrix(line)
        section = heading[1].lower()
        in_values = section in _VALUES or (in_values and section not in {"network", *_LINKS})
        if not in_values:
            network.start(section, heading[2].partition("%")[0].split(), line)
        offset = _after_lines(data, offset, line + 1 - number)
        number = line + 1
        if section in ("edges", "arcs") and source.is_large and not in_values:
            start, offset = offset, network.scan_links(section, offset)
            number += data.count(b"\n", start, offset)
    network.end_matrix(source.last_line)
    return network.listing()


def _choose_network(source: Source) -> None:
    """Keep one network of a project. They go by number, because their titles may repeat."""
    project, wanted = source.data, source.options.member
    starts = list(_NETWORK.finditer(project)) if source.suffix == ".paj" or wanted else []
    if len(starts) < 2 and wanted in (None, "1"):
        return
    numbers = [str(i + 1) for i in range(len(starts))]
    if wanted not in numbers:
        titles = (shown(start[1].decode().strip()) for start in starts[:10])
        choices = ", ".join(f"{i} for {title}" for i, title in enumerate(titles, 1)) or "1"
        raise TriadwalkError(f"choose one of its networks: give --member {choices}")
    i = numbers.index(wanted)
    start, stop = starts[i].start(), starts[i + 1].start() if starts[i + 1 :] else None
    source.data = b"\n" * project.count(b"\n", 0, start) + project[start:stop]  # Lines stay.
    source.note(f"Read network {i + 1} of {len(starts)} in the project.")


def _after_lines(data: bytes, offset: int, count: int) -> int:
    stream = io.BytesIO(data)
    stream.seek(offset)
    return offset + sum(map(len, islice(stream, count)))


class _Network:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.n: int | None = None
        self.first_mode, self.first_number = 0, 1
        self.labels: dict[int, str | None] = {}
        self.positions: dict[str | None, int] = {}
        self.ends = array("i")
        self.cells: int | None = None  # How many the open matrix has had.
        self.has_links = self.directed = self.weighted = False

    def start(self, section: str, words: list[str], line: int) -> None:
        if section == "vertices":
            if self.n is not None:
                raise fault(line, "a second network starts; keep one in a file")
            self.n = self.source.vertex_count(words[0] if words else "", line)
            if words[1:]:
                self.first_mode = whole_number(words[1], line, "the size of the first mode")
            if self.first_mode > self.n:
                raise fault(line, f"a first mode of {self.first_mode} among {self.n} vertices")
        elif section in _LINKS:
            if self.n is None:
                raise fault(line, f"*{section} comes before *Vertices")
            self.has_links = True
            self.cells = 0 if section == "matrix" else None

    def add(self, section: str, text: str, line: int) -> None:
        if section in ("", "network"):
            raise fault(line, f"expected *Vertices, but found {shown(text)}")
        if section == "vertices":
            self._add_vertex(text, line)
        elif section == "matrix":
            self._add_cells(text.split(), line)
        elif section in _LINKS:
            self._add_links(section, text, line)
        elif section.startswith(("edge", "arc")):
            raise fault(
                line - 1, f"the section {shown('*' + section)} may hold links, but is unknown"
            )
        elif section != "description":
            self.source.warn(f"Skipped the lines of the unknown section {shown('*' + section)}.")

    def _add_vertex(self, text: str, line: int) -> None:
        match = _VERTEX.fullmatch(text)
        assert match
        number, quoted, ends_in_backslash, unclosed, bare = match.groups()
        if number == "0" and not self.labels:
            self.first_number = 0  # Pajek itself counts from 1, but scripts often do not.
        position = self._numbered(number, line)
        if position in self.labels:
            raise fault(line, f"vertex {number} is declared twice")
        if unclosed is not None:
            self.source.warn(f"The quote on line {line} was closed at the end of its line.")
        label = quoted or ends_in_backslash or unclosed or bare
        self.labels[position] = label and label.replace('\\"', '"').replace("&#34;", '"')
        self.positions[label] = -1 if label in self.positions else position

    def _add_links(self, section: str, text: str, line: int) -> None:
        if ":" in text and (relation := _RELATION.match(text)):
            text = text[relation.end() :]
        words = [a or b for a, b in _WORD.findall(text)] if '"' in text else text.split()
        if section.endswith("list"):
            words = [word.removeprefix("-") for word in words]  # A minus sign is a weight of −1.
        elif len(words) < 2:
            raise fault(line, f"expected two vertices, but found {shown(text)}")
        else:
            self.weighted = self.weighted or len(words) > 2
            del words[2:]
        ends = [self._position(word, line) for word in words]
        for other in ends[1:]:
            self.ends.extend((ends[0], other))
        self.directed |= section.startswith("arcs")

    def scan_links(self, section: str, offset: int) -> int:
        """Take the plain rows at the top of a section in compiled code; return where they end."""
        width = len(next(self.source.lines("", offset), (0, ""))[1].split())
        scan = Scan(self.source.data, offset, " ", "*" + _COMMENTS, max(width, 2), (0, 1))
        ends = scan_numerals(scan)
        if ends is None or not len(ends):
            return offset
        ends -= self.first_number
        if ends.min() < 0 or ends.max() >= (self.n or 0):
            return offset
        self.ends.frombytes(ends.tobytes())
        self.weighted |= width > 2
        self.directed |= section == "arcs"
        return scan.offset

    def _position(self, word: str, line: int) -> int:
        if not word.isdigit() and self.positions.get(word, -1) >= 0:
            return self.positions[word]
        return self._numbered(word, line)

    def _numbered(self, word: str, line: int) -> int:
        number = whole_number(word, line, "a vertex number")
        first, last = self.first_number, self.first_number + (self.n or 0) - 1
        if not first <= number <= last:
            raise fault(line, f"vertex {number} is not among the declared {first} to {last}")
        return number - first

    def _shape(self) -> tuple[int, int]:
        n = self.n or 0
        return (self.first_mode, n - self.first_mode) if self.first_mode else (n, n)

    def _add_cells(self, words: list[str], line: int) -> None:
        """Cells are counted, not lines, because long rows may be wrapped."""
        rows, columns = self._shape()
        before = self.cells or 0
        self.cells = before + len(words)
        if self.cells > rows * columns:
            raise fault(line, f"the matrix has more than its {rows} × {columns} cells")
        for cell, word in enumerate(words, before):
            if word != "0" and not NUMBER.fullmatch(word):
                raise fault(line, f"the cell {shown(word)} of the matrix is not a number")
            if word != "0" and (value := float(word.replace(",", "."))):
                self.weighted = self.weighted or value != 1
                self.ends.extend((cell // columns, self.first_mode + cell % columns))

    def end_matrix(self, line: int) -> None:
        rows, columns = self._shape()
        if self.cells is not None and self.cells < rows * columns:
            raise fault(line, f"the matrix stops at {self.cells} of its {rows} × {columns} cells")
        self.cells = None

    def listing(self) -> Listing:
        if self.n is None:
            raise TriadwalkError("there is no *Vertices, so this is not Pajek; give --format")
        if not self.has_links:
            raise fault(
                self.source.last_line, "the file ends before *Edges or *Arcs: it is cut short"
            )
        if self.directed:
            self.source.note(DIRECTED)
        if self.weighted:
            self.source.note(WEIGHTED)
        names: Sequence[str] = Numerals(range(self.first_number, self.first_number + self.n))
        if self.labels:
            names = best_names(self.source, names, [self.labels.get(i) for i in range(self.n)])
        pairs = as_pairs(self.ends)
        is_second = pairs >= self.first_mode
        crosses = bool(self.first_mode and (is_second[:, 0] != is_second[:, 1]).all())
        return Listing(names, pairs, bipartite=crosses)
