"""results/provenance.json: what a run's results came from."""

import json
import platform
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any

from triadwalk import __version__
from triadwalk.errors import TriadwalkError
from triadwalk.pipeline.datasets import Dataset
from triadwalk.support.files import sha256_of, write_text

FORMAT = 1
_LIBRARIES = ("numpy", "numba", "scipy", "pandas", "matplotlib", "powerlaw")
_SEEDS = (
    "Each graph's seed is a BLAKE2b hash of the master seed, the experiment's name, the row's "
    "label and the replicate's number."
)


@dataclass(frozen=True)
class Provenance:
    config: dict[str, Any]
    with_studies: bool
    seeds: dict[str, Any]
    datasets: list[dict[str, Any]]
    fetched: list[str]
    versions: dict[str, str]
    files: list[str]  # under results/
    files_of_all: list[str]  # those among them that only `--all` writes
    format: int = FORMAT

    @classmethod
    def of_run(
        cls,
        config: dict[str, Any],
        with_studies: bool,
        datasets: Sequence[Mapping[str, Any]],
        fetched: list[str],
        snakemake_version: str,
        files: Iterable[str],
        only_with_all: Sequence[str],
    ) -> "Provenance":
        hashed = [
            {**entry, "sha256": entry["sha256"] or sha256_of(entry["path"])} for entry in datasets
        ]
        versions = {"triadwalk": __version__, "python": platform.python_version()}
        versions |= {"snakemake": snakemake_version} | {name: version(name) for name in _LIBRARIES}
        names = sorted(Path(file).relative_to("results").as_posix() for file in files)
        of_all = [name for name in names if name.startswith(tuple(only_with_all))]
        seeds = {"master": config["seed"], "rule": _SEEDS}
        return cls(config, with_studies, seeds, hashed, fetched, versions, names, of_all)

    @classmethod
    def read(cls, results: Path) -> "Provenance":
        path = results / "provenance.json"
        try:
            return cls(**json.loads(path.read_bytes()))
        except (ValueError, TypeError) as error:
            raise TriadwalkError(
                f"{path} is not a record that this version can read: {error}"
            ) from None

    def write(self, path: str | Path) -> None:
        write_text(path, json.dumps(asdict(self), indent=2, ensure_ascii=False) + "\n")

    @property
    def networks(self) -> dict[str, Dataset]:
        return {entry["key"]: Dataset(**entry) for entry in self.datasets}

    @property
    def not_fetched(self) -> list[str]:
        return [key for key in self.networks if key not in self.fetched]
