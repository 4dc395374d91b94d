"""Get a dataset's file from a verified copy, the bundle, the mirror or its URLs, in that order."""

import hashlib
import lzma
import shutil
import tempfile
from dataclasses import dataclass
from io import BufferedIOBase
from pathlib import Path
from urllib.parse import urlsplit

from triadwalk.datasets.dataset import Dataset
from triadwalk.errors import TriadwalkError
from triadwalk.files import replacing, sha256_of
from triadwalk.shipped import SHIPPED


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
