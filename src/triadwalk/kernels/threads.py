"""Spreading work over threads, and keeping long work visible and interruptible.

Python sees Ctrl-C only between kernel calls, so a long kernel does a slice of its work a call.
"""

import os
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from contextvars import ContextVar, copy_context
from functools import cache
from typing import Any, Self, TypeVar

import numba

Item = TypeVar("Item")
Result = TypeVar("Result")

# Elementary operations in a slice: a fifth of a second if each one misses the cache.
SLICE = 1 << 22
QUIET_SECONDS = 1
MOST_THREADS = 1024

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


class Meter:
    """Counts finished work, and shows a bar on a terminal once the work has proved long."""

    def __init__(self, what: str | None, total: int) -> None:
        self._what = what if _abandoned.get() is None else None
        self._total, self._done = total, 0
        self._started = time.monotonic()
        self._bar: Any = None
        self._lock = threading.Lock()

    def advance(self, amount: int = 1) -> None:
        if (abandoned := _abandoned.get()) and abandoned.is_set():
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


def share_out(
    worker: Callable[[Iterator[int]], Result], tasks: range, threads: int
) -> list[Result]:
    """Run `worker` once a thread, all drawing on one queue of tasks, so each keeps a workspace.

    Which worker gets which task varies: combine the results in a way that cannot tell.
    The caller's thread is one of them, so work begins while the others are still waking.
    """
    queue = iter(tasks)
    if threads <= 1:
        return [worker(queue)]
    abandoned = threading.Event()
    results: list[Result] = []

    def work() -> None:
        _limit.set(1)
        _abandoned.set(abandoned)
        try:
            results.append(worker(queue))
        except CancelledError:
            pass  # The error to show is that of the worker that failed first.
        except BaseException:
            abandoned.set()
            raise

    others: list[Future[None]] = []
    try:
        others.extend(_pool(os.getpid()).submit(work) for _ in range(threads - 1))
        copy_context().run(work)
        for other in others:
            other.result()
    finally:
        abandoned.set()
        wait(others)
    return results


@cache
def _pool(process: int) -> ThreadPoolExecutor:
    """Threads start when none is idle, and stay: starting one costs as much as a small task.

    A forked process inherits no threads, so it gets a pool of its own.
    """
    return ThreadPoolExecutor(MOST_THREADS, "triadwalk")


def threads_for(tasks: int, operations: float) -> int:
    """Return how many threads are worth starting for work of this size."""
    return max(1, min(thread_count(), tasks, int(operations / 1e6)))
