"""GML. NetworkX's parser refuses repeated edges and missing labels, which many files have."""

import html
import re
from collections.abc import Iterator

from triadwalk.errors import TriadwalkError
from triadwalk.readers.listing import DIRECTED, WEIGHTED, DeclaredVertices, Listing
from triadwalk.readers.source import Source, fault, shown

_SPACE = r"(?:\s++|#.*+)*+"
_ITEM = re.compile(
    _SPACE + r'(?:(\])|([A-Za-z_][\w.-]*+)\s*+(?:(\[)|"((?:\\"(?![ \t]*[\n\]])|[^"])*+)"'
    r'|([^\s\[\]"]++))|(\S))'
)
_ENTITY = re.compile(r"&(?:#([0-9]{1,7})|#x[0-9a-fA-F]+|\w+);")
_KEPT = {"id", "label", "name", "source", "target", "weight", "value"}


def read_gml(source: Source) -> Listing:
    vertices = DeclaredVertices()
    first_use: dict[str, int] = {}
    weighted = False
    for kind, fields, offset in _records(source):
        if kind == "node":
            label = fields.get("label", fields.get("name"))
            if "id" not in fields:
                raise _fault_at(source, offset, "a node has no id")
            if not vertices.declare(fields["id"], label and _ENTITY.sub(_character, label)):
                raise _fault_at(source, offset, f"a second node has the id {shown(fields['id'])}")
            continue
        if "source" not in fields or "target" not in fields:
            raise _fault_at(source, offset, "an edge lacks its source or its target")
        for end in (fields["source"], fields["target"]):
            if end not in vertices.labels:
                first_use.setdefault(end, offset)
        vertices.link(fields["source"], fields["target"])
        weighted = weighted or "weight" in fields or "value" in fields
    if (missing := vertices.undeclared()) is not None:
        raise _fault_at(source, first_use[missing], f"no node has the id {shown(missing)}")
    if weighted:
        source.notes.append(WEIGHTED)
    return vertices.labelled(source)


def _records(source: Source) -> Iterator[tuple[str, dict[str, str], int]]:
    """Yield each node and edge of the graph: its kind, its own fields and where it starts."""
    path: list[str] = []
    fields: dict[str, str] = {}
    start = graphs = 0
    for item in _ITEM.finditer(source.text + "\n]"):
        closes, key, opens, string, word, stray = item.groups()
        if stray:
            rest = source.text[item.end() - 1 : item.end() + 60].partition("\n")[0]
            problem = f"expected a key and its value, but found {shown(rest)}"
            raise _fault_at(source, item.end(), problem)
        if closes and item.end() > len(source.text):
            if path:
                raise fault(source.last_line, f"the file ends inside {path[-1]!r}: it is cut short")
        elif closes:
            if not path:
                raise _fault_at(source, item.end(), "a ] closes nothing")
            if path in (["graph", "node"], ["graph", "edge"]):
                yield path[1], fields, start
            path.pop()
        elif opens:
            path.append(key.lower())
            graphs += path == ["graph"]
            if graphs > 1:
                raise _fault_at(source, item.end(), "a second graph starts; keep one in a file")
            if len(path) == 2:
                fields, start = {}, item.end()
            elif path[-1] in ("node", "edge"):
                raise _fault_at(source, item.end(), f"this {path[-1]} is not directly in the graph")
        elif len(path) == 2 and key.lower() in _KEPT:
            fields.setdefault(key.lower(), string if word is None else word)
        elif path == ["graph"] and (key, word) == ("directed", "1"):
            source.notes.append(DIRECTED)
    if not graphs:
        raise TriadwalkError("there is no `graph [`, so this is not GML; give --format")


def _character(entity: re.Match[str]) -> str:
    # HTML would read 128 to 159 as Windows-1252, and drop control characters.
    code = int(entity[1] or 0)
    is_character = 0 < code <= 0x10FFFF and not 0xD800 <= code <= 0xDFFF
    return chr(code) if is_character else html.unescape(entity[0])


def _fault_at(source: Source, offset: int, problem: str) -> TriadwalkError:
    return fault(source.text.count("\n", 0, offset) + 1, problem)
