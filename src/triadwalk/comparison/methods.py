"""A methods paragraph that states what one comparison did, with its references."""

from collections.abc import Sequence

from triadwalk import __version__
from triadwalk.comparison.effort import FEWEST_FOR_TESTS
from triadwalk.comparison.score import BORDERLINE_FACTOR, PARTS, good_up_to
from triadwalk.graph import Graph
from triadwalk.models.model import Model
from triadwalk.support.text import counted, listing

SCORE_REFERENCE = (
    "Gneiting and Raftery (2007). Strictly proper scoring rules, prediction, and estimation. "
    "J. Amer. Statist. Assoc. 102, 359–378."
)
POWER_LAW_REFERENCES = (
    "Clauset, Shalizi and Newman (2009). Power-law distributions in empirical data. SIAM Review "
    "51, 661–703.",
    "Alstott, Bullmore and Plenz (2014). powerlaw: a Python package for analysis of heavy-tailed "
    "distributions. PLoS ONE 9, e85777.",
)


def methods(
    name: str,
    graph: Graph,
    ensembles: Sequence[tuple[Model, int]],
    resamples: int | None,
    seed: int,
) -> tuple[list[str], list[str]]:
    """Return sentences and references. `resamples` is None when no power law was fitted."""
    sentences = [
        f"We analysed {name} as a simple undirected graph of "
        f"{size_in_words(graph.n_vertices, graph.n_edges)}, with triadwalk {__version__} and "
        f"seed {seed}."
    ]
    references = {model.reference for model, _ in ensembles if model.reference}
    if ensembles:
        sentences += model_sentences(ensembles)
        sentences += score_sentences([model for model, _ in ensembles], graph.n_vertices)
        references.add(SCORE_REFERENCE)
    if resamples is not None:
        sentences.append(power_law_sentence(resamples))
        references.update(POWER_LAW_REFERENCES)
    return sentences, sorted(references)


def size_in_words(vertices: int, edges: int) -> str:
    return f"{counted(vertices, 'vertex', 'vertices')} and {counted(edges, 'edge')}"


def fitted_parts(model: Model) -> list[str]:
    return [name for name, part in PARTS.items() if set(part.statistics) & set(model.fitted_to)]


def model_sentences(ensembles: Sequence[tuple[Model, int]]) -> list[str]:
    *others, last = (model.method or f"the model {model.label}" for model, _ in ensembles)
    described = f"{'; '.join(others)}; and {last}" if others else last
    usual = max(count for _, count in ensembles)
    fewer = [f"{count:,} for {model.label}" for model, count in ensembles if count < usual]
    exceptions = f" ({listing(fewer)})" if fewer else ""
    return [
        f"We compared it with {described}.",
        f"Each fitted model gave {counted(usual, 'graph')}{exceptions}.",
    ]


def score_sentences(models: Sequence[Model], vertices: int) -> list[str]:
    fitted = [
        f"{listing(parts)} for {model.label}" for model in models if (parts := fitted_parts(model))
    ]
    limit = good_up_to(vertices)
    sentences = [
        "A model's score is the mean of five parts: the Kolmogorov–Smirnov distances between the "
        "degree distributions and between the distance distributions of the largest components, "
        "the relative gaps in clustering by degree and in core numbers, and the difference in "
        "degree assortativity.",
        "Each part is an energy score (Gneiting and Raftery 2007): the mean gap between the "
        "network and the model's graphs, less half the mean gap between two of those graphs.",
        f"We called a score good up to {limit:.3f} and borderline up to "
        f"{BORDERLINE_FACTOR * limit:.3f}, and ranked mechanisms apart from models that copy the "
        "degrees.",
        "Two models were tied if leaving out one part changed their order, or if the 95% "
        "intervals of their scores overlapped.",
        "The p-values are empirical, and not corrected for multiple tests.",
    ]
    if fitted:
        restating = f"These parts restate what a model was fitted to: {'; '.join(fitted)}."
        sentences.insert(2, restating)
    return sentences


def power_law_sentence(resamples: int) -> str:
    resampled = (
        f"tested it on {resamples:,} synthetic samples, bootstrapped its exponent as many times, "
        if resamples >= FEWEST_FOR_TESTS
        else ""
    )
    return (
        "Following Clauset et al. (2009), we chose the start of the degrees' tail by "
        "Kolmogorov–Smirnov distance, fitted a discrete power law there by maximum likelihood, "
        f"{resampled}and compared it by Vuong's test with a lognormal from the powerlaw package "
        "(Alstott et al. 2014)."
    )
