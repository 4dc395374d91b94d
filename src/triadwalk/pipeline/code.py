"""Which of our code a job runs, so that an edit reruns those jobs and no others."""

import ast
import hashlib
from functools import cache
from pathlib import Path

from triadwalk.shipped import PACKAGE


def digest(*roots: Path) -> str:
    """A hash of the given files and of every module of ours that they import, however deeply."""
    contents = sorted(_hash(path) for path in reachable(*roots))
    return hashlib.sha256("".join(contents).encode()).hexdigest()[:16]


def reachable(*roots: Path) -> set[Path]:
    found, waiting = set(roots), list(roots)
    while waiting:
        new = imported_by(waiting.pop()) - found
        found |= new
        waiting += new
    return found


def module_file(name: str) -> Path:
    return PACKAGE.parent.joinpath(*name.split(".")).with_suffix(".py")


@cache
def imported_by(path: Path) -> frozenset[Path]:
    if path.suffix != ".py":
        return frozenset()
    names = []
    for node in ast.walk(ast.parse(path.read_bytes(), path)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            names += [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
    ours = (module_file(name) for name in names if name.startswith("triadwalk."))
    return frozenset(file for file in ours if file.is_file())


@cache
def _hash(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()
