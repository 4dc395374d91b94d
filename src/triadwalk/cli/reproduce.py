"""`triadwalk reproduce`: start Snakemake on the shipped workflow."""

import argparse
import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil

from triadwalk.cli.options import add_folder
from triadwalk.errors import TriadwalkError
from triadwalk.pipeline.working_folder import CALLER_PRINTS, closing_summary, ledger_of
from triadwalk.shipped import SHIPPED
from triadwalk.support.yaml_files import read_yaml

CLEAR_LINE = "\r\x1b[K"
PROFILE = str(SHIPPED / "profiles" / "default")
SECONDS_TO_STOP = 2


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Anything after -- goes to Snakemake, as in: -- --config seed=2 --dry-run"
    add_folder(parser)
    add = parser.add_argument
    add("--quick", action="store_true", help="use small ensembles")
    add("--all", action="store_true", help="add the studies, and the comparison of models")
    add("--corpus", action="store_true", help="add the comparison of models on 372 networks")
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
    if args.quick:
        files.insert(0, str(SHIPPED / "config" / "quick.yaml"))
    pairs = theirs.config + _config_pairs(args)
    # -P keeps the user's own modules, such as a random.py, from hiding Python's.
    command = [sys.executable, "-P", "-m", "snakemake", "--snakefile", str(SHIPPED / "Snakefile")]
    # Left to itself, Snakemake would prefer the profile of any workflow in the current folder.
    command += ["--workflow-profile", PROFILE]
    command += ["--cores", str(args.cores)] if args.cores else []
    command += ["--configfile", *files] if files else []
    command += ["--config", *pairs] if pairs else []
    # An option of one value comes last, so that a target in `others` joins no list.
    command += ["--directory", str(args.folder.resolve()), *others]
    if any(word.startswith("-") for word in others):
        return launch(command)  # Whoever gives Snakemake options wants its output.
    ledger = ledger_of(args.folder)
    ledger.lock().release()  # A busy or read-only folder is refused at once.
    last_run = ledger.last_written()
    status = launch_tidily(command)
    if status == 0:
        if ledger.last_written() == last_run:
            print("Nothing to be done.", file=sys.stderr)
        print(closing_summary(args.folder, targets=others), end="")
    return status


def _config_options() -> argparse.ArgumentParser:
    """Snakemake keeps only the last of each of these, which would silently drop --offline."""
    parser = argparse.ArgumentParser("triadwalk reproduce --", add_help=False, allow_abbrev=False)
    parser.add_argument("--config", "-C", nargs="*", action="extend", default=[])
    parser.add_argument("--configfile", "--configfiles", nargs="+", action="extend", default=[])
    return parser


def _config_pairs(args: argparse.Namespace) -> list[str]:
    flags = ("all", "corpus", "offline", "require_data")
    pairs = [f"{flag}=True" for flag in flags if getattr(args, flag)]
    if args.mirror:
        mirror = args.mirror if "://" in args.mirror else str(Path(args.mirror).resolve())
        # Quoted, because Snakemake reads the value as YAML.
        pairs.append(f"mirror={json.dumps(mirror, ensure_ascii=False)}")
    return pairs


def launch(command: list[str]) -> int:
    """Leave the terminal to Snakemake."""
    with subprocess.Popen(command) as snakemake:
        signal.signal(signal.SIGTERM, lambda *_: snakemake.terminate())
        try:
            return _status(snakemake.wait())
        except KeyboardInterrupt:
            snakemake.wait()  # It had the same Ctrl-C, and is stopping its jobs.
            raise


def launch_tidily(command: list[str]) -> int:
    """Show a progress bar and pass messages on, but not the stacks that a Ctrl-C sets off."""
    with subprocess.Popen(
        [*command, "--logger", "triadwalk"],
        env=os.environ | {CALLER_PRINTS: "1"},
        stderr=subprocess.PIPE,
        errors="replace",
    ) as snakemake:
        clear = CLEAR_LINE if sys.stderr.isatty() else ""
        try:
            for line in snakemake.stderr or ():
                if PROFILE not in line:  # Snakemake announces the profile past its logger.
                    print(clear + line, end="", file=sys.stderr)
            return _status(snakemake.wait())
        except KeyboardInterrupt:
            _stop(snakemake)
            raise


def _stop(snakemake: subprocess.Popen[str]) -> None:
    try:
        snakemake.communicate(timeout=SECONDS_TO_STOP)
    except subprocess.TimeoutExpired:
        # A terminal signals the whole group, but `kill -INT` reaches only this process.
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                process.send_signal(signal.SIGINT)
        snakemake.communicate()


def _status(code: int) -> int:
    """As a shell would report it, also after a signal."""
    return code if code >= 0 else 128 - code
