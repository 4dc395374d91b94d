"""Taking off compression, and finding the network in an archive or a workbook."""

import bz2
import csv
import gzip
import io
import lzma
import re
import tarfile
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import IO, Any

lazy import openpyxl
lazy from openpyxl.reader.workbook import WorkbookParser
lazy from openpyxl.utils import range_boundaries

from triadwalk.errors import TriadwalkError
from triadwalk.readers.formats import recognise
from triadwalk.readers.headings import lists_vertices, names_ends
from triadwalk.readers.source import MAX_BYTES, Options, Source, library_errors, listed
from triadwalk.readers.table import BLANKS, Table, filled

# A compressed file may always unpack to the first size, and beyond it by at most the ratio.
ALWAYS_UNPACKED = 256 << 20
MAX_RATIO = 100
MAX_LAYERS = 3
MAX_MEMBERS = 10_000
MAX_CELLS = 50_000_000

_COMPRESSED: dict[bytes, Callable[..., Any]] = {
    rb"\x1f\x8b": gzip.open,
    rb"BZh\d(1AY&SY|\x17rE8P)": bz2.open,
    rb"\xfd7zXZ\0": lzma.open,
}
_UNSUPPORTED = {
    b"\x28\xb5\x2f\xfd": "Zstandard; unpack it first",
    b"7z\xbc\xaf": "7-Zip; unpack it first",
    b"Rar!\x1a": "RAR; unpack it first",
    b"\xd0\xcf\x11\xe0": "an old or encrypted Office file; save it as .xlsx or CSV",
    b"%PDF-": "a PDF document",
}
# zipfile raises RuntimeError for a password, and its subclass for an unknown method.
_DAMAGE = (
    *(EOFError, OSError, RuntimeError, ValueError),
    *(lzma.LZMAError, tarfile.TarError, zipfile.BadZipFile, zlib.error),
)
_PROSE_NAME = re.compile(
    r"(?i)(^|/)(__MACOSX/|\.[^/.]|meta\.|ent\.|rel\.|thumbs\.db|desktop\.ini|gprops\."
    r"|(read[ _-]?me|licen[cs]e|copying|changelog)(\b|_)[^/]*$"
    r"|(citation|notes?|about|info)(\.txt|\.cff)?$)"
    r"|\.(md|rst|html?|pdf|docx?|rtf|bib|tex|png|jpe?g|gif|svg|py|r|m|ipynb|clu|vec|nam)$"
)
_EDGE_TABLE = re.compile(r"(?i)edge|link(?!ed)")
_VERTEX_TABLE = re.compile(r"(?i)node|vertex|vertices|label|attr|feat|coord|target")
_MERGED_CELLS = re.compile(rb'<(?:\w+:)?mergeCell\s+ref="(\w+:\w+)"')
_SHEET_ROWS = 1 << 20  # Excel has no more.
_NEAR_COLUMNS = 100
_CHUNK = 16 << 20

Members = Mapping[str, Callable[[], bytes]]


