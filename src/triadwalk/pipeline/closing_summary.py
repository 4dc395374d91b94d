"""What the terminal gets when a run ends."""

from collections.abc import Iterable
from pathlib import Path

from triadwalk.pipeline.fetch import Receipt, advice

# Snakemake calls no handler when there is nothing to do. `triadwalk reproduce` therefore prints the
# summary itself, and sets this variable so that the workflow does not.
CALLER_PRINTS = "TRIADWALK_CALLER_PRINTS_SUMMARY"


def closing_summary(folder: Path, targets: Iterable[str]) -> str:
    """The scorecard is that of a whole run, so other targets get only the missing data."""
    parts = [_missing_data(folder)]
    if set(targets) <= {"all", "default"}:
        from triadwalk.papers.verdicts import scorecard
        from triadwalk.support.csv_files import read_csv

        results = (folder / "results").resolve()
        counts = scorecard(read_csv(results / "verdicts.csv")).to_string(col_space=9)
        parts = [counts, *parts, f"Report: {results / 'report.html'}"]
    return "".join(f"\n{part}\n" for part in parts if part)


def _missing_data(folder: Path) -> str:
    missing = Receipt.read(folder).missing
    heading = "These datasets were not fetched. The next run tries again."
    return f"{heading}\n{advice(missing, folder)}" if missing else ""
