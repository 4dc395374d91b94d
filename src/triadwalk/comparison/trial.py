"""One model on trial: fit it, simulate its ensemble, and set the network against that."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial
from statistics import fmean
from typing import Any

from triadwalk.comparison.answer import COPY, MECHANISM
from triadwalk.comparison.effort import Effort
from triadwalk.comparison.methods import fitted_parts
from triadwalk.comparison.profile import Profile, Row, curve_rows, profile
from triadwalk.comparison.score import GAPS, GOOD, Panel, likeness, passes, place_in_ensemble
from triadwalk.errors import TriadwalkError
from triadwalk.graph import Graph
from triadwalk.kernels.threads import parallel_map
from triadwalk.measures.statistics import STATISTICS, Measurements, Statistic
from triadwalk.models.model import Fit, Model, NotRunError, settings
from triadwalk.models.registry import is_ours
from triadwalk.support.seeds import derive_seed
from triadwalk.support.text import number
from triadwalk.support.user_code import blaming

OwnStatistics = Mapping[str, Callable[[Graph], float]]
SIZE_TOLERANCE = 0.1


@dataclass(frozen=True)
class Outcome:
    """A model's row of the ranking, and its rows of the other tables by their names."""

    model: Model
    ranking: Row
    rows: dict[str, list[Row]] = field(default_factory=dict)
    distance_error: float = 0.0  # The mean standard error of its graphs' mean distances.


@dataclass(frozen=True)
class Trial:
    """What every model is tried on. Each model gets those `options` that it takes."""

    measured: Measurements
    seed: int
    effort: Effort
    options: Mapping[str, Any]
    own_statistics: Mapping[str, Statistic]

    @property
    def graph(self) -> Graph:
        return self.measured.graph

    @cached_property
    def statistics(self) -> dict[str, Statistic]:
        ours = {key: statistic for key, statistic in STATISTICS.items() if statistic.compared}
        return {**ours, **self.own_statistics}

    @cached_property
    def sources(self) -> int | None:
        return self.effort.sources_for(self.graph)

    @cached_property
    def real(self) -> Profile:
        return profile(self.measured, self.statistics)

    def of(self, model: Model) -> Outcome:
        ranking: Row = {
            "model": model.key,
            "label": model.label,
            "kind": COPY if model.copies_degrees else MECHANISM,
            "fitted_parts": " ".join(fitted_parts(model)),
        }
        real = self.real
        try:
            fit = self.fit(model)
        except NotRunError as reason:
            empty = {"graphs": 0, "score": math.nan, "good": False, "reached": True}
            advice = self.how_to_lift_limit() if "unlimited" in model.options else ""
            return Outcome(model, ranking | empty | {"note": f"{reason} {advice}".strip()})
        ensemble = self.ensemble(model, fit)
        panel = Panel(real, ensemble, self.graph.degrees)
        values, (score, shares) = panel.values(), panel.score()
        statistics: list[Row] = [
            {"model": model.key, "statistic": name, "fitted": name in model.fitted_to}
            | place_in_ensemble(column[0], column[1:], one_sided=name in GAPS)
            for name, column in values.items()
        ]
        tests = [row for row in statistics if not row["fitted"] and not math.isnan(row["p"])]
        wrong_sizes = [row for row in statistics if is_wrong_size(row)]
        notes = [fit.note, self.how_to_lift_limit() if fit.limited else ""]
        notes += map(size_note, wrong_sizes)
        verdict = likeness(score["score"], self.graph.n_vertices)
        ranking |= score | {
            "likeness": verdict,
            "good": verdict == GOOD,
            "reached": fit.reached and not any(row["fitted"] for row in wrong_sizes),
            "parameters": settings(fit.parameters),
            "graphs": len(ensemble),
            "tests": len(tests),
            "passed": sum(map(passes, tests)),
            "note": " ".join(filter(None, notes)),
        }
        per_graph = {name: column[1:] for name, column in values.items()} | {"score": shares}
        rows = {
            "parameters": parameter_rows(model, fit),
            "statistics": statistics,
            "curves": curve_rows(model.key, ensemble),
            "replicates": [
                {"model": model.key, "replicate": i, "statistic": name, "value": column[i]}
                for i in range(len(ensemble))
                for name, column in per_graph.items()
            ],
        }
        return Outcome(model, ranking, rows, fmean(each.distance_error for each in ensemble))

    def fit(self, model: Model) -> Fit:
        if model.key == "wandering" and self.effort.wandering is False:
            raise NotRunError("It was left out on request.")
        return model.fit_to(self.graph, self.seed, **options_of(model, self.options))

    def how_to_lift_limit(self) -> str:
        return f"{self.effort.option('wandering', True)} runs it in full."

    def ensemble(self, model: Model, fit: Fit) -> list[Profile]:
        def simulate(replicate: int) -> Profile:
            seed = derive_seed(self.seed, "ensemble", model.key, replicate)
            return profile(Measurements(fit.sample(seed), self.sources, seed), self.statistics)

        replicates = range(self.effort.replicates_for(self.graph.n_edges, fit.most_replicates))
        if self.own_statistics or not is_ours(model):
            # A user's code may seed a global generator, so it never runs on two threads at once.
            return [simulate(replicate) for replicate in replicates]
        return parallel_map(simulate, replicates, model.label)


def options_of(model: Model, options: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if name in model.options}


def own_statistics(functions: OwnStatistics) -> dict[str, Statistic]:
    def value(name: str, measured: Measurements) -> float:
        with blaming(f"the statistic {name}"):
            return float(functions[name](measured.graph))

    if not isinstance(functions, Mapping):
        raise TriadwalkError(f"statistics must be a dict of named functions, not {functions!r:.60}")
    taken = {key for key, ours in STATISTICS.items() if ours.compared} | {*GAPS, "score"}
    for name, function in functions.items():
        if name in taken:
            raise TriadwalkError(f"every comparison has the statistic {name}; choose another name")
        if not (isinstance(name, str) and name.strip() and callable(function)):
            raise TriadwalkError(f"the statistic {name!r} needs a name and a function of a graph")
    return {name: Statistic(name, partial(value, name)) for name in functions}


def parameter_rows(model: Model, fit: Fit) -> list[Row]:
    rows = []
    for name, value in fit.parameters.items():
        low, high = fit.ranges.get(name, (math.nan, math.nan))
        rows.append(
            {"model": model.key, "parameter": name, "value": value, "low": low, "high": high}
        )
    return rows


def is_wrong_size(row: Row) -> bool:
    """A model whose graphs are connected cannot have the size of a network in many pieces."""
    is_size = row["statistic"] in ("vertices", "edges")
    return is_size and abs(row["mean"] - row["real"]) > SIZE_TOLERANCE * row["real"]


def size_note(row: Row) -> str:
    return (
        f"Its graphs average {number(row['mean'])} {row['statistic']}, against the network's "
        f"{number(row['real'])}."
    )
