"""The η model, fitted to edges and mean local clustering."""

from functools import partial

from triadwalk.comparison.model import NOT_REACHED, Fitted, Model, Problem
from triadwalk.fitting.eta import fit_eta_to
from triadwalk.models.eta import eta_graph


def fit(problem: Problem) -> Fitted:
    target = problem.target
    found = fit_eta_to(target.n, target.edges, target.clustering, problem.seed)
    note = "" if found.reached else NOT_REACHED
    return Fitted(
        {"m": found.m, "η": found.eta}, partial(eta_graph, target.n, found.m, found.eta), note
    )


MODEL = Model(
    key="eta",
    label="η model",
    fitted_to=("vertices", "edges", "clustering"),
    fit=fit,
    method="the η model (Chehreghani and Chehreghani 2014), with a real-valued m and η fitted to "
    "the edges and the mean local clustering",
    reference="Chehreghani and Chehreghani (2014). Modeling transitivity in complex networks. "
    "arXiv:1411.0958.",
)
