"""Which files a run makes, and which of them each exhibit and verdict reads."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from triadwalk.comparison.results import DATA_FILES, EXHIBIT_FILES
from triadwalk.papers import published
from triadwalk.papers.eta.simulate import GRIDS
from triadwalk.pipeline.config import Config
from triadwalk.pipeline.datasets import OWN, Dataset
from triadwalk.shipped import SHIPPED
from triadwalk.support.yaml_files import read_yaml

FORMS = {"table": ("csv", "md", "tex", "html"), "figure": ("csv", "png", "pdf")}
STUDIES = ("readings", "threshold", "shorter_walks", "window", "reach")

# Results by the names under which they are asked for.
SIMULATED = {
    "eta_ensembles": ["results/eta/ensembles.csv"],
    "eta_degrees": ["results/eta/degrees.csv"],
    "scaling": ["results/eta/scaling.csv"],
    "power_laws": [f"results/eta/power_laws/{table}.csv" for table in GRIDS],
    "published_fits": ["results/eta/published_fits.csv"],
    "sweep": ["results/wandering/sweep.csv"],
    "random_graphs": ["results/wandering/random_graphs.csv"],
    "random_walk": ["results/wandering/random_walk.csv"],
}
OF_DATASETS = ("measures", "degrees", "distances", "reading", "fit", "fitted", "fitted_degrees")
OF_VERBS = ("verb_degrees", "twin_degrees", "walks")
JUDGED = (
    *("eta_ensembles", "scaling", "power_laws", "measures", "fitted"),
    *("sweep", "random_graphs", "random_walk", "walks"),
)
REPORTED = ("verdicts", "reading")


def comparison_data(key: str) -> list[str]:
    return [f"results/datasets/{key}/comparison/data/{name}" for name in DATA_FILES]


def comparison_exhibits(key: str) -> list[str]:
    return [f"results/datasets/{key}/comparison/{name}" for name in EXHIBIT_FILES]


class Layout:
    """`fetched` returns the keys of the datasets at hand, which only the fetch can tell."""

    def __init__(
        self, config: Config, datasets: Mapping[str, Dataset], fetched: Callable[[], list[str]]
    ) -> None:
        self.fetched = fetched
        everything = config["all"]
        studies = STUDIES if everything else ()
        self.exhibits: dict[str, dict[str, Any]] = {
            stem: exhibit
            for stem, exhibit in read_yaml(SHIPPED / "workflow" / "exhibits.yaml").items()
            if everything or not stem.startswith("beyond")
        }
        self.simulated = SIMULATED | {s: [f"results/beyond/ensembles/{s}.csv"] for s in studies}
        self.shared = self.simulated | {"verdicts": ["results/verdicts.csv"]}
        self.of_datasets = (*OF_DATASETS, "walk_lengths") if everything else OF_DATASETS
        self.batches = _batches(config, studies)
        own = [key for key, dataset in datasets.items() if dataset.standing == OWN]
        # Which networks get the comparison of models, by the folder of their common table.
        self.compared = {
            "datasets": own,
            "beyond": [key for key in datasets if everything and key not in own],
        }
        self.only_with_all = [
            "beyond/",
            *(f"datasets/{key}/walk_lengths.csv" for key in datasets),
            *(f"datasets/{key}/comparison/" for key in self.compared["beyond"]),
        ]

    def files_of(self, name: str) -> list[str]:
        if name in self.shared:
            return self.shared[name]
        keys = [k for k in self.fetched() if name not in OF_VERBS or k in published.VERB_NETWORKS]
        return [f"results/datasets/{key}/{name}.csv" for key in keys]

    def evidence(self, needs: Iterable[str]) -> dict[str, list[str]]:
        return {name: self.files_of(name) for name in needs}

    def stems(self, kind: str) -> list[str]:
        return [stem for stem, exhibit in self.exhibits.items() if exhibit["kind"] == kind]

    def exhibit_files(self) -> list[str]:
        return [
            f"results/{stem}.{form}"
            for stem, exhibit in self.exhibits.items()
            for form in FORMS[exhibit["kind"]]
        ]

    def of_group(self, group: str, files: Callable[[str], list[str]]) -> list[str]:
        keys = [key for key in self.fetched() if key in self.compared[group]]
        return [path for key in keys for path in files(key)]

    def comparison_files(self) -> list[str]:
        files = []
        for group in filter(self.compared.get, self.compared):
            files += [f"results/{group}/comparison.{form}" for form in FORMS["table"]]
            files += self.of_group(group, comparison_data)
            files += self.of_group(group, comparison_exhibits)
        return files

    def simulations(self) -> list[str]:
        """What needs no dataset, and so need not wait for the fetch.

        Snakemake would not notice that a batch is out of date if it were not asked for by name.
        """
        groups = [*self.batches.values(), *self.simulated.values()]
        return [path for paths in groups for path in paths]

    def findings(self) -> list[str]:
        """Every result but the record of the run and the report. Each is rebuilt if deleted."""
        named = self.evidence([*self.shared, *self.of_datasets, *OF_VERBS])
        files = [path for paths in named.values() for path in paths]
        return files + self.exhibit_files() + self.comparison_files()


def _batches(config: Config, studies: Iterable[str]) -> dict[str, list[str]]:
    """The files that each ensemble is joined from, by its place under results/."""
    usual = batch_names(config["replicates"], config["batch_size"])
    # A study's replicate is a whole grid, so a job takes fewer.
    few = batch_names(config["studies"]["replicates"], max(1, config["batch_size"] // 5))
    of_tables = [f"{table}/{batch}" for table in ("table1", *GRIDS) for batch in usual]
    stems = {
        "eta/ensembles": [f"{stem}.ensembles" for stem in of_tables],
        "eta/degrees": [f"{stem}.degrees" for stem in of_tables],
        "wandering/sweep": [f"sweep/{batch}" for batch in usual],
        **{f"beyond/ensembles/{s}": [f"beyond/{s}/{batch}" for batch in few] for s in studies},
    }
    return {name: [f"results/batches/{stem}.csv" for stem in stems[name]] for name in stems}


def batch_names(replicates: int, size: int) -> list[str]:
    return [f"{first}-{min(first + size, replicates) - 1}" for first in range(0, replicates, size)]


def replicates_in(batch: str) -> range:
    first, last = map(int, batch.split("-"))
    return range(first, last + 1)
