"""Compare a network with models: fit each, simulate its ensemble, and score it."""

from collections.abc import Iterable, Mapping
from typing import Any

import pandas as pd

from triadwalk.comparison.answer import COPY, answer, command_for, marked, ranked
from triadwalk.comparison.effort import FULL_ENSEMBLE, Effort
from triadwalk.comparison.methods import methods
from triadwalk.comparison.profile import curve_rows, power_law_rows
from triadwalk.comparison.results import COLUMNS, FORMAT, POWER_LAW, REAL, Comparison, Comparisons
from triadwalk.comparison.trial import Outcome, OwnStatistics, Trial, options_of, own_statistics
from triadwalk.errors import TriadwalkError
from triadwalk.graph import GraphLike, as_graph
from triadwalk.kernels.checks import whole_number
from triadwalk.kernels.threads import announce, thread_count
from triadwalk.measures.components import shape_notes
from triadwalk.measures.degrees import least_squares_slope
from triadwalk.measures.power_law_test import judge_power_law
from triadwalk.measures.statistics import Measurements
from triadwalk.models.model import Model
from triadwalk.models.registry import MODELS, find_model
from triadwalk.readers.read import Reading
from triadwalk.support.json_data import json_ready
from triadwalk.support.text import counted, listing, number

TINY = 20
# Making and measuring a graph takes about this long, and a fit makes about this many.
SECONDS_PER_EDGE, GRAPHS_PER_FIT = 1e-6, 20


def compare(
    graphs: GraphLike | Mapping[str, GraphLike],
    models: Iterable[str | Model] | None = None,
    statistics: OwnStatistics | None = None,
    replicates: int | None = None,
    seed: int = 1,
    *,
    resamples: int = 200,
    sources: int | None = None,
    wandering: bool | None = None,
    **options: Any,
) -> Comparison | Comparisons:
    """Fit models to a network, or to each of a dict of named networks, and rank them.

    Parameters
    ----------
    models : keys of our models, `Model`s of your own, or both. The default is all of ours.
    statistics : functions of your own from a `Graph` to a number, by name. They are tested beside
        ours, and do not enter the score.
    replicates : graphs a model. The default is 100, and fewer for a large network.
    resamples : samples for the power law's goodness of fit and interval.
    sources : how many vertices a simulated graph's distances are sampled from.
    wandering : True lifts that model's limit on work, and False leaves it out.
    options : for the models that take them, such as `linked_pair="redraw"`.

    >>> square = [(0, 1), (1, 2), (2, 3), (3, 0)]
    >>> compare(square, ["uniform", "rewiring"]).ranking["model"].tolist()
    ['uniform', 'rewiring']
    """
    effort = Effort(replicates, resamples, sources, wandering)
    if isinstance(models, str | Model):
        models = [models]
    models = list(MODELS if models is None else models)
    known = {option for model in chosen_models(models) for option in model.options}
    if unknown := sorted(set(options) - known):
        raise TriadwalkError(f"none of these models has the option {unknown[0]}")

    def one(graph: GraphLike, name: str) -> Comparison:
        return compare_network(
            graph, name, seed, effort, models=models, statistics=statistics, options=options
        )

    if not isinstance(graphs, Mapping) or hasattr(graphs, "tocoo"):  # SciPy's DOK is a dict too.
        return one(graphs, "network")
    checked = {str(name): as_graph(graph) for name, graph in graphs.items()}
    if not checked:
        raise TriadwalkError("there is no network to compare")
    return Comparisons({name: one(graph, name) for name, graph in checked.items()})


