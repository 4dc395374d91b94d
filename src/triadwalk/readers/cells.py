"""What the cells of an edge list mean: missing values, floats that are whole, weights of 0."""

import math
import re
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from triadwalk.errors import TriadwalkError
from triadwalk.readers.layout import Layout
from triadwalk.readers.listing import (
    Listing,
    in_numeric_order,
    renamed,
)
from triadwalk.readers.source import listed, shown
from triadwalk.readers.table import (
    MISSING,
    NEVER_NAMES,
    NUMBER,
    Table,
)
from triadwalk.support.text import counted

# As pandas writes 7 in a column with a gap, as NumPy writes any number, and as R writes 100000.
WHOLE_AS_FLOAT = re.compile(r"-?\d+[.,]0+|-?\d(\.\d+)?[eE]\+\d\d", re.ASCII)
# What people put for a missing value. These are ordinary words and numbers too.
PLACEHOLDERS = frozenset(
    spelling
    for word in ("na", "nil", "none", "missing", "unknown", "undefined", "-1", "-99", "-999")
    for spelling in (word, word.title(), word.upper())
).difference(MISSING)

_ZERO_CELL = re.compile(r"(?i)[+-]?[.,]?0[0.,]*(e.*|%)?|false|no")
# What a row's weight says.
_NONZERO, _ZERO, _UNKNOWN = range(3)
Weights = NDArray[np.int8]


def with_true_names(
    table: Table, layout: Layout, listing: Listing, weights: Weights
) -> tuple[Listing, Weights]:
    """Remove missing values and repeats of the header, and read 7.0 as 7."""
    source, names, pairs = table.source, listing.names, listing.pairs
    given = source.options.missing
    markers = MISSING if given is None else {"", *source.options.markers}
    headings = {column.heading for column in layout.ends if column.heading}
    present = {*markers, *PLACEHOLDERS, *headings}.intersection(names)
    removed = present & markers
    if given is None:
        removed = {name for name in sorted(removed) if _is_missing(table, listing, name, removed)}
        _refuse_placeholder(table, listing, present & PLACEHOLDERS - headings, removed)
        if kept := sorted(present - removed - headings):
            source.warn(f"Kept as vertices, but may stand for missing values: {listed(kept)}.")
    if removed:
        source.note(f"Rows with a missing vertex give no edge: {listed(sorted(removed))}.")
    # Files joined end to end repeat their header.
    if len(headings) == 2 and headings <= present and not all(map(NUMBER.fullmatch, headings)):
        in_header = np.isin(pairs, [names.index(heading) for heading in headings])
        if np.array_equal(*in_header.T):
            source.note("Skipped the repeats of the header.")
            removed |= headings
    changes: dict[str, str | None] = dict.fromkeys(removed)
    for side, column in enumerate(layout.ends):
        if column.span:
            used = [names[i] for i in np.flatnonzero(np.bincount(pairs[:, side])).tolist()]
            changes |= _whole_numbers(table, [name for name in used if name not in removed])
    if not changes:
        return listing, weights
    if removed and layout.weight:
        weights = weights[~np.isin(pairs, [names.index(name) for name in removed]).any(axis=1)]
    return in_numeric_order(renamed((changes.get(name, name) for name in names), pairs)), weights


def respell_bare_na(table: Table, layout: Layout) -> bool:
    """R writes the name "NA" beside the missing value NA. Keep them apart once quotes are gone."""
    source, names = table.source, sorted(layout.ends[0].values | layout.ends[1].values)[:5]
    if source.options.missing is not None or not all(map(table.is_quoted, ["NA", *names])):
        return False

    def respelt(cell: re.Match[bytes]) -> bytes:
        line_start = source.data.rfind(b"\n", 0, cell.start()) + 1
        is_within_quotes = source.data.count(b'"', line_start, cell.start()) % 2
        return b"NA" if is_within_quotes else b"\\N"

    source.data = re.sub(rb"NA(?<![^\s,;|]NA)(?![^\s,;|])", respelt, source.data)
    return True


def _is_missing(table: Table, listing: Listing, marker: str, markers: set[str]) -> bool:
    """Whether a word such as NA is a missing value, or a name such as Namibia's."""
    if not marker:
        return True
    if table.is_text(marker):
        return False
    others = [name for name in listing.names if name not in markers]
    is_numeric = others and all(NUMBER.fullmatch(n) and not re.match(r"0\d", n) for n in others)
    if marker in NEVER_NAMES or is_numeric:
        return True
    # R quotes names and leaves a missing value bare.
    if not table.is_quoted(marker) and others and all(map(table.is_quoted, others[:5])):
        return True
    if marker == "NA" and table.is_quoted(marker):
        return False
    is_in_both = (listing.pairs == listing.names.index(marker)).any(axis=0).all()
    # A program has one word for a missing value, so several such words are names.
    if is_in_both and sum(map(str.isalpha, markers)) > 2:
        return False
    codes = "[A-Z0-9]{1,3}" if is_in_both else "[A-Z]{2}"
    if marker == "NA" and all(re.fullmatch(codes, name) for name in others):
        return False
    raise _name_or_missing(table, marker, markers)


