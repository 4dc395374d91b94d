"""What every reader returns: named vertices, and pairs as the file lists them."""

import re
import unicodedata
from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from triadwalk.readers.source import COMPILED_FROM, Source, shown
lazy from triadwalk.readers.scan import has_repeated_key

# What word processors and web pages put in place of what was typed.
_AS_TYPED = str.maketrans("\xa0\u202f‘’“”–", "  ''\"\"-", "\u200b\xad")
_RESPELLINGS = [(" ", "  ", " "), (".", ".0\0", "\0"), (".", ".\0", "\0"), ("0", "\x000", "\0")]
_NUMERALS = re.compile(r"(?:(?:0|[1-9][0-9]{0,17})\n)*+")
_EXAMPLES = 3


@dataclass(frozen=True)
class Listing:
    """`pairs` holds positions in `names`, loops and repeats included."""

    names: Sequence[str]
    pairs: NDArray[np.int32]
    bipartite: bool = False


class Numerals(Sequence[str]):
    """Names that are whole numbers, spelt on demand: ten million strings would take 600 MB."""

    def __init__(self, numbers: range | NDArray[np.int64]) -> None:
        self.numbers = numbers

    def __len__(self) -> int:
        return len(self.numbers)

    def __getitem__(self, index: Any) -> Any:
        found = self.numbers[index]
        return Numerals(found) if isinstance(index, slice) else str(found)

    def __iter__(self) -> Iterator[str]:
        return map(str, self.numbers if isinstance(self.numbers, range) else self.numbers.tolist())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return f"Numerals({self.numbers!r})"


class Collector:
    """Numbers vertices in the order in which their names first come."""

    def __init__(self, names: Iterable[str] = ()) -> None:
        self.numbers: dict[str, int] = {}
        self.ends = array("i")
        for name in names:
            self.vertex(name)

    def vertex(self, name: str) -> int:
        return self.numbers.setdefault(name, len(self.numbers))

    def link(self, source: str, target: str) -> None:
        numbers = self.numbers
        self.ends.append(numbers.setdefault(source, len(numbers)))
        self.ends.append(numbers.setdefault(target, len(numbers)))

    def listing(self) -> Listing:
        return Listing(list(self.numbers), as_pairs(self.ends))


class DeclaredVertices(Collector):
    """For formats that declare each vertex once, before or after the edges that use it."""

    def __init__(self) -> None:
        super().__init__()
        self.labels: dict[str, str | None] = {}

    def declare(self, identifier: str, label: str | None) -> bool:
        """Return whether the identifier is new."""
        self.vertex(identifier)
        is_new = identifier not in self.labels
        self.labels[identifier] = label
        return is_new

    def declare_all(self, names: Sequence[str], pairs: NDArray[np.int32], labelled: bool) -> bool:
        """Declare each (identifier, label) of `pairs`, or none if an identifier is not new."""
        identifiers, labels = (map(names.__getitem__, side) for side in pairs.T.tolist())
        new = (
            dict(zip(identifiers, labels, strict=True)) if labelled else dict.fromkeys(identifiers)
        )
        if len(new) < len(pairs) or not self.numbers.keys().isdisjoint(new.keys()):
            return False
        self.numbers.update(zip(new, count(len(self.numbers))))
        self.labels.update(new)
        return True

    def link_all(self, names: Sequence[str], pairs: NDArray[np.int32]) -> bool:
        """Link all of these at once, or none if one of their vertices is yet to come."""
        try:
            numbers = np.fromiter(map(self.numbers.__getitem__, names), np.int32, len(names))
        except KeyError:
            return False
        self.ends.frombytes(numbers[pairs].tobytes())
        return True

    def undeclared(self) -> str | None:
        if len(self.labels) == len(self.numbers):
            return None
        return next(name for name in self.numbers if name not in self.labels)

    def labelled(self, source: Source) -> Listing:
        identifiers = list(self.numbers)
        labels = [self.labels[identifier] for identifier in identifiers]
        return Listing(best_names(source, identifiers, labels), as_pairs(self.ends))


