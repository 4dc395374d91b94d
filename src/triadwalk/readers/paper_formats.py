"""The formats of the papers' own networks: ISCAS netlists and three thesauri."""

import re
from collections.abc import Iterator

from triadwalk.errors import TriadwalkError
from triadwalk.readers.listing import Collector, DeclaredVertices, Listing
from triadwalk.readers.source import DIRECTED, Source, fault, shown, whole_number

_PIN = re.compile(r"(?i)(IN|OUT)PUT\s*\(\s*([^\s(),=]+)\s*\)")
_GATE = re.compile(r"([^\s(),=]+)\s*=\s*\w[\w ]*(?:\(([^()=]*)\))?")
_CATEGORY = re.compile(r"([0-9]+)([^:]+):([0-9 ]*)")
_INFINITIVE = re.compile(r"(?:se )?\S*(?:er|ir|ïr|re)(?: .*)?")


def read_bench(source: Source) -> Listing:
    """A vertex for each input, gate and flip-flop, and a pair for each wire."""
    signals = Collector()
    driven: set[str] = set()
    first_use: dict[str, int] = {}
    for number, line in source.lines("#"):
        line = line.partition("#")[0].rstrip()
        if pin := _PIN.fullmatch(line):
            if pin[1].upper() == "OUT":  # An output pin is a signal that some gate drives.
                first_use.setdefault(pin[2], number)
                continue
            name, inputs = pin[2], []
        elif (gate := _GATE.fullmatch(line)) and (gate[2] or line.lower().endswith(("vdd", "gnd"))):
            name, inputs = gate[1], [word.strip() for word in gate[2].split(",")] if gate[2] else []
        else:
            raise fault(number, f"expected INPUT, OUTPUT or a gate, but found {shown(line)}")
        if name in driven:
            raise fault(number, f"the signal {shown(name)} is defined twice")
        driven.add(name)
        signals.vertex(name)
        for wire in inputs:
            first_use.setdefault(wire, number)
            signals.link(wire, name)
    for name, number in first_use.items():
        if name not in driven:
            raise fault(
                number, f"the signal {shown(name)} is never defined: is the file cut short?"
            )
    source.note(DIRECTED)
    return signals.listing()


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
    source.note(DIRECTED)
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
