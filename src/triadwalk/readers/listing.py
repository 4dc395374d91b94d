"""What every reader returns: vertices and pairs as the file lists them."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from triadwalk.errors import TriadwalkError
from triadwalk.readers import limits
from triadwalk.readers.source import Source, fault, shown

DIRECTED = "Directions were ignored."
WEIGHTED = "Weights were ignored."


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
    source.notes.append("Some labels repeat, so vertices are named by their identifiers.")
    return identifiers


def two_sides(left: Sequence[str], right: Sequence[str], pairs: NDArray[np.int32]) -> Listing:
    """Join two sets of vertices; `pairs` holds a position in `left` and one in `right`."""
    names = [*left, *right]
    if len(set(names)) < len(names):
        names = [f"left:{name}" for name in left] + [f"right:{name}" for name in right]
    return Listing(names, pairs + np.array([0, len(left)], dtype=np.int32), bipartite=True)


def whole_number(word: str, line: int, what: str) -> int:
    if not (word.isascii() and word.isdigit() and len(word) <= 18):
        raise fault(line, f"expected {what}, but found {shown(word)}")
    return int(word)


def vertex_count(word: str, line: int) -> int:
    count = whole_number(word, line, "the number of vertices")
    if count > limits.MAX_VERTICES:
        raise fault(line, f"{count:,} vertices are past the limit of {limits.MAX_VERTICES:,}")
    return count


def vertex_position(word: str, n: int, line: int, first: int = 1) -> int:
    """Return the position of a vertex in a format that numbers its n vertices."""
    number = whole_number(word, line, "a vertex number")
    if not first <= number < first + n:
        raise fault(line, f"vertex {number} is not among the declared {first} to {first + n - 1}")
    return number - first


def cut_short(source: Source, declared: int, found: int, what: str) -> TriadwalkError:
    verdict = "it is cut short, or its count is wrong" if found < declared else "its count is wrong"
    return fault(
        source.last_line,
        f"the file declares {declared:,} {what} but ends here with {found:,}: {verdict}",
    )
