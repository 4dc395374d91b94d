"""Parse the command line, run a subcommand, and turn bad input into one line."""

import argparse
import atexit
import gc
import io
import sys
from collections.abc import Sequence
from importlib import import_module

from triadwalk import __version__
from triadwalk.errors import TriadwalkError

# Each module has `add_arguments(parser)` and `run(args) -> exit status`.
COMMANDS = {
    "reproduce": "reproduce both papers into DIR/results",
    "check": "compare a run's numbers with the baseline",
    "init": "write an editable config into DIR",
    "measure": "print the statistics of network files",
    "fit": "fit a model to a network",
    "compare": "fit every model to your networks and write a report",
    "generate": "write graphs made by a model",
}
INTERRUPTED = 130


def build_parser(chosen: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="triadwalk", description="The η model and small worlds by wandering."
    )
    parser.add_argument("--version", action="version", version=f"triadwalk {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name == chosen:  # Importing the others would only slow the start.
            module = import_module(f"triadwalk.cli.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    # Collecting while the libraries load, and again at exit, takes a third of a short command.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    if isinstance(sys.stdout, io.TextIOWrapper):  # Not every terminal can show η.
        sys.stdout.reconfigure(errors="backslashreplace")
    words = list(sys.argv[1:] if argv is None else argv)
    chosen = words[0] if words else None
    for_snakemake: list[str] = []
    # argparse would take the first word after `--` for the optional DIR.
    if chosen == "reproduce" and "--" in words:
        cut = words.index("--")
        words, for_snakemake = words[:cut], words[cut + 1 :]
    try:
        args = build_parser(chosen).parse_args(words, argparse.Namespace(snakemake=for_snakemake))
        return args.run(args)
    except BrokenPipeError:
        return 1
    except (TriadwalkError, OSError, MemoryError) as error:
        print(f"triadwalk: error: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("triadwalk: interrupted", file=sys.stderr)
        return INTERRUPTED
