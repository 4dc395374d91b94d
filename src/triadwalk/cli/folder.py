"""The working folder, as the commands of the workflow take it."""

import argparse
from pathlib import Path


def add_folder(parser: argparse.ArgumentParser) -> None:
    text = "the working folder (default: the current one)"
    parser.add_argument("folder", nargs="?", default=Path(), type=Path, metavar="DIR", help=text)
