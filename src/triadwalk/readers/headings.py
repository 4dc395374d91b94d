"""What the headings of a table say: which name vertices, weights, times or other attributes."""

import re
from collections.abc import Sequence
from itertools import product

Ends = tuple[int, int]
MOST_COLUMNS = 60

# Headings are compared in lower case, without spaces or punctuation.
_ID = "(?:node|vertex|id|name|label|idx|index|user|account|station|stop|bus|airport)"
_SOURCE_AND_TARGET = [
    ("source", "target"),
    ("src", "dst|tgt"),
    (f"{_ID}*(source|src){_ID}*", f"{_ID}*(target|tgt|trg|dst|dest|destination){_ID}*"),
    (f"{_ID}+from{_ID}*|from{_ID}+", f"{_ID}+to{_ID}*|to{_ID}+"),
    ("sender", "receiver|recipient"),
]
_ROLES = [
    *(("ego", "alter"), ("caller", "callee"), ("citing", "cited"), ("follower", "followee")),
    *(("bait|predator", "prey"), ("consumer", "resource"), ("parent", "child")),
    *(("exporter", "importer"), ("buyer", "seller"), (f"pre{_ID}+", f"post{_ID}+")),
]
# These often head the vertices, but may head years, places or coordinates.
_FROM_AND_TO = [("from", "to"), (f"origin{_ID}*", f"dest(ination)?{_ID}*")]
_SYMBOLS = [("u", "v"), ("i", "j"), ("x", "y"), ("a", "b"), ("level0", "level1")]
_TWIN = re.compile(r"(.+?)([1ai])(id|name)?")
_VERTEX_STEM = re.compile(r".*(node|vertex|interactor)|(protein|gene|user|person|author)?(id)?")
KEY_HEADING = re.compile(r"(?i)(.+[ _.])?(id|name)")
ROW_NUMBER = re.compile(r"(edge|row)?(id|index|no|number)|row")
WEIGHT = re.compile(r"(edge|link|tie)?(weights?|counts?|freq(uency)?|strength|value)|[wn]|ties?")
PERHAPS_WEIGHT = re.compile(
    r".*(weight|count|freq).*|num.+|(n|total)?"
    r"(calls|visits|messages|emails|interactions|contacts|trips|links?|edges?)|connected|linked"
)
TIME = re.compile(r"t|ts|.*(time|date)(stamp)?|(year|month|week|day|hour|minute|second)s?")
# In these, 0 is a value like any other.
STAGE_OR_CLASS = re.compile(
    r"step|tick|wave|round|period|frame|epoch|season|onset|start|end|since|when|lag|delay"
    r"|layer|level|rank|class|group|community|cluster|kind|length|cost"
)
ATTRIBUTE = re.compile(
    rf"|unnamed\d+|(edge)?({WEIGHT.pattern}|{TIME.pattern}|key|type|label|score|sign|rating|age"
    r"|sex|gender|duration|distance|colou?r|interaction|predicate|relation(ship)?|directed|description"
    r"|(remark|note|comment)s?)[12]?"
)


def word(heading: str) -> str:
    return re.sub(r"[\W_]+", "", heading.casefold())


def is_attribute(heading: str) -> bool:
    return bool(ATTRIBUTE.fullmatch(word(heading)))


def lists_vertices(headings: Sequence[str]) -> bool:
    is_keyed = set(map(word, headings[:2])) in ({"id", "label"}, {"id", "name"})
    return is_keyed and not headed_ends(headings)


def names_ends(cells: list[str]) -> bool:
    """Whether a row has headings that no edge is likely to have as names."""
    return bool(_listed_pairs(cells, _SOURCE_AND_TARGET + _FROM_AND_TO))


def headed_ends(headings: Sequence[str]) -> Ends | None:
    """Find a pair of headings such as `source` and `target`, `from` and `to`, or `p1` and `p2`."""
    return next(iter(vertex_pairs(headings) or likely_pairs(headings)), None)


def vertex_pairs(headings: Sequence[str]) -> list[Ends]:
    return _listed_pairs(headings, _SOURCE_AND_TARGET + _ROLES) + _twins(headings, _VERTEX_STEM)


def likely_pairs(headings: Sequence[str]) -> list[Ends]:
    return sorted(
        _listed_pairs(headings, _FROM_AND_TO + _SYMBOLS) + _twins(headings, re.compile(".+"))
    )


def _listed_pairs(headings: Sequence[str], patterns: list[tuple[str, str]]) -> list[Ends]:
    words = list(map(word, headings[:MOST_COLUMNS]))
    pairs: list[Ends] = []
    for start, end in patterns:
        if starts := [i for i, w in enumerate(words) if re.fullmatch(start, w)]:
            pairs += product(starts, (i for i, w in enumerate(words) if re.fullmatch(end, w)))
    return pairs


def _twins(headings: Sequence[str], stems: re.Pattern[str]) -> list[Ends]:
    """Find headings that differ only by 1 and 2, A and B, or i and j."""
    words = list(map(word, headings[:MOST_COLUMNS]))
    pairs = []
    for i, found in enumerate(map(_TWIN.fullmatch, words)):
        if found and stems.fullmatch(found[1]):
            twin = found[1] + chr(ord(found[2]) + 1) + (found[3] or "")
            if twin in words:
                pairs.append((i, words.index(twin)))
    return pairs
