"""The record of the files that we wrote in a folder, so that we replace nobody else's."""

import json
import os
import shutil
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

lazy from filelock import BaseFileLock, FileLock, Timeout

from triadwalk.errors import TriadwalkError
from triadwalk.support.files import is_scratch, sha256_of, write_text


class FolderInUse(TriadwalkError):
    pass


@dataclass
class _Record:
    ours: dict[str, str | None] = field(default_factory=dict)  # checksums, by relative path
    # While we write, and so after a kill, every file in these places is ours but for `others`.
    writing: list[str] = field(default_factory=list)
    others: list[str] = field(default_factory=list)


class Ledger:
    """A place is a file or a folder, by its path relative to `folder`."""

    def __init__(self, folder: Path, name: str, places: Sequence[str] = ()) -> None:
        """`places` are where a run writes that cannot name its files beforehand."""
        self.folder, self.path, self.places = folder, folder / name, places

    def lock(self) -> BaseFileLock:
        """Take a lock that dies with its process. The caller must keep it, and release it."""
        lock = FileLock(self.path.resolve().with_suffix(".lock"))
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise FolderInUse(
                f"another run is at work in {self.folder.resolve()}; wait for it, or use another "
                "folder"
            ) from None
        return lock

    def others(self, places: Iterable[str]) -> set[str]:
        """Return the files in these places that we did not write, or that were edited since."""
        record = self._read()
        unsettled = self._files(record.writing) - set(record.others)
        return {
            name
            for name in self._files(places) - unsettled
            if name not in record.ours or record.ours[name] != self._checksum(name)
        }

    def lists(self, name: str) -> bool:
        return name in self._read().ours

    def last_written(self) -> int | None:
        return self.path.stat().st_mtime_ns if self.path.exists() else None

    def open(self, places: Sequence[str], others: Collection[str] = ()) -> None:
        """Until `close`, count every file in these places as ours, apart from `others`."""
        record = self._settled()
        self._write(_Record(record.ours, list(places), sorted(others)))

    def close(self) -> None:
        self._write(self._settled())

    def _settled(self) -> _Record:
        """Note the checksums of what was being written, and remove what a kill left half done."""
        record = self._read()
        for name in self._files(record.writing) - set(record.others):
            if is_scratch(name):
                (self.folder / name).unlink()
            else:
                record.ours[name] = self._checksum(name)
        for path in self.path.parent.glob(f".partial-*-{self.path.name}*"):
            path.unlink()
        return _Record(record.ours)

    def _files(self, places: Iterable[str]) -> set[str]:
        found = set()
        for place in places:
            path = self.folder / place
            if path.is_dir():
                for parent, _, names in os.walk(path, followlinks=True):
                    inner = Path(parent).relative_to(self.folder).as_posix()
                    found |= {f"{inner}/{name}" for name in names}
            elif os.path.lexists(path):
                found.add(place)
        return found

    def _checksum(self, name: str) -> str | None:
        path = self.folder / name
        return sha256_of(path) if path.is_file() else None

    def _read(self) -> _Record:
        """An absent or damaged record lists nothing, which protects every file."""
        try:
            entries = json.loads(self.path.read_bytes())
            if "sha256" in entries:  # Release 0.1.0's `compare` listed two versions during a move.
                return _Record({n: self._version(n, v) for n, v in entries["sha256"].items()})
            if entries.keys() == {"others"}:  # Its `reproduce` did not name the places.
                entries["writing"] = self.places
            return _Record(**entries)
        except FileNotFoundError, NotADirectoryError, ValueError, TypeError, AttributeError:
            return _Record()

    def _version(self, name: str, checksums: list[str]) -> str | None:
        if len(checksums) > 1 and self._checksum(name) in checksums:
            return self._checksum(name)
        return checksums[-1]

    def _write(self, record: _Record) -> None:
        write_text(self.path, json.dumps(vars(record), sort_keys=True))


class OutputFolder:
    """A folder that `compare` fills with finished files. `force` lets it replace anyone's."""

    def __init__(self, path: Path, force: bool = False) -> None:
        self.path, self.force = path, force
        self.ledger = Ledger(path, ".triadwalk-compare.json")

    def check(self, files: Collection[str]) -> None:
        """Refuse if writing these relative paths would destroy anything."""
        for parent in sorted({parent for file in files for parent in (self.path / file).parents}):
            if os.path.lexists(parent) and not parent.is_dir():
                raise TriadwalkError(f"{parent} is not a folder")
        for file in files:
            if (self.path / file).is_dir():
                raise TriadwalkError(f"{self.path / file} is a folder; choose another with -o")
        if not self.force and (others := self.ledger.others(files)):
            file = min(others)
            cause = "has been edited" if self.ledger.lists(file) else "was not written by compare"
            raise TriadwalkError(
                f"{self.path / file} {cause}; choose another folder or give --force"
            )

    def holds(self, files: Collection[str]) -> bool:
        """Whether all these files are there, just as we wrote them."""
        are_there = all((self.path / file).is_file() for file in files)
        return are_there and not self.ledger.others(files)

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        """Lock the folder, and yield an empty one inside it. A killed run's is cleared away."""
        self.path.mkdir(parents=True, exist_ok=True)
        lock = self.ledger.lock()
        scratch = self.path / ".partial-triadwalk"
        try:
            for old in filter(Path.is_dir, self.path.glob(".partial-*")):
                shutil.rmtree(old)
            scratch.mkdir()
            yield scratch
        finally:
            shutil.rmtree(scratch, ignore_errors=True)
            lock.release()

    def move_in(self, scratch: Path, files: Sequence[str]) -> None:
        self.check(files)
        self.ledger.open(files)
        try:
            for file in files:
                (self.path / file).parent.mkdir(parents=True, exist_ok=True)
                (scratch / file).replace(self.path / file)
        finally:
            self.ledger.close()
