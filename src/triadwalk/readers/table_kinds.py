"""Telling an adjacency matrix from an edge list, as both are tables."""

from triadwalk.readers.headings import is_attribute, named_ends
from triadwalk.readers.matrix import NO_LINK, matrix_rows, same_labels
from triadwalk.readers.source import Source
from triadwalk.readers.table import NUMBER, Table

_WIDER_THAN_EDGE_LISTS = 12


def table_format(source: Source) -> str:
    if source.options.columns is not None:
        return "edgelist"
    table = Table(source)
    rows = [row.cells for row in matrix_rows(table.sample)]
    if len(rows) < 2 or any(named_ends(row) for row in rows[:10]):
        return "edgelist"
    if _has_size_line(source, rows):
        return "mtx"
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


def _is_matrix(rows: list[list[str]]) -> bool:
    top, body = rows[0], rows[1:]
    width = len(body[-1])
    cells = [cell for row in body for cell in row[1:]]
    numbers = sum(cell in NO_LINK or bool(NUMBER.fullmatch(cell)) for cell in cells)
    if width < 3:
        return False
    labels = [row[0] for row in body]
    if any(same_labels(labels, headings) for headings in (top, top[1:])) and (
        numbers >= 0.5 * len(cells) or not top[0]
    ):
        return True
    if numbers < len(cells) - len(body):  # A diagonal may hold dashes.
        return False
    zeros = sum(map(_is_zero, cells))
    is_binary = all(_is_zero(cell) or cell.rstrip("0") in ("1", "1.") for cell in cells)
    if not all(NUMBER.fullmatch(cell) for cell in top[1:] if cell not in NO_LINK):
        if any(is_attribute(heading) for heading in top[1:] if heading):
            return False
        is_cut = len(labels) > 1 and any(labels == h[: len(labels)] for h in (top, top[1:]))
        if is_cut or (is_binary and numbers == len(cells)):
            return True
        if len(body) == width and _is_hollow(body):
            return True
        return width > 3 and len(set(labels)) == len(labels) and zeros >= len(cells) / 3
    if width >= _WIDER_THAN_EDGE_LISTS:
        return True
    if is_binary and zeros and (width > 3 or all(row[0] in "01" for row in rows)):
        return True
    square = rows if len(rows) == width else [row[1:] for row in rows]
    if all(len(row) == len(square) > 2 for row in square) and _is_hollow(square):
        return True
    return width > 4 and zeros >= len(cells) / 2


def _is_zero(cell: str) -> bool:
    return cell in NO_LINK or not cell.lower().partition("e")[0].strip("+-0.,")


def _is_hollow(square: list[list[str]]) -> bool:
    """Whether the diagonal is zero or the square symmetric, as few edge lists would be."""
    if any(len(row) != len(square) for row in square):
        return False
    is_symmetric = square == [list(column) for column in zip(*square, strict=True)]
    return all(_is_zero(row[i]) for i, row in enumerate(square)) or (
        is_symmetric and len(square) > 3
    )
