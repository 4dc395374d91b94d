"""The three thesauri among the papers' networks, each in a format of its own."""

import re
from collections.abc import Iterator

from triadwalk.errors import TriadwalkError
from triadwalk.readers.listing import DIRECTED, Collector, DeclaredVertices, Listing, whole_number
from triadwalk.readers.source import Source, fault, shown

_CATEGORY = re.compile(r"([0-9]+)([^:]+):([0-9 ]*)")
_INFINITIVE = re.compile(r"(?:se )?\S*(?:er|ir|ïr|re)(?: .*)?")


def read_roget(source: Source) -> Listing:
    """Knuth's roget.dat: `1existence:2 69`, where a backslash continues the line."""
    references: dict[str, list[str]] = {}
    categories = DeclaredVertices()
    entry = ""
    for number, line in source.lines("*"):
        entry += line
        if entry.endswith("\\"):
            entry = entry[:-1] + " "
            continue
        match = _CATEGORY.fullmatch(entry)
        if not match or not categories.declare(match[1], match[2]):
            raise fault(number, f"expected a new category, but found {shown(entry)}")
        references[match[1]], entry = match[3].split(), ""
    for category, others in references.items():
        for other in others:
            categories.link(category, other)
    if entry or categories.undeclared():
        raise fault(source.last_line, "the file ends before all its categories: it is cut short")
    source.notes.append(DIRECTED)
    return categories.labelled(source)


def read_npnb(source: Source) -> Listing:
    """Gaume's nPnB: an edge list whose `#id_label` line declares the vertices."""
    words = DeclaredVertices()
    for number, line in source.lines():
        if line.startswith("#id_label\t"):
            for entry in line.split("\t")[1:]:
                identifier, _, label = entry.partition(",")
                words.declare(identifier, label)
        elif not line.startswith("#"):
            ends = line.split()[:2]
            if len(ends) < 2 or ends[0] not in words.labels or ends[1] not in words.labels:
                raise fault(number, f"expected two vertices of #id_label, but found {shown(line)}")
            words.link(*ends)
    return words.labelled(source)


def read_mythes_verbs(source: Source) -> Listing:
    """Link two verbs of a French MyThes thesaurus if a verb sense of one lists the other.

    Conjugated forms carry the tag `Verbe` too, so a verb must also end like an infinitive.
    """
    synonyms: dict[str, list[str]] = {}
    for headword, tags, words in _senses(source):
        if "Verbe" in tags and _INFINITIVE.fullmatch(headword):
            synonyms.setdefault(headword, []).extend(words)
    verbs = Collector()
    for verb, words in synonyms.items():
        for word in words:
            if word in synonyms and word != verb:
                verbs.link(verb, word)
    if not synonyms:
        raise TriadwalkError("the thesaurus has no sense tagged Verbe")
    return verbs.listing()


def _senses(source: Source) -> Iterator[tuple[str, list[str], list[str]]]:
    lines = source.lines()
    next(lines, None)  # The first line names the encoding.
    for number, line in lines:
        headword, _, count = line.rpartition("|")
        for _ in range(whole_number(count, number, "a word and its number of senses")):
            if not (sense := next(lines, None)):
                raise fault(number, f"the senses of {shown(headword)} are cut short")
            tags, *words = sense[1].split("|")
            yield headword, tags.strip("()").split(), words
