"""Taking off compression, and finding the network in an archive or a workbook."""

import bz2
import gzip
import io
import lzma
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, Any

from triadwalk.errors import TriadwalkError
from triadwalk.readers import limits
from triadwalk.readers.members import choose_member
from triadwalk.readers.source import Options, Source, open_source, shown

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
_NETWORK = re.compile(rb"(?im)^\*network\b(.*)")
_CHUNK = 16 << 20


def load(path: Path, options: Options) -> Source:
    try:
        if path.stat().st_size > limits.MAX_BYTES:
            raise TriadwalkError(f"the file is past the limit of {limits.MAX_BYTES >> 20:,} MiB")
        with path.open("rb") as stream:
            raw = stream.read() if path.is_file() else _read_within(stream, limits.MAX_BYTES)
    except OSError as error:
        raise TriadwalkError(f"cannot be read: {error.strerror}") from None
    unpacker = _Unpacker(path.name, raw, options)
    try:
        unpacker.unpack()
    except TriadwalkError:
        raise
    except _DAMAGE as error:
        raise TriadwalkError(f"cannot be unpacked; it may be cut short: {error}") from None
    if options.member and not unpacker.had_members:
        raise TriadwalkError(f"--member {options.member!r} needs an archive or a workbook")
    return open_source(unpacker.name, unpacker.raw, options, unpacker.notes)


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


class _Unpacker:
    """Replaces `name` and `raw` by what they hold, a layer at a time."""

    def __init__(self, name: str, raw: bytes, options: Options) -> None:
        self.name, self.raw, self.options = name, raw, options
        self.budget = min(
            limits.MAX_BYTES, max(limits.ALWAYS_UNPACKED, limits.MAX_RATIO * len(raw))
        )
        self.notes: list[str] = []
        self.had_members = False

    def unpack(self) -> None:
        for _ in range(limits.MAX_LAYERS + 1):
            if not (self._decompress() or self._unzip() or self._untar()):
                break
        else:
            raise TriadwalkError(f"it is packed past the limit of {limits.MAX_LAYERS} layers")
        for magic, what in _UNSUPPORTED.items():
            if self.raw.startswith(magic):
                raise TriadwalkError(f"this is {what}")
        if self.name.lower().endswith(".paj"):
            self._choose_network(self.raw)

    def _choose_network(self, project: bytes) -> None:
        """The networks of a Pajek project are its members, by number: their titles may repeat."""
        starts = list(_NETWORK.finditer(project))
        if len(starts) < 2:
            return
        numbers = [str(i + 1) for i in range(len(starts))]
        if self.options.member not in numbers:
            titles = (shown(start[1].decode(errors="replace").strip()) for start in starts[:10])
            listed = ", ".join(f"{i} for {title}" for i, title in enumerate(titles, 1))
            advice = "unpack the project and give" if self.had_members else "give"
            raise TriadwalkError(f"it holds {len(starts)} networks; {advice} --member {listed}")
        i = numbers.index(self.options.member)
        start, stop = starts[i].start(), starts[i + 1].start() if starts[i + 1 :] else None
        self.raw = (
            b"\n" * project.count(b"\n", 0, start) + project[start:stop]
        )  # Keeps line numbers.
        self.had_members = True
        self.notes.append(f"Read network {i + 1} of {len(starts)} in the project.")

    def _decompress(self) -> bool:
        for magic, opener in _COMPRESSED.items():
            if re.match(magic, self.raw):
                self.raw = _read_within(opener(io.BytesIO(self.raw)), self.budget)
                self.name = re.sub(r"(?i)\.(gz|bz2|xz)$", "", self.name)
                return True
        return False

    def _unzip(self) -> bool:
        if not self.raw.startswith((b"PK\x03\x04", b"PK\x05\x06")):
            return False
        archive = zipfile.ZipFile(io.BytesIO(self.raw))
        files = [entry for entry in archive.infolist() if not entry.filename.endswith("/")]
        # zipfile never returns more of a member than the size that it declares.
        _check_size(sum(entry.file_size for entry in files), self.budget)
        if "xl/workbook.xml" in archive.namelist():
            from triadwalk.readers.workbook import sheets_as_csv

            self._take(sheets_as_csv(self.raw), "sheet")
            self.name = "sheet.csv"
        elif "mimetype" in archive.namelist():
            raise TriadwalkError("this is an OpenDocument file; save it as .xlsx or CSV")
        else:
            self._take({entry.filename: partial(archive.read, entry) for entry in files}, "file")
        return True

    def _untar(self) -> bool:
        if self.raw[257:263] not in (b"ustar\0", b"ustar ") or b"\0" not in self.raw[:512]:
            return False
        with tarfile.open(fileobj=io.BytesIO(self.raw), mode="r:") as archive:
            files = [entry for entry in archive if entry.isfile()]
            _check_size(sum(entry.size for entry in files), self.budget)
            streams = {entry.name: archive.extractfile(entry) for entry in files}
            self._take({name: stream.read for name, stream in streams.items() if stream}, "file")
        return True

    def _take(self, members: dict[str, Callable[[], bytes]], kind: str) -> None:
        if len(members) > limits.MAX_MEMBERS:
            raise TriadwalkError(f"it holds more than the limit of {limits.MAX_MEMBERS:,} files")
        # In an archive of one file, --member can only mean a part of that file.
        passed_on = len(members) == 1 and all(
            name.lower().endswith((".xlsx", ".zip", ".tar", ".tgz", ".paj")) for name in members
        )
        wanted = None if passed_on or self.had_members else self.options.member
        name, self.raw = choose_member(members, wanted, kind)
        self.had_members |= wanted is not None
        self.name = PurePosixPath(name).name
        self.notes.append(f"Read the {kind} {name!r}, of {len(members):,} inside.")
