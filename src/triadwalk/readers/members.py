"""Telling the network in an archive or a workbook from the prose and tables beside it."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from pathlib import PurePosixPath

from triadwalk.errors import TriadwalkError
from triadwalk.readers.delimiters import find_delimiter, split_loosely
from triadwalk.readers.formats import recognise
from triadwalk.readers.headings import lists_vertices, named_ends

_PROSE_NAME = re.compile(
    r"(?i)(^|/)(__MACOSX/|\.[^/.]|meta\.|ent\.|rel\.|thumbs\.db|desktop\.ini"
    r"|(read[ _-]?me|licen[cs]e|copying|changelog)(\b|_)[^/]*$"
    r"|(citation|notes?|about|info)(\.txt|\.cff)?$)"
    r"|\.(md|rst|html?|pdf|docx?|rtf|bib|tex|png|jpe?g|gif|svg|py|r|m|ipynb|clu|vec|nam)$"
)
_EDGE_TABLE = re.compile(r"(?i)edge|link(?!ed)")
_VERTEX_TABLE = re.compile(r"(?i)node|vertex|vertices|label|attr|feat|coord|target|gprops")
_LISTED = 10


def choose_member(
    members: Mapping[str, Callable[[], bytes]], wanted: str | None, kind: str
) -> tuple[str, bytes]:
    """Return the name and content of the one member that is, or the user says is, the network."""
    if wanted is not None:
        matches = [name for name in members if name == wanted] or [
            name for name in members if PurePosixPath(name).name == wanted
        ]
        if len(matches) != 1:
            raise TriadwalkError(f"--member {wanted!r} must be one of {_listed(list(members))}")
        return matches[0], members[matches[0]]()
    names = [name for name in members if not _PROSE_NAME.search(name)] or list(members)
    contents = {name: members[name]() for name in names}
    names = [name for name in names if not _is_prose(name, contents[name])] or names
    names = [name for name in names if not _is_vertex_table(name, contents[name])] or names
    if not names:
        raise TriadwalkError(f"it holds no {kind}")
    if len(names) > 1:
        raise TriadwalkError(
            f"more than one {kind} could be the network ({_listed(names)}); choose with --member"
        )
    return names[0], contents[names[0]]


def _head(content: bytes) -> str:
    return content[:20_000].decode(errors="replace")


def _is_prose(name: str, content: bytes) -> bool:
    """Whether most lines hold words, and the lines make no table."""
    head = _head(content)
    if "\0" in head or recognise(name, head):
        return False
    lines = [line for line in head.splitlines() if line.strip() and line[0] not in "#%"]
    if not lines:
        return True
    if 2 * sum(bool(re.search(r"[^\W\d]{2}", line)) for line in lines) <= len(lines):
        return False
    delimiter = find_delimiter(lines)
    rows = [[cell for cell in split_loosely(line, delimiter) if cell] for line in lines]
    width, count = Counter(map(len, rows)).most_common(1)[0]
    return width < 2 or (delimiter == " " and (width > 3 or count < 0.8 * len(rows)))


def _is_vertex_table(name: str, content: bytes) -> bool:
    base, head = PurePosixPath(name).name, _head(content)
    top = head.splitlines()[:1]
    headings = split_loosely("".join(top), find_delimiter(top))
    if named_ends(headings):
        return False
    is_named_so = _VERTEX_TABLE.search(base) and not _EDGE_TABLE.search(base)
    # SuiteSparse keeps coordinates in the same format as the network.
    return lists_vertices(headings) or (bool(is_named_so) and recognise("", head) in (None, "mtx"))


def _listed(names: list[str]) -> str:
    more = f" and {len(names) - _LISTED:,} more" if len(names) > _LISTED else ""
    return ", ".join(map(repr, names[:_LISTED])) + more