def _refuse_placeholder(table: Table, listing: Listing, found: set[str], missing: set[str]) -> None:
    """A lone word such as `unknown` is doubtful among numbers, or if it recurs in one column."""
    if len(found) != 1 or table.is_text(placeholder := min(found)):
        return
    others = [name for name in listing.names if name != placeholder and name not in missing]
    is_among_numbers = all(NUMBER.fullmatch(name) and name[0] != "-" for name in others)
    in_each_column = (listing.pairs == listing.names.index(placeholder)).sum(axis=0)
    if is_among_numbers or (in_each_column.min() == 0 and in_each_column.max() > 1):
        raise _name_or_missing(table, placeholder, found | missing)


def _name_or_missing(table: Table, marker: str, markers: set[str]) -> TriadwalkError:
    readings = {
        f"--missing='{','.join(sorted(markers - {''}))}'": "reads it as no vertex",
        "--missing ''": "keeps it as a vertex",
    }
    return table.ambiguous(f"{shown(marker)} could be a name or a missing value", readings)


def _whole_numbers(table: Table, names: list[str]) -> dict[str, str | None]:
    """Respell a column's floats, if it holds nothing but whole numbers."""
    floats = [name for name in names if not name.removeprefix("-").isdigit()]
    if not floats or not all(map(WHOLE_AS_FLOAT.fullmatch, floats)) or table.is_text(floats[0]):
        return {}
    numbers = {name: float(name.replace(",", ".")) for name in floats}
    if not all(map(float.is_integer, numbers.values())):
        return {}
    if abs(numbers[largest := max(numbers, key=lambda name: abs(numbers[name]))]) >= 2**53:
        raise TriadwalkError(f"{shown(largest)} has lost digits as a float; save the ids as text")
    table.source.note("Whole numbers written as floats were read as whole numbers.")
    return {name: str(int(number)) for name, number in numbers.items()}


@lru_cache(maxsize=1000)
def weight_kind(cell: str) -> int:
    if cell in MISSING:
        return _UNKNOWN
    return _ZERO if _ZERO_CELL.fullmatch(cell) else _NONZERO


def nonzero_rows(
    table: Table, layout: Layout, listing: Listing, weights: Weights
) -> NDArray[np.bool_] | None:
    """Return which rows are edges, or None if all are."""
    source, weight = table.source, layout.weight
    varied = [column for column in layout.others if column.could_mark_edges]
    is_exhaustive = bool(varied) and _lists_every_pair(listing)
    # As in a matrix, a pair with no value is no edge where every pair is listed.
    is_edge = weights == _NONZERO if is_exhaustive else weights != _ZERO
    dropped = len(is_edge) - int(np.count_nonzero(is_edge))

    def ambiguous(problem: str, columns: list[int]) -> TriadwalkError:
        readings = {f"--weight {i + 1}": "reads a 0 in that column as no edge" for i in columns[:5]}
        return table.ambiguous(problem, readings | {"--weight none": "reads every row as an edge"})

    # Zeros on the diagonal alone, as in a table of distances, would leave a complete graph.
    is_settled = dropped and layout.is_weight_certain and np.diff(listing.pairs[~is_edge]).any()
    if is_exhaustive and not is_settled and source.options.weight is None:
        problem = "the table lists every pair of vertices, so not every row may be an edge"
        raise ambiguous(problem, [column.position for column in varied])
    if not (weight and dropped):
        return None
    if layout.is_weight_certain:
        source.note(f"Left out {counted(dropped, 'row')} with 0 in column {weight}.")
        return is_edge
    is_start_time = not is_edge[:dropped].any() and weight.values != {"0", "1"}
    if weight.span and not is_start_time and dropped < len(is_edge):
        problem = f"column {weight} holds a 0, which is no edge if it is a weight or a count"
        raise ambiguous(problem, [weight.position])
    if not is_start_time:
        source.warn(f"Rows with 0 in column {weight} were read as edges (see --weight).")
    return None


def _lists_every_pair(listing: Listing) -> bool:
    """Whether the rows hold all pairs of four or more vertices, or of three or more a side."""
    pairs, n = listing.pairs, len(listing.names)
    # A few rows show that most tables have too many vertices for that.
    few = pairs[:: math.isqrt(len(pairs)) // 8 + 1]
    if len(np.unique(few[:, 0])) * len(np.unique(few[:, 1])) > 2 * len(pairs):
        return False
    keys = pairs.astype(np.int64) @ (n, 1)
    sides = [len(np.unique(side)) for side in pairs.T]
    if min(sides) > 2 and len(np.unique(keys)) == math.prod(sides):
        return True
    unordered = np.sort(pairs[pairs[:, 0] != pairs[:, 1]]).astype(np.int64) @ (n, 1)
    return n > 3 and len(np.unique(unordered)) == math.comb(n, 2)
