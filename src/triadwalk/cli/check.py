"""`triadwalk check`: did a change move one of our numbers?"""

import argparse
from collections.abc import Sequence
from pathlib import Path

from triadwalk.cli.options import add_folder
from triadwalk.errors import TriadwalkError
from triadwalk.pipeline import check
from triadwalk.pipeline.baseline import (
    Baseline,
    Overlap,
    baseline_in,
    find_baseline,
    home_of,
    record_baseline,
)
from triadwalk.pipeline.check import Outcome
from triadwalk.pipeline.provenance import Provenance, changed_settings
from triadwalk.support.text import counted, listing

PASSED, FAILED, NO_BASELINE = 0, 1, 3
LINES_SHOWN = 8


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "Exits 0 if all holds, 1 on drift or a missing or stale result, 3 without a baseline."
    )
    add_folder(parser)
    add = parser.add_argument
    add("--update", action="store_true", help="record this run in DIR/data/baseline")
    add("--require-data", action="store_true", help="fail if a dataset was not fetched")
    add("--junit", type=Path, metavar="FILE", help="also write every finding as JUnit XML")


def run(args: argparse.Namespace) -> int:
    if args.junit and args.junit.exists() and not check.is_our_junit(args.junit):
        raise TriadwalkError(f"{args.junit} exists, and is not the output of an earlier check")
    outcomes, baseline = _check(args.folder, args.update, args.require_data)
    if args.junit:
        check.write_junit(outcomes, args.junit)
    _show(outcomes, baseline)
    if failures := sum(bool(outcome.faults) for outcome in outcomes):
        print(f"FAILED: {failures} of {counted(len(outcomes), 'check')}.")
        return FAILED
    if not baseline:
        print("This config has no baseline, so nothing is known about drift.")
        print("Record one with: triadwalk check --update")
        return NO_BASELINE
    print("Passed: no number moved.")
    if any(outcome.new for outcome in outcomes):
        print("To guard what is new, run: triadwalk check --update")
    return PASSED


def _check(folder: Path, update: bool, require_data: bool) -> tuple[list[Outcome], Baseline | None]:
    results = folder / "results"
    if not (results / "provenance.json").is_file():
        fault = f"the file is missing from {results}; run `triadwalk reproduce` first"
        return [Outcome("results", "provenance.json", faults=[fault])], None
    run = Provenance.read(results)
    present = Baseline.of_run(run, results)
    outcomes = list(check.of_results(run, folder))
    outcomes += check.of_data(run, require_data)
    if update and any(outcome.faults for outcome in outcomes):
        print("The baseline was not updated, because of the failures of results or data below.")
    elif update:
        _update(folder, home_of(folder, run), present)
    if baseline := find_baseline(folder, present):
        outcomes += Overlap(baseline, present).compare()
        for key in sorted(present.fetched - baseline.fetched) if require_data else ():
            outcomes.append(Outcome("data", key, faults=["the baseline was recorded without it"]))
    else:
        reason = "no baseline"
        if other := baseline_in(home_of(folder, run)):
            changes = changed_settings(other.config, run.config) or ["the datasets are others"]
            reason += f"; since {other.folder} was recorded, {listing(changes)}"
        outcomes.append(Outcome("baseline", "config", skipped=reason))
    outcomes += check.against_references(run, results)
    if check.CORPUS_NETWORKS in run.files and (results / check.CORPUS_NETWORKS).is_file():
        outcomes.append(check.against_published(results))
    return outcomes, baseline


def _update(folder: Path, home: Path, present: Baseline) -> None:
    """Record the baseline, and print every value that it changes."""
    old = baseline_in(home) or find_baseline(folder, present)
    settings = changed_settings(old.config, present.config) if old else []
    outcomes = list(Overlap(old, present).compare()) if old else []
    new = record_baseline(home, present)
    if kept := new.corpus() - present.corpus():
        print(f"The corpus stays as it was, since this run lacks {len(kept)} of its networks.")
        outcomes = [outcome for outcome in outcomes if not outcome.name.startswith("corpus")]
    for setting in settings:
        print(f"changed  config: {setting}")
    for outcome in outcomes:
        if outcome.new:
            print(f"added    {outcome.name}: {outcome.new}")
        for fault in outcome.faults:
            print(f"changed  {outcome.name}: {fault}")
    if old and old.folder == home:
        for key in sorted(old.fetched - new.fetched):
            print(f"removed  dataset {key}")
        if old.files_of_all and not new.files_of_all:
            print("removed  the results of --all")
        if old.corpus() and not new.corpus():
            print("removed  the results of --corpus")
    print(f"Recorded the baseline in {home}.")


def _show(outcomes: Sequence[Outcome], baseline: Baseline | None) -> None:
    for outcome in outcomes:
        if outcome.skipped:
            print(f"skipped  {outcome.part}: {outcome.name}: {outcome.skipped}")
        if outcome.new:
            print(f"new      {outcome.part}: {outcome.name}: {outcome.new}")
    for outcome in outcomes:
        if outcome.faults:
            print(f"FAILED   {outcome.part}: {outcome.name}")
        for fault in outcome.faults[:LINES_SHOWN]:
            print(f"    {fault}")
        if (more := len(outcome.faults) - LINES_SHOWN) > 0:
            print(f"    and {more:,} more (--junit lists them all)")
    compared_with = {
        "baseline": f"values with the baseline in {baseline.folder if baseline else None}",
        "reference": "ensemble means with the literal algorithms'",
        "published": "measures of the corpus with the published ones",
    }
    for part, what in compared_with.items():
        if count := sum(outcome.compared for outcome in outcomes if outcome.part == part):
            print(f"Compared {count:,} {what}.")
