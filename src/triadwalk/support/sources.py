"""Hashes of our own source, which say when a cached kernel or a result is out of date.

No import is followed. A hash covers whole folders, apart from the files that are listed here as
out of a stage's reach, and a job that imports one of those fails.
"""

import hashlib
import sys
from collections.abc import Iterable
from fnmatch import fnmatch
from functools import cache
from pathlib import Path

from triadwalk.shipped import PACKAGE, SHIPPED

_COMMANDS = ("cli/*", "pipeline/check.py", "pipeline/baseline.py", "pipeline/drift.py")
_PRESENTATION = (
    "*/templates/*",
    "support/page.py",
    "support/plot_style.py",
    "support/table.py",
    "comparison/figures.py",
    "comparison/folder.py",
    "comparison/page.py",
    "comparison/tables.py",
    "papers/*figure.py",
    "papers/*figures.py",
    "papers/*table.py",
    "papers/*tables.py",
    "papers/*claims.py",
    "papers/*report.py",
    "papers/answers.py",
    "papers/verdicts.py",
)
# For each stage of the workflow, the files of the package that its jobs may not run.
OUT_OF_REACH = {
    "presentation": _COMMANDS,
    "simulation": (*_COMMANDS, *_PRESENTATION),
    "comparison": (*_COMMANDS, *_PRESENTATION, "papers/*"),
}
# The rules reach a simulation only through its parameters, which Snakemake compares by itself.
_SHIPPED_SOURCES = {
    "presentation": ("workflow", "data/published", "config/corpus.csv"),
    "simulation": ("workflow/scripts", "data/published"),
    "comparison": ("workflow/scripts",),
}


def source_hash(*places: Path, leave_out: Iterable[str] = ()) -> str:
    """Hash these files, and every file in these folders, wherever they are installed.

    `leave_out` has patterns for paths within a folder. A process reads each file only once, so an
    edit is never credited with code that was loaded before it.
    """
    digest = hashlib.sha256()
    for place in places:
        for name, path in _files(place):
            if not any(fnmatch(name, pattern) for pattern in leave_out):
                digest.update(f"{name} {_file_hash(path)}\n".encode())
    return digest.hexdigest()[:16]


@cache
def stage_hash(stage: str = "presentation") -> str:
    """Hash all that a job of this stage can run. The default covers every stage."""
    shipped = (SHIPPED / place for place in _SHIPPED_SOURCES[stage])
    return source_hash(PACKAGE, *shipped, leave_out=("*.md", *OUT_OF_REACH[stage]))


def confine_to(stage: str) -> None:
    """Make it an error for this process to use a module that the stage's hash leaves out."""
    guard = _ImportGuard(stage)
    for module in list(sys.modules):
        guard.find_spec(module)
    sys.meta_path.insert(0, guard)


class _ImportGuard:
    def __init__(self, stage: str) -> None:
        self.stage = stage

    def find_spec(self, module: str, *_: object) -> None:
        package, _dot, inner = module.partition(".")
        file = inner.replace(".", "/") + ".py"
        if package == "triadwalk" and any(fnmatch(file, p) for p in OUT_OF_REACH[self.stage]):
            raise ImportError(
                f"a {self.stage} job may not import {module}, since an edit to it would not rerun "
                f"the job; see {__file__}"
            )


@cache
def _files(place: Path) -> list[tuple[str, Path]]:
    """A wheel's shipped files, Python's caches and editors' hidden files are not source."""
    if place.is_file():
        return [(place.name, place)]
    found = []
    for path in sorted(place.rglob("*")):
        name = path.relative_to(place)
        is_source = not any(
            part in ("_shipped", "__pycache__") or part.startswith(".") for part in name.parts
        )
        if is_source and path.is_file():
            found.append((name.as_posix(), path))
    return found


@cache
def _file_hash(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()
