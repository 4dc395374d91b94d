"""`triadwalk init`: give a working folder a config of its own."""

import argparse
import shlex
from pathlib import Path

from triadwalk.errors import TriadwalkError
from triadwalk.files import write_text
from triadwalk.shipped import SHIPPED


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", nargs="?", default=Path(), type=Path, metavar="DIR")


def run(args: argparse.Namespace) -> int:
    path = args.folder / "config" / "config.yaml"
    if path.exists() or path.is_symlink():
        raise TriadwalkError(f"{path} exists already, and was left as it is")
    write_text(path, (SHIPPED / "config" / "config.yaml").read_text(encoding="utf-8"))
    print(f"Wrote {path}. Edit it, then run: triadwalk reproduce {shlex.quote(str(args.folder))}")
    return 0
