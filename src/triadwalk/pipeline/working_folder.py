"""The working folder: one run in it at a time, and no run replaces a file that it did not write.

Between runs the ledger has the checksums of our files. During a run, and so after a kill, it has
the names of everyone else's.
"""

import json
import os
from base64 import urlsafe_b64decode
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from triadwalk.errors import TriadwalkError
from triadwalk.support.files import is_scratch, sha256_of, write_text

LEDGER = Path(".snakemake/triadwalk/ledger.json")
WATCHED = ("results", "logs", "data/raw")

# Snakemake marks each output of a started job with a file here, named in base 64.
STARTED = Path(".snakemake/incomplete")
MOST_LISTED = 10

_held: list[BaseFileLock] = []


class FolderInUse(TriadwalkError):
    pass


def lock_folder(folder: Path = Path()) -> BaseFileLock:
    """Unlike Snakemake's own lock, this one dies with its process and never needs unlocking.

    It is also released when it is collected, so the caller must keep it.
    """
    lock = FileLock(folder.resolve() / ".snakemake" / "triadwalk.lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise FolderInUse(
            f"another run is at work in {folder.resolve()}; wait for it, or use another folder"
        ) from None
    return lock


def others_files() -> set[str]:
    """The files that no run wrote, and those that have been edited since."""
    try:
        record = json.loads(LEDGER.read_bytes())
    except (FileNotFoundError, ValueError):
        return _files()
    if "others" in record:
        return _files() & set(record["others"])
    ours = record["ours"]
    return {path for path in _files() if path not in ours or ours[path] != _checksum(path)}


def open_ledger(others: set[str]) -> None:
    _remove_scratch(others)
    write_text(LEDGER, json.dumps({"others": sorted(others)}))


def close_ledger() -> None:
    others = others_files()
    _remove_scratch(others)
    write_text(LEDGER, json.dumps({"ours": {path: _checksum(path) for path in _files() - others}}))


def _files() -> set[str]:
    walks = (os.walk(top, followlinks=True) for top in WATCHED)
    return {f"{folder}/{name}" for walk in walks for folder, _, names in walk for name in names}


def _checksum(path: str) -> str | None:
    return sha256_of(path) if Path(path).is_file() else None


def _remove_scratch(others: set[str]) -> None:
    for path in [*(_files() - others), *map(str, LEDGER.parent.glob("*"))]:
        if is_scratch(path):
            Path(path).unlink()


def discard_unfinished() -> None:
    """Remove what jobs wrote that a stopped run never recorded.

    Snakemake would redo such a job only if no checkpoint comes before it. Otherwise it keeps the
    file, with no record of the seed and settings that made it.
    """
    if not any(STARTED.glob("*")):
        return
    with suppress(FolderInUse):  # Then those jobs are still running.
        lock = lock_folder()
        outputs = {urlsafe_b64decode(marker.name).decode() for marker in STARTED.glob("[!@]*")}
        for output in outputs - others_files():
            if output.startswith("results/"):
                Path(output).unlink(missing_ok=True)
        lock.release()


def claim(is_product: Callable[[str], bool]) -> None:
    """Take the folder for this process, unless a rule could destroy somebody's file in it."""
    _held.append(lock_folder())
    others = others_files()
    if at_risk := sorted(filter(is_product, others)):
        rest = len(at_risk) - MOST_LISTED
        names = at_risk[:MOST_LISTED] + [f"and {rest} more"] * (rest > 0)
        raise TriadwalkError(
            f"the run could replace these files in {Path.cwd()}, which have been edited or which "
            "its record in .snakemake does not list:\n  "
            + "\n  ".join(names)
            + "\nMove them away or delete them, or use another folder."
        )
    open_ledger(others)


def release() -> None:
    with suppress(OSError):  # On a full disk the ledger stays open, as after a kill.
        close_ledger()
    _held.pop().release()
