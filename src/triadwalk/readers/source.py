"""What every reader is given: a file's content and the user's options."""

import io
import json
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath

from triadwalk.errors import TriadwalkError

# Below this many bytes, Python is done before compiled code has loaded.
COMPILED_FROM = 100_000


@dataclass(frozen=True)
class Options:
    """What settles an ambiguous file. `None` leaves the choice to the reader."""

    format: str | None = None
    columns: str | Sequence[str | int] | None = None
    header: bool | None = None
    delimiter: str | None = None
    encoding: str | None = None
    member: str | None = None
    comments: str | None = None
    skip: int | None = None
    bipartite: bool | None = None


@dataclass(frozen=True)
class Source:
    """`data` is UTF-8 with Unix line ends. Readers add to `notes` what they did."""

    name: str
    data: bytes
    options: Options
    notes: list[str]

    @cached_property
    def text(self) -> str:
        return self.data.decode()

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.name).suffix.lower()

    @property
    def is_large(self) -> bool:
        return len(self.data) >= COMPILED_FROM

    @property
    def last_line(self) -> int:
        return self.data.rstrip().count(b"\n") + 1

    def lines(
        self, comments: str = "", offset: int = 0, first: int = 1
    ) -> Iterator[tuple[int, str]]:
        """Yield each line that is neither blank nor a comment, trimmed, with its number.

        Reading starts `offset` bytes in, at the line whose number is `first`.
        """
        stream = io.BytesIO(self.data)
        stream.seek(offset)
        for number, raw in enumerate(stream, first):
            line = raw.strip().decode()
            if line and line[0] not in comments:
                yield number, line


def fault(line: int, problem: str) -> TriadwalkError:
    return TriadwalkError(f"line {line}: {problem}")


def shown(value: str) -> str:
    """Quote a value for a message, short and with control characters escaped."""
    return repr(value if len(value) <= 60 else value[:57] + "...")


def open_source(name: str, raw: bytes, options: Options, notes: list[str]) -> Source:
    data = raw
    if options.encoding or not raw.isascii() or b"\0" in raw[:4]:
        text = _decode_as(options.encoding, raw) if options.encoding else _decode(raw, notes)
        # Composed, so that an accent typed on macOS names the same vertex as on Windows.
        data = unicodedata.normalize("NFC", text.replace("\ufeff", "")).encode(errors="replace")
    if b"\r" in data:
        data = data.replace(b"\r\r\n", b"\n").replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    data = data.removesuffix(b"\x1a")  # DOS marks the end of a file so.
    if (nul := data.find(b"\0")) >= 0:
        raise fault(
            data.count(b"\n", 0, nul) + 1,
            "a NUL byte: the file is damaged, or not text",
        )
    if options.skip:
        *skipped, rest = data.split(b"\n", options.skip)
        data = b"\n" * len(skipped) + (rest if len(skipped) == options.skip else b"")
    if not data or data.isspace():
        raise TriadwalkError("the file is empty")
    return Source(name, data, options, notes)


def _decode(raw: bytes, notes: list[str]) -> str:
    from bs4.dammit import EncodingDetector, UnicodeDammit

    declared = EncodingDetector.find_declared_encoding(raw)
    legacy = declared or "windows-1252"  # What Excel saves as plain CSV.
    decoded = UnicodeDammit(raw, user_encodings=[json.detect_encoding(raw), legacy])
    used = decoded.original_encoding or ""
    # A file that is partly UTF-8 could spell one name in two ways.
    is_legacy = used == legacy and (declared or raw.decode(errors="ignore").isascii())
    if decoded.contains_replacement_characters or not (used.startswith("utf") or is_legacy):
        return _decode_as("utf-8", raw)  # This names the line at fault.
    if is_legacy and not declared:
        notes.append("The file is not UTF-8, and was read as Windows-1252 (see --encoding).")
    return decoded.unicode_markup or ""


def _decode_as(encoding: str, raw: bytes) -> str:
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError as error:
        raise fault(
            raw.count(b"\n", 0, error.start) + 1,
            f"not {encoding} text; if this is a text file, name its encoding with --encoding",
        ) from None
    except (LookupError, UnicodeError):
        raise TriadwalkError(f"unknown encoding {encoding!r}") from None
