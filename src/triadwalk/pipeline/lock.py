"""One live run in a folder at a time."""

from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from triadwalk.errors import TriadwalkError

# A lock is released when it is collected, and these must last as long as the process.
_held: list[BaseFileLock] = []


def lock_folder() -> None:
    """Unlike Snakemake's own lock, this one dies with its process and never needs unlocking."""
    lock = FileLock(Path(".snakemake", "triadwalk.lock").resolve())
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise TriadwalkError(
            f"another run is at work in {Path.cwd()}; wait for it, or use another folder"
        ) from None
    _held.append(lock)
