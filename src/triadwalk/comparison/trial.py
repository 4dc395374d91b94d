"""Fit one model, simulate its ensemble, and set the network against it."""

import math
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from triadwalk.comparison.curves import curve_rows
from triadwalk.comparison.effort import Effort
from triadwalk.comparison.profile import Profile, profile
from triadwalk.comparison.results import LARGEST_GOOD_SCORE, LARGEST_GOOD_Z, NEGLIGIBLE_SCORE
from triadwalk.comparison.statistics import Standing, range_95, summarise
from triadwalk.graph import Graph
from triadwalk.kernels.threads import parallel_map
from triadwalk.models.fitting import Target
from triadwalk.models.model import Model, NotRunError
from triadwalk.support.seeds import derive_seed
from triadwalk.support.text import number

Row = dict[str, Any]
SIZE_TOLERANCE = 0.1


@dataclass(frozen=True)
class Problem:
    graph: Graph
    target: Target
    seed: int
    effort: Effort
    options: dict[str, dict[str, Any]]


@dataclass(frozen=True)
class Outcome:
    """One model's rows in each data file, and the mean standard error of its mean distances."""

    ranking: Row
    statistics: list[Row] = field(default_factory=list)
    curves: list[Row] = field(default_factory=list)
    replicates: list[Row] = field(default_factory=list)
    distance_error: float = 0.0

    @property
    def graphs(self) -> int:
        return self.ranking["graphs"]


def try_model(model: Model, problem: Problem, real: Profile) -> Outcome:
    names = {"model": model.key, "label": model.label}
    try:
        if model.key == "wandering" and problem.effort.wandering is False:
            raise NotRunError("It was left out on request; --wandering runs it.")
        fitted = model.fit_to(problem.graph, problem.seed, **problem.options.get(model.key, {}))
    except NotRunError as reason:
        return Outcome(
            {**names, "graphs": 0, "score": math.nan, "good": False, "note": str(reason)}
        )

    def simulate(replicate: int) -> Profile:
        seed = derive_seed(problem.seed, "ensemble", model.key, replicate)
        graph = fitted.sample(seed)
        return profile(graph, problem.effort.sources_for(problem.target.n), seed)

    count = problem.effort.replicates_for(problem.target.edges, fitted.most_replicates)
    ensemble = parallel_map(simulate, range(count), model.label)
    standing = Standing(real, ensemble, problem.graph.degrees)
    values, scores = standing.values(), standing.scores()
    statistics = [
        {"model": model.key, "statistic": name, "fitted": name in model.fitted_to}
        | summarise(column[0], column[1:], one_sided=name in standing.curves)
        for name, column in values.items()
    ]
    missed = "" if fitted.reached else "It did not reach its targets, so the nearest point is used."
    settings = ", ".join(f"{name} = {value:,}" for name, value in fitted.parameters.items())
    settings = settings.replace("eta", "η").replace("_", " ")
    note = " ".join(filter(None, [missed, fitted.note, size_note(statistics)]))
    ranking = {**names, "parameters": settings, "graphs": count, "note": note}
    columns = {name: column[1:] for name, column in values.items()} | {"score": scores}
    return Outcome(
        ranking | assess(scores, standing.own_scores(), statistics),
        statistics,
        curve_rows(model.key, ensemble),
        [
            {"model": model.key, "replicate": i, "statistic": name, "value": column[i]}
            for i in range(count)
            for name, column in columns.items()
        ],
        float(np.mean([each.distance_error for each in ensemble])),
    )


def size_note(statistics: list[Row]) -> str:
    """A model whose graphs are connected cannot have the size of a network in many pieces."""
    return " ".join(
        f"Its graphs average {number(row['mean'])} {row['statistic']}, against the network's "
        f"{number(row['real'])}."
        for row in statistics
        if row["statistic"] in ("vertices", "edges")
        and abs(row["mean"] - row["real"]) > SIZE_TOLERANCE * row["real"]
    )


def assess(scores: Any, own_scores: Any, statistics: list[Row]) -> Row:
    """A model is good if its graphs are near the network, which could be taken for one of them."""
    low, high = range_95(scores)
    own_high = range_95(own_scores)[1]
    tests = [row for row in statistics if not row["fitted"] and not math.isnan(row["p"])]
    far_out = any(abs(row["z"]) > LARGEST_GOOD_Z and not passes(row) for row in statistics)
    alike = scores.mean() <= min(own_high, LARGEST_GOOD_SCORE) and not far_out
    return {
        "score": float(scores.mean()),
        "low": low,
        "high": high,
        "own_high": own_high,
        "tests": len(tests),
        "passed": sum(map(passes, tests)),
        "good": bool(not math.isnan(high) and (alike or scores.mean() <= NEGLIGIBLE_SCORE)),
    }


def passes(row: Row) -> bool:
    """A gap fails only by being too large."""
    is_gap = row["statistic"].endswith(("_ks", "_gap"))
    return row["real"] <= row["high"] and (is_gap or row["real"] >= row["low"])
