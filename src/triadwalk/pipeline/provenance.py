"""results/provenance.json: what a run's results came from, and whether that has changed since."""

import json
import platform
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import chdir
from dataclasses import asdict, dataclass, field
from functools import reduce
from importlib.metadata import version
from pathlib import Path
from typing import Any

from triadwalk import __version__
from triadwalk.errors import TriadwalkError
from triadwalk.pipeline.config import Config, complete, merged, scientific, shipped_config
from triadwalk.pipeline.datasets import Dataset, read_registry, select
from triadwalk.shipped import SHIPPED
from triadwalk.support.files import sha256_of, write_text
from triadwalk.support.sources import stage_hash
from triadwalk.support.yaml_files import read_yaml

FORMAT = 2
# A shipped config is recorded under this prefix, so that the record outlives a move of the install.
SHIPPED_PREFIX = "shipped:"
ALWAYS_READ = (f"{SHIPPED_PREFIX}config.yaml", "config/config.yaml")
_LIBRARIES = ("snakemake", "numpy", "numba", "scipy", "pandas", "matplotlib", "powerlaw")
_SEEDS = (
    "Each graph's seed is a BLAKE2b hash of the master seed, the experiment's name, the row's "
    "label and the replicate's number."
)


@dataclass(frozen=True)
class Provenance:
    config: Config
    with_studies: bool
    seeds: dict[str, Any]
    datasets: list[dict[str, Any]]
    fetched: list[str]
    versions: dict[str, str]
    files: list[str]  # under results/
    files_of_all: list[str]  # those among them that only `--all` writes
    # Format 1 has none of these four.
    code: str | None = None  # a hash of the source
    config_files: dict[str, Config] = field(default_factory=dict)  # what each file said
    checksums: dict[str, str] = field(default_factory=dict)  # of the CSV files
    corpus_not_fetched: list[str] = field(default_factory=list)
    format: int = FORMAT

    @classmethod
    def of_run(
        cls,
        config: Config,
        datasets: Sequence[Mapping[str, Any]],
        results: Path,
        files: Iterable[str | Path],
        only_with_all: Sequence[str],
        **facts: Any,
    ) -> Provenance:
        """`facts` are the fields that are recorded as they are given."""
        versions = {"triadwalk": __version__, "python": platform.python_version()}
        names = sorted(Path(file).relative_to(results).as_posix() for file in files)
        return cls(
            config=config,
            seeds={"master": config["seed"], "rule": _SEEDS},
            datasets=[_with_checksum(entry) for entry in datasets],
            versions=versions | {name: version(name) for name in _LIBRARIES},
            files=names,
            files_of_all=[name for name in names if name.startswith(tuple(only_with_all))],
            checksums={name: sha256_of(results / name) for name in names if name.endswith(".csv")},
            **facts,
        )

    @classmethod
    def read(cls, results: Path) -> Provenance:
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

    @property
    def command_line(self) -> tuple[list[str], Config]:
        """The config files and the values that were given over the working folder's config."""
        files = [name for name in self.config_files if name not in ALWAYS_READ]
        return files, differences(_layered(self.config_files.values()), self.config)

    def changes_since(self, folder: Path) -> Iterator[str]:
        """A sentence for each way in which the same command would now start from something else."""
        if self.code is None:
            yield "the results were made by an earlier release"
        elif self.code != stage_hash():
            yield "the code has changed since the run"
        with chdir(folder):
            config = self._present_config()
            datasets = select(config["datasets"], read_registry(config["registry"]))
            changes = list(self._changed_data(datasets))
        for change in changed_settings(self.config, config):
            yield f"the config has changed since the run: {change}"
        yield from changes

    def _present_config(self) -> Config:
        """The run's config, with every edit that its files have had since."""
        then = _layered(self.config_files.values())
        # A file from outside the folder may be gone with the machine that made the run.
        now = _layered(
            said if Path(name).is_absolute() and not Path(name).exists() else _settings_in(name)
            for name, said in self.config_files.items()
        )
        return complete(merged(self.config, differences(then, now)))

    def _changed_data(self, present: Mapping[str, Dataset]) -> Iterator[str]:
        used = self.networks
        for key, dataset in (used | dict(present)).items():
            if key not in used:
                yield f"the dataset {key} has been added since the run"
            elif key not in present:
                yield f"the dataset {key} has been removed since the run"
            elif _has_other_content(dataset, used[key].sha256) and key in self.fetched:
                yield f"the file {dataset.path} has changed since the run"
            elif _reading(dataset) != _reading(used[key]):
                yield f"the entry of the dataset {key} has changed since the run"


def recorded(config: Config) -> Config:
    """The keys that a run records. The registry is one, since it says what the datasets are."""
    return scientific(config) | {key: config[key] for key in config if key == "registry"}


def config_files(given: Iterable[Path]) -> dict[str, Config]:
    """What the defaults, the working folder's config and the files of `--configfile` say now."""
    names = [*ALWAYS_READ, *(_name_of(path.resolve()) for path in given)]
    last_of_each = reversed(dict.fromkeys(reversed(names)))  # A later file wins.
    return {name: _settings_in(name) for name in last_of_each}


def differences(old: Config, new: Config) -> Config:
    """The values of `new` that `old` does not have, nested as they are there."""
    found = {}
    for key, value in new.items():
        if isinstance(value, dict) and isinstance(old.get(key), dict):
            if inner := differences(old[key], value):
                found[key] = inner
        elif key not in old or old[key] != value:
            found[key] = value
    return found


def _settings_of(config: Config) -> Config:
    """What decides the numbers, apart from the datasets.

    Defaults are filled in, so that a record from before a key existed still matches.
    """
    settings = scientific(merged(shipped_config("config"), config))
    del settings["datasets"]
    return settings


def changed_settings(old: Config, new: Config) -> list[str]:
    was, now = dict(_leaves(_settings_of(old))), dict(_leaves(_settings_of(new)))
    return [
        f"{key} was {json.dumps(was.get(key))} and is {json.dumps(now.get(key))}"
        for key in was | now
        if was.get(key) != now.get(key)
    ]


def _leaves(config: Config, prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in config.items():
        if isinstance(value, dict):
            yield from _leaves(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


def _layered(configs: Iterable[Config]) -> Config:
    return reduce(merged, configs, {})


def _name_of(path: Path) -> str:
    if path.parent == SHIPPED / "config":
        return f"{SHIPPED_PREFIX}{path.name}"
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


def _settings_in(name: str) -> Config:
    is_shipped = name.startswith(SHIPPED_PREFIX)
    path = SHIPPED / "config" / name.removeprefix(SHIPPED_PREFIX) if is_shipped else Path(name)
    return recorded(read_yaml(path)) if path.exists() else {}


def _with_checksum(entry: Mapping[str, Any]) -> dict[str, Any]:
    return {**entry, "sha256": entry["sha256"] or sha256_of(entry["path"])}


def _has_other_content(dataset: Dataset, sha256: str | None) -> bool:
    """A download may have been deleted to save space, and then its entry says what it holds."""
    is_other_file = Path(dataset.path).is_file() and sha256_of(dataset.path) != sha256
    return is_other_file or dataset.sha256 not in (None, sha256)


def _reading(dataset: Dataset) -> tuple[object, ...]:
    """The fields of an entry, beside its checksum, that bear on a result."""
    return (
        *(dataset.title, dataset.standing, dataset.read),
        *(dataset.environment_vertex, dataset.padded_in_paper),
    )
