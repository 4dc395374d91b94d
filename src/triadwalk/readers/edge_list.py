"""Edge lists: SNAP, KONECT, Network Repository, CSV, TSV and sheets."""

import io
import math
import re
from array import array
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from itertools import zip_longest

import numpy as np
from numpy.typing import NDArray

from triadwalk.errors import TriadwalkError
from triadwalk.readers.layout import Layout, find_layout, headed_ends, header_or_edge, word
from triadwalk.readers.listing import (
    Collector,
    Listing,
    Numerals,
    merge_typography,
    renamed,
    two_sides,
)
from triadwalk.readers.source import DIRECTED, Source, fault, library_errors, listed, shown
from triadwalk.readers.table import (
    BLANKS,
    DELIMITERS,
    MISSING,
    NEVER_NAMES,
    NUMBER,
    TOTAL,
    Row,
    Table,
    table_of,
    without_titles,
)
from triadwalk.support.text import counted

ISOLATED = "# vertex without edges: "
# As pandas writes 7 in a column with a gap, as NumPy writes any number, and as R writes 100000.
WHOLE_AS_FLOAT = re.compile(r"-?\d+[.,]0+|-?\d(\.\d+)?[eE]\+\d\d", re.ASCII)

_KONECT_KIND = re.compile(r"%\s*(sym|asym|bip)(?:[ ,\t]+([\w-]+))?")
_KONECT_COUNTS = re.compile(r"%\s*(\d{1,18})[ ,\t]+(\d+)[ ,\t]+(\d+)", re.ASCII)
_SNAP_COUNTS = re.compile(r"(?ai)[#%]\s*Nodes:\s*(\d+),?\s+Edges:\s*(\d{1,18})")
_NUMERALS = re.compile(r"(?:(?:0|[1-9][0-9]{0,17})\n)*+")
_GLUED_COMMENT = re.compile(rb"(?m)^[ \t]*[#%][^\s#%!].*")
_ZERO_CELL = re.compile(r"(?i)[+-]?[.,]?0[0.,]*(e.*|%)?|false|no")
_SECOND_MODE = re.compile(
    r"(item|movie|film|product|book|song|track|group|club|event|paper|project|tag|board)s?(id)?"
)
_VERTEX_KEY = re.compile(r"(node|vertex|user)?(id|index|name|label)?")
# What a row's weight says.
_NONZERO, _ZERO, _UNKNOWN = range(3)
Weights = NDArray[np.int8]


@dataclass
class _Declared:
    """What the comments at the top declare. `vertices` has a count for each side."""

    konect_kind: str = ""
    konect_weights: str = ""
    vertices: tuple[int, ...] = ()
    edges: int | None = None
    isolated: list[str] = field(default_factory=list)


def read_edge_list(source: Source) -> Listing:
    table = table_of(source)
    declared = _read_declarations(table)
    layout = find_layout(table, is_declared=bool(declared.konect_kind) or table.has_banner)
    if declared.konect_kind and source.options.weight is None:
        # In KONECT's other kinds, 0 is a rating like any other.
        weight = layout.weight if re.search("pos|signed", declared.konect_weights) else None
        layout = replace(layout, weight=weight, is_weight_certain=True)
    _refuse_doubtful_comments(table, layout)
    _refuse_footer(table)
    _note_layout(table, layout)
    listing, weights = _collect(table, layout, declared.isolated)
    if (
        isinstance(listing.names, list)
        and "NA" in listing.names
        and _respell_bare_na(table, layout)
    ):
        listing, weights = _collect(table, layout, declared.isolated)
    records = len(listing.pairs)
    _refuse_count_row(table, layout, listing)
    if source.options.markers or not (isinstance(listing.names, Numerals) or table.has_banner):
        listing, weights = _with_true_names(table, layout, listing, weights)
    listing = merge_typography(source, listing)
    is_edge: NDArray[np.bool_] | None
    if declared.konect_weights == "dynamic":
        is_edge = _remaining(source, listing, declared.konect_kind)
    else:
        is_edge = _nonzero(table, layout, listing, weights)
    bipartite = source.options.bipartite
    if bipartite is None:
        bipartite = declared.konect_kind == "bip"
        _refuse_two_modes(table, layout, listing)
    listing = _reconcile(source, declared, listing, records, bipartite)
    if is_edge is not None:
        listing = replace(listing, pairs=listing.pairs[is_edge])
    return listing if bipartite else _with_vertex_table(source, layout, listing)


