"""Vertex names as text, checked so that each will be read back as itself."""

import re
import unicodedata
from collections import Counter

from triadwalk.errors import TriadwalkError
from triadwalk.graph import Graph


def names_of(graph: Graph, unwritable: str | None = None) -> list[str] | None:
    """Return the names as text. `unwritable` matches a name that the format cannot hold."""
    if graph.names is None:
        return None
    names = list(map(str, graph.names))
    composed = [name if name.isascii() else unicodedata.normalize("NFC", name) for name in names]
    if len(set(composed)) < len(names):
        name, count = Counter(composed).most_common(1)[0]
        raise TriadwalkError(f"{count} vertices would be written with the one name {name!r}")
    for name in filter(re.compile(r"[\0\ud800-\udfff]").search, names):
        raise TriadwalkError(f"the name {name!r} is not text")
    for name in filter(re.compile(unwritable).search, names) if unwritable else ():
        raise TriadwalkError(f"this format cannot hold the name {name!r}; write .gml")
    return names
