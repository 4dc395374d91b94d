"""The wandering model, fitted to mean local clustering and transitivity."""

from functools import partial

from triadwalk.comparison.model import Fitted, Model, NotRun, Problem
from triadwalk.fitting.wandering import fit_wandering_to
from triadwalk.models.wandering import wandering_graph

# One graph costs time in proportion to n², so this model scales down before the others do.
MOST_VERTICES = 12_000
PAIRS_PER_ENSEMBLE = 400_000_000


def fit(problem: Problem) -> Fitted:
    n, wanted = problem.target.n, problem.effort.wandering
    if wanted is False:
        raise NotRun("It was left out on request; --wandering runs it.")
    if wanted is None and n > MOST_VERTICES:
        raise NotRun(f"It is slow above {MOST_VERTICES:,} vertices; --wandering runs it.")
    found = fit_wandering_to(problem.target, problem.transitivity, problem.seed)
    parameters = {
        "n": found.n,
        "input edges": found.input_edges,
        "edges": found.edges,
        "t": found.t,
    }
    return Fitted(
        dict(parameters),
        partial(wandering_graph, *found),
        most_replicates=PAIRS_PER_ENSEMBLE // n**2,
    )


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
