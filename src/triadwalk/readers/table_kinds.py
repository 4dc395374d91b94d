"""Telling edge lists from matrices and the other formats that look like tables."""

import re

from triadwalk.errors import TriadwalkError
from triadwalk.readers.headings import is_attribute, named_ends
from triadwalk.readers.matrix_shape import LINK, find_frame, is_text, is_zero, same_labels
from triadwalk.readers.source import Source
from triadwalk.readers.table import Table

_WIDER_THAN_EDGE_LISTS = 12


def table_format(source: Source) -> str:
    if source.options.columns is not None:
        return "edgelist"
    rows = [row.cells for row in find_frame(Table(source).sample)[1]]
    if len(rows) < 2 or not all(rows):
        return "edgelist"
    if ("shared name" in rows[0] or {"interaction", "name"} <= {*rows[0]}) and not named_ends(
        rows[0]
    ):
        return "cytoscape"
    if all(row[0].endswith(":") for row in rows):
        return "adjlist"
    if _has_size_line(source, rows):
        return "mtx"
    if _has_metis_counts(source, rows):
        return "metis"
    if len(rows) <= 5 and len(rows[0]) > len(rows) + 1 and named_ends([row[0] for row in rows]):
        raise TriadwalkError("this looks like an edge list on its side; transpose it")
    if all(re.fullmatch(r"[(\[][^()\[\]]+[)\]]", " ".join(row)) for row in rows):
        raise TriadwalkError("each row is in brackets; delete them, or keep them with --columns")
    return "matrix" if _is_matrix(rows) else "edgelist"


def _has_size_line(source: Source, rows: list[list[str]]) -> bool:
    """Whether this is Matrix Market that has lost its banner."""
    size = rows[0]
    if len(size) != 3 or not all(cell.isascii() and cell.isdigit() for cell in size):
        return False
    if size[0] == size[1] and source.suffix == ".mtx":
        return True
    if source.suffix != ".mtx" and size[0] != size[1]:
        return False
    return size[2] == str(sum(1 for _ in source.lines("%#")) - 1) and len(rows) > 3


def _has_metis_counts(source: Source, rows: list[list[str]]) -> bool:
    """Whether uneven rows of numbers hold twice as many as the first row's count of edges."""
    top, *body = rows
    if top[2:] not in ([], ["0"]) or len({len(row) for row in body}) < 2:
        return False
    if not all(cell.isdigit() for row in rows for cell in row):
        return False
    ends = sum(len(line.split()) for _, line in source.lines("%")) - len(top)
    return top[1:2] == [f"{ends / 2:.0f}"]


def _is_matrix(rows: list[list[str]]) -> bool:
    top, body = rows[0], rows[1:]
    width = len(body[len(body) // 2])
    labels, cells = [row[0] for row in body], [cell for row in body for cell in row[1:]]
    if width < 3:
        return False
    words = sum(map(is_text, cells))
    is_mirrored = same_labels(labels, top if len(top) < width else top[1:])
    if is_mirrored and len(top) == width and top[0] and not is_text(top[0]):
        # With a number in the corner, a few weighted edges could agree so by chance.
        is_mirrored = width > 3 and _is_hollow([row[1:] for row in body])
    if is_mirrored and (words <= len(cells) / 2 or not top[0]):
        return True
    is_wide = width >= _WIDER_THAN_EDGE_LISTS
    # A diagonal may hold marks, but a column of words is a column of vertices.
    if words > len(body) or all(is_text(cell) for row in body for cell in row[1:2]):
        return False
    if not is_wide and any(named_ends(row) for row in rows[:10]):
        return False
    zeros = sum(map(is_zero, cells)) / len(cells)
    is_binary = all(map(_is_binary, cells)) and (width > 3 or not any(map(_is_weight, labels)))
    if any(map(is_text, top[1:])):
        if not is_wide and any(is_attribute(heading) for heading in top[1:] if heading):
            return False
        is_cut = len(labels) > 1 and any(labels == h[: len(labels)] for h in (top, top[1:]))
        is_labelled = width > 3 and len(set(labels)) == len(labels)
        return (
            is_cut or is_binary or _is_hollow(body) or (zeros >= 1 / 3 and (is_labelled or is_wide))
        )
    is_binary = is_binary and (zeros > 0 or all(map(_is_binary, top + labels)))
    if is_wide or is_binary or (width > 4 and zeros >= 1 / 2):
        return True
    square = rows if len(rows) == width else [row[1:] for row in rows]
    return len(square) > 2 and _is_hollow(square)


def _is_binary(cell: str) -> bool:
    return cell in LINK or is_zero(cell) or bool(re.fullmatch(r"1\.0*(e\+0+)?", cell))


def _is_weight(cell: str) -> bool:
    return not is_text(cell) and not _is_binary(cell)


def _is_hollow(square: list[list[str]]) -> bool:
    """Whether the diagonal is zero or the square symmetric, as few edge lists would be."""
    if any(len(row) != len(square) for row in square):
        return False
    is_symmetric = square == [list(column) for column in zip(*square, strict=True)]
    return all(is_zero(row[i]) for i, row in enumerate(square)) or (
        is_symmetric and len(square) > 3
    )
