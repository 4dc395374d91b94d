"""GraphML and GEXF, streamed through expat. Nested graphs are flattened."""

import re
from xml.parsers import expat

from triadwalk.readers.listing import DIRECTED, WEIGHTED, DeclaredVertices, Listing, as_pairs
from triadwalk.readers.repeats import Element, Repeats
from triadwalk.readers.source import Source, fault, shown

_SERIAL_NUMBER = re.compile(r"[\d.]+|n\d+(::n\d+)*")
_CHUNK = 1 << 24
# A node or an edge with no other inside it, and the space after it.
_ELEMENT = re.compile(
    rb"<(node|edge)\s[^<>]*+>(?:(?<=/>)|(?:[^<]++|<(?!/?(?:node|edge)[\s/>]))*+</\1>)\s*+"
)
# Attributes that change what an element means are no values, and must repeat as they are.
_VALUES = re.compile(
    rb'(?:key|type|directed|default)\s*=\s*"[^"]*"|""|"([^"]+)"|>(\s*+[^<]++)(?=<)'
)


def read_graphml(source: Source) -> Listing:
    return _Document(source, "graphml").read()


def read_gexf(source: Source) -> Listing:
    return _Document(source, "gexf").read()


class _Document:
    """Both formats are `node` elements with an id and `edge` elements with a source and target."""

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
        self.source.notes.extend([DIRECTED] * self.directed + [WEIGHTED] * self.weighted)
        identifiers = list(self.vertices.numbers)
        if all(map(_SERIAL_NUMBER.fullmatch, identifiers)):
            return self.vertices.labelled(self.source)
        return Listing(identifiers, as_pairs(self.vertices.ends))

    def _feed(self, data: bytes) -> None:
        """Give expat the document, less the elements that repeat one that it has just read."""
        repeats = Repeats(data, _VALUES, self.vertices, self.source.is_large)
        offset = fed = 0
        while offset < len(data):
            stop = offset + _CHUNK
            element = _ELEMENT.search(data, int(min(max(offset, repeats.next_try), stop)), stop)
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