def read_cytoscape_table(source: Source) -> Listing:
    """Cytoscape's exported edges, which name their ends only in `source (relation) target`."""
    vertices, rows = Collector(), table_of(source).rows()
    headings = next((row.cells for row in rows), [])
    for line, _, cells in rows:
        fields = dict(zip(headings, cells, strict=False))
        name = fields.get("name") or fields.get("shared name", "")
        relation = fields.get("interaction")
        ends = name.split(f" ({relation}) ") if relation else re.split(r" \([^()]*\) ", name)
        if len(ends) != 2 or len(cells) != len(headings):
            problem = f"expected a whole row named `source (relation) target`, not {shown(name)}"
            raise fault(line, problem + "; for a plain edge list, give --columns")
        vertices.link(*ends)
    return merge_typography(source, vertices.listing())


def _note_layout(table: Table, layout: Layout) -> None:
    delimiter = DELIMITERS.get(table.delimiter, repr(table.delimiter))
    table.source.note(
        f"The vertices are in columns {layout.ends[0]} and {layout.ends[1]}, split at {delimiter}, "
        f"with {'a' if layout.headings else 'no'} header; their order in a row was ignored."
    )
    if layout.others:
        others = ", ".join(map(str, layout.others[:8])) + (" and more" if layout.others[8:] else "")
        table.source.note(f"Other columns, such as weights, were ignored: {others}.")


def _collect(table: Table, layout: Layout, isolated: list[str]) -> tuple[Listing, Weights]:
    """Return every row as a pair, missing values included, and what its weight says."""
    source, vertices, weights = table.source, Collector(), array("b")
    scanned = None
    if layout.first:
        line, offset, _ = layout.first
        first, second = layout.positions
        weight = layout.weight.position if layout.weight else None
        reach = max(first, second, weight or 0)
        if source.is_large and table.delimiter in DELIMITERS and reach < layout.width:
            scanned, offset = _scan(table, layout, offset, weights)
            line = source.line_at(offset) if offset < len(source.data) else line
        for row in table.rows(offset, line):
            cells = row.cells
            if len(cells) != layout.width or reach >= layout.width or not all(cells):
                cells = _checked_cells(table, layout, row, reach)
            vertices.link(cells[first], cells[second])
            if weight is not None:
                weights.append(_weight_kind(cells[weight]))
    for name in isolated:
        vertices.vertex(name)
    rest = _in_numeric_order(vertices.listing())
    return _joined(scanned, rest) if scanned else rest, np.frombuffer(weights, np.int8)


def _scan(table: Table, layout: Layout, offset: int, weights: "array[int]") -> tuple[Listing, int]:
    """Read the plain rows at the top in compiled code. Return them, and where they end."""
    from triadwalk.readers.scan import Scan, number_names, number_numerals, spelling

    data, marks = table.source.data, table.source.options.comments
    weight = layout.weight.position if layout.weight else -1
    shape = (
        table.delimiter,
        "#%" if marks is None else marks,
        layout.width,
        layout.positions,
        weight,
    )
    new_scan = partial(Scan, data, offset, *shape)
    # Only a scan of the whole file can show that every float is a whole number.
    floats = [cell for column in layout.ends for cell in column.cells[:1] if cell.endswith(".0")]
    has_floats = bool(floats) and not table.has_banner and not table.is_text(floats[0])
    numbered = number_numerals(scan := new_scan(), has_floats)
    if numbered and (not has_floats or scan.offset == len(data)):
        listing = Listing(Numerals(numbered[0]), numbered[1])
    else:
        listing = _in_numeric_order(Listing(*number_names(scan := new_scan(), scan.most_names)))
    if layout.weight:
        words, kinds = scan.weights[: len(listing.pairs)], np.zeros(len(listing.pairs), np.int8)
        doubtful = np.flatnonzero(words)
        distinct, which = np.unique(words[doubtful], return_inverse=True)
        kinds[doubtful] = np.array([_weight_kind(spelling(w)) for w in distinct.tolist()])[which]
        weights.frombytes(kinds.tobytes())
    return listing, scan.offset


