"""`triadwalk compare FILE... -o DIR`"""

import argparse
import hashlib
from collections import Counter
from pathlib import Path
from typing import Any

from triadwalk.cli.fit import add_linked_pair
from triadwalk.cli.options import add_reading_options, reading_options
from triadwalk.comparison.effort import Effort
from triadwalk.comparison.files import network_names
from triadwalk.errors import TriadwalkError
from triadwalk.graph import Graph
from triadwalk.kernels.checks import whole_number
from triadwalk.models.registry import MODELS
from triadwalk.readers.read import read_network
from triadwalk.support.sources import stage_hash
from triadwalk.support.user_code import imported
lazy from triadwalk.comparison.folder import ReportFolder, finished_in
lazy from triadwalk.comparison.run import chosen_models, compare_network


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="+", type=Path, metavar="FILE")
    add("-o", "--output", type=Path, required=True, metavar="DIR", help="the folder to write into")
    add("--name", action="append", help="what to call a network; give one for each file, in order")
    models = f"{', '.join(MODELS)} (the default), or package.module:NAME"
    add("--models", type=split, default=list(MODELS), metavar="KEY,...", help=models)
    own = "functions of your own from a graph to a number, each as package.module:NAME"
    add("--statistics", type=split, default=[], metavar="NAME,...", help=own)
    add_linked_pair(parser)
    add("--seed", type=int, default=1, help="(default 1)")
    add("--force", action="store_true", help="replace files that compare did not write")
    add = parser.add_argument_group("effort", "By default, large networks get less.").add_argument
    add("--replicates", type=int, metavar="K", help="graphs a model (default 100, or down to 20)")
    add("--resamples", type=int, default=200, metavar="K", help="for the power law (default 200)")
    add("--sources", type=int, metavar="K", help="sources of a simulated graph's distances")
    add("--wandering", action=argparse.BooleanOptionalAction, help="try walks of any cost, or none")
    add_reading_options(parser)


def split(text: str) -> list[str]:
    return [word.strip() for word in text.split(",") if word.strip()]


def run(args: argparse.Namespace) -> int:
    seed = whole_number("--seed", args.seed)
    effort = Effort(args.replicates, args.resamples, args.sources, args.wandering, "command")
    chosen_models(args.models)
    statistics: Any = {name.rpartition(":")[2]: imported(name) for name in args.statistics}
    # Every file is read first, so that a bad one stops the run before it has cost anything.
    networks = [read_network(file, **reading_options(args)) for file in args.files]
    checksums = [checksum(network.graph) for network in networks]
    names = args.name or unused_names(args.files, checksums, [*finished_in(args.output).values()])
    names = checked_names(names, len(args.files))
    folder = ReportFolder(args.output, names, args.force)
    # We cannot tell whether a user's own code has changed, so it always runs again.
    may_resume = not statistics and set(args.models) <= set(MODELS)
    request = {
        "models": args.models,
        "options": {"linked_pair": args.linked_pair},
        "reading_options": reading_options(args),
    }

    with folder.writing():
        for name, file, network, edges in zip(names, args.files, networks, checksums, strict=True):
            inputs = (edges, network.notes, str(file), seed, effort, request, stage_hash())
            fingerprint = hashlib.sha256(ascii(inputs).encode()).hexdigest()
            if may_resume and (summary := folder.finished(name, fingerprint)):
                show(f"{name} (kept from an earlier run)", summary)
                continue
            comparison = compare_network(
                network, name, seed, effort, statistics=statistics, file=as_text(file), **request
            )
            comparison.network.update(checksum=edges, fingerprint=fingerprint)
            folder.add(comparison)
            show(name, comparison.network)
    print(f"Report: {args.output / 'report.html'}")
    return 0


def checksum(graph: Graph) -> str:
    return hashlib.sha256(f"{graph.n_vertices} ".encode() + graph.edges.tobytes()).hexdigest()


def unused_names(
    files: list[Path], checksums: list[str], earlier: list[dict[str, Any]]
) -> list[str]:
    """Name each file by its stem, or by its path if another network in the folder has that name."""
    by_name = {network["name"]: network for network in earlier}
    names = []
    for name, file, edges in zip(network_names(files), files, checksums, strict=True):
        holder = by_name.get(name, {})
        is_another = holder.get("checksum", edges) != edges and holder["file"] != as_text(file)
        names.append(str(file) if is_another else name)
    return names


def checked_names(names: list[str], count: int) -> list[str]:
    if len(names) != count:
        raise TriadwalkError(f"give one --name for each of the {count} files, not {len(names)}")
    name, repeats = Counter(names).most_common(1)[0]
    if repeats > 1:
        raise TriadwalkError(f"{name!r} is given {repeats} times")
    if not all(name.strip() for name in names):
        raise TriadwalkError("a network's name is blank; give one with --name")
    return [as_text(name) for name in names]


def as_text(name: str | Path) -> str:
    """A file's name may hold bytes that are not text."""
    return str(name).encode(errors="replace").decode()


def show(heading: str, network: dict[str, Any]) -> None:
    lines = [*network["notes"], network["power_law"]["reason"], *network["answer"]]
    lines += network["copying"]
    if network["command"]:
        lines.append(f"For the most alike graphs: {network['command']}")
    print(heading, *(f"  {line}" for line in lines), sep="\n", flush=True)
