"""The uniform random graph with the network's vertices and edges."""

from functools import partial

from triadwalk.comparison.model import Fitted, Model, Problem
from triadwalk.models.uniform import uniform_graph


def fit(problem: Problem) -> Fitted:
    target = problem.target
    return Fitted({"edges": target.edges}, partial(uniform_graph, target.n, target.edges))


MODEL = Model(
    key="uniform",
    label="Uniform",
    fitted_to=("vertices", "edges"),
    fit=fit,
    method="a uniform random graph with as many edges (Erdős and Rényi 1960)",
    reference="Erdős and Rényi (1960). On the evolution of random graphs. Publ. Math. Inst. "
    "Hungar. Acad. Sci. 5, 17–61.",
)
