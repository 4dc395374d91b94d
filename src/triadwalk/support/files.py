"""Files that are either whole or absent, and their checksums."""

import hashlib
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def replacing(path: str | Path) -> Iterator[Path]:
    """Yield a scratch path beside `path`, and move it there once the block succeeds."""
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    # With a suffix of its own, what a kill leaves behind matches no search for results.
    scratch = path.with_name(f".partial-{os.getpid()}-{path.name}.tmp")
    try:
        yield scratch
        scratch.replace(path)
    except OSError as error:
        # A full disk names no file, and the scratch name would mean nothing to the user.
        if error.errno and error.filename in (None, str(scratch)):
            raise OSError(error.errno, error.strerror, str(path)) from error
        raise
    finally:
        with suppress(OSError):
            scratch.unlink()


def is_scratch(path: str | Path) -> bool:
    """Whether the name is of the kind that a kill inside `replacing` leaves behind."""
    return re.match(r"\.partial-\d+-", Path(path).name) is not None


def write_bytes(path: str | Path, content: bytes) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(content)


def write_text(path: str | Path, text: str) -> None:
    write_bytes(path, text.encode())


def join_csv_files(parts: Iterable[str | Path], path: str | Path) -> None:
    """Write the first part's header, and then the rows of all."""
    with replacing(path) as scratch, scratch.open("wb") as joined:
        for index, part in enumerate(parts):
            header, rows = Path(part).read_bytes().split(b"\n", 1)
            joined.write(rows if index else header + b"\n" + rows)


def sha256_of(path: str | Path) -> str:
    with Path(path).open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()
