"""The real networks of a run, from the registry and from the user's config."""

import difflib
import hashlib
import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import urlsplit

from triadwalk.errors import TriadwalkError
from triadwalk.shipped import SHIPPED
from triadwalk.support.yaml_files import read_yaml, validated

ORIGINAL, OTHER_EDITION, STAND_IN, OWN = "original", "another edition", "stand-in", "your own"
CORPUS = "corpus"

RAW = "data/raw"


@dataclass(frozen=True)
class Dataset:
    key: str  # safe as a folder name, whatever the title
    title: str
    standing: str
    path: str
    read: Mapping[str, Any] = field(default_factory=dict)
    sha256: str | None = None  # None for a user's local file, which is read where it lies
    urls: Sequence[str] = ()
    bundled: str | None = None
    about: str = ""
    terms: str = ""
    citation: str = ""
    environment_vertex: str | None = None
    padded_in_paper: bool = False
    size: int | None = None  # in bytes, where it is declared

    @property
    def label(self) -> str:
        """The title, with a warning wherever the data is not what a paper used."""
        borrowed = self.standing in (OTHER_EDITION, STAND_IN)
        return f"{self.title} ({self.standing})" if borrowed else self.title

    @property
    def name_in_mirror(self) -> str:
        if self.standing == CORPUS:
            return self.path.removeprefix(f"{RAW}/")
        return PurePosixPath(self.path).name


def read_registry(path: str | None = None) -> dict[str, Dataset]:
    entries = read_yaml(Path(path) if path else SHIPPED / "config" / "datasets.yaml")
    return {
        key: Dataset(key=key, path=f"{RAW}/{entry.pop('file')}", **entry)
        for key, entry in validated(entries, "datasets").items()
    }


def select(wanted: list[str | dict[str, Any]], registry: dict[str, Dataset]) -> dict[str, Dataset]:
    chosen: dict[str, Dataset] = {}
    for item in wanted:
        dataset = _registered(item, registry) if isinstance(item, str) else _own(item, registry)
        # Some file systems ignore case, and each dataset needs its own folder.
        if dataset.key.lower() in map(str.lower, chosen):
            raise TriadwalkError(f"bad config: datasets lists {dataset.title!r} twice")
        for other in chosen.values():
            if other.path == dataset.path and len({other.sha256, dataset.sha256} - {None}) > 1:
                raise TriadwalkError(
                    f"bad config: {other.title!r} and {dataset.title!r} both need {dataset.path}"
                )
        chosen[dataset.key] = dataset
    return chosen


def folder_name(name: str) -> str:
    """A plain name as it is; any other as its plain part and a hash, so that no two meet."""
    if re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]{0,59}", name):
        return name
    plain = re.findall(r"[A-Za-z0-9]+", name[:40])
    return "-".join([*plain, hashlib.sha256(name.encode()).hexdigest()[:8]])


def _registered(name: str, registry: dict[str, Dataset]) -> Dataset:
    if name not in registry:
        near = difflib.get_close_matches(name, registry, n=1)
        hint = f"did you mean {near[0]}?" if near else "add your own as {name: ..., path: ...}"
        raise TriadwalkError(f"bad config: datasets: {name!r} is not in the registry; {hint}")
    return registry[name]


def _own(entry: dict[str, Any], registry: dict[str, Dataset]) -> Dataset:
    name, key = entry["name"], folder_name(entry["name"])
    if key.lower() in registry:
        raise TriadwalkError(f"bad config: datasets: the registry already has a {name!r}")
    if "url" in entry:
        # The file's own name is kept because its ending helps to tell the format.
        file = re.sub(r"[^\w.-]", "_", PurePosixPath(urlsplit(entry["url"]).path).name)
        source = {
            "path": f"{RAW}/{key}/{file.strip('.') or 'download'}",
            "urls": [entry["url"]],
            "sha256": entry["sha256"].lower(),
        }
    else:
        path = Path(entry["path"]).expanduser()
        source = {"path": str(path)}
        if not (path.is_file() and os.access(path, os.R_OK)):
            raise TriadwalkError(
                f"bad config: datasets: {name!r} has the path {entry['path']!r}, "
                f"which is no file to read (a relative path starts at {Path.cwd()})"
            )
    described = {field: entry[field] for field in ("read", "terms", "citation") if field in entry}
    return Dataset(key=key, title=name, standing=OWN, **source, **described)