def renamed(names: Iterable[str | None], pairs: NDArray[np.int32]) -> Listing:
    """Merge the vertices that get the same name, and remove those that get None."""
    vertices = Collector()
    numbers = [-1 if name is None else vertices.vertex(name) for name in names]
    pairs = np.array(numbers, dtype=np.int32)[pairs]
    return Listing(
        list(vertices.numbers), pairs[pairs.min(axis=1) >= 0] if -1 in numbers else pairs
    )


def in_numeric_order(listing: Listing) -> Listing:
    """Order vertices by number if all are named so, whatever the order of the rows."""
    names = listing.names
    if isinstance(names, Numerals) or (names and not names[0].isdigit()):
        return listing
    joined = "\n".join([*names, ""])
    if not _NUMERALS.fullmatch(joined) or joined.count("\n") != len(names):
        return listing
    return by_number(np.array(names, dtype=np.int64), listing.pairs)


def by_number(numbers: NDArray[np.int64], pairs: NDArray[np.int32]) -> Listing:
    distinct, ranks = np.unique(numbers, return_inverse=True)
    return Listing(Numerals(distinct), ranks.astype(np.int32)[pairs])


def as_pairs(ends: ArrayLike) -> NDArray[np.int32]:
    return np.asarray(ends, dtype=np.int32).reshape(-1, 2)


def best_names(
    source: Source, identifiers: Sequence[str], labels: Sequence[str | None]
) -> Sequence[str]:
    """Name vertices by their labels, unless that would give two of them one name."""
    if all(label is None for label in labels):
        return identifiers
    names = [i if label is None else label for i, label in zip(identifiers, labels, strict=True)]
    if len(set(names)) == len(names):
        return names
    source.note("Some labels repeat, so vertices are named by their identifiers.")
    return identifiers


def two_sides(left: Sequence[str], right: Sequence[str], pairs: NDArray[np.int32]) -> Listing:
    """Join two sets of vertices; `pairs` holds a position in `left` and one in `right`."""
    names = [*left, *right]
    if len(set(names)) < len(names):
        names = [f"left:{name}" for name in left] + [f"right:{name}" for name in right]
    return Listing(names, pairs + np.array([0, len(left)], dtype=np.int32), bipartite=True)


def as_typed(name: str) -> str:
    return name if name.isascii() else name.translate(_AS_TYPED).strip(" ")


def merge_typography(source: Source, listing: Listing) -> Listing:
    """Make one vertex of names that differ only by a no-break space, a curly quote or the like."""
    if isinstance(listing.names, Numerals) or source.data.isascii():
        return listing
    first: dict[str, str] = {}
    kept = [first.setdefault(as_typed(name), name) for name in listing.names]
    if len(first) == len(kept):
        return listing
    merged = [pair for pair in zip(kept, listing.names, strict=True) if pair[0] != pair[1]]
    source.note(f"Merged names that differ only in typography: {_examples(merged)}.")
    return renamed(kept, listing.pairs)


def _folded(names: str) -> str:
    """Take from each name its case, doubled spaces, a final point, and zeros that add nothing."""
    if not names.isascii():
        names = unicodedata.normalize("NFKC", names).casefold()
    elif names != names.upper():  # Names that are all in capitals cannot differ in case.
        names = names.lower()
    for sign, spelling, plain in _RESPELLINGS:
        # The search for one character is many times faster, and usually settles it.
        while sign in names and spelling in names:
            names = names.replace(spelling, plain)
    return names


def warn_of_lookalikes(source: Source, names: Sequence[str]) -> None:
    if isinstance(names, Numerals):
        return
    text = "\0" + "\0".join(names) + "\0"
    if (keys := _folded(text)) == text:
        return
    if len(keys) >= COMPILED_FROM and not has_repeated_key(keys.encode(errors="replace")):
        return
    first: dict[str, str] = {}
    firsts = map(first.setdefault, keys[1:].split("\0"), names, strict=False)
    if alike := [pair for pair in zip(firsts, names, strict=True) if pair[0] != pair[1]]:
        source.warn(
            f"Names that look alike were kept apart, but may be meant as one: {_examples(alike)}."
        )


def _examples(pairs: list[tuple[str, str]]) -> str:
    more = f"; {len(pairs) - _EXAMPLES:,} more" if len(pairs) > _EXAMPLES else ""
    return "; ".join(f"{shown(a)} and {shown(b)}" for a, b in pairs[:_EXAMPLES]) + more
