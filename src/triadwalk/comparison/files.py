"""The names of a comparison's files, and of networks and their folders.

The Snakefile reads these, so they need none of the numerical libraries.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Sequence
from pathlib import Path

DATA_TABLES = ("ranking", "parameters", "statistics", "curves", "replicates")
DATA_FILES = ("network.json", *(f"{name}.csv" for name in DATA_TABLES))
TABLE_FORMS, FIGURE_FORMS = ("csv", "md", "tex"), ("png", "pdf", "csv")
TABLES = ("ranking", "parameters", "fitted", "tests", "power_law")
FIGURES = ("distributions", "ranges")
EXHIBIT_FILES = (
    *(f"{table}.{form}" for table in TABLES for form in TABLE_FORMS),
    *(f"{figure}.{form}" for figure in FIGURES for form in FIGURE_FORMS),
    "methods.md",
    "methods.tex",
)
PACKING = re.compile(r"(\.tar)?\.(gz|bz2|xz|zst|zip|tgz)$", re.IGNORECASE)


def network_names(paths: Sequence[Path]) -> list[str]:
    """Name each file by its stem, or by as much of its path as sets it apart."""
    names = [stem_of(path) for path in paths]
    for longer in ([path.name for path in paths], [str(path) for path in paths]):
        counts = Counter(names)
        names = [new if counts[old] > 1 else old for old, new in zip(names, longer, strict=True)]
    return names


def stem_of(path: Path) -> str:
    if path.name.startswith("out."):  # KONECT puts the name last.
        return path.name
    unpacked = PACKING.sub("", path.name) or path.name
    return Path(unpacked).stem


def folder_names(names: Sequence[str], taken: Collection[str] = ()) -> list[str]:
    """Return plain names that differ from `taken` and from each other, even ignoring case."""
    folders: list[str] = []
    for name in names:
        plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
        stem = "-".join(re.findall(r"[a-z0-9_]+", plain))[:60] or "network"
        choices = (stem, *(f"{stem}-{i}" for i in range(2, len(names) + len(taken) + 2)))
        folders.append(next(choice for choice in choices if choice not in {*folders, *taken}))
    return folders
