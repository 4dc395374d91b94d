"""Spreading work over threads, and keeping long work visible and interruptible.

Python sees Ctrl-C only between kernel calls, so a long kernel does a slice of its work a call.
"""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from typing import Any, Self, TypeVar

import numba

Item = TypeVar("Item")
Result = TypeVar("Result")

# Elementary operations in a slice: a fifth of a second if each one misses the cache.
SLICE = 1 << 22
QUIET_SECONDS = 1


class _ThreadState(threading.local):
    limit: int | None = None
    abandoned: threading.Event | None = None  # Only workers have one.


_this_thread = _ThreadState()


def thread_count() -> int:
    """Return how many threads the caller may use: NUMBA_NUM_THREADS, and 1 inside a worker."""
    return _this_thread.limit or numba.config.NUMBA_NUM_THREADS


@contextmanager
def thread_limit(threads: int) -> Iterator[None]:
    """Use this many threads inside the block, whatever NUMBA_NUM_THREADS says."""
    previous, _this_thread.limit = _this_thread.limit, threads
    try:
        yield
    finally:
        _this_thread.limit = previous


class Meter:
    """Counts finished work, and shows a bar on a terminal once the work has proved long."""

    def __init__(self, what: str | None, total: int) -> None:
        self._what = what if _this_thread.abandoned is None else None
        self._total, self._done = total, 0
        self._started = time.monotonic()
        self._bar: Any = None
        self._lock = threading.Lock()

    def advance(self, amount: int = 1) -> None:
        if _this_thread.abandoned is not None and _this_thread.abandoned.is_set():
            raise CancelledError
        with self._lock:
            self._done += amount
            if self._bar is not None:
                self._bar.update(amount)
            elif self._what and time.monotonic() - self._started > QUIET_SECONDS:
                from tqdm import tqdm

                self._bar = tqdm(
                    desc=self._what,
                    total=self._total,
                    initial=self._done,
                    leave=False,
                    unit_scale=self._total > 9999,
                    unit="",
                    disable=None,
                )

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


def parallel_map(
    function: Callable[[Item], Result], items: Iterable[Item], what: str | None = None
) -> list[Result]:
    """Return `[function(item) for item in items]`, computed on `thread_count()` threads.

    Kernels called by `function` start no threads of their own. `what` labels a progress bar.
    Handing over an item costs some tens of microseconds, so batch work smaller than that.
    """
    items = list(items)
    threads = min(thread_count(), len(items))
    abandoned = threading.Event()

    def become_worker() -> None:
        _this_thread.limit, _this_thread.abandoned = 1, abandoned

    def counted(item: Item) -> Result:
        result = function(item)
        meter.advance()
        return result

    with Meter(what, len(items)) as meter:
        if threads <= 1:
            return [counted(item) for item in items]
        pool = ThreadPoolExecutor(threads, initializer=become_worker)
        try:
            futures = [pool.submit(counted, item) for item in items]
            for future in as_completed(futures):
                future.result()  # A failure should not wait for the items before it.
            return [future.result() for future in futures]
        finally:
            abandoned.set()
            pool.shutdown(cancel_futures=True)


def share_out(
    worker: Callable[[Iterator[int]], Result], tasks: range, threads: int
) -> list[Result]:
    """Run `worker` once a thread, all drawing on one queue of tasks, so each keeps a workspace.

    Which worker gets which task varies: combine the results in a way that cannot tell.
    """
    queue = iter(tasks)
    return [worker(queue)] if threads == 1 else parallel_map(worker, [queue] * threads)


def threads_for(tasks: int, operations: float) -> int:
    """Return how many threads are worth starting for work of this size."""
    return max(1, min(thread_count(), tasks, int(operations / 1e6)))
