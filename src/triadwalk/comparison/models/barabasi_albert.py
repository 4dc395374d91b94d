"""Barabási–Albert growth, which is the η model at η = 0."""

from functools import partial

from triadwalk.comparison.model import Fitted, Model, Problem
from triadwalk.fitting.attachment import attachment_for
from triadwalk.models.eta import eta_graph


def fit(problem: Problem) -> Fitted:
    m = attachment_for(problem.target.n, problem.target.edges)
    return Fitted({"m": m}, partial(eta_graph, problem.target.n, m, 0.0))


MODEL = Model(
    key="barabasi_albert",
    label="Barabási–Albert",
    fitted_to=("vertices", "edges"),
    fit=fit,
    method="preferential attachment (Barabási and Albert 1999), with a real-valued m fitted to "
    "the edges",
    reference="Barabási and Albert (1999). Emergence of scaling in random networks. Science 286, "
    "509–512.",
)