def load(path: Path, options: Options) -> Source:
    """Return the unpacked file. Its `member` option is None if unpacking has used it."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise TriadwalkError(f"the file is past the limit of {MAX_BYTES >> 20:,} MiB")
        with path.open("rb") as stream:
            data = stream.read() if path.is_file() else _read_within(stream, MAX_BYTES)
    except OSError as error:
        raise TriadwalkError(f"cannot be read: {error.strerror}") from None
    source = Source(path.name, data, options)
    budget = min(MAX_BYTES, max(ALWAYS_UNPACKED, MAX_RATIO * len(data)))
    try:
        for _ in range(MAX_LAYERS + 1):
            if not any(unpack(source, budget) for unpack in (_decompress, _unzip, _untar)):
                break
        else:
            raise TriadwalkError(f"it is packed past the limit of {MAX_LAYERS} layers")
    except TriadwalkError:
        raise
    except _DAMAGE as error:
        raise TriadwalkError(f"cannot be unpacked; it may be cut short: {error}") from None
    for magic, what in _UNSUPPORTED.items():
        if source.data.startswith(magic):
            raise TriadwalkError(f"this is {what}")
    return source


def _read_within(stream: IO[bytes], budget: int) -> bytes:
    content = io.BytesIO()
    while chunk := stream.read(_CHUNK):
        content.write(chunk)
        _check_size(content.tell(), budget)
    return content.getvalue()


def _check_size(size: int, budget: int) -> None:
    if size > budget:
        raise TriadwalkError(
            f"its content is past the limit of {budget >> 20:,} MiB for a file of its size"
        )


def _decompress(source: Source, budget: int) -> bool:
    for magic, opener in _COMPRESSED.items():
        if re.match(magic, source.data):
            source.data = _read_within(opener(io.BytesIO(source.data)), budget)
            source.name = re.sub(r"(?i)\.(gz|bz2|xz)$", "", source.name)
            return True
    return False


def _unzip(source: Source, budget: int) -> bool:
    if not source.data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return False
    archive = zipfile.ZipFile(io.BytesIO(source.data))
    files = {entry.filename: entry for entry in archive.infolist() if not entry.is_dir()}
    # zipfile never returns more of a member than the size that it declares.
    _check_size(sum(entry.file_size for entry in files.values()), budget)
    if files and all(name.endswith(".npy") for name in files):
        return False  # NumPy opens this itself.
    if "mimetype" in files:
        raise TriadwalkError("this is an OpenDocument file; save it as .xlsx or CSV")
    if "xl/workbook.xml" in files:
        source.options = replace(source.options, delimiter=",", encoding=None)
        if source.options.comments is None:
            source.options = replace(source.options, comments="")
        _take_member(source, _sheets(source.data, archive, budget), "sheet")
        source.name = "sheet.csv"
    else:
        _take_member(source, {name: partial(archive.read, name) for name in files}, "file")
    return True


def _untar(source: Source, budget: int) -> bool:
    if source.data[257:263] not in (b"ustar\0", b"ustar ") or b"\0" not in source.data[:512]:
        return False
    with tarfile.open(fileobj=io.BytesIO(source.data), mode="r:") as archive:
        files = [entry for entry in archive if entry.isfile()]
        _check_size(sum(entry.size for entry in files), budget)
        streams = {entry.name: archive.extractfile(entry) for entry in files}
        _take_member(source, {name: file.read for name, file in streams.items() if file}, "file")
    return True


def _take_member(source: Source, members: Members, kind: str) -> None:
    """Replace the source's content by the one member that is, or the user says is, the network."""
    if len(members) > MAX_MEMBERS:
        raise TriadwalkError(f"it holds more than the limit of {MAX_MEMBERS:,} files")
    wanted = source.options.member
    chosen = [name for name in members if name == wanted]
    chosen = chosen or [name for name in members if PurePosixPath(name).name == wanted]
    # In an archive of one file, --member may mean a part of that file.
    if wanted is not None and len(chosen or members) != 1:
        raise TriadwalkError(f"--member {wanted!r} must be one of {listed([*members])}")
    if chosen:
        source.options = replace(source.options, member=None)
    names = [name for name in members if not _PROSE_NAME.search(name)] or [*members]
    if chosen:
        names = [*chosen, *(n for n in names if _VERTEX_TABLE.search(n) and n not in chosen)]
    options = Options(delimiter=",", comments="") if kind == "sheet" else Options()
    options = replace(options, encoding=source.options.encoding)
    files = [Source(name, members[name](), options) for name in names]
    vertex_tables = [file for file in files if file.name not in chosen and _is_vertex_table(file)]
    networks = [file for file in files if file not in vertex_tables and not _is_prose(file)]
    networks = files[:1] if chosen else networks or vertex_tables or files
    if not networks:
        raise TriadwalkError(f"it holds no {kind}")
    if len(networks) > 1:
        names = [file.name for file in networks]
        raise TriadwalkError(
            f"more than one {kind} could be the network ({listed(names)}); choose with --member"
        )
    [network] = networks
    source.name, source.data = PurePosixPath(network.name).name, network.data
    source.vertex_tables += [file for file in vertex_tables if file is not network]
    source.note(f"Read the {kind} {network.name!r}, of {len(members):,} inside.")


