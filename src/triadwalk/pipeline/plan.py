"""What a run makes under one config, and what its later stages are told.

A job is told only the config values that it uses, so that a change to any other does not rerun it.
They go in one dictionary: Snakemake compares parameters as a set, and would miss a seed that
changed to the value of another parameter.

The Snakefile imports this module, and must load with nothing but Snakemake installed. Modules that
need NumPy are therefore imported where they are used.
"""

from collections.abc import Callable, Collection, Iterable
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any

from triadwalk.comparison.files import DATA_FILES, EXHIBIT_FILES
from triadwalk.pipeline.batches import NetworkBatches, digest, replicate_batches
from triadwalk.pipeline.config import Config
from triadwalk.pipeline.datasets import OWN, read_corpus, read_registry, select
from triadwalk.pipeline.provenance import recorded
from triadwalk.shipped import SHIPPED
from triadwalk.support.files import sha256_of
from triadwalk.support.sources import stage_hash
from triadwalk.support.yaml_files import read_yaml
lazy from triadwalk.papers.published import VERB_NETWORKS
lazy from triadwalk.papers.studies import STUDIES, study_exhibits

type Values = dict[str, Any]

FORMS = {"table": ("csv", "md", "tex", "html"), "figure": ("csv", "png", "pdf")}
# Results, by the names under which exhibits and verdicts ask for them.
SIMULATED = {
    "eta_ensembles": ["results/eta/ensembles.csv"],
    "eta_degrees": ["results/eta/degrees.csv"],
    "scaling": ["results/eta/scaling.csv"],
    "power_laws": ["results/eta/power_laws/table2.csv", "results/eta/power_laws/table3.csv"],
    "published_fits": ["results/eta/published_fits.csv"],
    "sweep": ["results/wandering/sweep.csv"],
    "random_graphs": ["results/wandering/random_graphs.csv"],
    "random_walk": ["results/wandering/random_walk.csv"],
}
OF_CORPUS = {
    "corpus_networks": ["results/corpus/networks.csv"],
    "corpus_models": ["results/corpus/models.csv"],
}
OF_DATASETS = ("measures", "degrees", "distances", "reading", "fit", "fitted", "fitted_degrees")
OF_VERBS = ("verb_degrees", "twin_degrees", "walks")
JUDGED = (
    *("eta_ensembles", "scaling", "power_laws", "published_fits", "measures", "fitted"),
    *("sweep", "random_graphs", "random_walk", "walks", "twin_degrees"),
)
REPORTED = ("verdicts", "reading")

# Where a network's comparison goes, by the group that it is compared in.
COMPARISON_FOLDERS = {
    "datasets": "results/datasets/{dataset}/comparison",
    "beyond": "results/datasets/{dataset}/comparison",
    "corpus": "results/corpus/networks/{dataset}",
}
CORPUS_REPLICATES = 20
# Edits to these fields of a dataset change no number.
_DESCRIPTIVE = ("about", "terms", "citation", "urls", "bundled", "size", "family", "published")


def comparison_data(group: str, keys: Iterable[str] = ("{dataset}",)) -> list[str]:
    return _in_comparisons(group, keys, [f"data/{name}" for name in DATA_FILES])


def comparison_exhibits(group: str, keys: Iterable[str] = ("{dataset}",)) -> list[str]:
    return _in_comparisons(group, keys, EXHIBIT_FILES)


def _in_comparisons(group: str, keys: Iterable[str], names: Collection[str]) -> list[str]:
    folders = (COMPARISON_FOLDERS[group].format(dataset=key) for key in keys)
    return [f"{folder}/{name}" for folder in folders for name in names]


