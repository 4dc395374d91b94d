"""A run's numbers, kept in data/baseline/NAME as copies of its CSV files and a manifest."""

import hashlib
import json
from collections.abc import Collection, Iterator
from dataclasses import asdict, dataclass, field
from fnmatch import fnmatch
from pathlib import Path, PurePosixPath
from typing import Any

from triadwalk.errors import TriadwalkError
from triadwalk.pipeline.check import Outcome
from triadwalk.pipeline.config import complete, scientific, shipped_config
from triadwalk.pipeline.drift import drift
from triadwalk.pipeline.provenance import Provenance
from triadwalk.shipped import SHIPPED
from triadwalk.support.files import write_bytes, write_text
from triadwalk.support.text import listing

FORMAT = 1
BASELINES = Path("data", "baseline")
MANIFEST = "baseline.json"
# Too long to review, and summed up in files that are copied.
_FEED_SUMMARIES = (
    *("eta/ensembles.csv", "eta/degrees.csv", "wandering/sweep.csv"),
    *("beyond/ensembles/*", "datasets/*/comparison/*"),
)
_ONLY_PROSE = "datasets/*/reading.csv"


@dataclass(frozen=True)
class Baseline:
    folder: Path = field(compare=False)
    config: dict[str, Any]
    datasets: dict[str, str | None]  # SHA-256, or None where the dataset was not fetched
    files: list[str]
    files_of_all: list[str]  # what only `reproduce --all` writes
    format: int = FORMAT

    @classmethod
    def read(cls, folder: Path) -> "Baseline":
        try:
            return cls(folder, **json.loads((folder / MANIFEST).read_bytes()))
        except (ValueError, TypeError) as error:
            raise TriadwalkError(f"{folder / MANIFEST} cannot be read: {error}") from None

    @property
    def fetched(self) -> list[str]:
        return [key for key, sha256 in self.datasets.items() if sha256]

    def compare(self, run: Provenance, results: Path) -> Iterator[Outcome]:
        absent = {*run.not_fetched, *(self.datasets.keys() - self.fetched)}
        for key, dataset in run.networks.items():
            if key not in absent:
                was = self.datasets.get(key)
                faults = [f"the checksum was {was} and is {dataset.sha256}"] * (
                    was != dataset.sha256
                )
                yield Outcome("baseline", f"dataset {key}", 1, faults)
        expected = self.files + self.files_of_all * run.with_studies
        for name in sorted({*expected, *run.files}):
            is_deleted = name in run.files and not (results / name).is_file()
            if _dataset_of(name) in absent or is_deleted:  # Both are reported on their own.
                continue
            if name not in run.files:
                yield Outcome("baseline", name, faults=["the run did not write it"])
            elif name not in expected:
                yield Outcome("baseline", name, skipped="not in the baseline")
            elif (self.folder / name).is_file():
                yield Outcome("baseline", name, *drift(self.folder / name, results / name, absent))
            elif _is_copied(name, run.files):
                yield Outcome("baseline", name, faults=["the baseline has lost its copy"])


def find_baseline(folder: Path, run: Provenance) -> Baseline | None:
    """The working folder's own baselines come before the shipped ones."""
    for top in (folder, SHIPPED):
        for manifest in sorted((top / BASELINES).glob(f"*/{MANIFEST}")):
            baseline = Baseline.read(manifest.parent)
            if _identity(baseline.config) == _identity(run.config):
                return baseline
    return None


def record_baseline(folder: Path, run: Provenance) -> Baseline:
    """Write the run's baseline under the working folder, and never into the install."""
    old = find_baseline(folder, run)
    home = folder / BASELINES / (old.folder.name if old else _name(run.config))
    previous = Baseline.read(home) if (home / MANIFEST).is_file() else None
    if previous is None and home.is_dir() and any(home.iterdir()):
        raise TriadwalkError(f"{home} holds files that are not a baseline's; move them first")
    files_of_all = sorted(run.files_of_all)
    if previous and _identity(previous.config) == _identity(run.config):
        if lost := [key for key in run.not_fetched if key in previous.fetched]:
            raise TriadwalkError(
                f"{home} guards {listing(lost)}, which this run did not fetch; run with that "
                "data, or delete the folder to start a smaller baseline"
            )
        if not run.with_studies and previous.fetched == run.fetched:
            files_of_all = previous.files_of_all  # This run says nothing about them.
    hashes = {
        key: data.sha256 if key in run.fetched else None for key, data in run.networks.items()
    }
    files = [name for name in run.files if name not in run.files_of_all]
    baseline = Baseline(home, run.config, hashes, files, files_of_all)
    manifest = {key: value for key, value in asdict(baseline).items() if key != "folder"}
    write_text(home / MANIFEST, json.dumps(manifest, indent=2, ensure_ascii=False) + "\n")
    for name in run.files:
        if _is_copied(name, run.files):
            write_bytes(home / name, (folder / "results" / name).read_bytes())
    if previous:
        for name in {*previous.files, *previous.files_of_all} - {*files, *files_of_all}:
            (home / name).unlink(missing_ok=True)
    return baseline


def _is_copied(name: str, files: Collection[str]) -> bool:
    path = PurePosixPath(name)
    is_table = str(path.with_suffix(".md")) in files
    is_left_out = any(fnmatch(name, pattern) for pattern in (*_FEED_SUMMARIES, _ONLY_PROSE))
    return path.suffix == ".csv" and (is_table or not is_left_out)


def _dataset_of(name: str) -> str | None:
    parts = Path(name).parts
    return parts[1] if parts[0] == "datasets" and len(parts) > 2 else None


def _identity(config: dict[str, Any]) -> dict[str, Any]:
    """A dataset is known by its name: its path is no matter, and a new checksum is drift.

    Defaults are filled in, so that a baseline from before a key existed still matches.
    """
    names = [item if isinstance(item, str) else item["name"] for item in config["datasets"]]
    return scientific(complete(config)) | {"datasets": names}


def _name(config: dict[str, Any]) -> str:
    for name, given in (("full", {}), ("quick", shipped_config("quick"))):
        if _identity(complete(given)) == _identity(config):
            return name
    text = json.dumps(_identity(config), sort_keys=True)
    return f"config-{hashlib.sha256(text.encode()).hexdigest()[:8]}"
