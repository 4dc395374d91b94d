"""Formats that declare nodes and edges: GML, GraphML, GEXF, node-link JSON and Graphviz DOT."""

import html
import json
import re
from typing import Any
from xml.parsers import expat

lazy import pygraphviz

from triadwalk.errors import TriadwalkError
from triadwalk.readers.listing import Collector, DeclaredVertices, Listing, as_pairs
from triadwalk.readers.repeats import Element, Repeats
from triadwalk.readers.source import DIRECTED, WEIGHTED, Source, fault, shown

_GML_ITEM = re.compile(
    r"(?:\s++|#.*+)*+"
    r'(?:(\])|([A-Za-z_][\w.-]*+)\s*+(?:(\[)|"((?:\\"(?![ \t]*[\n\]])|[^"])*+)"'
    r'|([^\s\[\]"]++))|(\S))'
)
_ENTITY = re.compile(r"&(?:#([0-9]{1,7})|#x[0-9a-fA-F]{1,6}|\w+);")
_GML_KEYS = {"id", "label", "name", "source", "target", "weight", "value"}
_GML_VALUES = re.compile(rb'(?<![\w.-])[\w.-]++\s*+(?:""|"([^"]+)"|([^\s\[\]"]+))')

_SERIAL_NUMBER = re.compile(r"[\d.]+|n\d+(::n\d+)*")
_XML_CHUNK = 1 << 24
# A node or an edge with no other inside it, and the space after it.
_XML_ELEMENT = re.compile(
    rb"<(node|edge)\s[^<>]*+>(?:(?<=/>)|(?:[^<]++|<(?!/?(?:node|edge)[\s/>]))*+</\1>)\s*+"
)
# Attributes that change what an element means are no values, and must repeat as they are.
_XML_VALUES = re.compile(
    rb'(?:key|type|directed|default)\s*=\s*"[^"]*"|""|"([^"]+)"|>(\s*+[^<]++)(?=<)'
)

_JSON_ENDS = [("source", "target"), ("from", "to")]
_SECOND_DOT_GRAPH = re.compile(rb"(?im)^\}\s*(strict\s+)?(di)?graph\b[^\n\[{]*\s*\{")


def read_gml(source: Source) -> Listing:
    """NetworkX's parser refuses repeated edges and missing labels, which many files have."""
    return _GmlParser(source).read()


class _GmlParser:
    def __init__(self, source: Source) -> None:
        self.source, self.text = source, source.text
        self.vertices = DeclaredVertices()
        self.first_use: dict[str, int] = {}
        self.path: list[str] = []
        self.fields: dict[str, str] = {}
        self.start = self.graphs = self.space_before = 0
        self.repeats = Repeats(source.data, _GML_VALUES, self.vertices, source.is_large)
        self.known_place = 0, 0  # One place, counted in characters and in bytes.

    def read(self) -> Listing:
        offset, path = 0, self.path
        while item := _GML_ITEM.match(self.text, offset):
            offset = item.end()
            closes, key, opens, string, word, stray = item.groups()
            if stray:
                rest = self.text[offset - 1 : offset + 60].partition("\n")[0]
                raise self._fault(offset, f"expected a key and its value, but found {shown(rest)}")
            if closes:
                offset = self._close(offset)
            elif opens:
                self._open(key.lower(), item.start(), offset)
            elif len(path) == 2 and (key := key.lower()) in _GML_KEYS:
                self.fields.setdefault(key, string if word is None else word)
            elif path == ["graph"] and (key, word) == ("directed", "1"):
                self.source.note(DIRECTED)
        if path:
            raise fault(
                self.source.last_line, f"the file ends inside {path[-1]!r}: it is cut short"
            )
        if not self.graphs:
            raise TriadwalkError("there is no `graph [`, so this is not GML; give --format")
        if (missing := self.vertices.undeclared()) is not None:
            raise self._fault(self.first_use[missing], f"no node has the id {shown(missing)}")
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
        if "weight" in fields or "value" in fields:
            self.source.note(WEIGHTED)
        return Element(True, fields["source"], fields["target"])

    def _fault(self, offset: int, problem: str) -> TriadwalkError:
        return fault(self.text.count("\n", 0, offset) + 1, problem)


def _character(entity: re.Match[str]) -> str:
    # HTML would read 128 to 159 as Windows-1252, and drop control characters.
    code = int(entity[1] or 0)
    is_character = 0 < code <= 0x10FFFF and not 0xD800 <= code <= 0xDFFF
    return chr(code) if is_character else html.unescape(entity[0])


def read_graphml(source: Source) -> Listing:
    return _XmlParser(source, "graphml").read()


def read_gexf(source: Source) -> Listing:
    return _XmlParser(source, "gexf").read()


