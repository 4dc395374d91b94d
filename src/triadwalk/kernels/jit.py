"""Compiling with Numba, into a cache that is never stale and never inside the install.

Numba's own cache misses an edit to a function that a kernel calls from another file. Here a
module's cache folder is named after its source and that of every package module it imports.
"""

import hashlib
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from pickle import UnpicklingError
from typing import Any

import numba
from numba.core import caching
from numba.core.runtime import rtsys
from numba.extending import register_jitable
from platformdirs import user_cache_path

PACKAGE = Path(__file__).parent.parent
# Only imports at the top level make globals, which are all that a kernel can see.
IMPORT = re.compile(r"^(?:from|import) triadwalk\b([\w.]*)(?: import (\([^)]*|.*))?", re.MULTILINE)


def kernel(function: Callable[..., Any]) -> Callable[..., Any]:
    """Compile a function that Python calls. It releases the GIL and is cached on disk.

    It must not return an array inside a tuple: Numba crashes if Ctrl-C is pending as it does so.
    """
    compiled = numba.njit(nogil=True, error_model="numpy", no_cfunc_wrapper=True)(function)
    compiled._cache = _KernelCache(function)
    return compiled


def inline(function: Callable[..., Any]) -> Callable[..., Any]:
    """Compile a step of a kernel into its callers. It can neither make nor return an array.

    That frees it from reference counting, which would cost more than most steps do.
    """
    _read_now(function)
    return register_jitable(forceinline=True, _nrt=False, error_model="numpy")(function)


def intrinsic(definition: Callable[..., Any]) -> Callable[..., Any]:
    """Define a step in LLVM's own terms: `definition` returns its signature and an emitter."""
    _read_now(definition)
    return numba.extending.intrinsic(definition)


def _read_now(function: Callable[..., Any]) -> None:
    """Fix the source as it is on import: a later edit must not be credited with this code."""
    _source_and_imports(Path(function.__code__.co_filename))


@cache
def _source_and_imports(path: Path) -> tuple[str, list[Path]]:
    source = path.read_text(encoding="utf-8")
    candidates = []
    for module, names in IMPORT.findall(source):
        stem = PACKAGE.joinpath(*module.split("."))
        candidates += [stem / f"{name}.py" for name in re.findall(r"\w+", names)]
        candidates += [stem.with_suffix(".py")] if module else []
    return source, [candidate for candidate in candidates if candidate.is_file()]


@cache
def fingerprint(path: Path) -> str:
    """Hash a source file with all the package's files that it imports, at any remove."""
    files, digest = [path], hashlib.blake2b(digest_size=10)
    for file in files:
        source, imports = _source_and_imports(file)
        digest.update(source.encode())
        files += [other for other in dict.fromkeys(imports) if other not in files]
    return digest.hexdigest()


@cache
def _announce_compiling() -> None:
    print("triadwalk: compiling kernels; later runs reuse them", file=sys.stderr, flush=True)


class _Locator(caching._CacheLocator):  # type: ignore[misc]
    def __init__(self, function: Callable[..., Any], file: str) -> None:
        self._py_file = file
        self._module = function.__module__
        self._line = function.__code__.co_firstlineno
        self._stamp = fingerprint(Path(file))

    @classmethod
    def from_function(cls, function: Callable[..., Any], file: str) -> "_Locator":
        return cls(function, file)

    def get_cache_path(self) -> str:
        root = Path(numba.config.CACHE_DIR or user_cache_path("triadwalk"))
        return str(root / f"{self._module}-{numba.__version__}-{self._stamp}")

    def get_source_stamp(self) -> str:
        return self._stamp

    def get_disambiguator(self) -> str:
        return str(self._line)


class _CacheImpl(caching.CompileResultCacheImpl):  # type: ignore[misc]
    _locator_classes = (_Locator,)


class _KernelCache(caching.FunctionCache):  # type: ignore[misc]
    """A full, damaged or read-only cache folder costs a compilation, never the run."""

    _impl_class = _CacheImpl

    def _index_key(self, signature: Any, codegen: Any) -> Any:
        # Processes that shared an index could race, and file one's code under the other's types.
        variant = hashlib.blake2b(f"{signature} {codegen.magic_tuple()}".encode(), digest_size=6)
        name = f"{self._impl.filename_base}-{variant.hexdigest()}"
        self._cache_file = caching.IndexDataCacheFile(self.cache_path, name, None)
        return super()._index_key(signature, codegen)

    def load_overload(self, signature: Any, context: Any) -> Any:
        # Numba would first import all that it needs to compile, which doubles a job's start-up.
        rtsys.initialize(context)
        with suppress(OSError, EOFError, UnpicklingError):
            if (compiled := self._load_overload(signature, context)) is not None:
                return compiled
        _announce_compiling()
        return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(OSError):
            try:
                super().save_overload(signature, compiled)
            except (EOFError, UnpicklingError):  # A crash can leave the index cut short.
                self.flush()
                super().save_overload(signature, compiled)
