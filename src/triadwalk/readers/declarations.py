"""What the comments above an edge list declare: SNAP's and KONECT's counts, and lone vertices."""

import re
from dataclasses import dataclass, field

import numpy as np

from triadwalk.readers.listing import (
    DIRECTED,
    Listing,
    Numerals,
    cut_short,
    two_sides,
    vertex_count,
)
from triadwalk.readers.source import Source
from triadwalk.support.text import counted

ISOLATED = "# vertex without edges: "
_KONECT_KIND = re.compile(r"%\s*(sym|asym|bip)(?:[ ,\t]+[\w-]+)?")
_KONECT_COUNTS = re.compile(r"%\s*(\d{1,18})[ ,\t]+(\d+)[ ,\t]+(\d+)", re.ASCII)
_SNAP_COUNTS = re.compile(r"(?ai)[#%]\s*Nodes:\s*(\d+),?\s+Edges:\s*(\d{1,18})")


@dataclass
class Declared:
    """`vertices` has a count for each side; `kind` is KONECT's sym, asym or bip."""

    kind: str | None = None
    vertices: tuple[int, ...] = ()
    edges: int | None = None
    isolated: list[str] = field(default_factory=list)


def read_declarations(source: Source, comments: list[tuple[int, str]]) -> Declared:
    declared = Declared()
    for line, comment in comments:
        if comment.startswith(ISOLATED):
            declared.isolated.append(comment.removeprefix(ISOLATED))
        elif match := _KONECT_KIND.fullmatch(comment):
            declared.kind = match[1]
        elif declared.kind and (match := _KONECT_COUNTS.fullmatch(comment)):
            sides = vertex_count(match[2], line), vertex_count(match[3], line)
            declared.vertices = sides if declared.kind == "bip" else (max(sides),)
            declared.edges = int(match[1])
        elif match := _SNAP_COUNTS.fullmatch(comment):
            declared.vertices, declared.edges = (vertex_count(match[1], line),), int(match[2])
        if declared.kind == "asym" or comment.startswith("# Directed"):
            source.notes.append(DIRECTED)
    return declared


def reconcile(source: Source, declared: Declared, listing: Listing, bipartite: bool) -> Listing:
    """Hold the listing against what was declared, keep its sides apart, add its lone vertices."""
    records, found = len(listing.pairs), len(listing.names)
    # A few SNAP files count each edge in both directions and list it once.
    is_doubled = (
        not declared.kind and 2 * records == declared.edges and (found,) == declared.vertices
    )
    if declared.edges is not None and records < declared.edges and not is_doubled:
        raise cut_short(source, declared.edges, records, "edges")
    if bipartite:
        counts = declared.vertices if len(declared.vertices) == 2 else (0, 0)
        sides = [_side(listing, column) for column in (0, 1)]
        found = sum(len(side.names) for side in sides)
        left, right = (_completed(side, n) for side, n in zip(sides, counts, strict=True))
        listing = two_sides(left.names, right.names, np.column_stack([left.pairs, right.pairs]))
    elif len(declared.vertices) == 1:
        listing = _completed(listing, declared.vertices[0])
    if declared.edges is not None:
        kept = len(listing.names) - found
        source.notes.append(
            f"The file declares {counted(sum(declared.vertices), 'vertex', 'vertices')} and "
            f"{counted(declared.edges, 'edge')}, and lists {found:,} and {records:,}."
            + (f" Kept {counted(kept, 'vertex', 'vertices')} without edges." if kept else "")
        )
    return listing


def _side(listing: Listing, column: int) -> Listing:
    used, positions = np.unique(listing.pairs[:, column], return_inverse=True)
    names = listing.names
    if isinstance(names, Numerals):
        return Listing(Numerals(np.asarray(names.numbers)[used]), positions.astype(np.int32))
    return Listing([names[i] for i in used], positions.astype(np.int32))


def _completed(listing: Listing, n: int) -> Listing:
    """Fill the gaps in the numbering, if the declared count shows that they are vertices."""
    if not isinstance(listing.names, Numerals) or len(listing.names) >= n:
        return listing
    numbers = np.asarray(listing.names.numbers)
    base = 0 if numbers.size and numbers[0] == 0 else 1
    if numbers.size and numbers[-1] >= base + n:
        return listing
    return Listing(
        Numerals(range(base, base + n)), (numbers - base).astype(np.int32)[listing.pairs]
    )
