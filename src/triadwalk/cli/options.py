"""The arguments that several commands share."""

import argparse
from dataclasses import fields
from pathlib import Path
from typing import Any

from triadwalk.readers.formats import FORMATS
from triadwalk.readers.source import Options


def add_folder(parser: argparse.ArgumentParser) -> None:
    text = "the working folder (default: the current one)"
    parser.add_argument("folder", nargs="?", default=Path(), type=Path, metavar="DIR", help=text)


def add_reading_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group(
        "reading", "Needed only when a file is ambiguous; the error then names the option."
    ).add_argument
    either = argparse.BooleanOptionalAction
    add("--format", choices=list(FORMATS), metavar="FORMAT", help=f"one of {', '.join(FORMATS)}")
    add("--columns", metavar="A,B", help="the two columns of vertices, by name or number from 1")
    add("--header", action=either, help="whether a table's first row names its columns")
    add("--delimiter", metavar="CHAR", help="what separates cells: a character, tab or space")
    add("--encoding", metavar="NAME", help="the text encoding, such as cp1251")
    add("--member", metavar="NAME", help="the file, sheet, variable or Pajek network to read")
    add("--comments", metavar="CHARS", help="what starts a comment line in a table; '' for nothing")
    add("--skip", type=int, metavar="N", help="skip the first N lines")
    add("--bipartite", action=either, help="whether a table's two sides are different vertices")
    add("--missing", metavar="WORDS", help="what stands for a missing vertex, as NA,-; '' for none")
    add("--weight", metavar="COLUMN", help="the column in which 0 means no edge, or none")


def reading_options(args: argparse.Namespace) -> dict[str, Any]:
    """Return the options that were given, as keywords for `read_network`."""
    given = {field.name: getattr(args, field.name) for field in fields(Options)}
    return {name: value for name, value in given.items() if value is not None}
