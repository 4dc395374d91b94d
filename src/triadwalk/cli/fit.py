"""`triadwalk fit FILE`"""

import argparse

from triadwalk.cli.options import add_reading_options, reading_options
from triadwalk.models.eta import TRIES, fit_eta
from triadwalk.readers.read import read_network
from triadwalk.support.json_data import json_ready, print_json


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE")
    add("--json", action="store_true", help="print one object")
    add("--whole-m", action="store_true", help="keep m a whole number, as the paper does")
    add_linked_pair(parser)
    add("--seed", type=int, default=1, help="(default 1)")
    add_reading_options(parser)


def add_linked_pair(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--linked-pair",
        choices=list(TRIES),
        default="skip",
        help="what the η model does when the two neighbours are linked already (default skip)",
    )


def run(args: argparse.Namespace) -> int:
    reading = read_network(args.file, **reading_options(args))
    graph = reading.graph
    fit = fit_eta(graph, args.seed, args.whole_m, args.linked_pair)
    notes = [*reading.notes]
    if graph.n_edges < graph.n_vertices - 1:
        notes.append(
            f"The η model's graphs are connected, so have {graph.n_vertices - 1:,} edges or more."
        )
    if args.json:
        settings = {
            "vertices": graph.n_vertices,
            "linked_pair": args.linked_pair,
            "seed": args.seed,
        }
        print_json({"file": args.file} | json_ready(fit) | settings | {"notes": notes})
    else:
        print(f"{args.file}: {graph.n_vertices:,} vertices", fit, *notes, sep="\n")
    return 0
