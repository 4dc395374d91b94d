"""One live run in a folder at a time."""

from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from triadwalk.errors import TriadwalkError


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