@lru_cache(maxsize=1000)
def _weight_kind(cell: str) -> int:
    if cell in MISSING:
        return _UNKNOWN
    return _ZERO if _ZERO_CELL.fullmatch(cell) else _NONZERO


def _checked_cells(table: Table, layout: Layout, row: Row, reach: int) -> list[str]:
    """An uneven row is the only sign of a cut, an unquoted name or an adjacency list."""
    cells, width, options = row.cells, layout.width, table.source.options
    left, right = sorted(layout.positions)
    if len(cells) <= right:
        raise fault(
            row.line,
            f"expected two vertices, but found {shown(' '.join(cells))}: the file is cut short, "
            "or needs --delimiter, --skip or --format",
        )
    if (len(cells) < width or not cells[right]) and table.source.data.find(b"\n", row.offset) < 0:
        raise fault(row.line, "the file ends in the middle of a row: it is cut short")
    is_padded = len(cells) >= width and not any(cells[width:])
    is_trimmed = len(cells) < width and layout.headings and table.delimiter != BLANKS
    if not (is_padded or is_trimmed or options.columns):
        raise fault(
            row.line,
            f"{counted(len(cells), 'cell')} where the first row has {width}. Quote names that "
            "hold the delimiter; or give --columns, --delimiter, --skip or --format adjlist",
        )
    if cells[right] and not cells[left] and options.missing is None:
        above = layout.ends[layout.positions.index(left)].values
        if not all(map(WHOLE_AS_FLOAT.fullmatch, above)):  # That is how pandas shows a gap.
            raise table.ambiguous(
                f"line {row.line} has an empty first vertex, which could be missing or stand for "
                "the one above; if it is the one above, fill it in",
                {"--missing ''": "reads an empty cell as a missing vertex"},
            )
    return cells + [""] * (reach + 1 - len(cells))


def _in_numeric_order(listing: Listing) -> Listing:
    """Order vertices by number if all are named so, whatever the order of the rows."""
    names = listing.names
    if isinstance(names, Numerals) or (names and not names[0].isdigit()):
        return listing
    joined = "\n".join([*names, ""])
    if not _NUMERALS.fullmatch(joined) or joined.count("\n") != len(names):
        return listing
    return _by_number(np.array(names, dtype=np.int64), listing.pairs)


def _by_number(numbers: NDArray[np.int64], pairs: NDArray[np.int32]) -> Listing:
    distinct, ranks = np.unique(numbers, return_inverse=True)
    return Listing(Numerals(distinct), ranks.astype(np.int32)[pairs])


def _joined(top: Listing, rest: Listing) -> Listing:
    if not rest.names:
        return top
    pairs = np.concatenate([top.pairs, rest.pairs + len(top.names)])
    if isinstance(top.names, Numerals) and isinstance(rest.names, Numerals):
        return _by_number(np.concatenate([top.names.numbers, rest.names.numbers]), pairs)
    return renamed([*top.names, *rest.names], pairs)


