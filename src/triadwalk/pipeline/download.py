"""Downloads over HTTP: checked, limited in size, and considerate of the host."""

import gzip
import hashlib
import itertools
import tempfile
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from io import BufferedIOBase
from pathlib import Path
from typing import IO
from urllib.parse import urlsplit

import requests
import urllib3

from triadwalk import __version__

LONGEST_WAIT = 120  # seconds. A host that asks for more is left alone until the next run.
FIRST_PAUSE = 0.5  # seconds before the first retry; each later pause is twice as long
FILES_UNANSWERED = 2  # One might be that file's own fault.
BLOCK = 1 << 16

type Stream = IO[bytes] | BufferedIOBase | urllib3.BaseHTTPResponse


class DownloadError(Exception):
    """Why a URL gave no file."""


class TransientError(DownloadError):
    """Another try may succeed."""


class UnavailableError(TransientError):
    """The host did not answer, or asked us to wait."""


@dataclass
class Host:
    """What all downloads from one host know of it. urllib3's `Retry` sees one request only."""

    not_before: float = 0
    last_answer: float = 0
    files_unanswered: int = 0
    last_fault: str = ""

    def wait_for_turn(self) -> None:
        while True:  # Another download may be told to wait longer while this one sleeps.
            wait = self.not_before - time.monotonic()
            if wait > LONGEST_WAIT:
                raise DownloadError(f"the server asks us to wait over {LONGEST_WAIT} s")
            if self.files_unanswered >= FILES_UNANSWERED:
                raise DownloadError(f"given up, since for other files {self.last_fault}")
            if wait <= 0:
                return
            time.sleep(wait)


class Downloader:
    """Threads may share one, and then share its connections and what it knows of each host."""

    def __init__(self, timeout: float, retries: int) -> None:
        self.timeout, self.retries = timeout, retries
        self.hosts: dict[str, Host] = {}
        self.session = requests.Session()
        self.session.headers["User-Agent"] = f"triadwalk/{__version__}"
        self.session.headers["Accept-Encoding"] = "gzip"
        self.session.hooks["response"].append(_discard_unless_file)

    @contextmanager
    def open(self, url: str, sha256: str, size: int, folder: Path) -> Iterator[Stream]:
        """Yield the verified file, of at most `size` bytes.

        It has no name in `folder`, so not even a kill leaves it behind.
        """
        folder.mkdir(parents=True, exist_ok=True)
        host, started = self.hosts.setdefault(urlsplit(url).netloc, Host()), time.monotonic()
        with tempfile.TemporaryFile(dir=folder) as body:
            for retry in itertools.count():
                host.wait_for_turn()
                try:
                    with self._request(url, host) as response:
                        file = _receive(response, body, sha256, size)
                    break
                except TransientError as error:
                    if retry < self.retries:
                        time.sleep(FIRST_PAUSE * 2**retry)
                        continue
                    if isinstance(error, UnavailableError) and host.last_answer < started:
                        host.files_unanswered += 1
                        host.last_fault = str(error)
                    raise
            yield file

    def _request(self, url: str, host: Host) -> requests.Response:
        try:
            response = self.session.get(url, stream=True, timeout=self.timeout)
        except requests.Timeout:
            raise UnavailableError(f"there was no answer in {self.timeout:g} s") from None
        except requests.exceptions.SSLError:
            raise UnavailableError("no secure connection could be made") from None
        except requests.ConnectionError:
            raise UnavailableError("the connection failed") from None
        except (OSError, ValueError) as error:  # A bad certificate path or URL, endless redirects
            raise DownloadError(str(error)) from None
        answer = f"the server answered {response.status_code}"
        if not response.ok and (seconds := _retry_after(response)):
            host.not_before = max(host.not_before, time.monotonic() + seconds)
            raise UnavailableError(answer)
        host.last_answer, host.files_unanswered = time.monotonic(), 0
        if response.status_code in (408, 429) or response.status_code >= 500:
            raise TransientError(answer)
        if response.status_code != 200:
            raise DownloadError(answer)
        return response


def _receive(response: requests.Response, body: IO[bytes], sha256: str, size: int) -> Stream:
    """Save the response in `body`, and return the form of it that has the checksum."""
    is_gzip = "gzip" in response.headers.get("Content-Encoding", "").lower()
    # Compressing makes a short or already compressed file slightly longer.
    limit = size + size // 100 + 1024 if is_gzip else size
    too_large = DownloadError(f"the download is larger than {size:,} bytes")

    def blocks(stream: Stream) -> Iterator[bytes]:
        total = 0
        while block := stream.read(BLOCK):
            total += len(block)
            if total > limit:
                raise too_large
            yield block

    if (response.raw.length_remaining or 0) > limit:
        raise too_large
    body.seek(0)
    body.truncate()
    try:
        body.writelines(blocks(response.raw))
    except urllib3.exceptions.HTTPError:
        raise TransientError("the download was cut short") from None
    # Some servers call a stored .gz file "encoded", and others compress it once more.
    for file in (body, gzip.GzipFile(fileobj=body, mode="rb")) if is_gzip else (body,):
        body.seek(0)
        digest = hashlib.sha256()
        with suppress(gzip.BadGzipFile, EOFError, zlib.error):
            for block in blocks(file):
                digest.update(block)
        if digest.hexdigest() == sha256:
            file.seek(0)
            return file
    raise TransientError("the download has the wrong checksum")


def _discard_unless_file(response: requests.Response, **_: object) -> None:
    """Reading a short error page or redirect to its end frees the connection for reuse."""
    if response.status_code != 200:
        with response, suppress(urllib3.exceptions.HTTPError):
            response.raw.read(BLOCK)


def _retry_after(response: requests.Response) -> float | None:
    try:
        return urllib3.Retry().get_retry_after(response.raw)
    except urllib3.exceptions.InvalidHeader:
        return None
