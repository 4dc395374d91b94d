"""GML. NetworkX's parser refuses repeated edges and missing labels, which many files have."""

import html
import re

from triadwalk.errors import TriadwalkError
from triadwalk.readers.listing import DIRECTED, WEIGHTED, DeclaredVertices, Listing
from triadwalk.readers.repeats import Element, Repeats
from triadwalk.readers.source import Source, fault, shown

_SPACE = r"(?:\s++|#.*+)*+"
_ITEM = re.compile(
    _SPACE + r'(?:(\])|([A-Za-z_][\w.-]*+)\s*+(?:(\[)|"((?:\\"(?![ \t]*[\n\]])|[^"])*+)"'
    r'|([^\s\[\]"]++))|(\S))'
)
_ENTITY = re.compile(r"&(?:#([0-9]{1,7})|#x[0-9a-fA-F]{1,6}|\w+);")
_KEPT = {"id", "label", "name", "source", "target", "weight", "value"}
_VALUES = re.compile(rb'(?<![\w.-])[\w.-]++\s*+(?:""|"([^"]+)"|([^\s\[\]"]+))')


def read_gml(source: Source) -> Listing:
    return _Parser(source).read()


class _Parser:
    def __init__(self, source: Source) -> None:
        self.source, self.text = source, source.text
        self.vertices = DeclaredVertices()
        self.first_use: dict[str, int] = {}
        self.path: list[str] = []
        self.fields: dict[str, str] = {}
        self.start = self.graphs = self.space_before = 0
        self.weighted = False
        self.repeats = Repeats(source.data, _VALUES, self.vertices, source.is_large)
        self.known_place = 0, 0  # One place, counted in characters and in bytes.

    def read(self) -> Listing:
        offset, path = 0, self.path
        while item := _ITEM.match(self.text, offset):
            offset = item.end()
            closes, key, opens, string, word, stray = item.groups()
            if stray:
                rest = self.text[offset - 1 : offset + 60].partition("\n")[0]
                raise self._fault(offset, f"expected a key and its value, but found {shown(rest)}")
            if closes:
                offset = self._close(offset)
            elif opens:
                self._open(key.lower(), item.start(), offset)
            elif len(path) == 2 and (key := key.lower()) in _KEPT:
                self.fields.setdefault(key, string if word is None else word)
            elif path == ["graph"] and (key, word) == ("directed", "1"):
                self.source.notes.append(DIRECTED)
        if path:
            raise fault(
                self.source.last_line, f"the file ends inside {path[-1]!r}: it is cut short"
            )
        if not self.graphs:
            raise TriadwalkError("there is no `graph [`, so this is not GML; give --format")
        if (missing := self.vertices.undeclared()) is not None:
            raise self._fault(self.first_use[missing], f"no node has the id {shown(missing)}")
        self.source.notes.extend([WEIGHTED] * self.weighted)
        return self.vertices.labelled(self.source)

    def _open(self, key: str, space_before: int, offset: int) -> None:
        self.path.append(key)
        if len(self.path) == 2:
            self.fields, self.space_before, self.start = {}, space_before, offset
        elif key in ("node", "edge"):
            raise self._fault(offset, f"this {key} is not directly in the graph")
        elif self.path == ["graph"]:
            self.graphs += 1
            if self.graphs > 1:
                raise self._fault(offset, "a second graph starts; keep one in a file")

    def _close(self, offset: int) -> int:
        """Return where to read on."""
        if not self.path:
            raise self._fault(offset, "a ] closes nothing")
        kind = self.path.pop()
        if self.path != ["graph"] or kind not in ("node", "edge"):
            return offset
        element = self._add_node(self.fields) if kind == "node" else self._add_edge(self.fields)
        characters, size = self.known_place
        if size + offset - characters < self.repeats.next_try:
            return offset
        end = size + len(self.text[characters:offset].encode())
        start = end - len(self.text[self.space_before : offset].encode())
        stop = self.repeats.take(start, end, element)
        self.known_place = offset + len(self.source.data[end:stop].decode()), stop
        return self.known_place[0]

    def _add_node(self, fields: dict[str, str]) -> Element:
        label = fields.get("label", fields.get("name"))
        if "id" not in fields:
            raise self._fault(self.start, "a node has no id")
        if not self.vertices.declare(fields["id"], label and _ENTITY.sub(_character, label)):
            raise self._fault(self.start, f"a second node has the id {shown(fields['id'])}")
        return Element(False, fields["id"], label)

    def _add_edge(self, fields: dict[str, str]) -> Element:
        if "source" not in fields or "target" not in fields:
            raise self._fault(self.start, "an edge lacks its source or its target")
        for end in (fields["source"], fields["target"]):
            if end not in self.vertices.labels:
                self.first_use.setdefault(end, self.start)
        self.vertices.link(fields["source"], fields["target"])
        self.weighted |= "weight" in fields or "value" in fields
        return Element(True, fields["source"], fields["target"])

    def _fault(self, offset: int, problem: str) -> TriadwalkError:
        return fault(self.text.count("\n", 0, offset) + 1, problem)


def _character(entity: re.Match[str]) -> str:
    # HTML would read 128 to 159 as Windows-1252, and drop control characters.
    code = int(entity[1] or 0)
    is_character = 0 < code <= 0x10FFFF and not 0xD800 <= code <= 0xDFFF
    return chr(code) if is_character else html.unescape(entity[0])
