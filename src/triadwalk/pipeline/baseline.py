"""A run's numbers, kept in data/baseline/NAME as copies of its CSV files and a manifest."""

import hashlib
import json
import os
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass
from fnmatch import fnmatch
from pathlib import Path, PurePosixPath

from triadwalk.errors import TriadwalkError
from triadwalk.pipeline.check import CORPUS_NETWORKS, Outcome
from triadwalk.pipeline.config import Config
from triadwalk.pipeline.drift import Row, drift, read_rows
from triadwalk.pipeline.provenance import SHIPPED_PREFIX, Provenance, changed_settings
from triadwalk.shipped import SHIPPED
from triadwalk.support.csv_files import NOT_FETCHED
from triadwalk.support.files import write_bytes, write_text
from triadwalk.support.text import counted, listing

FORMAT = 1
BASELINES = Path("data", "baseline")
MANIFEST = "baseline.json"
# These are too long to review and are summed up in other files, or they hold only prose.
_NOT_COPIED = (
    *("eta/ensembles.csv", "eta/degrees.csv", "wandering/sweep.csv"),
    *("beyond/ensembles/*", "datasets/*/comparison/*", "datasets/*/reading.csv"),
)


@dataclass(frozen=True)
class Baseline:
    """A list of results and the folder that holds them. A run's own results make one too."""

    folder: Path
    config: Config
    datasets: dict[str, str | None]  # SHA-256, or None where the dataset was not fetched
    files: list[str]
    files_of_all: list[str]  # what only `reproduce --all` writes
    format: int = FORMAT

    @classmethod
    def read(cls, folder: Path) -> Baseline:
        try:
            baseline = cls(folder, **json.loads((folder / MANIFEST).read_bytes()))
        except (ValueError, TypeError) as error:
            raise TriadwalkError(f"{folder / MANIFEST} cannot be read: {error}") from None
        for path in map(Path, baseline.all_files):  # An update deletes the files that are listed.
            if path.is_absolute() or ".." in path.parts:
                raise TriadwalkError(f"{folder / MANIFEST} lists {path}, outside its folder")
        return baseline

    @classmethod
    def of_run(cls, run: Provenance, results: Path) -> Baseline:
        checksums = {
            key: dataset.sha256 if key in run.fetched else None
            for key, dataset in run.networks.items()
        }
        # Each network of the corpus has a folder of its own, which the corpus's tables sum up.
        names = [name for name in run.files if not fnmatch(name, "corpus/*/*")]
        files = [name for name in names if name not in run.files_of_all]
        return cls(results, run.config, checksums, files, run.files_of_all)

    @property
    def all_files(self) -> list[str]:
        return [*self.files, *self.files_of_all]

    @property
    def fetched(self) -> set[str]:
        return {key for key, sha256 in self.datasets.items() if sha256}

    def corpus(self) -> set[str]:
        """The networks of the corpus that have results here."""
        path = self.folder / CORPUS_NETWORKS
        return _networks_in(path) if CORPUS_NETWORKS in self.files and path.is_file() else set()


class Overlap:
    """What a baseline and a run have in common, and so what can be compared."""

    def __init__(self, old: Baseline, new: Baseline) -> None:
        self.old, self.new = old, new
        self.other_datasets = {*old.datasets, *new.datasets} - (old.fetched & new.fetched)
        self.old_corpus, self.new_corpus = old.corpus(), new.corpus()

    def compare(self) -> Iterator[Outcome]:
        yield from self._compare_datasets()
        yield from self._compare_corpora()
        old_files, new_files = set(self.old.all_files), set(self.new.all_files)
        for name in sorted(old_files | new_files):
            if _dataset_of(name) in self.other_datasets:
                continue
            if _is_of_corpus(name) and not (self.old_corpus and self.new_corpus):
                continue
            if name not in new_files:
                yield from self._unwritten(name)
            elif not _is_copied(name, new_files) or not (self.new.folder / name).is_file():
                continue  # A missing result is reported on its own.
            elif name not in old_files:
                yield Outcome("baseline", name, new="the file is not in the baseline")
            else:
                yield self._compare_file(name)

    def _compare_datasets(self) -> Iterator[Outcome]:
        for key in self.old.datasets | self.new.datasets:
            name = f"dataset {key}"
            was, now = self.old.datasets.get(key), self.new.datasets.get(key)
            if was and now:
                faults = [f"the checksum was {was} and is {now}"] if was != now else []
                yield Outcome("baseline", name, 1, faults)
            elif now:
                yield Outcome("baseline", name, new="the baseline was recorded without it")
            elif was and key not in self.new.datasets:
                yield Outcome("baseline", name, skipped="it is no longer in the config")

    def _compare_corpora(self) -> Iterator[Outcome]:
        if added := self.new_corpus - self.old_corpus:
            lack = f"the baseline lacks {counted(len(added), 'network')} of this run"
            yield Outcome("baseline", "corpus", new=lack)
        if self.new_corpus and (left := self.old_corpus - self.new_corpus):
            lack = f"this run lacks {counted(len(left), 'network')} of the baseline"
            yield Outcome("baseline", "corpus", skipped=lack)

    def _unwritten(self, name: str) -> Iterator[Outcome]:
        if name in self.old.files_of_all and not self.new.files_of_all:
            return
        # A table of several datasets goes with the last of them.
        if fnmatch(name, "*/comparison*") and self.old.datasets.keys() - self.new.datasets.keys():
            return
        yield Outcome("baseline", name, faults=["the run did not write it"])

    def _compare_file(self, name: str) -> Outcome:
        before, after = self.old.folder / name, self.new.folder / name
        if not before.is_file():
            return Outcome("baseline", name, faults=["the baseline has lost its copy"])
        shared = _networks_in(before) & _networks_in(after)
        if _is_of_corpus(name):
            others = self.old_corpus ^ self.new_corpus
            if others and not shared:
                return Outcome("baseline", name, skipped="it sums up other networks")
        else:
            others = self.other_datasets

        def rests_on_others(row: Row) -> bool:
            if not others:
                return False
            if any(NOT_FETCHED in cell for cell in row.values()):
                return True
            if "dataset" in row and not _is_of_corpus(name):
                return row["dataset"] in others
            return "network" in row and row["network"] not in shared

        found = drift(before, after, rests_on_others)
        new = f"the baseline has no {listing(found.new_columns)}" if found.new_columns else None
        return Outcome("baseline", name, found.compared, found.moved, new=new)


