"""`triadwalk check`: did a change move one of our numbers?"""

import argparse
from collections.abc import Iterator
from pathlib import Path

from triadwalk.cli.options import add_folder
from triadwalk.errors import TriadwalkError
from triadwalk.pipeline.baseline import Baseline, find_baseline, record_baseline
from triadwalk.pipeline.check import Outcome, against_references, write_junit
from triadwalk.pipeline.provenance import Provenance
from triadwalk.support.files import sha256_of

PASSED, FAILED, NO_BASELINE = 0, 1, 3
_LINES_SHOWN = 8
_ADVICE = (
    "This config has no baseline, so nothing is known about drift. "
    "Record one with: triadwalk check --update"
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Exits 0 if all holds, 1 on drift or a missing result, 3 without a baseline."
    add_folder(parser)
    add = parser.add_argument
    add("--update", action="store_true", help="record this run in DIR/data/baseline")
    add("--require-data", action="store_true", help="fail if a dataset was not fetched")
    add("--junit", type=Path, metavar="FILE", help="also write every finding as JUnit XML")


def run(args: argparse.Namespace) -> int:
    if (
        args.junit
        and args.junit.exists()
        and b"triadwalk check" not in args.junit.read_bytes()[:200]
    ):
        raise TriadwalkError(f"{args.junit} exists, and is not the output of an earlier check")
    outcomes, baseline = _check(args.folder, args.update, args.require_data)
    if args.junit:
        write_junit(outcomes, args.junit)
    _show(outcomes)
    compared = {
        part: sum(o.compared for o in outcomes if o.part == part)
        for part in ("baseline", "reference")
    }
    failures = sum(bool(outcome.faults) for outcome in outcomes)
    if baseline:
        print(f"Compared {compared['baseline']:,} values with the baseline in {baseline.folder}.")
    print(f"Compared {compared['reference']:,} ensemble means with the literal algorithms'.")
    if failures:
        print(f"FAILED: {failures} of {len(outcomes)} checks.")
        return FAILED
    print("Passed: no number moved." if baseline else _ADVICE)
    return PASSED if baseline else NO_BASELINE


def _check(folder: Path, update: bool, require_data: bool) -> tuple[list[Outcome], Baseline | None]:
    results = folder / "results"
    if not (results / "provenance.json").is_file():
        fault = f"the file is missing from {results}; run `triadwalk reproduce` first"
        return [Outcome("results", "provenance.json", faults=[fault])], None
    run = Provenance.read(results)
    missing = [name for name in (*run.files, "report.html") if not (results / name).is_file()]
    outcomes = [Outcome("results", name, faults=["the file is missing"]) for name in missing]
    outcomes += _data(folder, run, require_data)
    if update and any(outcome.faults for outcome in outcomes):
        print("The baseline was not updated, as the run is not whole.")
    elif update:
        print(f"Recorded the baseline in {record_baseline(folder, run).folder}.")
    if baseline := find_baseline(folder, run):
        outcomes += baseline.compare(run, results)
        unguarded = (key for key in run.fetched if key not in baseline.fetched)
        reason = "the baseline was recorded without it"
        outcomes += [_lack(key, reason, require_data) for key in unguarded]
    else:
        outcomes.append(Outcome("baseline", "config", skipped="no baseline"))
    return [*outcomes, *against_references(run, results)], baseline


def _data(folder: Path, run: Provenance, required: bool) -> Iterator[Outcome]:
    for key, dataset in run.networks.items():
        path = folder / dataset.path
        if key in run.not_fetched:
            yield _lack(key, "not fetched", required)
        elif path.is_file() and sha256_of(path) != dataset.sha256:
            yield Outcome("data", key, faults=[f"{path} has changed since the run"])


def _lack(key: str, reason: str, is_fault: bool) -> Outcome:
    return (
        Outcome("data", key, faults=[reason]) if is_fault else Outcome("data", key, skipped=reason)
    )


def _show(outcomes: list[Outcome]) -> None:
    for outcome in outcomes:
        if outcome.skipped:
            print(f"skipped  {outcome.part}: {outcome.name}: {outcome.skipped}")
    for outcome in (outcome for outcome in outcomes if outcome.faults):
        print(f"FAILED   {outcome.part}: {outcome.name}")
        for fault in outcome.faults[:_LINES_SHOWN]:
            print(f"    {fault}")
        if (more := len(outcome.faults) - _LINES_SHOWN) > 0:
            print(f"    and {more:,} more (--junit lists them all)")
