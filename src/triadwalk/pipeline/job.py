"""What the workflow's scripts share. `start` is the first call of each."""

import gc
import os
import sys
import threading
import time
import traceback
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from types import TracebackType
from typing import Any

import psutil

from triadwalk.errors import TriadwalkError
from triadwalk.support.sources import confine_to

SHELLS = ("bash", "sh")


def start(job: Any) -> None:
    """Hold the job to its code and threads, log its messages, and show its failure."""
    if code := job.params.get("code"):
        confine_to(code["stage"])
    os.environ["NUMBA_NUM_THREADS"] = str(max(job.threads, 1))
    if "numba" in sys.modules:
        sys.modules["numba"].config.reload_config()
    gc.freeze()  # The libraries stay to the end, so the collector need never look at them.
    exit_with_parent()
    terminal = sys.stderr
    name = " ".join([job.rule, *job.wildcards])

    def report(
        kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        if isinstance(error, KeyboardInterrupt):
            return
        if isinstance(error, TriadwalkError | OSError | MemoryError):
            cause = str(error) or "out of memory"
        else:
            cause = "\n" + "".join(traceback.format_exception(kind, error, trace))
        message = f"triadwalk: error in {name}: {cause}"
        log, sys.stderr = sys.stderr, terminal
        print(message, file=terminal, flush=True)
        if log is not terminal:
            with suppress(OSError), log:  # The failure may be a full disk.
                print(message, file=log)

    sys.excepthook = report
    sys.stderr = open(job.log[0], "w", buffering=1, encoding="utf-8")  # noqa: PTH123, SIM115


def folders_of(files: Iterable[str]) -> list[Path]:
    """The folders that hold these files, each once and in order."""
    return list(dict.fromkeys(Path(file).parent for file in files))


def exit_with_parent() -> None:
    """End this process as soon as the one that started it, through a shell or not, has ended."""
    parents = psutil.Process().parents()
    parent = next((parent for parent in parents if parent.name() not in SHELLS), None)

    def watch(parent: psutil.Process) -> None:
        try:
            while parent.is_running() and parent.status() != psutil.STATUS_ZOMBIE:
                time.sleep(0.2)
        finally:
            os._exit(1)

    if parent:
        threading.Thread(target=watch, args=[parent], daemon=True).start()
