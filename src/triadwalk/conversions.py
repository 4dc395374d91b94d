"""The graphs, matrices and tables of other libraries, as numbered pairs and vertex names."""

import os
import sys
from collections.abc import Hashable, Iterable, Mapping, Set, Sized
from contextlib import suppress
from itertools import chain
from numbers import Real
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
lazy import pandas as pd

from triadwalk.errors import TriadwalkError

# These name the two ends only as a table's first two headings: further on they may be dates.
END_HEADINGS = [("from", "to"), ("u", "v"), ("src", "dst"), ("node1", "node2")]
WEIGHT_HEADINGS = {"weight", "count", "value"}
MATRIX_ADVICE = "If it is an adjacency matrix, pass scipy.sparse.csr_array(matrix)."


class Pairs(NamedTuple):
    """The arguments of `Graph.from_edges`."""

    n: int
    pairs: NDArray[Any]
    names: list[Hashable] | None


def pairs_of(source: Any) -> Pairs:
    if _is_instance(source, "networkx", "Graph"):
        return _from_networkx(source)
    if _is_instance(source, "igraph", "Graph"):
        return _from_igraph(source)
    if _is_instance(source, "scipy.sparse", "sparray", "spmatrix"):
        return _from_sparse(source)
    if _is_instance(source, "pandas", "DataFrame"):
        return _from_table(source)
    if isinstance(source, np.ndarray) and source.ndim != 1:
        return _from_array(source)
    if isinstance(source, str | os.PathLike):
        raise TriadwalkError(
            f"expected a graph, not {source!r:.60}. To read a file, use read_graph"
        )
    if not _is_collection(source):
        raise TriadwalkError(
            "expected a triadwalk, NetworkX or igraph graph, a SciPy sparse matrix, "
            f"a table of edges or a list of pairs, not {source!r:.60}"
        )
    return _from_pairs(list(source))


def _is_instance(value: Any, library: str, *classes: str) -> bool:
    """Test a type without importing its library, which whoever holds such a value has done."""
    module = sys.modules.get(library)
    return isinstance(value, tuple(getattr(module, name, ()) for name in classes))


def _is_collection(value: Any) -> bool:
    """Iterating over a dict would drop its values. NetworkX's `edges` is both a dict and a set."""
    is_dict = isinstance(value, Mapping) and not isinstance(value, Set)
    return isinstance(value, Iterable) and not is_dict and not isinstance(value, str | bytes)


def _from_networkx(graph: Any) -> Pairs:
    names = list(graph)
    number = {name: v for v, name in enumerate(names)}.__getitem__
    lists = dict(graph.adjacency())
    tails = np.repeat(np.fromiter(map(number, lists), np.int32), list(map(len, lists.values())))
    heads = np.fromiter(map(number, chain.from_iterable(lists.values())), np.int32)
    return Pairs(len(names), np.column_stack((tails, heads)), names)


def _from_igraph(graph: Any) -> Pairs:
    ends = np.fromiter(chain.from_iterable(graph.get_edgelist()), np.int64, 2 * graph.ecount())
    # igraph's `from_networkx` keeps the nodes under the second of these.
    names = [graph.vs[key] for key in ("name", "_nx_name") if key in graph.vs.attributes()]
    return Pairs(graph.vcount(), ends.reshape(-1, 2), names[0] if names else None)


def _from_sparse(matrix: Any) -> Pairs:
    if matrix.ndim != 2 or matrix.shape[0] != matrix.shape[1]:
        raise TriadwalkError(f"an adjacency matrix must be square, not of shape {matrix.shape}")
    entries = matrix.tocsr(copy=True)
    entries.sum_duplicates()
    if np.isnan(entries.data).any():
        raise TriadwalkError("the matrix holds NaN, which is neither an edge nor the lack of one")
    return Pairs(matrix.shape[0], np.column_stack(entries.nonzero()), None)


def _from_table(table: Any) -> Pairs:
    headings = [str(heading).strip().lower() for heading in table.columns]
    weights = [i for i, heading in enumerate(headings) if heading in WEIGHT_HEADINGS]
    ends = table.iloc[:, _end_columns(table, headings, weights)]
    if (missing := ends.isna().any(axis=1)).any():
        raise TriadwalkError(f"row {missing.idxmax()!r} of the table lacks a vertex")
    # A common type for two different columns could round large whole numbers.
    n, pairs, names = _from_array(ends.to_numpy(None if len(set(ends.dtypes)) == 1 else object))
    if len(weights) > 1:
        raise TriadwalkError(
            f"each of {list(table.columns[weights])} could be the weight. Keep one, or none"
        )
    if weights:
        weight = pd.to_numeric(table.iloc[:, weights[0]], errors="coerce")
        pairs = pairs[weight.to_numpy(float, na_value=np.nan) != 0]
    if len(headings) > 2 and _lists_every_pair(n, pairs):
        raise TriadwalkError(
            "the table lists every pair of vertices, so another column may say which are edges. "
            "Pass only the rows that are, and only the two columns of vertices"
        )
    return Pairs(n, pairs, names)


