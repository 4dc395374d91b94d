"""Compiling with Numba, into a cache that is never stale and never inside the install.

Numba's own cache misses an edit to a function or constant that a kernel takes from another file.
So compiled code may use only what lies within its own folder or `kernels/`, and is filed under a
hash of both.
"""

import copy
import hashlib
import os
import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from pickle import UnpicklingError
from typing import Any, ClassVar, NamedTuple

import numba
from numba.core.caching import FunctionCache, NullCache
from numba.core.runtime import rtsys
from numba.extending import register_jitable
from platformdirs import user_cache_path

from triadwalk.support.sources import source_hash

KERNELS = Path(__file__).parent


def kernel(function: Callable[..., Any]) -> Callable[..., Any]:
    """Compile a function that Python calls. It releases the GIL and is cached on disk.

    It must not return an array inside a tuple, nor one that it was given: Numba crashes if Ctrl-C
    is pending as it does so.
    """
    compiled = numba.njit(nogil=True, error_model="numpy", no_cfunc_wrapper=True)(function)
    folder = Path(function.__code__.co_filename).parent
    # After an edit in mid-run, the code in memory may not be the code that was hashed.
    if all(_edit_times(place) == _first_seen(place).edit_times for place in (KERNELS, folder)):
        sources = f"{_first_seen(KERNELS).digest}-{_first_seen(folder).digest}"
        compiled._cache = _KernelCache(function, sources)
    return compiled


def inline(function: Callable[..., Any]) -> Callable[..., Any]:
    """Compile a step of a kernel into its callers. It can neither make nor return an array.

    That frees it from reference counting, which would cost more than most steps do.
    """
    _first_seen(Path(function.__code__.co_filename).parent)
    return register_jitable(forceinline=True, _nrt=False, error_model="numpy")(function)


class _Sources(NamedTuple):
    edit_times: list[int]
    digest: str


@cache
def _first_seen(folder: Path) -> _Sources:
    """Describe a folder's modules as they are when this process first takes code from one."""
    return _Sources(_edit_times(folder), source_hash(folder))


def _edit_times(folder: Path) -> list[int]:
    times = []
    for entry in os.scandir(folder):
        if entry.is_dir() and entry.name != "__pycache__":
            times += _edit_times(Path(entry))
        elif entry.is_file() and entry.name.endswith(".py"):
            times.append(entry.stat().st_mtime_ns)
    return sorted(times)


@dataclass
class CacheLocator:
    """Tells Numba which folder to use, through its setting NUMBA_CACHE_LOCATOR_CLASSES."""

    folder: Path
    chosen: ClassVar[CacheLocator]

    @classmethod
    def from_function(cls, function: Callable[..., Any], file: str) -> CacheLocator:
        return cls.chosen

    def get_cache_path(self) -> str:
        return str(self.folder)

    def ensure_cache_path(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)

    def get_source_stamp(self) -> str:
        return self.folder.parent.name

    def get_disambiguator(self) -> str:
        return "kernel"


class _KernelCache(NullCache):  # type: ignore[misc]
    """Numba's cache, but a full, damaged or read-only folder costs a compilation, never the run.

    Numba documents no way to do that, nor to load code without importing its whole compiler.
    Hence `_cache`, `FunctionCache` and `rtsys`, which tests/kernels/test_cache.py watches.
    Numba calls these methods while it holds its compiler lock.
    """

    def __init__(self, function: Callable[..., Any], sources: str) -> None:
        self.function, self.sources = function, sources

    def load_overload(self, signature: Any, context: Any) -> Any:
        # Refreshing the context imports the compiler, which would double a job's start-up.
        rtsys.initialize(context)
        loader = copy.copy(context)
        loader.refresh = lambda: None
        folder = self._folder(signature, context.codegen())
        try:
            compiled = self._cache_in(folder).load_overload(signature, loader)
        except OSError, EOFError, UnpicklingError:
            shutil.rmtree(folder, ignore_errors=True)
            compiled = None
        if compiled is None:
            _announce_compiling()
        return compiled

    def save_overload(self, signature: Any, compiled: Any) -> None:
        folder = self._folder(signature, compiled.codegen)
        with suppress(OSError, EOFError, UnpicklingError):
            self._cache_in(folder).save_overload(signature, compiled)

    def _folder(self, signature: Any, codegen: Any) -> Path:
        """Keep each variant apart: processes that share an index can swap each other's code."""
        root = Path(numba.config.CACHE_DIR or user_cache_path("triadwalk"))
        variant = f"{self.function.__code__.co_firstlineno} {signature} {codegen.magic_tuple()}"
        digest = hashlib.blake2b(variant.encode(), digest_size=6).hexdigest()
        module = f"{self.function.__module__}-{numba.__version__}-{self.sources}"
        return root / module / f"{self.function.__name__}-{digest}"

    def _cache_in(self, folder: Path) -> FunctionCache:
        CacheLocator.chosen = CacheLocator(folder)
        users_locators = numba.config.CACHE_LOCATOR_CLASSES
        numba.config.CACHE_LOCATOR_CLASSES = f"{__name__}.CacheLocator"
        try:
            return FunctionCache(self.function)
        finally:
            numba.config.CACHE_LOCATOR_CLASSES = users_locators


@cache
def _announce_compiling() -> None:
    print("triadwalk: compiling kernels; later runs reuse them", file=sys.stderr, flush=True)
