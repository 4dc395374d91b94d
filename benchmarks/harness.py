"""Timing calls and processes, and turning the times into rows of a table."""

import ctypes
import gc
import os
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

type Row = dict[str, str]

# Where the real networks are looked for. The workflow fetches them into data/raw.
DATASETS = Path(os.environ.get("TRIADWALK_DATASETS", Path(__file__).parent.parent / "data/raw"))
TWO_THREADS = os.environ | {"NUMBA_NUM_THREADS": "2"}


@dataclass(frozen=True)
class Timing:
    seconds: float
    result: Any
    peak_bytes: int | None = None


def best_time(call: Callable[[], Any], budget: float = 0.3) -> Timing:
    """Repeat a call until `budget` seconds are spent, and keep the fastest time.

    The peak is the memory that the calls added.
    A call that is slower than the budget runs once, so warm it up first if it has kernels to load.
    """
    before = _reset_peak_memory()
    best, deadline = float("inf"), time.perf_counter() + budget
    while True:
        started = time.perf_counter()
        result = call()
        finished = time.perf_counter()
        best = min(best, finished - started)
        if finished > deadline:
            return Timing(best, result, before and _peak_memory() - before)
        del result


def _reset_peak_memory() -> int | None:
    """Return the memory in use, from which the peak now starts. Only Linux can do this."""
    gc.collect()
    try:
        ctypes.CDLL(None).malloc_trim(0)
        Path("/proc/self/clear_refs").write_text("5")
    except OSError, AttributeError:
        return None
    return _peak_memory()


def _peak_memory() -> int:
    return 1024 * int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])


def time_process(command: Sequence[str | Path], repeats: int = 1, **options: Any) -> Timing:
    """Time a whole process. The result is what it printed."""
    timings = []
    for _ in range(repeats):
        started = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
            printed = process.stdout.read()
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, command, printed)
        peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        timings.append(Timing(time.perf_counter() - started, printed, peak))
    return min(timings, key=lambda timing: timing.seconds)


def process_row(work: str, timing: Timing) -> Row:
    return {
        "Whole process, two threads": work,
        "Time": duration(timing.seconds),
        "Peak memory": megabytes(timing.peak_bytes),
    }


def python(code: str) -> list[str]:
    return [sys.executable, "-c", f"import triadwalk as tw\n{code}"]


def triadwalk(*words: str) -> list[str]:
    return [sys.executable, "-m", "triadwalk", *words]


def reproduce(folder: str, *options: str) -> list[str]:
    mirror = ["--mirror", str(DATASETS)] if DATASETS.is_dir() else []
    return triadwalk("reproduce", folder, "--cores", "2", "--offline", *mirror, *options)


def require_agreement(agree: bool, work: str) -> None:
    """A ratio means nothing unless both sides gave the same answer."""
    if not agree:
        raise AssertionError(f"the answers differ: {work}")


def versus(work: str, ours: Timing, peers: Mapping[str, Timing]) -> Row:
    """Compare our time with that of the fastest peer."""
    peer, theirs = min(peers.items(), key=lambda item: item[1].seconds)
    ratio = theirs.seconds / ours.seconds
    return {
        "Work": work,
        "triadwalk": duration(ours.seconds),
        "Peer": peer,
        "Its time": duration(theirs.seconds),
        "Ratio": f"{ratio:,.{1 if ratio < 20 else 0}f}×",
        "Peak MB, ours / peer": " / ".join(
            "?" if side.peak_bytes is None else f"{side.peak_bytes / 1e6:,.0f}"
            for side in (ours, theirs)
        ),
    }


def duration(seconds: float) -> str:
    if seconds >= 0.9995:
        return f"{seconds:.3g} s"
    return f"{seconds * 1e3:.3g} ms" if seconds >= 0.9995e-3 else f"{seconds * 1e6:.3g} µs"


def megabytes(n_bytes: float) -> str:
    return f"{n_bytes / 1e6:,.0f} MB"
