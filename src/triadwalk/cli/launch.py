"""Running Snakemake as a child process that stops when this one is asked to."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

import psutil

from triadwalk.pipeline.summary import CALLER_PRINTS

CLEAR_LINE = "\r\x1b[K"
# Snakemake prints this past its logger.
PROFILE_NOTICE = "Using workflow specific profile"
SECONDS_TO_STOP = 2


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
        try:
            for line in snakemake.stderr or ():
                if not line.startswith(PROFILE_NOTICE):
                    print(CLEAR_LINE * sys.stderr.isatty() + line, end="", file=sys.stderr)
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
