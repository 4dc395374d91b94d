"""Get a dataset's file from a verified copy, the bundle, the mirror or its URLs, in that order."""

import hashlib
import json
import lzma
import shutil
import tempfile
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, field
from io import BufferedIOBase
from pathlib import Path
from typing import TypedDict
from urllib.parse import urlsplit

from triadwalk.errors import TriadwalkError
from triadwalk.pipeline.datasets import Dataset
from triadwalk.shipped import SHIPPED
from triadwalk.support.files import replacing, sha256_of, write_text

# Lives with Snakemake's record of parameters: without that record, the fetch must run again.
RECEIPT = ".snakemake/triadwalk/receipt.json"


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


def is_in_place(dataset: Dataset) -> bool:
    return Path(dataset.path).is_file() and sha256_of(dataset.path) == dataset.sha256


def might_be_obtained(dataset: Dataset, access: Access) -> bool:
    """Whether `fetch` has anything to try. Opens no connection."""
    copies = _copies(dataset, access)
    return bool(_urls(dataset, access)) or any(_matches(copy, dataset) for copy in copies)


def fetch(dataset: Dataset, access: Access) -> list[str]:
    """Put the file in place. Return nothing on success, and otherwise why each source failed."""
    if is_in_place(dataset):
        return []
    target = Path(dataset.path)
    problems = [f"{target} has the wrong checksum"] * target.is_file()
    for copy in _copies(dataset, access):
        if _matches(copy, dataset):
            _install(copy, target)
            return []
        problems.append(f"{copy} {'has the wrong checksum' if copy.is_file() else 'is absent'}")
    for url in _urls(dataset, access):
        if not (problem := _download(url, dataset, access)):
            return []
        problems.append(f"{urlsplit(url).hostname}: {problem}")
    if access.offline:
        problems.append("the run is offline")
    return problems or ["it has no source"]


def _copies(dataset: Dataset, access: Access) -> list[Path]:
    copies = [SHIPPED / "data" / "bundled" / dataset.bundled] if dataset.bundled else []
    if access.mirror and not access.mirror_is_url:
        copies.append(Path(access.mirror, Path(dataset.path).name))
    return copies


def _urls(dataset: Dataset, access: Access) -> list[str]:
    mirrored = f"{str(access.mirror).rstrip('/')}/{Path(dataset.path).name}"
    return [] if access.offline else [mirrored] * access.mirror_is_url + list(dataset.urls)


def _open(copy: Path, target: Path) -> BufferedIOBase:
    """A bundled copy may be its target, compressed."""
    return lzma.open(copy) if copy.name == f"{target.name}.xz" else copy.open("rb")


def _matches(copy: Path, dataset: Dataset) -> bool:
    if not copy.is_file():
        return False
    with _open(copy, Path(dataset.path)) as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest() == dataset.sha256


def _install(copy: Path, target: Path) -> None:
    with replacing(target) as scratch, _open(copy, target) as source, scratch.open("wb") as sink:
        shutil.copyfileobj(source, sink)
        if target.is_file():  # It may be a file that the user put here, so it is kept.
            target.rename(f"{target}.rejected-{sha256_of(target)[:8]}")


def _download(url: str, dataset: Dataset, access: Access) -> str | None:
    import pooch
    import requests

    target = Path(dataset.path)
    pooch.get_logger().setLevel("WARNING")
    with tempfile.TemporaryDirectory() as folder:
        source = pooch.Pooch(
            Path(folder),
            base_url="",
            registry={target.name: dataset.sha256},
            urls={target.name: url},
            retry_if_failed=access.retries,
        )
        try:
            copy = source.fetch(
                target.name, downloader=pooch.HTTPDownloader(timeout=access.timeout)
            )
        except requests.HTTPError as error:
            return f"the server answered {error.response.status_code}"
        except requests.Timeout:
            return f"no answer in {access.timeout:g} s"
        except requests.exceptions.SSLError:
            return "no secure connection could be made"
        except requests.ConnectionError:
            return "the connection failed"
        except requests.exceptions.ChunkedEncodingError:
            return "the download was cut short"
        except requests.RequestException as error:
            return str(error)
        except ValueError:
            return "the download has the wrong checksum"
        _install(Path(copy), target)
    return None


class Missing(TypedDict):
    path: str
    urls: list[str]
    problems: list[str]


@dataclass(frozen=True)
class Receipt:
    attempt: int = 0
    fetched: list[str] = field(default_factory=list)
    missing: dict[str, Missing] = field(default_factory=dict)

    @classmethod
    def read(cls, folder: Path = Path()) -> "Receipt":
        try:
            return cls(**json.loads((folder / RECEIPT).read_bytes()))
        except (FileNotFoundError, ValueError, TypeError):
            return cls()  # An unreadable receipt costs one more attempt, and nothing else.


def next_attempt(datasets: Sequence[Dataset], access: Access, required: bool) -> int:
    """The last attempt's number if another would change nothing, and otherwise one more.

    As a parameter of the rule, this reruns the fetch exactly when that is of use.
    """
    last = Receipt.read()

    def worth_trying(dataset: Dataset) -> bool:
        if is_in_place(dataset):
            return dataset.key not in last.fetched
        if required or dataset.key not in last.missing or might_be_obtained(dataset, access):
            return True
        # Nothing can arrive, but the user should hear of a wrong file or mirror.
        return last.missing[dataset.key] != _missing(dataset, fetch(dataset, access))

    deselected = set(last.missing) - {dataset.key for dataset in datasets}
    return last.attempt + (bool(deselected) or any(map(worth_trying, datasets)))


def fetch_all(datasets: Sequence[Dataset], access: Access, required: bool, attempt: int) -> None:
    # Side by side, so that a dead network costs one wait and not one for each file.
    with ThreadPoolExecutor(max_workers=8) as pool:
        outcomes = list(pool.map(lambda dataset: fetch(dataset, access), datasets))
    missing = {
        dataset.key: _missing(dataset, problems)
        for dataset, problems in zip(datasets, outcomes, strict=True)
        if problems
    }
    if missing and required:
        raise TriadwalkError(f"required data was not fetched:\n{advice(missing)}")
    fetched = [dataset.key for dataset in datasets if dataset.key not in missing]
    write_text(RECEIPT, json.dumps(asdict(Receipt(attempt, fetched, missing)), indent=2))


def advice(missing: Mapping[str, Missing], folder: Path = Path()) -> str:
    """For each dataset, what went wrong and where the user can put the file."""
    lines = []
    for key, entry in missing.items():
        source = entry["urls"][0] if entry["urls"] else "the file"
        lines += [f"  {key}: {'; '.join(entry['problems'])}.", f"    Get {source}"]
        lines += [f"    and save it as {folder.resolve() / entry['path']}"]
    return "\n".join(lines)


def _missing(dataset: Dataset, problems: list[str]) -> Missing:
    return {"path": dataset.path, "urls": list(dataset.urls), "problems": problems}
