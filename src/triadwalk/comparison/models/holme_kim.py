"""The Holme–Kim model, fitted to edges and mean local clustering."""

from functools import partial

from triadwalk.comparison.model import NOT_REACHED, Fitted, Model, Problem
from triadwalk.fitting.holme_kim import fit_holme_kim_to
from triadwalk.models.holme_kim import holme_kim_graph


def fit(problem: Problem) -> Fitted:
    found = fit_holme_kim_to(problem.target, problem.seed)
    note = "" if found.reached else NOT_REACHED
    generate = partial(holme_kim_graph, problem.target.n, found.m, found.p)
    return Fitted({"m": found.m, "p": found.p}, generate, note)


MODEL = Model(
    key="holme_kim",
    label="Holme–Kim",
    fitted_to=("vertices", "edges", "clustering"),
    fit=fit,
    method="preferential attachment with triad formation (Holme and Kim 2002), with m and the "
    "triad probability p fitted to the edges and the mean local clustering",
    reference="Holme and Kim (2002). Growing scale-free networks with tunable clustering. "
    "Phys. Rev. E 65, 026107.",
)
