"""Matrices saved by numerical software: Matrix Market, MATLAB's .mat and SciPy's .npz."""

import io
import json
import re
import warnings
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray
lazy from scipy.io import loadmat
lazy from scipy.sparse import coo_array, load_npz

from triadwalk.errors import TriadwalkError
from triadwalk.readers.listing import Listing, Numerals, as_pairs, best_names, two_sides
from triadwalk.readers.source import (
    DIRECTED,
    WEIGHTED,
    Source,
    fault,
    library_errors,
    listed,
    shown,
    whole_number,
)
from triadwalk.support.text import counted

NAMED = "% name: "
_BANNER = re.compile(rb"(?i)\s*%+ ?MatrixMarket(.*)")
_BIPARTITE = re.compile(r"(?i)%+\s*(bip\b|(kind|type):.*(?<!non-)\bbipartite)")
_ALL_NINES = bytes.maketrans(b"012345678", b"9" * 9)


def read_matrix_market(source: Source) -> Listing:
    """SciPy's reader refuses Network Repository's single-% banner, and a file with none."""
    banner = _BANNER.match(source.data)
    kind = banner[1].decode().lower().split() if banner else []
    line, text = next(source.lines("%#"), (source.last_line, ""))
    size = text.split()
    if len(size) != (2 if "array" in kind else 3):
        raise fault(line, f"expected the size of the matrix, but found {shown(text)}")
    rows, columns = source.vertex_count(size[0], line), source.vertex_count(size[1], line)
    is_general = not {"symmetric", "skew-symmetric", "hermitian"} & set(kind)
    if rows != columns and not is_general:
        raise fault(line, f"a symmetric matrix cannot be {rows} × {columns}")
    if "array" in kind:
        pairs = _dense_pairs(source, line, rows, columns, kind, is_general)
    else:
        entries = whole_number(size[2], line, "the number of entries")
        pairs = _sparse_pairs(source, line, rows, columns, entries, kind)
    comments = [raw.decode() for raw in islice(io.BytesIO(source.data), line - 1)]
    is_bipartite = is_general and any(map(_BIPARTITE.match, comments))
    listing = _numbered(source, pairs, (rows, columns), is_bipartite)
    if listing.bipartite:
        return listing
    if is_general:
        source.note(DIRECTED)
    return Listing(_commented_names(source, comments, listing.names), pairs)


def _numbered(
    source: Source,
    pairs: NDArray[np.int32],
    shape: tuple[int, int],
    is_bipartite: bool,
    first: int = 1,
) -> Listing:
    """Number the rows and columns. `is_bipartite` is what the file declares."""
    rows, columns = (Numerals(range(first, first + count)) for count in shape)
    if source.options.bipartite is not None:
        is_bipartite = source.options.bipartite
    if is_bipartite or len(rows) != len(columns):
        source.check_vertex_count(sum(shape))
        return two_sides(rows, columns, pairs)
    source.check_vertex_count(len(rows))
    return Listing(rows, pairs)


def _sparse_pairs(
    source: Source, size_line: int, rows: int, columns: int, entries: int, kind: list[str]
) -> NDArray[np.int32]:
    numbers = _numbers(source, size_line, least=2)
    if len(numbers) != entries:
        raise source.cut_short(entries, len(numbers), "entries")
    ends = numbers[:, :2]
    is_bad = ~((ends >= 1) & (ends <= (rows, columns)) & (ends == np.floor(ends))).all(axis=1)
    if is_bad.any():
        line, text = next(islice(source.lines("%#"), 1 + int(is_bad.argmax()), None))
        raise fault(line, f"{shown(text)} is outside the declared {rows} × {columns} matrix")
    if numbers.shape[1] > 2 and "pattern" not in kind:
        is_link = numbers[:, 2 : 4 if "complex" in kind else 3].any(axis=1)
        source.note(WEIGHTED)
        if zeros := int(np.count_nonzero(~is_link)):
            source.note(f"Left out {counted(zeros, 'entry', 'entries')} of value 0.")
            ends = ends[is_link]
    return as_pairs(ends) - 1


def _dense_pairs(
    source: Source, size_line: int, rows: int, columns: int, kind: list[str], is_general: bool
) -> NDArray[np.int32]:
    """Values run down each column; a symmetric matrix gives only its lower triangle."""
    is_link = np.count_nonzero(_numbers(source, size_line, least=1), axis=1) > 0
    skips_diagonal = "skew-symmetric" in kind
    entries = rows * columns if is_general else rows * (rows + 1 - 2 * skips_diagonal) // 2
    if len(is_link) != entries:
        raise source.cut_short(entries, len(is_link), "entries")
    if is_general:
        column, row = np.divmod(np.flatnonzero(is_link), max(rows, 1))
    else:
        column, row = (index[is_link] for index in np.triu_indices(rows, int(skips_diagonal)))
    return as_pairs(np.column_stack([row, column]))


