"""The wandering model, fitted to mean local clustering and transitivity."""

from functools import partial

from triadwalk.comparison.model import Fitted, Model, NotRun, Problem
from triadwalk.fitting.wandering import Point, fit_wandering_to
from triadwalk.models.wandering import wandering_graph

# One graph costs time in proportion to n², so this model scales down before the others do.
MOST_VERTICES = 12_000
PAIRS_PER_ENSEMBLE = 400_000_000
NEAR = 0.1


def fit(problem: Problem) -> Fitted:
    n, wanted = problem.target.n, problem.effort.wandering
    if wanted is False:
        raise NotRun("It was left out on request; --wandering runs it.")
    if wanted is None and n > MOST_VERTICES:
        raise NotRun(f"It is slow above {MOST_VERTICES:,} vertices; --wandering runs it.")
    point = fit_wandering_to(problem.target, problem.transitivity, problem.seed)
    names = ("n", "input edges", "edges", "t")
    return Fitted(
        dict(zip(names, point.parameters, strict=True)),
        partial(wandering_graph, *point.parameters),
        note(point, problem),
        most_replicates=PAIRS_PER_ENSEMBLE // n**2,
    )


def note(point: Point, problem: Problem) -> str:
    sentences = []
    pairs = (
        (point.clustering, problem.target.clustering),
        (point.transitivity, problem.transitivity),
    )
    if any(abs(ours - wanted) > NEAR * wanted for ours, wanted in pairs):
        sentences.append(
            f"No grid point is within {NEAR:.0%} of both targets; this is the nearest."
        )
    if point.drawn_by_lot > NEAR:
        sentences.append(
            f"Its walks are so short that {point.drawn_by_lot:.0%} of its edges join random pairs."
        )
    return " ".join(sentences)


MODEL = Model(
    key="wandering",
    label="Wandering",
    fitted_to=("vertices", "edges", "clustering", "transitivity"),
    fit=fit,
    method="the wandering model (Gaume and Mathieu 2008), with its input edges and walk length "
    "chosen on a grid to match the mean local clustering and the transitivity",
    reference="Gaume and Mathieu (2008). From random graph to small world by wandering. "
    "arXiv:0804.0149.",
)
