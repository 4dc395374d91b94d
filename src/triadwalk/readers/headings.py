"""What people call the columns of an edge list."""

import re
from collections.abc import Sequence

_FILLER = r"(?:node|vertex|id|name|label|idx|index)*"
# In order of preference, as a table may also have a `source` of data or a `from` date.
_DIRECTIONS = [
    (re.compile(f"{filler}(?:{start}){filler}"), re.compile(f"{filler}(?:{end}){filler}"))
    for filler in ("", _FILLER)
    for start, end in [
        ("source", "target"),
        ("from", "to"),
        ("source|src|from|origin", "target|tgt|trg|dst|dest|destination|to"),
        ("sender", "receiver|recipient"),
        ("ego", "alter"),
    ]
]
_USUAL_PAIRS = [
    set(pair.split())
    for pair in (
        *("u v", "i j", "x y", "a b", "start end", "head tail", "parent child", "row col"),
        *("predator prey", "consumer resource", "citing cited", "follower followee"),
        *("pre post", "bait prey", "left right", "first second", "subject object", "tf target"),
    )
]
_TWIN = re.compile(r"(?P<stem>.+?)(?:(?P<first>1|a|i)|2|b|j)(?P<rest>id|name)?")
_ATTRIBUTE = re.compile(
    r"|(edge)?(id|index|key|weights?|value|type|label|name|count|score|sign|rating|interaction)"
    r"|unnamed\d+|no|t|w|time(stamp)?|date(time)?|year|relation(ship)?|remarks?|notes?"
)
_OTHER_KIND = re.compile(
    r"(item|movie|film|product|book|song|track|group|club|event|paper|project|tag|board)s?(id)?"
)


def word(heading: str) -> str:
    return re.sub(r"[\W_]+", "", heading.casefold())


def named_ends(headings: Sequence[str]) -> tuple[int, int] | None:
    """Find headings such as Source and Target, which are seldom the names of vertices."""
    words = [word(heading) for heading in headings[:100]]
    for start, end in _DIRECTIONS:
        # The shortest, so that Source wins over Source Label.
        starts = sorted((len(w), i) for i, w in enumerate(words) if start.fullmatch(w))
        ends = sorted((len(w), i) for i, w in enumerate(words) if end.fullmatch(w))
        if starts and ends:
            return starts[0][1], ends[0][1]
    return None


def likely_ends(headings: Sequence[str]) -> tuple[int, int] | None:
    """Also find headings such as node1 and node2, which could be the names of vertices."""
    if ends := named_ends(headings):
        return ends
    words = [word(heading) for heading in headings[:100]]
    for first, name in enumerate(words):
        twin = _TWIN.fullmatch(name)
        if twin and twin["first"]:
            other = twin["stem"] + {"1": "2", "a": "b", "i": "j"}[twin["first"]]
            if (other := other + (twin["rest"] or "")) in words:
                return first, words.index(other)
    for pair in _USUAL_PAIRS:
        if pair <= set(words):
            first, second = sorted(words.index(name) for name in pair)
            return first, second
    return None


def is_attribute(heading: str) -> bool:
    return bool(_ATTRIBUTE.fullmatch(word(heading)))


def lists_vertices(headings: Sequence[str]) -> bool:
    is_keyed = set(map(word, headings[:2])) in ({"id", "label"}, {"id", "name"})
    return is_keyed and not likely_ends(headings)


def names_two_kinds(first: str, second: str) -> bool:
    """Whether headings such as userId and movieId promise two sets of vertices."""
    return bool(_OTHER_KIND.fullmatch(word(first))) != bool(_OTHER_KIND.fullmatch(word(second)))