def _numbers(source: Source, size_line: int, least: int) -> NDArray[np.number]:
    """Read the rows of numbers below the size line. Whole numbers parse four times as fast."""
    body = b"".join(source.data.split(b"\n", size_line)[size_line:])
    shape = body.translate(_ALL_NINES)
    is_whole = not shape.translate(None, b"9 \t\n") and b"9" * 19 not in shape
    try:
        with warnings.catch_warnings(action="ignore"):  # NumPy warns of a file with no rows.
            numbers = np.loadtxt(io.BytesIO(body), np.int64 if is_whole else float, "%", ndmin=2)
    except ValueError:
        raise _bad_row(source, least) from None
    if len(numbers) and numbers.shape[1] < least:
        raise _bad_row(source, least)
    return numbers if len(numbers) else np.empty((0, least))


def _bad_row(source: Source, least: int) -> TriadwalkError:
    """NumPy counts rows and not lines, so find the line again."""
    width = 0
    for line, text in islice(source.lines("%#"), 1, None):
        words = text.partition("%")[0].split()
        width = width or max(least, len(words))
        try:
            if len([float(word) for word in words]) == width:
                continue
        except ValueError:
            pass
        return fault(line, f"expected {counted(width, 'number')}, but found {shown(text)}")
    return fault(source.last_line, "the entries above are not all plain numbers")


def _commented_names(source: Source, comments: list[str], numerals: Sequence[str]) -> Sequence[str]:
    """Read the names that `write_graph` leaves in comments, as the format has no place for them."""
    try:
        labels = [json.loads(c.removeprefix(NAMED)) for c in comments if c.startswith(NAMED + '"')]
    except ValueError:
        return numerals
    return best_names(source, numerals, labels) if len(labels) == len(numerals) else numerals


def read_matlab(source: Source) -> Listing:
    if source.data.startswith(b"MATLAB 7.3"):
        raise TriadwalkError("MATLAB's version 7.3 is not read; save it with -v7")
    with library_errors("MAT-file"):
        variables = dict(_flattened(loadmat(io.BytesIO(source.data), simplify_cells=True)))
    kind = variables.get("Problem.kind")  # SuiteSparse's description.
    return _from_variables(source, variables, isinstance(kind, str) and "bipartite" in kind, 1)


def _flattened(struct: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in struct.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


def read_npz(source: Source) -> Listing:
    with library_errors(".npz file"), np.load(io.BytesIO(source.data)) as arrays:
        is_sparse = {"format", "shape", "data"} <= set(arrays)
        variables = {"matrix": load_npz(io.BytesIO(source.data))} if is_sparse else dict(arrays)
    return _from_variables(source, variables, False, 0)


def _from_variables(
    source: Source, variables: dict[str, Any], is_bipartite: bool, first: int
) -> Listing:
    name = _choose_variable(source, variables)
    matrix = variables[name]
    if len(variables) > 1:
        source.note(f"Read the variable {shown(name)}.")
    is_oblong = isinstance(matrix, np.ndarray) and matrix.shape[0] != matrix.shape[1]
    if is_oblong and not source.options.bipartite:
        raise TriadwalkError(
            f"{shown(name)} is dense and not square; give --bipartite if its rows and columns are "
            "two sets of vertices, or save it as text if it is a list of edges"
        )
    source.check_vertex_count(max(matrix.shape))
    with library_errors("matrix"):
        if hasattr(matrix, "check_format"):  # SciPy would follow damaged indices out of bounds.
            matrix.check_format(full_check=True)
        entries = coo_array(matrix)
    if np.isnan(entries.data).any():
        raise TriadwalkError(f"{shown(name)} holds NaN; no link is 0")
    if not np.isin(entries.data, (0, 1)).all():
        source.note(WEIGHTED)
    pairs = as_pairs(np.column_stack(entries.coords)[entries.data != 0])
    return _numbered(source, pairs, matrix.shape, is_bipartite, first)


def _choose_variable(source: Source, variables: dict[str, Any]) -> str:
    """Take the one square matrix, or else the one matrix."""
    shapes = {
        name: value.shape
        for name, value in variables.items()
        if getattr(value, "ndim", 0) == 2 and value.dtype.kind in "biufc"
    }
    if not shapes:
        raise TriadwalkError("it holds no matrix")
    if (wanted := source.options.member) is not None:
        found = [name for name in shapes if name == wanted]
    elif "Problem.A" in shapes:
        found = ["Problem.A"]
    else:
        found = [name for name, (rows, columns) in shapes.items() if rows == columns] or [*shapes]
    if len(found) != 1:
        raise TriadwalkError(f"choose a matrix with --member: one of {listed([*shapes])}")
    return found[0]
