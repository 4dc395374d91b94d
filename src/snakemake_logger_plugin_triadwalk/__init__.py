"""`snakemake --logger triadwalk`: one progress bar, and failures without Snakemake's stack.

Snakemake finds a logger by this package's name, and imports it on every start.
"""

import logging
import re
import sys
from subprocess import CalledProcessError
from typing import Any

from snakemake_interface_logger_plugins.base import LogHandlerBase
from snakemake_interface_logger_plugins.common import LogEvent
lazy from tqdm import tqdm

BAR = "{percentage:3.0f}%|{bar:20}| {n}/{total} jobs, {elapsed}  {desc}"


class LogHandler(LogHandlerBase):
    writes_to_stream = has_filter = has_formatter = True
    writes_to_file = needs_rulegraph = False

    def __post_init__(self) -> None:
        self.running: dict[int, str] = {}
        self.finished = ""
        self.has_failed = False  # From then on, Snakemake only repeats the failure.
        self.bar: Any = None
        # On a full disk, Snakemake's own log file would print a stack for every line.
        logging.raiseExceptions = False

    def emit(self, record: logging.LogRecord) -> None:
        fields, message = vars(record), record.getMessage()
        match fields.get("event"):
            case LogEvent.RUN_INFO:
                self._open_bar(fields["stats"]["total"])
            case LogEvent.JOB_INFO:
                name = " ".join([fields["rule_name"], *fields["wildcards"].values()])
                self.running[fields["jobid"]] = name
            case LogEvent.JOB_FINISHED:
                self.finished = self.running.pop(fields["job_id"], "")
            case LogEvent.PROGRESS:
                self._advance(fields["done"], fields["total"])
            case LogEvent.JOB_ERROR:
                name = self.running.pop(fields["jobid"], fields["rule_name"])
                self._say(f"triadwalk: {name} failed. The same command resumes the run.")
                self.has_failed = True
            case LogEvent.ERROR if cause := system_cause(message):
                self._say(f"triadwalk: error: {cause}")
            case LogEvent.ERROR if CalledProcessError.__name__ in message:
                pass  # The job has printed its own cause.
            case _ if record.levelno >= logging.WARNING and not self.has_failed:
                self._say(message)
        if self.bar is not None:
            self.bar.set_description_str(", ".join(self.running.values()))

    def close(self) -> None:
        if self.bar is not None:
            self.bar.close()
        super().close()

    def _open_bar(self, total: int) -> None:
        # Not on stderr, which `triadwalk reproduce` reads line by line.
        if sys.stdout.isatty():
            self.bar = tqdm(
                total=total, bar_format=BAR, dynamic_ncols=True, leave=False, file=sys.stdout
            )

    def _advance(self, done: int, total: int) -> None:
        if self.bar is None:
            self._say(f"[{done}/{total}] {self.finished}")
        else:
            self.bar.n, self.bar.total = done, total

    def _say(self, text: str) -> None:
        print(text, file=sys.stderr, flush=True)


def system_cause(message: str) -> str | None:
    """Find the system's reason for a failure, in the words of Python's own exceptions."""
    if os_errors := re.findall(r"\[Errno \d+\] .*", message):
        return os_errors[-1]
    if "Signals.SIGKILL" in message or "exit status 137" in message:
        return "a job was ended by SIGKILL, as when memory runs out"
    if signal := re.search(r"died with <Signals\.(\w+)", message):
        return f"a job was ended by {signal[1]}"
    return None
