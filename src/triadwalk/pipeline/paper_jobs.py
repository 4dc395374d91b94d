"""What each of the papers' simulation rules calls, with which config values and at what cost.

A function here takes the plan and the job's wildcards. workflow/scripts/simulate.py makes the call.
"""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from triadwalk.papers import published
from triadwalk.papers.eta import fits
from triadwalk.papers.eta import simulate as eta
from triadwalk.papers.networks import measure_network
from triadwalk.papers.studies import load_study
from triadwalk.papers.wandering import simulate as wandering
from triadwalk.papers.wandering.readings import Sizes
from triadwalk.pipeline import costs
from triadwalk.pipeline.batches import replicates_in
from triadwalk.pipeline.costs import GRAPHS_PER_FIT, Cost
from triadwalk.pipeline.datasets import Dataset
from triadwalk.pipeline.plan import Plan, Values

# In the time that they take, this many resamples count as one graph made and measured.
RESAMPLES_PER_GRAPH = 20


@dataclass(frozen=True)
class Call:
    """The argument `graph` is given as a `Dataset`, which the job reads.

    Snakemake reruns a job when the `repr` of its arguments changes.
    """

    function: Callable[..., Any]
    arguments: Values
    cost: Cost

    def as_parameter(self) -> Values:
        name = f"{self.function.__module__}:{self.function.__name__}"
        return {"function": name, "arguments": self.arguments}


def measure_dataset(plan: Plan, dataset: str) -> Call:
    network = Dataset(**plan.dataset(dataset))
    cost = costs.network(costs.edges_in(network.path), simulated=3, distances=True)
    return Call(measure_network, {"dataset": network}, cost)


def fit_dataset(plan: Plan, dataset: str) -> Call:
    network, replicates = Dataset(**plan.dataset(dataset)), plan.config["replicates"]
    arguments = {
        "key": dataset,
        "graph": network,
        "replicates": replicates,
        "options": _fit_options(plan),
    }
    cost = costs.network(costs.edges_in(network.path), GRAPHS_PER_FIT + replicates)
    return Call(fits.fit_network, arguments, cost)


def fit_published(plan: Plan) -> Call:
    arguments = {"rows": published.table1_targets(), "options": _fit_options(plan)}
    return Call(fits.fit_published, arguments, _cost_of(_rows(plan, "table1"), GRAPHS_PER_FIT))


def eta_batch(plan: Plan, table: str, batch: str) -> Call:
    rows, replicates = _rows(plan, table), replicates_in(batch)
    arguments = {"rows": rows, "replicates": replicates, "seed": plan.config["seed"]}
    cost = _cost_of(rows, len(eta.READINGS) * len(replicates), distances=table in eta.GRIDS)
    return Call(eta.simulate_tables, arguments, cost)


def eta_scaling(plan: Plan) -> Call:
    config, grid = plan.config, plan.config["eta"]["scaling"]
    arguments = grid | {
        "linked_pair": config["eta"]["linked_pair"],
        "replicates": config["replicates"],
        "seed": config["seed"],
    }
    vertices = eta.VERTICES_PER_REPLICATE * config["replicates"]
    cost = costs.total(
        costs.graphs(max(eta.FEWEST_GRAPHS, vertices / n), n, n * (grid["m"] + grid["eta"]))
        for n in grid["vertices"]
    )
    return Call(eta.simulate_scaling, arguments, cost)


def eta_power_laws(plan: Plan, table: str) -> Call:
    config, counts, rows = plan.config, plan.config["eta"]["power_law"], _rows(plan, table)
    arguments = {"rows": rows, "linked_pair": config["eta"]["linked_pair"], "seed": config["seed"]}
    graphs = counts["fitted"] + counts["tested"] * counts["resamples"] / RESAMPLES_PER_GRAPH
    return Call(eta.simulate_power_laws, arguments | counts, _cost_of(rows, graphs))


def sweep_batch(plan: Plan, batch: str) -> Call:
    sizes, t = Sizes.of(plan.config["wandering"]), plan.config["wandering"]["t"]
    arguments = {
        "sizes": sizes,
        "ts": range(t["first"], t["last"] + 1),
        "replicates": replicates_in(batch),
        "seed": plan.config["seed"],
        "examine": True,
    }
    cost = costs.sweeps(len(replicates_in(batch)), sizes.vertices, sizes.edges, t["last"])
    return Call(wandering.simulate_sweep, arguments, cost)


def random_graphs(plan: Plan) -> Call:
    config, sizes = plan.config, Sizes.of(plan.config["wandering"])
    vertices, arcs = published.dicosyn_size()
    arguments = {
        "sizes": sizes,
        "dicosyn": (vertices, arcs),
        "steps": config["wandering"]["walk"]["steps"],
        "replicates": config["replicates"],
        "seed": config["seed"],
    }
    cost = costs.total(
        costs.graphs(config["replicates"], n, edges, distances=True)
        for n, edges in ((vertices, arcs / 2), (sizes.vertices, sizes.edges))
    )
    return Call(wandering.simulate_random_graphs, arguments, cost)


def verbs(plan: Plan, dataset: str) -> Call:
    config, network = plan.config, Dataset(**plan.dataset(dataset))
    arguments = {
        "key": dataset,
        "graph": network,
        "walk": config["wandering"]["walk"],
        "loop": config["wandering"]["reading"]["loop_in_degree"],
        "replicates": config["replicates"],
        "seed": config["seed"],
    }
    cost = costs.network(costs.edges_in(network.path), config["replicates"])
    return Call(wandering.simulate_verbs, arguments, cost)


def study_batch(plan: Plan, study: str, batch: str) -> Call:
    chosen, replicates = load_study(study), replicates_in(batch)
    settings = chosen.settings(plan.config)
    arguments = {"replicates": replicates, "seed": plan.config["seed"], **settings}
    return Call(chosen.simulate, arguments, chosen.cost(len(replicates), **settings))


def study_of_dataset(plan: Plan, study: str, dataset: str) -> Call:
    """The part of a study that starts from a real network."""
    module = import_module(f"triadwalk.papers.studies.{study}")
    network, settings = Dataset(**plan.dataset(dataset)), module.network_settings(plan.config)
    cost = module.network_cost(network.path, **settings)
    return Call(module.from_network, {"graph": network, **settings}, cost)


def _fit_options(plan: Plan) -> fits.FitOptions:
    config = plan.config
    return fits.FitOptions(config["seed"], config["eta"]["linked_pair"], **config["fit"])


def _rows(plan: Plan, table: str) -> list[eta.Row]:
    if table in eta.GRIDS:
        return eta.grid_rows(table, plan.config["eta"])
    return [
        eta.Row(table, label, int(stated["vertices"]), stated["m"], stated["eta"])
        for label, stated in published.table1_targets().items()
    ]


def _cost_of(rows: list[eta.Row], graphs: float, distances: bool = False) -> Cost:
    return costs.eta_rows(graphs, map(vars, rows), distances)
