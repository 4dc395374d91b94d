"""`triadwalk init`: give a working folder a config of its own."""

import argparse
import shlex

from triadwalk.cli.options import add_folder
from triadwalk.errors import TriadwalkError
from triadwalk.shipped import SHIPPED
from triadwalk.support.files import write_text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_folder(parser)


def run(args: argparse.Namespace) -> int:
    path = args.folder / "config" / "config.yaml"
    if path.exists() or path.is_symlink():
        raise TriadwalkError(f"{path} exists already, and was left as it is")
    write_text(path, (SHIPPED / "config" / "config.yaml").read_text(encoding="utf-8"))
    print(f"Wrote {path}. Edit it, then run: triadwalk reproduce {shlex.quote(str(args.folder))}")
    return 0
