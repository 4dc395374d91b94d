"""Names that may not mean what they say: two meant as one, or one meant as none."""

import re
import unicodedata
from collections.abc import Sequence
from decimal import Decimal

import numpy as np

from triadwalk.readers.listing import Collector, Listing, Numerals
from triadwalk.readers.source import Source, shown

_NUMBER = re.compile(r"[+-]?(\d++\.?\d*+|\.\d++)(e[+-]?\d{1,3})?", re.ASCII)
# What word processors and web pages put in place of what was typed.
_AS_TYPED = str.maketrans("\xa0\u202f‘’“”–", "  ''\"\"-", "\u200b\xad")
_PLACEHOLDERS = {"-", "---", "?", "NA", "N/A", "#N/A", "NaN", "nan", "NULL", "null", "None"}
_EXAMPLES = 3


def as_typed(name: str) -> str:
    return name if name.isascii() else name.translate(_AS_TYPED).strip(" ")


def gist(name: str) -> str | Decimal:
    """What is left of a name without its case, its spacing and the spelling of its number."""
    if name.isascii() and name[:1].isalpha() and " " not in name:  # Most names; a short cut.
        return name.lower().rstrip(".")
    plain = " ".join(unicodedata.normalize("NFKC", as_typed(name)).casefold().split())
    return Decimal(plain) if _NUMBER.fullmatch(plain) else plain.rstrip(".")


def merge_typography(source: Source, listing: Listing) -> Listing:
    """Make one vertex of names that differ only by a no-break space, a curly quote or the like."""
    if isinstance(listing.names, Numerals) or source.data.isascii():
        return listing
    first: dict[str, str] = {}
    kept = [first.setdefault(as_typed(name), name) for name in listing.names]
    if len(first) == len(kept):
        return listing
    merged = [pair for pair in zip(kept, listing.names, strict=True) if pair[0] != pair[1]]
    source.notes.append(f"Merged names that differ only in typography: {_examples(merged)}.")
    vertices = Collector()
    positions = np.array([vertices.vertex(name) for name in kept], dtype=np.int32)
    return Listing(list(vertices.numbers), positions[listing.pairs])


def lookalike_notes(names: Sequence[str]) -> list[str]:
    if isinstance(names, Numerals):
        return []
    first: dict[str | Decimal, str] = {}
    alike = [
        (other, name) for name in names if (other := first.setdefault(gist(name), name)) != name
    ]
    note = f"Names that look alike were kept apart, but may be meant as one: {_examples(alike)}."
    return [note] if alike else []


def placeholder_notes(names: Sequence[str]) -> list[str]:
    """BioGRID writes `-` and R `NA` for an unknown end, and either would become a hub."""
    found = [] if isinstance(names, Numerals) else sorted(_PLACEHOLDERS.intersection(names))
    note = f"Kept as vertices, but may stand for missing values: {', '.join(map(shown, found))}."
    return [note] if found else []


def _examples(pairs: list[tuple[str, str]]) -> str:
    more = f"; {len(pairs) - _EXAMPLES:,} more" if len(pairs) > _EXAMPLES else ""
    return "; ".join(f"{shown(a)} and {shown(b)}" for a, b in pairs[:_EXAMPLES]) + more