def _nonzero(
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


def _remaining(source: Source, listing: Listing, kind: str) -> NDArray[np.bool_]:
    """In KONECT's dynamic files, +1 adds an edge and -1 removes it. The latest event decides."""
    with library_errors("list of events"):
        events = np.loadtxt(io.BytesIO(source.data), comments=("%", "#"), ndmin=2)
        changes = events[:, 2].reshape(len(listing.pairs))
    times = events[:, 3] if events.shape[1] > 3 else np.zeros(len(events))
    order = np.argsort(times, kind="stable")
    pairs = np.sort(listing.pairs) if kind == "sym" else listing.pairs
    keys = (pairs.astype(np.int64) @ (len(listing.names), 1))[order[::-1]]
    latest = order[::-1][np.unique(keys, return_index=True)[1]]
    is_edge = np.zeros(len(pairs), np.bool_)
    is_edge[latest] = changes[latest] > 0
    source.note(f"Applied {counted(int(np.count_nonzero(changes < 0)), 'removal')} of edges.")
    return is_edge


def _with_true_names(
    table: Table, layout: Layout, listing: Listing, weights: Weights
) -> tuple[Listing, Weights]:
    """Remove missing values and repeats of the header, and read 7.0 as 7."""
    source, names, pairs = table.source, listing.names, listing.pairs
    given = source.options.missing
    markers = MISSING if given is None else {"", *source.options.markers}
    headings = {column.heading for column in layout.ends if column.heading}
    present = {*markers, *headings}.intersection(names)
    removed = present & markers
    if given is None:
        removed = {name for name in sorted(removed) if _is_missing(table, listing, name, removed)}
        if kept := sorted(present & markers - removed):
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
    return _in_numeric_order(renamed((changes.get(name, name) for name in names), pairs)), weights


def _respell_bare_na(table: Table, layout: Layout) -> bool:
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
    readings = {
        f"--missing='{','.join(sorted(markers - NEVER_NAMES))}'": "reads it as no vertex",
        "--missing ''": "keeps it as a vertex",
    }
    raise table.ambiguous(f"{shown(marker)} could be a name or a missing value", readings)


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


def _refuse_footer(table: Table) -> None:
    """A last row of totals, or a remark below a gap, would become a vertex."""
    source = table.source
    tail = source.data[-1000:].decode(errors="ignore").rstrip(",;| \t\n").split("\n")
    if source.options.columns or table.has_banner or len(tail) < 2 or table.comment.match(tail[-1]):
        return
    name, *others = [cell for cell in table.split(tail[-1]) if cell] or [""]
    is_total = TOTAL.fullmatch(name) and all(map(NUMBER.fullmatch, others))
    is_remark = " " in name and not others and not any(table.split(tail[-2]))
    if (
        (is_total or is_remark)
        and source.data.count(name.encode()) == 1
        and not table.is_text(name)
    ):
        line = source.line_at(source.data.rfind(name.encode()))
        problem = f"{shown(name)} looks like a total or a remark"
        raise fault(line, f"{problem}; delete it, or keep it with --columns")


def _refuse_doubtful_comments(table: Table, layout: Layout) -> None:
    """Among names that are words, `#a b` could be a comment or an edge."""
    data = table.source.data
    if table.source.options.comments is not None or all(c.is_numeric for c in layout.ends):
        return
    if (last := max(data.rfind(b"#"), data.rfind(b"%"))) < 0:
        return
    for match in _GLUED_COMMENT.finditer(data, 0, data.find(b"\n", last) + 1 or len(data)):
        text = match[0].decode().lstrip()
        cells = table.split(text)
        if table.comment.match(text) and len(cells) == layout.width and not headed_ends(cells):
            line = table.source.line_at(match.start())
            readings = {f"--comments '{text[0]}'": "skips it", "--comments ''": "reads it as a row"}
            raise table.ambiguous(
                f"line {line}, {shown(text)}, could be a comment or a row", readings
            )


def _refuse_count_row(table: Table, layout: Layout, listing: Listing) -> None:
    """Some files start with their numbers of vertices and edges, which look like an edge."""
    first, rows = layout.first, len(listing.pairs) - 1
    if table.source.options.header is not None or layout.headings or not first or rows < 4:
        return
    if table.has_banner or not all(cell.isdecimal() and len(cell) < 19 for cell in first.cells[:2]):
        return
    a, b = map(int, first.cells[:2])
    for n, m in ((a, b), (b, a)):
        if rows in (m, 2 * m, m / 2) and n >= len(np.unique(listing.pairs[1:])):
            raise header_or_edge(table, first, f"{n} and {m} could count the vertices and edges")


def _refuse_two_modes(table: Table, layout: Layout, listing: Listing) -> None:
    """Under headings such as userId and movieId, one number stands for two vertices."""
    a, b = layout.ends
    is_two_mode = a.is_headed(_SECOND_MODE) != b.is_headed(_SECOND_MODE)
    if is_two_mode and isinstance(listing.names, Numerals) and np.isin(*listing.pairs.T).any():
        readings = {"--bipartite": "keeps them apart", "--no-bipartite": "makes them one vertex"}
        problem = f"{a} and {b} share numbers, which may stand for different things"
        raise table.ambiguous(problem, readings)


def _read_declarations(table: Table) -> _Declared:
    source, declared = table.source, _Declared()
    for line, comment in table.preamble:
        if comment.startswith(ISOLATED):
            declared.isolated.append(comment.removeprefix(ISOLATED))
        elif match := _KONECT_KIND.fullmatch(comment):
            declared.konect_kind, declared.konect_weights = match[1], match[2] or ""
        elif declared.konect_kind and (match := _KONECT_COUNTS.fullmatch(comment)):
            sides = source.vertex_count(match[2], line), source.vertex_count(match[3], line)
            declared.vertices = sides if declared.konect_kind == "bip" else (max(sides),)
            declared.edges = int(match[1])
            source.check_vertex_count(sum(declared.vertices), line)
        elif match := _SNAP_COUNTS.fullmatch(comment):
            declared.vertices, declared.edges = (
                (source.vertex_count(match[1], line),),
                int(match[2]),
            )
        if declared.konect_kind == "asym" or comment.startswith("# Directed"):
            source.note(DIRECTED)
    return declared


def _reconcile(
    source: Source, declared: _Declared, listing: Listing, records: int, bipartite: bool
) -> Listing:
    """Hold the listing against what was declared, keep its sides apart, add its lone vertices."""
    found = len(listing.names)
    # A few SNAP files count each edge in both directions and list it once.
    is_doubled = (2 * records, (found,)) == (declared.edges, declared.vertices)
    if records < (declared.edges or 0) and (declared.konect_kind or not is_doubled):
        raise source.cut_short(declared.edges or 0, records, "edges")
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
        source.note(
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


def _with_vertex_table(source: Source, layout: Layout, listing: Listing) -> Listing:
    """Add the vertices of the one table beside the edges that has a column with all their ends."""
    if not source.vertex_tables:
        return listing
    ends = set(listing.names)
    columns = {t.name: _vertex_column(t, ends, bool(layout.headings)) for t in source.vertex_tables}
    found = [(name, column) for name, column in columns.items() if column]
    if len(found) != 1:
        source.warn(f"Ignored {listed([*columns])}: not exactly one lists the ends of all edges.")
        return listing
    name, column = found[0]
    lone = [vertex for vertex in dict.fromkeys(column) if vertex not in ends]
    source.note(
        f"Kept {counted(len(lone), 'vertex', 'vertices')} without edges from {shown(name)}."
    )
    return _in_numeric_order(Listing([*listing.names, *lone], listing.pairs)) if lone else listing


def _vertex_column(source: Source, ends: set[str], expects_header: bool) -> list[str]:
    """Return the first column that holds all of `ends`, or nothing."""
    try:
        source.decode()
        source.check_line_lengths()
        rows = [row.cells for row in without_titles(list(table_of(source).rows()))]
    except TriadwalkError:
        return []
    for column in zip_longest(*rows):
        top, *rest = [cell for cell in column if cell] or [""]
        if ends <= {top, *rest}:
            is_heading = (expects_header or _VERTEX_KEY.fullmatch(word(top))) and not top.isdigit()
            return rest if is_heading and top not in ends else [top, *rest]
    return []
