"""Spreading work over threads, and keeping long work visible and interruptible.

Python sees Ctrl-C only between kernel calls, so a long kernel does a slice of its work a call.
"""

import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from contextvars import ContextVar, copy_context
from typing import Any, ClassVar, Self

import numba
lazy from tqdm import tqdm

# Elementary operations in a slice: a fifth of a second if each one misses the cache.
SLICE = 1 << 22
QUIET_SECONDS = 1  # A progress bar appears after this long.
PACE_SECONDS = 5  # Work must run this long before its pace predicts the rest.
LONG_SECONDS = 30  # Work that will take this long says so.

_limit: ContextVar[int | None] = ContextVar("limit", default=None)
# Only workers have this. It is set when their results are no longer wanted.
_abandoned: ContextVar[threading.Event | None] = ContextVar("abandoned", default=None)


def thread_count() -> int:
    """Return how many threads the caller may use: NUMBA_NUM_THREADS, and 1 inside a worker."""
    return _limit.get() or numba.config.NUMBA_NUM_THREADS


@contextmanager
def thread_limit(threads: int) -> Iterator[None]:
    """Use this many threads inside the block, whatever NUMBA_NUM_THREADS says."""
    previous = _limit.set(threads)
    try:
        yield
    finally:
        _limit.reset(previous)


def announce(what: str, seconds: float) -> None:
    """Say on standard error how long work will take, if that is long. Workers stay silent."""
    if seconds < LONG_SECONDS or _abandoned.get() is not None:
        return
    Meter.announced_until = time.monotonic() + seconds
    if seconds < 90:
        length = "a minute"
    elif seconds < 7200:
        length = f"{seconds / 60:.0f} minutes"
    else:
        length = f"{seconds / 3600:,.0f} hours"
    print(f"triadwalk: {what} will take about {length}.", file=sys.stderr, flush=True)


class Meter:
    """Counts finished work, and shows a bar on a terminal once the work has proved long.

    Without a terminal, it announces long work that no earlier announcement covers.
    """

    announced_until: ClassVar[float] = 0.0

    def __init__(self, what: str | None, total: int) -> None:
        self._what = what if _abandoned.get() is None else None
        self._total, self._done = total, 0
        self._started = time.monotonic()
        # The pace is taken from the first advance on, which leaves out any compilation.
        self._first: tuple[float, int] | None = None
        self._context = copy_context()  # A worker that advances the meter speaks for the caller.
        self._bar: Any = None
        self._lock = threading.Lock()

    def advance(self, amount: int = 1) -> None:
        if (abandoned := _abandoned.get()) and abandoned.is_set():
            raise CancelledError
        with self._lock:
            self._done += amount
            if self._what:
                now = time.monotonic()
                self._first = self._first or (now, self._done)
                if now - self._started > QUIET_SECONDS:
                    self._show(self._what, now - self._first[0], self._done - self._first[1])

    def _show(self, what: str, seconds: float, progress: int) -> None:
        if self._bar is None:
            self._bar = tqdm(
                desc=what,
                total=self._total,
                initial=self._done,
                leave=False,
                unit_scale=self._total > 9999,
                unit="",
                disable=None,
            )
        self._bar.update(self._done - self._bar.n)
        is_covered = time.monotonic() < self.announced_until
        if self._bar.disable and progress and seconds > PACE_SECONDS and not is_covered:
            self._context.run(announce, what, (self._total - self._done) * seconds / progress)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar is not None:
            self._bar.close()


def run_in_slices(meter: Meter, total: int, sliced: Callable[..., int], *arguments: Any) -> None:
    """Call `sliced(done, *arguments)`, which returns how far it got, until it reaches `total`."""
    done = 0
    while done < total:
        before, done = done, sliced(done, *arguments)
        meter.advance(done - before)


def parallel_map[Item, Result](
    function: Callable[[Item], Result], items: Iterable[Item], what: str | None = None
) -> list[Result]:
    """Return `[function(item) for item in items]`, computed on `thread_count()` threads.

    Kernels called by `function` start no threads of their own. `what` labels a progress bar.
    """
    items = list(items)
    results: dict[int, Result] = {}

    def work(queue: Iterator[int]) -> None:
        for index in queue:
            results[index] = function(items[index])
            meter.advance()

    with Meter(what, len(items)) as meter:
        share_out(work, range(len(items)), min(thread_count(), len(items)))
    return [results[index] for index in range(len(items))]


def share_out[Result](
    worker: Callable[[Iterator[int]], Result], tasks: range, threads: int
) -> list[Result]:
    """Run `worker` once on each thread, so that it can keep a workspace. All share one queue.

    Which worker gets which task varies, so the way of combining results must not depend on it.
    The caller's thread is one of the workers.
    """
    queue = iter(tasks)
    if threads <= 1:
        return [worker(queue)]
    abandoned = threading.Event()
    results: list[Result] = []
    errors: list[BaseException] = []

    def work() -> None:
        _limit.set(1)
        _abandoned.set(abandoned)
        try:
            results.append(worker(queue))
        except BaseException as error:
            errors.append(error)
            abandoned.set()

    # A ThreadPoolExecutor would refuse all work once the main thread has ended.
    others: list[threading.Thread] = []
    try:
        with suppress(RuntimeError):  # If the system allows no more threads, fewer will do.
            for _ in range(threads - 1):
                other = threading.Thread(target=work, name="triadwalk")
                other.start()
                others.append(other)
        copy_context().run(work)
        for other in others:
            other.join()
    finally:
        abandoned.set()
        for other in others:
            other.join()
    if errors:
        raise errors[0]  # Later ones only come of being abandoned.
    return results


def threads_for(tasks: int, operations: float) -> int:
    """Return how many threads are worth starting for work of this size."""
    return max(1, min(thread_count(), tasks, int(operations / 1e6)))
