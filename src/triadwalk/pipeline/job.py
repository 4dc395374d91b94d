"""The first call of every workflow script."""

import os
import sys
import traceback
from contextlib import suppress
from pathlib import Path
from types import TracebackType
from typing import Any

from triadwalk.errors import TriadwalkError


def start(job: Any) -> None:
    """Hold the job to its threads, and send a failure to both its log and the terminal."""
    os.environ["NUMBA_NUM_THREADS"] = str(job.threads)
    if "numba" in sys.modules:
        sys.modules["numba"].config.reload_config()

    def report(
        kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        details = "".join(traceback.format_exception(kind, error, trace))
        with suppress(OSError):  # The failure may be a full disk.
            Path(job.log[0]).write_text(details, encoding="utf-8")
        if isinstance(error, TriadwalkError | OSError | MemoryError):
            print(f"triadwalk: error in {job.rule}: {error}", file=sys.stderr)
        elif not isinstance(error, KeyboardInterrupt):
            print(details, file=sys.stderr)

    sys.excepthook = report
