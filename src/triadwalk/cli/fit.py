"""`triadwalk fit FILE`"""

import argparse
from typing import Any

from triadwalk.cli.options import add_reading_options, reading_options
from triadwalk.errors import TriadwalkError
from triadwalk.models.eta import TRIES
from triadwalk.models.model import Fit, Model
from triadwalk.models.registry import MODELS, find_model, fit
from triadwalk.readers.read import read_network
from triadwalk.support.json_data import print_json

# Each option of a model that the commands offer: its flag, its default, and whose it is.
MODEL_OPTIONS = {
    "linked_pair": ("--linked-pair", "skip", "the η model"),
    "whole_m": ("--whole-m", False, "the η model"),
    "max_replicates": ("--max-replicates", None, "fits that simulate ensembles"),
    "unlimited": ("--wandering", False, "the wandering model"),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_model_arguments(parser)
    add = parser.add_argument
    add("--whole-m", action="store_true", help="keep the η model's m whole, as the paper does")
    add("--seed", type=int, default=1, help="(default 1)")
    add("--json", action="store_true", help="print one object")


def add_model_arguments(parser: argparse.ArgumentParser) -> None:
    """Add what `fit` and `generate like` share."""
    add = parser.add_argument
    add("file", metavar="FILE")
    choices = f"{', '.join(MODELS)}, or package.module:NAME"
    add("--model", default="eta", metavar="KEY", help=f"{choices} (default eta)")
    add_linked_pair(parser)
    add("--max-replicates", type=int, metavar="K", help="cap each ensemble of the fit")
    add("--wandering", dest="unlimited", action="store_true", help="try walks of any cost")
    add_reading_options(parser)


def add_linked_pair(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--linked-pair",
        choices=list(TRIES),
        default="skip",
        help="what the η model does when the two neighbours are linked already (default skip)",
    )


def model_options(model: Model, args: argparse.Namespace) -> dict[str, Any]:
    """Return the options that this model takes, and refuse any other that was given."""
    options = {}
    for name, (flag, default, owner) in MODEL_OPTIONS.items():
        if getattr(args, name, None) is None:
            continue
        if name in model.options:
            options[name] = getattr(args, name)
        elif getattr(args, name) != default:
            raise TriadwalkError(f"{flag} is for {owner}, not {model.key}")
    return options


def described(found: Fit) -> str:
    return f"{found}\n--wandering runs it in full." if found.limited else str(found)


def run(args: argparse.Namespace) -> int:
    model = find_model(args.model)
    options = model_options(model, args)
    network = read_network(args.file, **reading_options(args))
    found = fit(network.graph, model, args.seed, **options)
    vertices = network.graph.n_vertices
    if not args.json:
        print(f"{args.file}: {vertices:,} vertices", described(found), *network.notes, sep="\n")
        return 0
    print_json(
        {"file": args.file, "model": model.key, "vertices": vertices, "seed": args.seed}
        | {"parameters": found.parameters, "ranges": found.ranges, "reached": found.reached}
        | dict(found.details)
        | options
        | {"notes": [*network.notes, *filter(None, [found.note])]}
    )
    return 0
