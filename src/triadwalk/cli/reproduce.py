"""`triadwalk reproduce`: start Snakemake on the shipped workflow."""

import argparse
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

from triadwalk.errors import TriadwalkError
from triadwalk.pipeline.summary import CALLER_PRINTS, closing_summary
from triadwalk.shipped import SHIPPED


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Anything after -- goes to Snakemake, as in: -- --config seed=2 --dry-run"
    add = parser.add_argument
    add(
        "folder",
        nargs="?",
        default=Path(),
        type=Path,
        metavar="DIR",
        help="working folder (default: .)",
    )
    add("--quick", action="store_true", help="use small ensembles")
    add("--all", action="store_true", help="add the studies, and the comparison of models")
    add("--cores", type=int, metavar="N", help="cores to use (default: all)")
    add("--offline", action="store_true", help="open no connection")
    add("--mirror", metavar="DIR_OR_URL", help="look here for the data before its own URLs")
    add("--require-data", action="store_true", help="fail if a dataset cannot be fetched")


def run(args: argparse.Namespace) -> int:
    if args.cores is not None and args.cores < 1:
        raise TriadwalkError(f"--cores must be at least 1, not {args.cores}")
    args.folder.mkdir(parents=True, exist_ok=True)
    theirs, others = _config_options().parse_known_args(args.snakemake)
    files = [str(SHIPPED / "config" / "quick.yaml")] * args.quick + theirs.configfile
    pairs = theirs.config + _config_pairs(args)
    command = [sys.executable, "-m", "snakemake", "--snakefile", str(SHIPPED / "Snakefile")]
    if not others:
        command += ["--quiet", "rules", "host"]
    command += ["--cores", str(args.cores)] if args.cores else []
    command += ["--configfile", *files] if files else []
    command += ["--config", *pairs] if pairs else []
    # An option of one value comes last, so that a target in `others` joins no list.
    command += ["--directory", str(args.folder.resolve()), *others]
    status = _call(command, os.environ.copy() if others else os.environ | {CALLER_PRINTS: "1"})
    if status == 0 and not others:
        print(closing_summary(args.folder))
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
        pairs.append(
            f"mirror={json.dumps(mirror, ensure_ascii=False)}"
        )  # Snakemake reads it as YAML.
    return pairs


def _call(command: list[str], environment: dict[str, str]) -> int:
    with subprocess.Popen(command, env=environment) as snakemake:
        signal.signal(signal.SIGTERM, lambda *_: snakemake.terminate())
        try:
            return snakemake.wait()
        except KeyboardInterrupt:
            snakemake.wait()  # It had the same Ctrl-C, and is stopping its jobs.
            raise
