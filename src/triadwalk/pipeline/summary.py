"""What the terminal gets when a run ends."""

from pathlib import Path

from triadwalk.datasets.receipt import Receipt
from triadwalk.judging.scorecard import scorecard
from triadwalk.tidy import read_csv

# Snakemake calls no handler when there is nothing to do. `triadwalk reproduce` therefore prints the
# summary itself, and sets this variable so that the workflow does not.
CALLER_PRINTS = "TRIADWALK_CALLER_PRINTS_SUMMARY"


def closing_summary(folder: Path) -> str:
    results = (folder / "results").resolve()
    counts = scorecard(read_csv(results / "verdicts.csv")).to_string(col_space=9)
    parts = [counts, missing_data(folder), f"Report: {results / 'report.html'}"]
    return "\n" + "\n\n".join(filter(None, parts))


def missing_data(folder: Path) -> str:
    missing = Receipt.read(folder).missing
    heading = "These datasets were not fetched. All else is built, and the next run tries again."
    return "\n".join([heading, *missing.values()]) if missing else ""