def find_baseline(folder: Path, run: Baseline) -> Baseline | None:
    """Of the baselines with the run's settings, the one whose datasets are most like the run's.

    The working folder's own come before the shipped ones.
    """
    for top in (folder, SHIPPED):
        found = [Baseline.read(path.parent) for path in (top / BASELINES).glob(f"*/{MANIFEST}")]
        if alike := [baseline for baseline in found if _is_comparable(baseline, run)]:
            return min(
                alike, key=lambda old: (len(old.datasets.keys() ^ run.datasets.keys()), old.folder)
            )
    return None


def home_of(folder: Path, run: Provenance) -> Path:
    """Where the run's baseline goes: under the working folder, and never into the install.

    It is named for the command line, so an edit to the config leaves no old baseline behind.
    """
    files, values = run.command_line
    if not values and files in ([], [f"{SHIPPED_PREFIX}quick.yaml"]):
        name = "quick" if files else "full"
    else:
        digest = hashlib.sha256(json.dumps([files, values], sort_keys=True).encode())
        name = f"config-{digest.hexdigest()[:8]}"
    old = find_baseline(folder, Baseline.of_run(run, folder / "results"))
    is_own = old and old.folder.parent == folder / BASELINES
    # A command line that picks a few datasets must not shrink the baseline of them all.
    if old and is_own and (name in ("full", "quick") or set(old.datasets) <= set(run.networks)):
        return old.folder
    return folder / BASELINES / name


def baseline_in(home: Path) -> Baseline | None:
    return Baseline.read(home) if (home / MANIFEST).is_file() else None


def record_baseline(home: Path, run: Baseline) -> Baseline:
    """Replace the baseline in `home`, but for the parts of which the run says nothing."""
    old = baseline_in(home)
    if old is None and home.is_dir() and any(home.iterdir()):
        raise TriadwalkError(f"{home} holds files that are not a baseline's; move them first")
    if old and (lost := sorted((old.fetched & run.datasets.keys()) - run.fetched)):
        raise TriadwalkError(
            f"{home} guards {listing(lost)}, which this run did not fetch; run with that "
            "data, or delete the folder to start a smaller baseline"
        )
    files, files_of_all, kept = run.files, run.files_of_all, []
    if old and not changed_settings(old.config, run.config):
        if not run.files_of_all:
            keys = (None, *run.datasets)
            files_of_all = [name for name in old.files_of_all if _dataset_of(name) in keys]
            kept += files_of_all
        if old.corpus() - run.corpus():
            of_corpus = [name for name in old.files if _is_of_corpus(name)]
            files = sorted([*(name for name in files if not _is_of_corpus(name)), *of_corpus])
            kept += of_corpus
    baseline = Baseline(home, run.config, run.datasets, files, files_of_all)
    manifest = {key: value for key, value in asdict(baseline).items() if key != "folder"}
    write_text(home / MANIFEST, json.dumps(manifest, indent=2, ensure_ascii=False) + "\n")
    names = set(baseline.all_files)
    for name in names.difference(kept):
        if _is_copied(name, names):
            write_bytes(home / name, (run.folder / name).read_bytes())
    for name in set(old.all_files) - names if old else ():
        (home / name).unlink(missing_ok=True)
        with suppress(OSError):  # The folder has other files.
            os.removedirs((home / name).parent)
    return baseline


def _is_comparable(old: Baseline, run: Baseline) -> bool:
    shares_results = old.fetched & run.fetched or "verdicts.csv" in run.files or run.corpus()
    return bool(shares_results) and not changed_settings(old.config, run.config)


def _networks_in(path: Path) -> set[str]:
    _, rows = read_rows(path)
    return {row["network"] for row in rows if "network" in row and NOT_FETCHED not in row.values()}


def _is_copied(name: str, files: Collection[str]) -> bool:
    path = PurePosixPath(name)
    is_table = str(path.with_suffix(".md")) in files
    is_left_out = any(fnmatch(name, pattern) for pattern in _NOT_COPIED)
    return path.suffix == ".csv" and (is_table or not is_left_out)


def _is_of_corpus(name: str) -> bool:
    return name.startswith("corpus/")


def _dataset_of(name: str) -> str | None:
    parts = Path(name).parts
    return parts[1] if parts[0] == "datasets" and len(parts) > 2 else None