class _XmlParser:
    """GraphML and GEXF, streamed through expat. Nested graphs are flattened."""

    def __init__(self, source: Source, root: str) -> None:
        self.source, self.root = source, root
        self.vertices = DeclaredVertices()
        self.first_use: dict[str, int] = {}
        self.label_keys: dict[str, str] = {}
        self.path: list[str] = []
        self.open_nodes: list[str] = []
        self.latest: tuple[str, ...] = ()  # The id of the latest node, or the ends of the edge.
        self.graphs, self.latest_at, self.skipped_lines = 0, -1, 0
        self.label: list[str] = []
        self.label_depth = 0
        self.directed = self.weighted = False
        self.parser = expat.ParserCreate("utf-8")
        self.parser.StartElementHandler = self._start
        self.parser.EndElementHandler = self._end
        self.parser.EntityDeclHandler = self._refuse_entity
        self.parser.SkippedEntityHandler = self._refuse_entity

    def read(self) -> Listing:
        data = self.source.data.lstrip()
        self.skipped_lines = self.source.data.count(b"\n", 0, len(self.source.data) - len(data))
        try:
            self._feed(data)
        except expat.ExpatError as error:
            problem = f"the XML is malformed or cut short ({expat.ErrorString(error.code)})"
            raise fault(error.lineno + self.skipped_lines, problem) from None
        finally:
            del self.parser  # Its handlers refer to this document, and would keep the file's text.
        if (missing := self.vertices.undeclared()) is not None:
            raise fault(self.first_use[missing], f"no node has the id {shown(missing)}")
        if self.directed:
            self.source.note(DIRECTED)
        if self.weighted:
            self.source.note(WEIGHTED)
        identifiers = list(self.vertices.numbers)
        if all(map(_SERIAL_NUMBER.fullmatch, identifiers)):
            return self.vertices.labelled(self.source)
        return Listing(identifiers, as_pairs(self.vertices.ends))

    def _feed(self, data: bytes) -> None:
        """Give expat the document, less the elements that repeat one that it has just read."""
        repeats = Repeats(data, _XML_VALUES, self.vertices, self.source.is_large)
        offset = fed = 0
        while offset < len(data):
            stop = offset + _XML_CHUNK
            element = _XML_ELEMENT.search(data, int(min(max(offset, repeats.next_try), stop)), stop)
            stop = element.end() if element else stop
            self.parser.Parse(data[offset:stop])
            offset, fed = stop, fed + stop - offset
            # It could have stood in a comment, or in some other element.
            if element and self.latest_at == fed - len(element[0]):
                is_edge, (first, *rest) = element[1] == b"edge", self.latest
                second = rest[0] if is_edge else self.vertices.labels[first]
                offset = repeats.take(*element.span(), Element(is_edge, first, second))
                self.skipped_lines += data.count(b"\n", stop, offset)
        self.parser.Parse(b"", True)

    @property
    def line(self) -> int:
        return self.parser.CurrentLineNumber + self.skipped_lines

    def _refuse_entity(self, name: str, *_: object) -> None:
        raise fault(self.line, f"the XML entity {shown(name)} is refused: the limit is 0 entities")

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2]
        parent = self.path[-1] if self.path else None
        self.path.append(tag)
        try:
            if tag == "edge" and parent in ("graph", "edges"):
                self._add_edge(attributes)
            elif tag == "node" and parent in ("graph", "nodes"):
                self._add_node(attributes)
            else:
                self._start_other(tag, parent, attributes)
        except KeyError as error:
            raise fault(self.line, f"this {tag} has no {error.args[0]}") from None

    def _add_edge(self, attributes: dict[str, str]) -> None:
        ends = attributes["source"], attributes["target"]
        for end in ends:
            if end not in self.vertices.labels:
                self.first_use.setdefault(end, self.line)
        self.vertices.link(*ends)
        self.latest, self.latest_at = ends, self.parser.CurrentByteIndex
        if len(attributes) > 2:
            self.weighted |= "weight" in attributes
            self.directed |= attributes.get("type") == "directed"
            self.directed |= attributes.get("directed") == "true"

    def _add_node(self, attributes: dict[str, str]) -> None:
        if not self.vertices.declare(attributes["id"], attributes.get("label")):
            raise fault(self.line, f"a second node has the id {shown(attributes['id'])}")
        self.open_nodes.append(attributes["id"])
        self.latest, self.latest_at = (attributes["id"],), self.parser.CurrentByteIndex

    def _start_other(self, tag: str, parent: str | None, attributes: dict[str, str]) -> None:
        if parent is None and tag != self.root:
            raise fault(self.line, f"expected <{self.root}>, but found {shown(f'<{tag}>')}")
        if tag == "hyperedge":
            raise fault(self.line, "hyperedges are not read")
        if tag == "graph":
            self.graphs += parent == self.root
            if self.graphs > 1:
                raise fault(self.line, "a second graph starts; keep one in a file")
            default = attributes.get("edgedefault", attributes.get("defaultedgetype"))
            self.directed |= default == "directed"
        elif tag == "key":
            name = attributes.get("attr.name", "").lower()
            self.weighted |= name == "weight"
            if name in ("name", "label") and attributes.get("for", "all") in ("node", "all"):
                self.label_keys[attributes["id"]] = name
        elif self.open_nodes and not self.label_depth and self._is_label(tag, parent, attributes):
            self.label, self.label_depth = [], len(self.path)
            self.parser.CharacterDataHandler = self.label.append

    def _is_label(self, tag: str, parent: str | None, attributes: dict[str, str]) -> bool:
        """A name outranks a label, or the text that yEd draws."""
        is_data = tag == "data" and parent == "node"
        kind = self.label_keys.get(attributes.get("key", "")) if is_data else None
        is_unlabelled = self.vertices.labels[self.open_nodes[-1]] is None
        return kind == "name" or (is_unlabelled and (kind == "label" or tag == "NodeLabel"))

    def _end(self, _: str) -> None:
        if len(self.path) == self.label_depth:
            self.parser.CharacterDataHandler, self.label_depth = None, 0
            self.vertices.labels[self.open_nodes[-1]] = "".join(self.label).strip(" \t\n\r") or None
        if self.path.pop() == "node" and self.path[-1] in ("graph", "nodes"):
            self.open_nodes.pop()


