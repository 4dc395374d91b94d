"""Excel workbooks. A sheet becomes CSV, so that it is read as any other table."""

import csv
import io
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import openpyxl

from triadwalk.errors import TriadwalkError
from triadwalk.readers import limits


def sheets_as_csv(raw: bytes) -> dict[str, Callable[[], bytes]]:
    with _openpyxl_errors():
        book = openpyxl.load_workbook(io.BytesIO(raw), read_only=True, data_only=True)
    return {sheet.title: partial(_as_csv, sheet) for sheet in book.worksheets}


def _as_csv(sheet: Any) -> bytes:
    sheet.reset_dimensions()  # Some programs declare a smaller sheet than they write.
    rows, width = [], 2
    with _openpyxl_errors():
        for row in sheet.iter_rows(values_only=True):
            rows.append([_as_text(value) for value in row])
            width = max(width, len(row))
            if len(rows) * width > limits.MAX_CELLS:
                raise TriadwalkError(f"a sheet is past the limit of {limits.MAX_CELLS:,} cells")
    text = io.StringIO()
    # Quoted, so that no name is taken for a comment or split at a semicolon.
    writer = csv.writer(text, quoting=csv.QUOTE_ALL, lineterminator="\n")
    for row in rows:
        is_comment = row and row[0].startswith(("# ", "% ")) and not any(row[1:])
        writer.writerow([] if is_comment else row + [""] * (width - len(row)))
    return text.getvalue().encode()


def _as_text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)


@contextmanager
def _openpyxl_errors() -> Iterator[None]:
    """openpyxl has no exception of its own for damage, and warns of styles that we don't read."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except (TriadwalkError, MemoryError):
        raise
    except Exception as error:
        raise TriadwalkError(f"the workbook is damaged: {error.__cause__ or error}") from None
