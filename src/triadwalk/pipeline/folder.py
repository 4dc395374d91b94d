"""What a run does to its working folder before the first job and after the last."""

from base64 import urlsafe_b64decode
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from filelock import BaseFileLock

from triadwalk.errors import TriadwalkError
from triadwalk.pipeline.ledger import close_ledger, open_ledger, others_files
from triadwalk.pipeline.lock import FolderInUse, lock_folder

# Snakemake marks each output of a started job with a file here, named in base 64.
STARTED = Path(".snakemake/incomplete")
MOST_LISTED = 10

_held: list[BaseFileLock] = []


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
