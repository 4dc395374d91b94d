"""`triadwalk compare FILE... -o DIR`"""

import argparse
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from triadwalk.cli.options import add_reading_options, reading_options
from triadwalk.comparison.effort import Effort
from triadwalk.comparison.folder import OutputFolder, folder_names, network_names
from triadwalk.errors import TriadwalkError
from triadwalk.kernels.checks import whole_number
from triadwalk.readers.read import read_network


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="+", type=Path, metavar="FILE")
    add("-o", "--output", type=Path, required=True, metavar="DIR", help="the folder to write into")
    add("--name", action="append", help="what to call a network; give one for each file, in order")
    add("--seed", type=int, default=1, help="(default 1)")
    add("--force", action="store_true", help="replace files that compare did not write")
    add = parser.add_argument_group("effort", "By default, large networks get less.").add_argument
    add("--replicates", type=int, metavar="K", help="graphs a model (default 100, or down to 20)")
    add("--resamples", type=int, default=200, metavar="K", help="for the power law (default 200)")
    add("--sources", type=int, metavar="K", help="sources of a simulated graph's distances")
    add("--wandering", action=argparse.BooleanOptionalAction, help="run that model at any size")
    add_reading_options(parser)


def run(args: argparse.Namespace) -> int:
    # Imported here so that --help need not wait for pandas and matplotlib.
    from triadwalk.comparison.page import (
        REPORT_FILES,
        comparison_section,
        draw_comparison,
        write_comparison_report,
    )
    from triadwalk.comparison.results import DATA_FILES, EXHIBIT_FILES
    from triadwalk.comparison.run import compare_network

    seed = whole_number("--seed", args.seed)
    effort = Effort(args.replicates, args.resamples, args.sources, args.wandering)
    names = checked_names(args.name or network_names(args.files), len(args.files))
    folders = folder_names(names)
    own_files = [*EXHIBIT_FILES, *(f"data/{file}" for file in DATA_FILES)]
    files = [*(f"{folder}/{file}" for folder in folders for file in own_files), *REPORT_FILES]
    output = OutputFolder(args.output, args.force)
    output.check(files)
    # Every file is read first, so that a bad one stops the run before it has cost anything.
    readings = [read_network(file, **reading_options(args)) for file in args.files]

    args.output.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".partial-", dir=args.output) as scratch:
        sections = []
        for name, folder, reading in zip(names, folders, readings, strict=True):
            exhibits, data = Path(scratch, folder), Path(scratch, folder, "data")
            comparison = compare_network(reading, name, seed, effort)
            comparison.save(data)
            draw_comparison(data, exhibits)
            sections.append(comparison_section(data, exhibits))
            print(
                name, *(f"  {line}" for line in findings(comparison.network)), sep="\n", flush=True
            )
        write_comparison_report(sections, Path(scratch))
        output.move_in(Path(scratch), files)
    print(f"Report: {args.output / 'report.html'}")
    return 0


def checked_names(names: list[str], count: int) -> list[str]:
    if len(names) != count:
        raise TriadwalkError(f"give one --name for each of the {count} files, not {len(names)}")
    name, repeats = Counter(names).most_common(1)[0]
    if repeats > 1:
        raise TriadwalkError(f"{name!r} is given {repeats} times")
    if not all(name.strip() for name in names):
        raise TriadwalkError("a network's name is blank; give one with --name")
    # A file's name may hold bytes that are not text.
    return [name.encode(errors="replace").decode() for name in names]


def findings(network: dict[str, Any]) -> list[str]:
    return [*network["notes"], network["power_law"]["reason"], network["conclusion"]]
