"""The working folder: one run in it at a time, and no run replaces a file that it did not write."""

import textwrap
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, suppress
from pathlib import Path

from triadwalk.errors import TriadwalkError
from triadwalk.pipeline.fetch import Receipt, advice
from triadwalk.pipeline.provenance import Provenance
from triadwalk.pipeline.snakemake_internals import unfinished_outputs
from triadwalk.support.ledger import FolderInUse, Ledger
lazy from triadwalk.papers.corpus.questions import answers, by_family
lazy from triadwalk.papers.verdicts import scorecard
lazy from triadwalk.support.csv_files import read_csv

PLACES = ("results", "logs", "data/raw")
MOST_LISTED = 10
# Snakemake calls no handler when there is nothing to do. `triadwalk reproduce` therefore prints the
# closing summary itself, and sets this variable so that the workflow does not.
CALLER_PRINTS = "TRIADWALK_CALLER_PRINTS_SUMMARY"

_held = ExitStack()


def ledger_of(folder: Path = Path()) -> Ledger:
    return Ledger(folder, ".snakemake/triadwalk/ledger.json", PLACES)


def others_files(folder: Path = Path()) -> set[str]:
    """The files that no run wrote, and those that have been edited since."""
    return ledger_of(folder).others(PLACES)


def discard_unfinished() -> None:
    """Remove what jobs wrote that a stopped run never recorded.

    Snakemake would redo such a job only if no checkpoint comes before it. Otherwise it keeps the
    file, with no record of the seed and settings that made it.
    """
    if not unfinished_outputs():
        return
    with suppress(FolderInUse), ledger_of().lock():  # In a busy folder, those jobs still run.
        for output in unfinished_outputs() - others_files():
            if output.startswith("results/"):
                Path(output).unlink(missing_ok=True)


def claim(can_write: Callable[[str], bool]) -> None:
    """Take the folder for this process, unless a rule could destroy somebody's file in it."""
    _held.enter_context(ledger_of().lock())
    others = others_files()
    if at_risk := sorted(filter(can_write, others)):
        names = at_risk[:MOST_LISTED]
        if len(at_risk) > MOST_LISTED:
            names.append(f"and {len(at_risk) - MOST_LISTED} more")
        raise TriadwalkError(
            f"the run could replace these files in {Path.cwd()}, which have been edited or which "
            "its record in .snakemake does not list:\n  "
            + "\n  ".join(names)
            + "\nMove them away or delete them, or use another folder."
        )
    ledger_of().open(PLACES, others)


def release() -> None:
    with _held, suppress(OSError):  # On a full disk the ledger stays open, as after a kill.
        ledger_of().close()


def closing_summary(folder: Path, targets: Iterable[str]) -> str:
    """What the terminal gets when a run ends. Only a whole run has findings and a report."""
    parts, results = [], (folder / "results").resolve()
    if missing := Receipt.read(folder).missing:
        heading = "These datasets were not fetched. The next run tries again."
        parts.append(f"{heading}\n{advice(missing, folder)}")
    if set(targets) <= {"all", "default"}:
        parts = [*_findings(results), *parts, f"Report: {results / 'report.html'}"]
    return "".join(f"\n{part}\n" for part in parts)


def _findings(results: Path) -> Iterator[str]:
    written = Provenance.read(results).files
    if "verdicts.csv" in written:
        yield scorecard(read_csv(results / "verdicts.csv")).to_string(col_space=9)
    if "corpus/networks.csv" in written:
        tables = (read_csv(results / "corpus" / name) for name in ("networks.csv", "models.csv"))
        yield from map(textwrap.fill, answers(by_family(*tables)).values())