class Plan:
    """`arrived` returns the keys of the downloads at hand, which only the fetch can tell."""

    def __init__(self, config: Config, arrived: Callable[[], Collection[str]]) -> None:
        self.config, self._arrived = config, arrived
        self._checksum = cache(sha256_of)
        self.datasets = select(config["datasets"], read_registry(config["registry"]))
        self.corpus = read_corpus(config["corpus_step"]) if config["corpus"] else {}
        self.networks = self.datasets | self.corpus
        self.with_studies = config["papers"] and config["all"]

        self.exhibits: dict[str, Values] = {}
        self.studies: tuple[str, ...] = ()
        self.of_datasets: tuple[str, ...] = OF_DATASETS
        if config["papers"]:
            self.exhibits = read_yaml(SHIPPED / "workflow" / "exhibits.yaml")
        if self.with_studies:
            self.exhibits |= study_exhibits()
            self.studies, self.of_datasets = STUDIES, (*OF_DATASETS, "walk_lengths")
        if self.corpus:
            self.exhibits |= read_yaml(SHIPPED / "workflow" / "corpus_exhibits.yaml")
        self.simulated = SIMULATED | {
            s: [f"results/beyond/ensembles/{s}.csv"] for s in self.studies
        }
        self.shared = self.simulated | OF_CORPUS | {"verdicts": ["results/verdicts.csv"]}

        # The networks that are compared with the models, by the folder of their common table.
        own = [k for k, d in self.datasets.items() if d.standing == OWN or not config["papers"]]
        self.compared = {
            "datasets": own,
            "beyond": [key for key in self.datasets if self.with_studies and key not in own],
        }
        self.groups = self.compared | {"corpus": list(self.corpus)}
        self.batches = NetworkBatches()
        for keys in self.groups.values():
            self.batches.add({self._digest(key): self.file_size(key) for key in keys})

    # Networks

    def fetched(self, keys: Iterable[str]) -> list[str]:
        """Those of these networks that are at hand. A user's local file always is."""
        arrived = set(self._arrived())
        return [key for key in keys if key in arrived or not self.networks[key].sha256]

    def not_fetched(self, keys: Collection[str]) -> list[str]:
        """The titles of the others."""
        fetched = set(self.fetched(keys))
        return [self.networks[key].title for key in keys if key not in fetched]

    def dataset(self, key: str) -> Values:
        """All that a network's numbers depend on, as the fields of a `Dataset`."""
        return {k: v for k, v in self._described(key).items() if k not in _DESCRIPTIVE}

    def _described(self, key: str) -> Values:
        dataset = self.networks[key]
        return asdict(dataset) | {"sha256": dataset.sha256 or self._checksum(dataset.path)}

    def file_size(self, key: str) -> int:
        dataset = self.networks[key]
        path = Path(dataset.path)
        return dataset.size or (path.stat().st_size if path.is_file() else 0)

    def batch_of(self, key: str) -> str:
        """A network that is compared only because its file was asked for is a batch of its own."""
        network = self._digest(key)
        return self.batches.batch_of.get(network, digest([network]))

    def shared_jobs(self) -> list[tuple[str, str, list[str]]]:
        """The group, name and networks of each batch that began with more than one."""
        batches: dict[tuple[str, str], list[str]] = {}
        for group, keys in self.groups.items():
            for key in keys:
                batches.setdefault((group, self.batch_of(key)), []).append(key)
        return [
            (group, name, keys)
            for (group, name), keys in batches.items()
            if name != digest([self._digest(keys[0])])
        ]

    def _digest(self, key: str) -> str:
        return digest(self.dataset(key))

    # Files

    def ensemble_batches(self) -> dict[str, list[str]]:
        """The files that each ensemble is joined from, by its place under results/."""
        size = self.config["batch_size"]
        usual = replicate_batches(self.config["replicates"], size)
        # A study's replicate is a whole grid, so a job takes fewer.
        few = replicate_batches(self.config["studies"]["replicates"], max(1, size // 5))
        of_tables = [f"table{number}/{batch}" for number in (1, 2, 3) for batch in usual]
        stems = {
            "eta/ensembles": [f"{stem}.ensembles" for stem in of_tables],
            "eta/degrees": [f"{stem}.degrees" for stem in of_tables],
            "wandering/sweep": [f"sweep/{batch}" for batch in usual],
        }
        for study in self.studies:
            stems[f"beyond/ensembles/{study}"] = [f"beyond/{study}/{batch}" for batch in few]
        return {name: [f"results/batches/{stem}.csv" for stem in stems[name]] for name in stems}

    def simulations(self) -> list[str]:
        """What needs no dataset, and so need not wait for the fetch.

        Snakemake would not notice that a batch is out of date if it were not asked for by name.
        """
        groups = [*self.ensemble_batches().values(), *self.simulated.values()]
        return [path for paths in groups for path in paths] if self.config["papers"] else []

    def evidence(self, needs: Iterable[str]) -> dict[str, list[str]]:
        return {name: self._files_of(name) for name in needs}

    def _files_of(self, name: str) -> list[str]:
        if name in self.shared:
            return self.shared[name]
        keys = self._verb_networks() if name in OF_VERBS else self.datasets
        return [f"results/datasets/{key}/{name}.csv" for key in self.fetched(keys)]

    def _verb_networks(self) -> list[str]:
        return [key for key in self.datasets if key in VERB_NETWORKS]

    def stems(self, kind: str) -> list[str]:
        return [stem for stem, exhibit in self.exhibits.items() if exhibit["kind"] == kind]

    def exhibit_files(self) -> list[str]:
        return [
            f"results/{stem}.{form}"
            for stem, exhibit in self.exhibits.items()
            for form in FORMS[exhibit["kind"]]
        ]

    def data_of_group(self, group: str) -> list[str]:
        return comparison_data(group, self.fetched(self.groups[group]))

    def comparison_files(self) -> list[str]:
        files = []
        for group, keys in self.compared.items():
            if keys:
                files += [f"results/{group}/comparison.{form}" for form in FORMS["table"]]
                files += [f"results/{group}/comparison_overview.{form}" for form in FORMS["figure"]]
                files += self.data_of_group(group) + comparison_exhibits(group, self.fetched(keys))
        return files

    def corpus_networks_files(self) -> list[str]:
        """These are too many for the provenance, which lists the tables that sum them up."""
        drawn = self.fetched(self.corpus) if self.config["corpus_figures"] else []
        return self.data_of_group("corpus") + comparison_exhibits("corpus", drawn)

    def findings(self) -> list[str]:
        """The results that the provenance lists."""
        self._arrived()  # Even without datasets, the provenance must wait for the fetch.
        names = list(OF_CORPUS) if self.corpus else []
        if self.config["papers"]:
            names += [*self.simulated, "verdicts", *self.of_datasets, *OF_VERBS]
        files = [path for name in names for path in self._files_of(name)]
        return files + self.exhibit_files() + self.comparison_files()

    # Settings

    def comparison_settings(self, group: str) -> Values:
        config, effort = self.config, dict(self.config["compare"])
        if group == "corpus":
            effort["replicates"] = effort["replicates"] or CORPUS_REPLICATES
        options = {"linked_pair": config["eta"]["linked_pair"], **config["fit"]}
        return {"seed": config["seed"], "effort": effort, "options": options}

    def evidence_settings(self, needs: Collection[str], sections: Iterable[str]) -> Values:
        """What `Evidence.load` takes beside the files.

        The datasets go only to jobs that read them, so that adding one reruns no other job.
        """
        settings: Values = {"config": {section: self.config[section] for section in sections}}
        if set(needs) - set(self.shared):
            keys = self.datasets if set(needs) & set(self.of_datasets) else self._verb_networks()
            settings["datasets"] = [self.dataset(key) for key in keys]
            settings["fetched"] = self.fetched(keys)
        return settings

    def exhibit_settings(self, stem: str) -> Values:
        exhibit = self.exhibits[stem]
        evidence = self.evidence_settings(exhibit["needs"], exhibit.get("config", []))
        return {"kind": exhibit["kind"], "maker": exhibit["maker"], "evidence": evidence}

    def provenance_settings(self, config_files: dict[str, Config]) -> Values:
        return {
            "config": recorded(self.config),
            "config_files": config_files,
            "code": stage_hash(),
            "with_studies": self.with_studies,
            "datasets": [self._described(key) for key in self.datasets],
            "fetched": self.fetched(self.datasets),
            "only_with_all": [
                "beyond/",
                *(f"datasets/{key}/walk_lengths.csv" for key in self.datasets),
                *(f"datasets/{key}/comparison/" for key in self.compared["beyond"]),
            ],
            "corpus_not_fetched": self.not_fetched(self.corpus),
        }
