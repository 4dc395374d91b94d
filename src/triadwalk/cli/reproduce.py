"""`triadwalk reproduce`: start Snakemake on the shipped workflow."""

import argparse
import json
import sys
from pathlib import Path

from triadwalk.cli.folder import add_folder
from triadwalk.cli.launch import launch, launch_tidily
from triadwalk.errors import TriadwalkError
from triadwalk.pipeline.lock import lock_folder
from triadwalk.pipeline.summary import closing_summary
from triadwalk.schema import read_yaml
from triadwalk.shipped import SHIPPED


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Anything after -- goes to Snakemake, as in: -- --config seed=2 --dry-run"
    add_folder(parser)
    add = parser.add_argument
    add("--quick", action="store_true", help="use small ensembles")
    add("--all", action="store_true", help="add the studies, and the comparison of models")
    add("--cores", type=int, metavar="N", help="cores to use (default: all)")
    add("--offline", action="store_true", help="open no connection")
    add("--mirror", metavar="DIR_OR_URL", help="look here for the data before its own URLs")
    add("--require-data", action="store_true", help="fail if a dataset cannot be fetched")


def run(args: argparse.Namespace) -> int:
    if args.cores is not None and args.cores < 1:
        raise TriadwalkError(f"--cores must be at least 1, not {args.cores}")
    theirs, others = _config_options().parse_known_args(args.snakemake)
    # Snakemake names no line in a faulty file, and refuses an empty one.
    files = [file for file in theirs.configfile if read_yaml(Path(file))]
    files = [str(SHIPPED / "config" / "quick.yaml")] * args.quick + files
    pairs = theirs.config + _config_pairs(args)
    # -P keeps the user's own modules, such as a random.py, from hiding Python's.
    command = [sys.executable, "-P", "-m", "snakemake", "--snakefile", str(SHIPPED / "Snakefile")]
    # Left to itself, Snakemake would prefer the profile of any workflow in the current folder.
    command += ["--workflow-profile", str(SHIPPED / "profiles" / "default")]
    command += ["--cores", str(args.cores)] if args.cores else []
    command += ["--configfile", *files] if files else []
    command += ["--config", *pairs] if pairs else []
    # An option of one value comes last, so that a target in `others` joins no list.
    command += ["--directory", str(args.folder.resolve()), *others]
    if any(word.startswith("-") for word in others):
        return launch(command)  # Whoever gives Snakemake options wants its output.
    lock_folder(args.folder).release()  # A busy or read-only folder is refused at once.
    status = launch_tidily(command)
    if status == 0:
        print(closing_summary(args.folder, targets=others), end="")
    return status


def _config_options() -> argparse.ArgumentParser:
    """Snakemake keeps only the last of each of these, which would silently drop --offline."""
    parser = argparse.ArgumentParser("triadwalk reproduce --", add_help=False, allow_abbrev=False)
    parser.add_argument("--config", "-C", nargs="*", action="extend", default=[])
    parser.add_argument("--configfile", "--configfiles", nargs="+", action="extend", default=[])
    return parser


def _config_pairs(args: argparse.Namespace) -> list[str]:
    pairs = [f"{flag}=True" for flag in ("all", "offline", "require_data") if getattr(args, flag)]
    if args.mirror:
        mirror = args.mirror if "://" in args.mirror else str(Path(args.mirror).resolve())
        # Quoted, because Snakemake reads the value as YAML.
        pairs.append(f"mirror={json.dumps(mirror, ensure_ascii=False)}")
    return pairs
