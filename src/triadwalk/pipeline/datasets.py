"""The real networks of a run, from the registry, the user's config and the corpus."""

import csv
import difflib
import glob
import hashlib
import json
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import quote, urlsplit

from triadwalk.comparison.files import network_names
from triadwalk.errors import TriadwalkError
from triadwalk.shipped import SHIPPED
from triadwalk.support.yaml_files import read_yaml, validated
lazy from triadwalk.measures.components import largest_component
lazy from triadwalk.readers.read import Reading, read_network

ORIGINAL, OTHER_EDITION, STAND_IN, OWN = "original", "another edition", "stand-in", "your own"
CORPUS = "corpus"

type Entry = str | dict[str, Any]

RAW = "data/raw"
CORPUS_URL = (
    "https://raw.githubusercontent.com/marcessz/Complex-Networks/"
    "7f0d125cf6bd96311f7ebcecce22fe95a4944d5c/networks"
)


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
    family: str = ""
    published: Mapping[str, float] = field(default_factory=dict)  # by the corpus's collectors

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

    def read_network(self) -> Reading:
        """Read the file. Of a network in the corpus, only the largest component is kept."""
        found = read_network(self.path, **self.read)
        if self.standing != CORPUS:
            return found
        notes = (*found.notes, "Only the largest component was kept.")
        return replace(found, graph=largest_component(found.graph), notes=notes)


def read_registry(path: str | None = None) -> dict[str, Dataset]:
    entries = read_yaml(Path(path) if path else SHIPPED / "config" / "datasets.yaml")
    return {
        key: Dataset(key=key, path=f"{RAW}/{entry.pop('file')}", **entry)
        for key, entry in validated(entries, "datasets").items()
    }


def read_corpus(step: int = 1) -> dict[str, Dataset]:
    """The networks of config/corpus.csv, or every `step`th of them."""
    with (SHIPPED / "config" / "corpus.csv").open(encoding="utf-8", newline="") as stream:
        rows = list(csv.DictReader(stream))
    titles = network_names([Path(row["path"]) for row in rows])
    networks = [_corpus_network(title, **row) for title, row in zip(titles, rows, strict=True)]
    return {network.key: network for network in networks[::step]}


def _corpus_network(
    title: str, path: str, family: str, sha256: str, size: str, read: str, **published: str
) -> Dataset:
    return Dataset(
        key=folder_name(path),
        title=title,
        standing=CORPUS,
        path=f"{RAW}/{CORPUS}/{path}",
        read=json.loads(read or "{}"),
        sha256=sha256,
        urls=[f"{CORPUS_URL}/{quote(path)}"],
        size=int(size),
        family=family,
        published={name: float(value) for name, value in published.items()},
    )


def select(wanted: list[Entry], registry: dict[str, Dataset]) -> dict[str, Dataset]:
    """The datasets of the config's list. A folder or a glob stands for each of its files."""
    chosen: dict[str, Dataset] = {}
    entries = [entry for item in wanted for entry in _expanded(item, registry)]
    for item in _named(entries, registry):
        dataset = registry[item] if isinstance(item, str) else _own(item, registry)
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


def files_at(path: str) -> list[Path]:
    """The file itself, the files under a folder but for hidden ones, or a glob's matches."""
    place = Path(path).expanduser()
    if place.is_file():
        return [place]
    pattern = f"{glob.escape(str(place))}/**" if place.is_dir() else str(place)
    matches = glob.glob(pattern, recursive=True)  # noqa: PTH207 (Path.glob takes no absolute path)
    return sorted(filter(Path.is_file, map(Path, matches)))


def _expanded(item: Entry, registry: dict[str, Dataset]) -> Iterator[Entry]:
    """An entry for each file. Those of a folder or a glob have its name only as a `prefix`."""
    if isinstance(item, str) and item not in registry:
        if not files_at(item):
            near = difflib.get_close_matches(item, registry, n=1)
            hint = f"did you mean {near[0]}?" if near else "add your own as {name: ..., path: ...}"
            raise TriadwalkError(f"bad config: datasets: {item!r} is not in the registry; {hint}")
        item = {"path": item}
    if isinstance(item, str) or "url" in item:
        yield item
        return
    files = files_at(item["path"])
    if not files or not all(os.access(file, os.R_OK) for file in files):
        raise TriadwalkError(
            f"bad config: datasets has the path {item['path']!r}, which is no file to read, nor a "
            f"folder or glob of such files (a relative path starts at {Path.cwd()})"
        )
    entry = dict(item)
    if "name" in entry and not Path(item["path"]).expanduser().is_file():
        entry["prefix"] = f"{entry.pop('name')}-"
    yield from (entry | {"path": str(file)} for file in files)


def _named(items: list[Entry], registry: dict[str, Dataset]) -> list[Entry]:
    """Name the unnamed files as `compare` would, and apart from the registry's networks."""
    unnamed = [item for item in items if isinstance(item, dict) and "name" not in item]
    for prefix in {item.get("prefix", "") for item in unnamed}:
        entries = [item for item in unnamed if item.get("prefix", "") == prefix]
        paths = [Path(entry["path"]) for entry in entries]
        for entry, path, name in zip(entries, paths, network_names(paths), strict=True):
            entry["name"] = prefix + (path.name if name.lower() in registry else name)
    return items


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
        source = {"path": entry["path"]}
    described = {k: entry[k] for k in ("read", "terms", "citation", "size") if k in entry}
    return Dataset(key=key, title=name, standing=OWN, **source, **described)
