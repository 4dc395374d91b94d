"""Compare one network with every model."""

from __future__ import annotations

from typing import Any

from triadwalk.comparison.curves import curve_rows, power_law_rows
from triadwalk.comparison.effort import FULL_ENSEMBLE, Effort
from triadwalk.comparison.methods import methods
from triadwalk.comparison.profile import Profile, profile
from triadwalk.comparison.ranking import conclusion, ranked
from triadwalk.comparison.results import POWER_LAW, REAL, Comparison, frame
from triadwalk.comparison.trial import Outcome, Problem, try_model
from triadwalk.graph import GraphLike, as_graph
from triadwalk.measures.clustering import clustering
from triadwalk.measures.components import shape_notes
from triadwalk.measures.power_law_test import judge_power_law
from triadwalk.models.fitting import Target
from triadwalk.models.registry import MODELS
from triadwalk.readers.read import Reading
from triadwalk.support.json_data import json_ready
from triadwalk.support.text import number

TINY = 20


def compare_network(
    network: Reading | GraphLike,
    name: str,
    seed: int = 1,
    effort: Effort | None = None,
    options: dict[str, dict[str, Any]] | None = None,
) -> Comparison:
    """The numbers depend on the graph, the seed and the effort, and not on the name."""
    effort = effort or Effort()
    graph = network.graph if isinstance(network, Reading) else as_graph(network)
    notes = list(network.notes) if isinstance(network, Reading) else []
    triads = clustering(graph)
    notes += shape_notes(graph, triads.triangles > 0)
    outcomes: dict[str, Outcome] = {}
    curves = []
    if graph.n_edges:
        real = profile(graph, effort.sources_for_network(graph.n_vertices), seed)
        target = Target(graph.n_vertices, graph.n_edges, triads.mean_local)
        problem = Problem(
            graph,
            target,
            seed,
            effort,
            {"wandering": {"unlimited": bool(effort.wandering)}} | (options or {}),
        )
        outcomes = {key: try_model(model, problem, real) for key, model in MODELS.items()}
        curves = curve_rows(REAL, [real], graph.degrees)
        notes += size_notes(problem, real, list(outcomes.values()))
    law = judge_power_law(graph.degrees, effort.resamples, seed)
    if law.fit:
        curves += power_law_rows(POWER_LAW, law.fit, graph.n_vertices, law.largest)

    tried = list(outcomes.values())
    ranking = ranked([each.ranking for each in tried])
    ensembles = [(MODELS[key], each.graphs) for key, each in outcomes.items() if each.graphs]
    resamples = effort.resamples if law.fit else None
    sentences, references = methods(name, graph, ensembles, resamples, seed)
    sampling = sampling_notes(effort.sources_for(graph.n_vertices), tried)
    summary = {
        "name": name,
        "vertices": graph.n_vertices,
        "edges": graph.n_edges,
        "seed": seed,
        "effort": effort,
        "conclusion": conclusion(ranking),
        "notes": list(dict.fromkeys(notes + sampling)),
        "power_law": law,
        "methods": " ".join(sentences + sampling),
        "references": references,
    }
    return Comparison(
        json_ready(summary),
        frame("ranking", ranking),
        frame("statistics", [row for each in tried for row in each.statistics]),
        frame("curves", curves + [row for each in tried for row in each.curves]),
        frame("replicates", [row for each in tried for row in each.replicates]),
    )


def size_notes(problem: Problem, real: Profile, outcomes: list[Outcome]) -> list[str]:
    notes = []
    if problem.target.n < TINY:
        notes.append(f"With under {TINY} vertices, the tests can hardly tell the models apart.")
    if problem.effort.replicates is None and any(
        0 < each.graphs < FULL_ENSEMBLE for each in outcomes
    ):
        notes.append(
            "Because of the network's size, the ensembles are scaled down as the ranking shows; "
            f"--replicates {FULL_ENSEMBLE} runs them in full."
        )
    if real.distance_error:
        error = number(real.distance_error, 2)
        notes.append(
            f"The network's own mean distance is sampled, with a standard error of {error}."
        )
    return notes


def sampling_notes(sources: int | None, outcomes: list[Outcome]) -> list[str]:
    error = max((each.distance_error for each in outcomes), default=0)
    if not (sources and error):
        return []
    return [
        f"Distances in the simulated graphs come from {sources:,} sampled sources, so a mean has a "
        f"standard error of up to about {number(error, 2)} and a diameter is a lower bound."
    ]
