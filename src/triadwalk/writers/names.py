"""Vertex names as text, checked so that each will be read back as itself."""

import re
import unicodedata
from collections import Counter

from triadwalk.errors import TriadwalkError
from triadwalk.graph import Graph
from triadwalk.readers.lookalikes import as_typed

_NOT_TEXT = "\0\ud800-\udfff"


def names_of(graph: Graph, forbidden: str = "", in_table: bool = False) -> list[str] | None:
    """Return the names as text. `forbidden` lists characters that the format cannot hold."""
    if graph.names is None:
        return None
    names = list(map(str, graph.names))
    # One search of all the names is many times quicker than a search of each.
    joined = "".join(names)
    if found := re.search(f"[{_NOT_TEXT}{forbidden}]", joined):
        raise _refusal(next(name for name in names if found[0] in name))
    as_read = names if joined.isascii() else [unicodedata.normalize("NFC", name) for name in names]
    if in_table:  # Readers trim cells, skip empty ones, and look past typography.
        if " " in joined or "" in names:
            for name in (name for name in names if not name or name != name.strip(" ")):
                raise _refusal(name)
        as_read = as_read if joined.isascii() else list(map(as_typed, as_read))
    if len(set(as_read)) < len(names):
        name, count = Counter(as_read).most_common(1)[0]
        raise TriadwalkError(f"{count} vertices would be read back with the one name {name!r}")
    return names


def _refusal(name: str) -> TriadwalkError:
    return TriadwalkError(f"this format cannot hold the name {name!r}; .gml holds any text")
