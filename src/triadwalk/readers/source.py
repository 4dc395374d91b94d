"""What every reader is given: a file's content, the user's options and the limits of size."""

import io
import unicodedata
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import PurePosixPath

lazy from bs4 import UnicodeDammit

from triadwalk.errors import TriadwalkError
lazy from triadwalk.readers.table import Table

MAX_BYTES = 4 << 30
MAX_LINE_BYTES = 8 << 20
MAX_VERTICES = 100_000_000
# A file may declare this many vertices, and one more for each of its bytes.
MAX_UNLISTED_VERTICES = 5_000_000
# Below this many bytes, Python is done before compiled code has loaded.
COMPILED_FROM = 100_000

DIRECTED = "Directions were ignored."
WEIGHTED = "Weights were ignored."

_OPTION_TYPES: dict[str, tuple[tuple[type, ...], str]] = {
    "columns": ((str, list, tuple), "two headings or numbers"),
    "header": ((bool,), "True or False"),
    "bipartite": ((bool,), "True or False"),
    "skip": ((int,), "a number of lines"),
    "missing": ((str, list, tuple), "text, or a list of texts"),
    "weight": ((str, int), "a heading, a number or 'none'"),
}


class ReadingWarning(UserWarning):
    """The file was read, but something in it may not mean what it says."""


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
    missing: str | Sequence[str] | None = None
    weight: str | int | None = None

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            types, expected = _OPTION_TYPES.get(name, ((str,), "text"))
            is_bool_for_int = isinstance(value, bool) and bool not in types
            if value is not None and (not isinstance(value, types) or is_bool_for_int):
                raise TriadwalkError(f"{name} must be {expected}, not {value!r}")
        if self.skip is not None and not 0 <= self.skip < 2**31:
            raise TriadwalkError(f"skip must be a number of lines, not {self.skip!r}")
        if not all(isinstance(marker, str) for marker in self.missing or ()):
            raise TriadwalkError(f"missing must be text, or a list of texts, not {self.missing!r}")

    @property
    def markers(self) -> set[str]:
        """The words that the user says stand for a missing value."""
        return set(self.missing.split(",") if isinstance(self.missing, str) else self.missing or ())


@dataclass(eq=False)
class Source:
    """An unpacked file. Text is UTF-8 with Unix line ends.

    Readers add what they did to `notes`. `warnings` are the notes that the user should act on.
    `vertex_tables` are the tables of vertices that lay beside this one in an archive or workbook.
    """

    name: str
    data: bytes
    options: Options
    notes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    vertex_tables: list[Source] = field(default_factory=list)
    table: Table | None = None

    def note(self, sentence: str) -> None:
        if sentence not in self.notes:
            self.notes.append(sentence)

    def warn(self, sentence: str) -> None:
        if sentence not in self.notes:
            self.notes.append(sentence)
            self.warnings.append(sentence)

    @property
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

    def line_at(self, offset: int) -> int:
        return self.data.count(b"\n", 0, offset) + 1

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

    def decode(self) -> None:
        """Turn `data` into UTF-8 with Unix line ends, and blank the lines that are skipped."""
        if self.options.encoding or not self.data.isascii():
            # Composed, so that an accent typed on macOS names the same vertex as on Windows.
            text = unicodedata.normalize("NFC", self._decoded().replace("\ufeff", ""))
            self.data = text.encode(errors="replace")
        data = self.data.removesuffix(b"\x1a")  # DOS marks the end of a file so.
        if b"\r" in data:
            data = data.replace(b"\r\r\n", b"\n").replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        if skip := self.options.skip:
            *skipped, rest = data.split(b"\n", skip)
            data = b"\n" * skip + rest if len(skipped) == skip else b""
        self.data = data
        if (nul := data.find(b"\0")) >= 0:
            problem = "a NUL byte: the file is damaged, is not text, or needs --encoding"
            raise fault(self.line_at(nul), problem)
        if not data or data.isspace():
            raise TriadwalkError("the file is empty")

    def _decoded(self) -> str:
        if encoding := self.options.encoding:
            try:
                return self.data.decode(encoding)
            except UnicodeDecodeError as error:
                raise fault(self.line_at(error.start), f"this is not {encoding} text") from None
            except LookupError, ValueError:
                raise TriadwalkError(f"unknown encoding {encoding!r}") from None
        # XML declares its own encoding. Excel saves plain CSV as Windows-1252.
        likely = ["utf-8"] if self.data.startswith(b"<?xml") else ["utf-8", "windows-1252"]
        decoded = UnicodeDammit(self.data, user_encodings=likely)
        used = decoded.original_encoding or ""
        if not used.startswith("utf") and used != decoded.declared_html_encoding:
            self.warn(f"The file is not UTF-8, and was read as {used} (see --encoding).")
        return decoded.unicode_markup or ""

    def check_line_lengths(self) -> None:
        """Refuse an endless line before it is split into words, which would take gigabytes."""
        start = 0
        while start + MAX_LINE_BYTES < len(self.data):
            end = self.data.rfind(b"\n", start, start + MAX_LINE_BYTES + 1)
            if end < 0:
                problem = f"the line is past the limit of {MAX_LINE_BYTES >> 20} MiB"
                raise fault(self.line_at(start), problem)
            start = end + 1

    def check_vertex_count(self, count: int, line: int | None = None) -> int:
        limit = min(MAX_VERTICES, MAX_UNLISTED_VERTICES + len(self.data))
        if count > limit:
            problem = f"{count:,} vertices are past the limit of {limit:,} for a file of this size"
            raise fault(line, problem) if line else TriadwalkError(problem)
        return count

    def vertex_count(self, word: str, line: int) -> int:
        return self.check_vertex_count(whole_number(word, line, "the number of vertices"), line)

    def cut_short(self, declared: int, found: int, what: str) -> TriadwalkError:
        cause = "it is cut short, or its count" if found < declared else "its count"
        return fault(
            self.last_line,
            f"the file declares {declared:,} {what} but ends here with {found:,}: {cause} is wrong",
        )


def fault(line: int, problem: str) -> TriadwalkError:
    return TriadwalkError(f"line {line}: {problem}")


@contextmanager
def library_errors(what: str) -> Iterator[None]:
    """For parsers that raise all kinds of errors at damage, and warn of parts that we skip."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except TriadwalkError, MemoryError:
        raise
    except Exception as error:
        cause = error.__cause__ or error
        raise TriadwalkError(f"the {what} is damaged or cut short: {cause}") from None


def shown(value: str) -> str:
    """Quote a value for a message, short and with control characters escaped."""
    return repr(value if len(value) <= 60 else value[:57] + "...")


def listed(values: Sequence[str], most: int = 10) -> str:
    more = f" and {len(values) - most:,} more" if len(values) > most else ""
    return ", ".join(map(shown, values[:most])) + more


def whole_number(word: str, line: int, what: str) -> int:
    if not (word.isascii() and word.isdigit() and len(word) <= 18):
        raise fault(line, f"expected {what}, but found {shown(word)}")
    return int(word)