def compare_network(
    network: Reading | GraphLike,
    name: str,
    seed: int = 1,
    effort: Effort | None = None,
    *,
    models: Iterable[str | Model] | None = None,
    statistics: OwnStatistics | None = None,
    options: Mapping[str, Any] | None = None,
    file: str | None = None,
    reading_options: Mapping[str, Any] | None = None,
) -> Comparison:
    """Compare one named network, as `compare` does. The numbers do not depend on the name.

    `file` and `reading_options` say where it came from, for the command that makes graphs like it.
    """
    graph = network.graph if isinstance(network, Reading) else as_graph(network)
    effort, seed = effort or Effort(), whole_number("seed", seed)
    wanted = list(MODELS if models is None else models)
    chosen = chosen_models(wanted)
    options = {"unlimited": bool(effort.wandering), **(options or {})}
    graphs = len(chosen) * (effort.replicates_for(graph.n_edges) + GRAPHS_PER_FIT)
    announce(f"Comparing {name}", graphs * graph.n_edges * SECONDS_PER_EDGE / thread_count())

    measured = Measurements(graph, seed=seed)
    trial = Trial(measured, seed, effort, options, own_statistics(statistics or {}))
    outcomes = [trial.of(model) for model in chosen] if graph.n_edges else []
    ranking = ranked([outcome.ranking for outcome in outcomes])
    rows = {
        table: [row for outcome in outcomes for row in outcome.rows.get(table, [])]
        for table in COLUMNS
    }
    law = judge_power_law(graph.degrees, effort.resamples, seed)
    if graph.n_edges:
        rows["curves"] = curve_rows(REAL, [trial.real], graph.degrees) + rows["curves"]
    if law.fit:
        rows["curves"] += power_law_rows(POWER_LAW, law.fit, graph.n_vertices, law.largest)

    scored = [outcome for outcome in outcomes if outcome.ranking["graphs"]]
    ensembles = [(outcome.model, outcome.ranking["graphs"]) for outcome in scored]
    resamples = effort.resamples if law.fit else None
    sentences, references = methods(name, graph, ensembles, resamples, seed)
    notes = list(network.notes) if isinstance(network, Reading) else []
    notes += shape_notes(graph, measured["triangles"] > 0)
    if graph.n_edges and graph.n_vertices < TINY:
        notes.append(f"With under {TINY} vertices, the tests can hardly tell the models apart.")
    sampling = sampling_notes(trial, scored)
    command = ""
    if scored:
        most_alike = min(scored, key=lambda outcome: outcome.ranking["score"]).model
        given, taken = wanted[chosen.index(most_alike)], options_of(most_alike, options)
        command = command_for(given, seed, taken, file, reading_options or {})
    paragraphs = answer(ranking, rows["statistics"], graph.n_vertices)
    paragraphs += provisional(ensembles, effort)
    summary = {
        "format": FORMAT,
        "name": name,
        "file": file,
        "vertices": graph.n_vertices,
        "edges": graph.n_edges,
        "seed": seed,
        "effort": effort,
        "conclusion": " ".join(paragraphs),
        "answer": paragraphs,
        "command": command,
        "copying": [
            f"{marked(row['label'], row['reached'])}: {row['note']}"
            for row in ranking
            if row["kind"] == COPY and row["note"]
        ],
        "notes": list(dict.fromkeys(notes + sampling)),
        "own_statistics": list(statistics or {}),
        "least_squares": least_squares_slope(graph),
        "power_law": law,
        "methods": " ".join(sentences + sampling),
        "references": references,
    }
    rows["ranking"] = ranking
    frames = {table: pd.DataFrame(rows[table], columns=COLUMNS[table]) for table in COLUMNS}
    return Comparison(json_ready(summary), **frames)


def chosen_models(wanted: Iterable[str | Model]) -> list[Model]:
    models = [find_model(each) for each in wanted]
    keys = [model.key for model in models]
    if not keys:
        raise TriadwalkError("give at least one model")
    for key in keys:
        if keys.count(key) > 1 or key in (REAL, POWER_LAW):
            raise TriadwalkError(f"the key {key!r} is taken; each model needs one of its own")
    return models


def provisional(ensembles: list[tuple[Model, int]], effort: Effort) -> list[str]:
    small = {model.label: count for model, count in ensembles if count < FULL_ENSEMBLE}
    if not small:
        return []
    verdicts = "These verdicts are"
    if len(small) < len(ensembles):
        verdicts = f"The verdicts on {listing(small)} are"
    return [
        f"{verdicts} provisional, as they rest on {counted(min(small.values()), 'graph')} a model; "
        f"{effort.option('replicates', FULL_ENSEMBLE)} gives full ensembles."
    ]


def sampling_notes(trial: Trial, scored: list[Outcome]) -> list[str]:
    notes = []
    if scored and trial.real.distance_error:
        error = number(trial.real.distance_error, 2)
        notes.append(f"The network's mean distance is sampled, with a standard error of {error}.")
    if largest := max((outcome.distance_error for outcome in scored), default=0):
        origin = f"{trial.sources:,} sampled sources" if trial.sources else "sampled sources"
        notes.append(
            f"Distances in the simulated graphs come from {origin}, so a mean has a standard "
            f"error of up to about {number(largest, 2)} and a diameter may be a lower bound."
        )
    return notes
