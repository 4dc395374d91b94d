"""The cost of the studies' jobs."""

from typing import Any

from triadwalk.pipeline import costs
from triadwalk.pipeline.costs import Cost
from triadwalk.pipeline.needs import Needs, _size


class StudyNeeds(Needs):
    def batch(self, wildcards: Any, files: Any) -> Cost:
        study, graphs = wildcards.study, _size(wildcards.batch)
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
