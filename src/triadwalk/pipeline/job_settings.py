"""What each job is told of the config. A change to anything else does not rerun it.

A rule passes its values in one dictionary. Snakemake compares parameters as a set, so it would miss
a seed that changed to the value of another parameter.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import asdict
from functools import cache
from typing import Any, TypeAlias

from triadwalk.papers import published
from triadwalk.papers.eta.simulate import GRIDS, Row, grid_rows
from triadwalk.pipeline.code import source_of
from triadwalk.pipeline.config import Config
from triadwalk.pipeline.datasets import STAND_IN, Dataset
from triadwalk.pipeline.provenance import config_files, recorded
from triadwalk.pipeline.result_files import Layout
from triadwalk.support.files import sha256_of
from triadwalk.support.sources import stage_hash

Values: TypeAlias = dict[str, Any]

# Edits to these fields of a dataset change no number.
PROSE_AND_ADDRESSES = ("about", "terms", "citation", "urls", "bundled")


class Settings:
    def __init__(self, config: Config, datasets: Mapping[str, Dataset], layout: Layout) -> None:
        self.config, self.datasets, self.layout = config, datasets, layout
        self.published_rows = published.table1_targets()
        self._checksum = cache(sha256_of)

    def dataset(self, key: str) -> Values:
        return {k: v for k, v in self._described(key).items() if k not in PROSE_AND_ADDRESSES}

    def _described(self, key: str) -> Values:
        """A dataset, with the checksum that a user's own file has now."""
        dataset = self.datasets[key]
        return asdict(dataset) | {"sha256": dataset.sha256 or self._checksum(dataset.path)}

    def fit(self) -> Values:
        reading = self.config["eta"]["linked_pair"]
        return {"seed": self.config["seed"], "linked_pair": reading, **self.config["fit"]}

    def stated_parameters(self, key: str) -> Values | None:
        """The paper's choice for this network. It says nothing about a stand-in."""
        return None if self.datasets[key].standing == STAND_IN else self.published_rows.get(key)

    def rows_of(self, table: str) -> list[Values]:
        if table in GRIDS:
            return [asdict(row) for row in grid_rows(table, self.config["eta"])]
        return [
            asdict(Row(table, label, int(stated["vertices"]), stated["m"], stated["eta"]))
            for label, stated in self.published_rows.items()
        ]

    def wandering_sizes(self) -> Values:
        wandering = self.config["wandering"]
        sizes = {key: wandering[key] for key in ("vertices", "input_edges", "edges")}
        return sizes | {"reading": {"edge_counts": wandering["reading"]["edge_counts"]}}

    def study(self, name: str) -> Values:
        settings = {"seed": self.config["seed"], **self.config["studies"].get(name, {})}
        settings.pop("max_vertices", None)  # It concerns the datasets alone.
        if name == "reach":
            settings["linked_pair"] = self.config["eta"]["linked_pair"]
        elif name != "readings":
            settings["sizes"] = self.wandering_sizes()
        return settings

    def evidence(self, needs: Collection[str], sections: Iterable[str]) -> Values:
        """What `Evidence.load` takes beside the files. Only what uses a dataset hears of them."""
        settings: Values = {"config": {section: self.config[section] for section in sections}}
        keys = self.datasets if set(needs) & {*self.layout.of_datasets} else published.VERB_NETWORKS
        if set(needs) - set(self.layout.shared):
            settings["datasets"] = [self.dataset(key) for key in self.datasets if key in keys]
            settings["fetched"] = [key for key in self.layout.fetched() if key in keys]
        return settings

    def exhibit(self, stem: str) -> Values:
        exhibit = self.layout.exhibits[stem]
        return {
            "maker": exhibit["maker"],
            "code": source_of(exhibit["kind"], exhibit["maker"].partition(":")[0]),
            "evidence": self.evidence(exhibit["needs"], exhibit.get("config", [])),
        }

    def provenance(self) -> Values:
        return {
            "config": recorded(self.config),
            "with_studies": self.config["all"],
            "datasets": [self._described(key) for key in self.datasets],
            "fetched": self.layout.fetched(),
            "only_with_all": self.layout.only_with_all,
            "code": stage_hash(),
            "config_files": config_files([]),
        }
