"""Warning of distinct names that may be meant as one."""

import re
import unicodedata
from collections.abc import Sequence
from decimal import Decimal

from triadwalk.readers.listing import Numerals
from triadwalk.readers.source import shown

_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d{1,3})?", re.ASCII)
_EXAMPLES = 3


def lookalike_notes(names: Sequence[str]) -> list[str]:
    if isinstance(names, Numerals):
        return []
    first: dict[str | Decimal, str] = {}
    alike = [
        (other, name) for name in names if (other := first.setdefault(_gist(name), name)) != name
    ]
    if not alike:
        return []
    examples = "; ".join(f"{shown(a)} and {shown(b)}" for a, b in alike[:_EXAMPLES])
    more = f"; {len(alike) - _EXAMPLES:,} more" if len(alike) > _EXAMPLES else ""
    return [f"Names that look alike were kept apart, but may be meant as one: {examples}{more}."]


def _gist(name: str) -> str | Decimal:
    """What is left of a name without its case, its spacing and the spelling of its number."""
    plain = " ".join(unicodedata.normalize("NFKC", name).casefold().split()).replace("’", "'")
    return Decimal(plain) if _NUMBER.fullmatch(plain) else plain.rstrip(".")
