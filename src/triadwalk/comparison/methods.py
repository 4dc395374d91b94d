"""A methods paragraph that states what one comparison did, with its references."""

from collections.abc import Sequence

from triadwalk import __version__
from triadwalk.comparison.effort import FEWEST_FOR_TESTS
from triadwalk.graph import Graph
from triadwalk.models.model import Model
from triadwalk.support.text import counted, listing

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
    references = [model.reference for model, _ in ensembles]
    if ensembles:
        sentences += model_sentences(ensembles)
    if resamples is not None:
        sentences.append(power_law_sentence(resamples))
        references += POWER_LAW_REFERENCES
    return sentences, sorted(references)


def size_in_words(vertices: int, edges: int) -> str:
    return f"{counted(vertices, 'vertex', 'vertices')} and {counted(edges, 'edge')}"


def model_sentences(ensembles: Sequence[tuple[Model, int]]) -> list[str]:
    usual = max(count for _, count in ensembles)
    fewer = [f"{count:,} for {model.label}" for model, count in ensembles if count < usual]
    exceptions = f" ({listing(fewer)})" if fewer else ""
    described = "; and ".join("; ".join(model.method for model, _ in ensembles).rsplit("; ", 1))
    sentences = [
        f"We compared it with {described}.",
        f"Each fitted model gave {counted(usual, 'graph')}{exceptions}.",
        "A graph's score is the mean of four differences from the network, none of which any model "
        "was fitted to: the Kolmogorov–Smirnov distance between the distance distributions of the "
        "largest components, the relative gaps in clustering by degree and in core numbers, and "
        "the difference in degree assortativity.",
    ]
    if usual >= FEWEST_FOR_TESTS:
        sentences.append(
            "We ranked the models by mean score, and called two level when the 95% ranges of their "
            "scores overlapped. The p-values are empirical, and not corrected for multiple tests."
        )
    return sentences


def power_law_sentence(resamples: int) -> str:
    resampled = (
        f"tested it on {resamples:,} synthetic samples, bootstrapped its exponent as many times, "
        if resamples >= FEWEST_FOR_TESTS
        else ""
    )
    return (
        "Following Clauset et al. (2009), we chose the start of the degrees' tail by "
        "Kolmogorov–Smirnov distance, fitted a discrete power law there by maximum likelihood with "
        f"the powerlaw package (Alstott et al. 2014), {resampled}and compared it with a lognormal "
        "by Vuong's test."
    )
