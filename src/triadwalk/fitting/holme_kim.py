"""Fit the Holme–Kim model: the edges settle m, and the clustering then settles p."""

from functools import partial
from typing import NamedTuple

from triadwalk.fitting.attachment import attachment_for
from triadwalk.fitting.ensemble import Sampler, Target
from triadwalk.fitting.search import Trial, find_zero
from triadwalk.models.holme_kim import holme_kim_graph
from triadwalk.seeds import derive_seed


class HolmeKimFit(NamedTuple):
    m: float
    p: float
    reached: bool


def fit_holme_kim_to(target: Target, seed: int = 1) -> HolmeKimFit:
    """`reached` is judged on fresh seeds, with the η model's tolerances."""
    m = attachment_for(target.n, target.edges)
    search = Sampler(target, derive_seed(seed, "holme-kim fit", "search"))
    fresh = Sampler(target, derive_seed(seed, "holme-kim fit", "judgement"))

    def attempt(p: float, precision: float) -> Trial:
        p = round(min(p, 1.0), 3)
        found = search.sample(partial(holme_kim_graph, target.n, m, p), precision).clustering
        return Trial(p, found.miss, found.noise)

    p = round(min(find_zero(attempt, (0.0, 0.25, 0.5, 0.75, 1.0)), 1.0), 3)
    return HolmeKimFit(m, p, fresh.judge(partial(holme_kim_graph, target.n, m, p)).reached)
