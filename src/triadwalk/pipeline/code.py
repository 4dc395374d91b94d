"""Which of our code a job runs, so that an edit reruns those jobs and no others."""

import ast
import hashlib
from functools import cache
from pathlib import Path

from triadwalk.papers import published
from triadwalk.shipped import PACKAGE, SHIPPED
from triadwalk.support.files import sha256_of


def source_of(script: str, *modules: str) -> str:
    """A hash of all that a script runs, wherever it is installed, and of these modules too."""
    files = reachable(SHIPPED / "workflow" / "scripts" / f"{script}.py", *map(module_file, modules))
    if module_file("triadwalk.papers.published") in files:
        files |= {*published.FOLDER.glob("*.csv"), *published.FOLDER.glob("*.yaml")}
    if module_file("triadwalk.support.page") in files:
        files |= {*PACKAGE.glob("*/templates/*")}
    return hashlib.sha256("".join(sorted(map(_hash, files))).encode()).hexdigest()[:16]


def reachable(*roots: Path) -> set[Path]:
    """These files, and every module of ours that they import, however deeply."""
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
    names = []
    for node in ast.walk(ast.parse(path.read_bytes(), path)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            names += [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
    ours = (module_file(name) for name in names if name.startswith("triadwalk."))
    return frozenset(file for file in ours if file.is_file())


_hash = cache(sha256_of)  # Most modules are in the digests of many rules.
