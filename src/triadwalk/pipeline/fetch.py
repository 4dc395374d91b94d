"""Get a dataset's file from a verified copy, the bundle, the mirror or its URLs, in that order."""

import hashlib
import json
import lzma
import shutil
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, field
from io import BufferedIOBase
from itertools import islice
from pathlib import Path
from typing import TypedDict
from urllib.parse import quote, urlsplit

from triadwalk.errors import TriadwalkError
from triadwalk.pipeline.datasets import Dataset
from triadwalk.pipeline.download import Downloader, DownloadError, Stream
from triadwalk.readers.source import MAX_BYTES
from triadwalk.shipped import SHIPPED
from triadwalk.support.files import replacing, sha256_of, write_text

# Lives with Snakemake's record of parameters: without that record, the fetch must run again.
RECEIPT = ".snakemake/triadwalk/receipt.json"
CONNECTIONS = 4
MOST_LISTED = 10


@dataclass(frozen=True)
class Access:
    """Where a run may look."""

    offline: bool = False
    mirror: str | None = None
    timeout: float = 15
    retries: int = 2

    def __post_init__(self) -> None:
        if self.mirror and not self.mirror_is_url and not Path(self.mirror).is_dir():
            raise TriadwalkError(f"the mirror {self.mirror!r} is neither a folder nor an HTTP URL")

    @property
    def mirror_is_url(self) -> bool:
        return bool(self.mirror and self.mirror.startswith(("http://", "https://")))

    def copies(self, dataset: Dataset) -> list[Path]:
        copies = [SHIPPED / "data" / "bundled" / dataset.bundled] if dataset.bundled else []
        if self.mirror and not self.mirror_is_url:
            copies.append(Path(self.mirror, dataset.name_in_mirror))
        return copies

    def urls(self, dataset: Dataset) -> list[str]:
        if self.offline:
            return []
        if self.mirror and self.mirror_is_url:
            return [f"{self.mirror.rstrip('/')}/{quote(dataset.name_in_mirror)}", *dataset.urls]
        return list(dataset.urls)


class Missing(TypedDict):
    path: str
    urls: list[str]
    problems: list[str]


@dataclass(frozen=True)
class Receipt:
    """What the last attempt to fetch the datasets came to."""

    attempt: int = 0
    fetched: list[str] = field(default_factory=list)
    missing: dict[str, Missing] = field(default_factory=dict)

    @classmethod
    def read(cls, folder: Path = Path()) -> Receipt:
        try:
            return cls(**json.loads((folder / RECEIPT).read_bytes()))
        except FileNotFoundError, ValueError, TypeError:
            return cls()  # An unreadable receipt costs one more attempt, and nothing else.


def next_attempt(datasets: Sequence[Dataset], access: Access, required: bool) -> int:
    """The last attempt's number if another would change nothing, and otherwise one more.

    As a parameter of the rule, this reruns the fetch exactly when that is of use.
    """
    last = Receipt.read()

    def worth_trying(dataset: Dataset) -> bool:
        if is_in_place(dataset):
            return dataset.key not in last.fetched
        if required or dataset.key not in last.missing or access.urls(dataset):
            return True
        if any(_matches(copy, dataset) for copy in access.copies(dataset)):
            return True
        # Nothing can arrive, but the user should hear of a wrong file or mirror.
        return last.missing[dataset.key] != _missing(dataset, fetch(dataset, access))

    deselected = set(last.missing) - {dataset.key for dataset in datasets}
    return last.attempt + 1 if deselected or any(map(worth_trying, datasets)) else last.attempt


def fetch_all(datasets: Sequence[Dataset], access: Access, required: bool, attempt: int) -> None:
    downloader = Downloader(access.timeout, access.retries)
    with downloader.session, ThreadPoolExecutor(CONNECTIONS) as pool:
        outcomes = list(pool.map(lambda dataset: fetch(dataset, access, downloader), datasets))
    missing = {
        dataset.key: _missing(dataset, problems)
        for dataset, problems in zip(datasets, outcomes, strict=True)
        if problems
    }
    if missing and required:
        raise TriadwalkError(f"required data was not fetched:\n{advice(missing)}")
    fetched = [dataset.key for dataset in datasets if dataset.key not in missing]
    write_text(RECEIPT, json.dumps(asdict(Receipt(attempt, fetched, missing)), indent=2))


def fetch(dataset: Dataset, access: Access, downloader: Downloader | None = None) -> list[str]:
    """Put the file in place. Return nothing on success, and otherwise why each source failed."""
    if is_in_place(dataset):
        return []
    target = Path(dataset.path)
    problems = [f"{target} has the wrong checksum"] if target.is_file() else []
    for copy in access.copies(dataset):
        if _matches(copy, dataset):
            with _open(copy, target) as source:
                _install(source, target)
            return []
        problems.append(f"{copy} {'has the wrong checksum' if copy.is_file() else 'is absent'}")
    size = min(dataset.size or MAX_BYTES, MAX_BYTES)
    for url in access.urls(dataset):
        downloader = downloader or Downloader(access.timeout, access.retries)
        try:
            with downloader.open(url, str(dataset.sha256), size, target.parent) as source:
                _install(source, target)
            return []
        except DownloadError as error:
            problems.append(f"{urlsplit(url).hostname}: {error}")
    if access.offline:
        problems.append("the run is offline")
    return problems or ["it has no source"]


def is_in_place(dataset: Dataset) -> bool:
    return _matches(Path(dataset.path), dataset)


def advice(missing: Mapping[str, Missing], folder: Path = Path()) -> str:
    """For the first few datasets, what went wrong and where the user can put the file."""
    lines = []
    for key, entry in islice(missing.items(), MOST_LISTED):
        source = entry["urls"][0] if entry["urls"] else "the file"
        lines += [f"  {key}: {'; '.join(entry['problems'])}.", f"    Get {source}"]
        lines += [f"    and save it as {folder.resolve() / entry['path']}"]
    if others := list(missing)[MOST_LISTED:]:
        lines.append(f"  Also missing: {', '.join(others)}.")
    return "\n".join(lines)


def _missing(dataset: Dataset, problems: list[str]) -> Missing:
    return {"path": dataset.path, "urls": list(dataset.urls), "problems": problems}


def _open(copy: Path, target: Path) -> BufferedIOBase:
    """A bundled copy may be its target, compressed."""
    return lzma.open(copy) if copy.name == f"{target.name}.xz" else copy.open("rb")


def _matches(copy: Path, dataset: Dataset) -> bool:
    if not copy.is_file():
        return False
    with _open(copy, Path(dataset.path)) as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest() == dataset.sha256


def _install(source: Stream, target: Path) -> None:
    with replacing(target) as scratch, scratch.open("wb") as sink:
        shutil.copyfileobj(source, sink)
        if target.is_file():  # It may be a file that the user put here, so it is kept.
            target.rename(f"{target}.rejected-{sha256_of(target)[:8]}")
