"""The cost of each rule's jobs under one config. A method takes a job's wildcards and input."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from triadwalk.papers import published
from triadwalk.papers.eta.simulate import GRIDS, READINGS
from triadwalk.pipeline import costs
from triadwalk.pipeline.config import Config
from triadwalk.pipeline.costs import Cost
from triadwalk.pipeline.datasets import Dataset
from triadwalk.pipeline.result_files import replicates_in

# In the time that they take, counted as graphs made and measured.
GRAPHS_PER_FIT, RESAMPLES_PER_GRAPH = 100, 20


@dataclass(frozen=True)
class Needs:
    config: Config
    datasets: Mapping[str, Dataset]
    rows_of: Callable[[str], list[dict[str, Any]]]

    def tables(self, wildcards: Any, files: Any) -> Cost:
        return costs.tables(files)

    def measure(self, wildcards: Any, files: Any) -> Cost:
        return costs.network(self._edges(wildcards), simulated=3, distances=True)

    def fit(self, wildcards: Any, files: Any) -> Cost:
        return costs.network(self._edges(wildcards), GRAPHS_PER_FIT + self.config["replicates"])

    def twins(self, wildcards: Any, files: Any) -> Cost:
        return costs.network(self._edges(wildcards), self.config["replicates"])

    def comparison(self, wildcards: Any, files: Any) -> Cost:
        """Six models are fitted and simulated; the wandering model only up to a size."""
        edges, replicates = self._edges(wildcards), self.config["compare"]["replicates"] or 100
        walked = edges if self.config["compare"]["wandering"] else min(edges, 100_000)
        simulating = costs.network(edges, 6 * (GRAPHS_PER_FIT + replicates))
        wandering = costs.sweeps(15, walked / 8, walked, steps=20)
        return replace(costs.total([simulating, wandering]), parallel=True)

    def eta_batch(self, wildcards: Any, files: Any) -> Cost:
        graphs = len(READINGS) * len(replicates_in(wildcards.batch))
        return costs.eta_rows(graphs, self.rows_of(wildcards.table), wildcards.table in GRIDS)

    def scaling(self, wildcards: Any, files: Any) -> Cost:
        """Each size gets about the same number of vertices in all."""
        grid, vertices = self.config["eta"]["scaling"], 10_000 * self.config["replicates"]
        return costs.total(
            costs.graphs(max(3, vertices / n), n, n * (grid["m"] + grid["eta"]))
            for n in grid["vertices"]
        )

    def power_laws(self, wildcards: Any, files: Any) -> Cost:
        counts = self.config["eta"]["power_law"]
        graphs = counts["fitted"] + counts["tested"] * counts["resamples"] / RESAMPLES_PER_GRAPH
        return costs.eta_rows(graphs, self.rows_of(wildcards.table))

    def published_fits(self, wildcards: Any, files: Any) -> Cost:
        return costs.eta_rows(GRAPHS_PER_FIT, self.rows_of("table1"))

    def sweep(self, wildcards: Any, files: Any) -> Cost:
        sizes, graphs = self.config["wandering"], len(replicates_in(wildcards.batch))
        return costs.sweeps(graphs, sizes["vertices"], sizes["edges"] / 2, sizes["t"]["last"])

    def random_graphs(self, wildcards: Any, files: Any) -> Cost:
        wandering, graphs = self.config["wandering"], self.config["replicates"]
        sizes = [published.dicosyn_size(), (wandering["vertices"], wandering["edges"])]
        return costs.total(costs.graphs(graphs, n, arcs / 2, distances=True) for n, arcs in sizes)

    def study(self, wildcards: Any, files: Any) -> Cost:
        study, graphs = wildcards.study, len(replicates_in(wildcards.batch))
        grid, usual = self.config["studies"].get(study), self.config["wandering"]
        if study == "readings":
            return costs.sweeps(2 * graphs, vertices=1000, edges=10_000, steps=60)
        if study == "reach":
            rows = [grid | {"m": m, "eta": eta} for m in grid["m"] for eta in grid["eta"]]
            return costs.eta_rows(graphs, rows)
        sizes = grid["vertices"] + [usual["vertices"]] * len(grid.get("degrees", []))
        steps = max(grid["t"]) if study == "threshold" else grid["last_t"]
        walks = 1 if study == "window" else 2  # Two forms of cut, or two kinds of input.
        density = usual["input_edges"] / usual["vertices"] / 2
        return costs.total(costs.sweeps(walks * graphs, n, density * n, steps) for n in sizes)

    def walk_lengths(self, wildcards: Any, files: Any) -> Cost:
        grid, edges = self.config["studies"]["shorter_walks"], self._edges(wildcards)
        vertices = min(edges / 4, grid["max_vertices"])
        walking = costs.sweeps(1, vertices, 4 * vertices, grid["last_t"])
        return costs.total([costs.network(edges, simulated=0), walking])

    def _edges(self, wildcards: Any) -> float:
        return costs.edges_in(self.datasets[wildcards.dataset].path)