def _top_rows(file: Source) -> tuple[list[list[str]], bool]:
    """Return the first rows of a member, and whether they are split at blanks."""
    head = "\n".join(file.data[:20_000].decode(errors="ignore").lstrip("\ufeff").splitlines())
    try:
        table = Table(Source(file.name, head.replace("\0", "").encode(), file.options))
    except TriadwalkError:  # The delimiter is ambiguous, so this is a table.
        return [["", ""]], False
    lines = (line for line in table.source.text.split("\n") if not table.comment.match(line))
    return [row for row in map(table.split, lines) if any(row)], table.delimiter == BLANKS


def _is_prose(file: Source) -> bool:
    """Whether a member holds words that make no table."""
    if b"\0" in file.data[:1000] or recognise(file.name, file.data):
        return False
    rows, has_blanks = _top_rows(file)
    if not any(re.search(r"[^\W\d]{2}", "".join(row)) for row in rows[1:] or rows):
        return not rows
    width, count = Counter(map(filled, rows)).most_common(1)[0]
    return width < 2 or (
        has_blanks and (count < len(rows) - 2 or 2 * count <= len(rows) or width > 4)
    )


def _is_vertex_table(file: Source) -> bool:
    headings = next((row for row in _top_rows(file)[0] if filled(row) > 1), [])
    name = PurePosixPath(file.name).name
    is_named_so = _VERTEX_TABLE.search(name) and not _EDGE_TABLE.search(name)
    # SuiteSparse keeps coordinates in the same format as the network.
    is_table = recognise("", file.data) in (None, "mtx")
    return is_table and not names_ends(headings) and bool(is_named_so or lists_vertices(headings))


def _sheets(workbook: bytes, archive: zipfile.ZipFile, budget: int) -> Members:
    with library_errors("workbook"):
        book = openpyxl.load_workbook(io.BytesIO(workbook), read_only=True, data_only=True)
        index = WorkbookParser(archive, "xl/workbook.xml")
        index.parse()
        paths = {sheet.name: link.target for sheet, link in index.find_sheets()}
    return {s.title: partial(_as_csv, s, archive, paths[s.title], budget) for s in book.worksheets}


def _as_csv(sheet: Any, archive: zipfile.ZipFile, path: str, budget: int) -> bytes:
    """Write a sheet as CSV, so that it is read as any other table."""
    rows: list[dict[int, str]] = []
    size = 0
    sheet.reset_dimensions()  # Some programs declare a smaller sheet than they write.
    with library_errors("workbook"):
        for values in islice(sheet.iter_rows(values_only=True), _SHEET_ROWS):
            rows.append({i: _as_text(v) for i, v in enumerate(values) if v not in (None, "")})
            size += len(rows[-1])
            if size > MAX_CELLS:
                raise TriadwalkError(f"a sheet is past the limit of {MAX_CELLS:,} filled cells")
        # A cell merged downwards belongs to each of its rows. openpyxl's streaming does not say so.
        for merged in _MERGED_CELLS.findall(archive.read(path)):
            left, top, _, bottom = range_boundaries(merged.decode())
            for row in rows[top:bottom]:
                if row and left - 1 in rows[top - 1]:
                    row[left - 1] = rows[top - 1][left - 1]
    # Empty columns count for --columns, but not those on the way to a stray cell far to the right.
    used = set().union(*rows)
    columns = sorted(used.union(range(max((i for i in used if i < _NEAR_COLUMNS), default=0))))
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    for row in rows:
        is_comment = len(row) == 1 and row.get(0, "").startswith(("# ", "% "))
        writer.writerow([row.get(i, "") for i in columns] if row and not is_comment else [])
        _check_size(text.tell(), budget)
    return text.getvalue().encode()


def _as_text(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)