def _end_columns(table: Any, headings: list[str], weights: list[int]) -> list[int]:
    if headings.count("source") == headings.count("target") == 1:
        return [headings.index("source"), headings.index("target")]
    if tuple(headings[:2]) in END_HEADINGS:
        return [0, 1]
    # Two pairs without labels also have the same index as columns, [0, 1].
    if list(table.index) == list(table.columns) and headings not in ([], ["0", "1"]):
        raise TriadwalkError(f"expected a table with a row for each edge. {MATRIX_ADVICE}")
    others = [i for i in range(len(headings)) if i not in weights]
    if len(others) != 2:
        raise TriadwalkError(
            f"cannot tell which two of the columns {list(table.columns)!r:.200} hold the vertices. "
            "Select them, as in table[['a', 'b']], or name them source and target"
        )
    return others


def _lists_every_pair(n: int, pairs: NDArray[Any]) -> bool:
    """A triangle or less counts only if it is listed as a whole matrix, with the diagonal."""
    wanted = n * (n - 1) // 2
    if wanted == 0 or len(pairs) < (wanted if n > 3 else n * n):
        return False
    low, high = pairs.min(axis=1), pairs.max(axis=1)
    return len(np.unique((low * n + high)[low < high])) == wanted


def _from_array(array: NDArray[Any]) -> Pairs:
    if array.shape[1:] != (2,):
        raise TriadwalkError(
            f"an array of edges must have the shape (k, 2), not {array.shape}. {MATRIX_ADVICE}"
        )
    if array.dtype.kind not in "iuf" or np.ma.is_masked(array):
        return _from_ends(array.ravel().tolist())
    distinct, numbers = np.unique(np.asarray(array), return_inverse=True)
    names = distinct.tolist()
    return _named(numbers, names if array.dtype.kind in "iu" else _checked_names(names))


def _from_pairs(pairs: list[Any]) -> Pairs:
    if not (set(map(type, pairs)) <= {tuple, list} and set(map(len, pairs)) == {2}):
        for pair in pairs:
            if not (_is_collection(pair) and isinstance(pair, Sized) and len(pair) == 2):
                raise TriadwalkError(f"an edge must be a pair of vertices, not {pair!r:.60}")
    return _from_ends(list(chain.from_iterable(pairs)))


def _from_ends(ends: list[Any]) -> Pairs:
    if ends and all(type(end) is int for end in ends):
        with suppress(OverflowError):  # NumPy is faster, where the numbers fit in a word.
            return _from_array(np.array(ends, np.int64).reshape(-1, 2))
    try:
        distinct = list(dict.fromkeys(ends))
    except TypeError as error:
        raise TriadwalkError(f"a vertex's name must be hashable ({error})") from None
    names = _checked_names(distinct)
    number = {name: v for v, name in enumerate(names)}.__getitem__
    return _named(np.fromiter(map(number, ends), np.int64, len(ends)), names)


def _checked_names(names: list[Any]) -> list[Any]:
    """Return distinct names in the order of their vertices: ascending, if all are numbers."""
    if set(map(type, names)) == {str}:
        return names
    for name in names:
        if name is None or _is_instance(name, "pandas.api.typing", "NAType", "NaTType"):
            raise TriadwalkError(f"an edge lacks a vertex: it has {name} instead")
        if isinstance(name, bool | np.bool_) or (
            isinstance(name, Real) and not float(name).is_integer()
        ):
            raise TriadwalkError(f"a vertex must be a name or a whole number, not {name}")
    names = [int(name) if isinstance(name, Real) else name for name in names]  # type: ignore[call-overload]
    numbers = [name for name in names if isinstance(name, int)]
    if both := set(map(str, numbers)).intersection(names):
        raise TriadwalkError(f"vertex {min(both)} is given both as a number and as text")
    return sorted(numbers) if len(numbers) == len(names) else names


def _named(numbers: NDArray[Any], names: list[Hashable]) -> Pairs:
    """Vertices that are called 0 to n − 1 need no names."""
    is_numbered = names == list(range(len(names)))
    return Pairs(len(names), numbers.reshape(-1, 2), None if is_numbered else names)