def read_json(source: Source) -> Listing:
    """Node-link JSON, as NetworkX, D3, vis.js and Cytoscape.js write it."""
    nodes, links = _json_lists(source)
    vertices = DeclaredVertices()
    for position, node in enumerate(nodes):
        identifier = _json_name(node, default=str(position))
        if not vertices.declare(identifier, None):
            if isinstance(node, dict) and "id" not in node:  # D3's names may repeat.
                vertices.declare(f"{identifier} ({position})", None)
            else:
                raise TriadwalkError(f"a second node has the id {shown(identifier)}")
    ends = [end for link in links for end in _json_ends(link)]
    names = list(map(_json_name, ends))
    # D3 gives an end as the position of its node, unless nodes have ids of the ends' type.
    has_ids = all(not isinstance(node, dict) or "id" in node for node in nodes)
    is_by_id = has_ids and all(map(vertices.labels.__contains__, names))
    has_number_ids = any(isinstance(node, dict) and type(node.get("id")) is int for node in nodes)
    if nodes and not is_by_id and all(type(end) is int and 0 <= end < len(nodes) for end in ends):
        if has_number_ids:
            source.warn(
                "Some ends are no node's id, so all were read as positions among the nodes."
            )
        return Listing(list(vertices.numbers), as_pairs(ends))
    numbers = list(map(vertices.vertex, names))
    if nodes and (missing := vertices.undeclared()) is not None:
        raise TriadwalkError(f"no node has the id {shown(missing)}")
    return Listing(list(vertices.numbers), as_pairs(numbers))


def _json_lists(source: Source) -> tuple[list[Any], list[Any]]:
    try:
        found = json.loads(source.text)
    except json.JSONDecodeError as error:
        raise fault(error.lineno, f"the JSON is malformed or cut short ({error.msg})") from None
    except (RecursionError, ValueError) as error:
        raise TriadwalkError(f"the JSON cannot be read: {error}") from None
    if isinstance(found, list):
        found = {"links": found}
    for wrapper in ("elements", "graph"):
        if isinstance(found, dict) and "nodes" not in found:
            found = found.get(wrapper) or found
    if isinstance(found, dict):
        nodes, links = found.get("nodes", []), found.get("links", found.get("edges"))
        if found.get("directed") is True:
            source.note(DIRECTED)
        if isinstance(nodes, list | dict) and isinstance(links, list):
            return list(map(_unwrapped, nodes)), list(map(_unwrapped, links))
    raise TriadwalkError("the JSON has no list of `links` or `edges`, so it is not node-link data")


def _unwrapped(element: Any) -> Any:
    """Cytoscape.js keeps an element's fields under `data`."""
    if isinstance(element, dict) and not {"id", "source", "from"} & element.keys():
        return element["data"] if isinstance(element.get("data"), dict) else element
    return element


def _json_ends(link: Any) -> tuple[Any, Any]:
    if isinstance(link, list) and len(link) == 2:
        return link[0], link[1]
    for start, end in _JSON_ENDS if isinstance(link, dict) else ():
        if link.get(start) is not None and link.get(end) is not None:
            return link[start], link[end]
    raise TriadwalkError(f"the link {shown(json.dumps(link))} lacks its source or its target")


def _json_name(node: Any, default: str = "") -> str:
    if isinstance(node, dict):
        node = next((node[key] for key in ("id", "key", "name", "label") if key in node), default)
    if isinstance(node, float) and node.is_integer():
        return str(int(node))
    return str(tuple(node) if isinstance(node, list) else node)  # NetworkX's tuples become lists.


def read_dot(source: Source) -> Listing:
    if second := _SECOND_DOT_GRAPH.search(source.data):
        raise fault(source.line_at(second.end()), "a second graph starts; keep one in a file")
    try:
        graph = pygraphviz.AGraph().from_string(source.text)
    except pygraphviz.DotError:  # Graphviz has printed the line.
        raise TriadwalkError("the DOT is malformed or cut short") from None
    if graph.directed:
        source.note(DIRECTED)
    vertices = Collector(map(str, graph.nodes_iter()))
    for tail, head in graph.edges_iter():
        vertices.link(str(tail), str(head))
    return vertices.listing()
