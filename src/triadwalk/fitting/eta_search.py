"""The search for (m, η). It moves η, and lets m follow so that the edges stay on target."""

import math
from functools import partial

from triadwalk.fitting.attachment import attached_edges, attachment_for
from triadwalk.fitting.ensemble import Ensemble, Estimate, Sampler
from triadwalk.fitting.search import FINE, MEDIUM, ROUGH, Trial, find_zero
from triadwalk.models.eta import eta_graph

# Values of η to climb, as multiples of the η that would supply every edge beyond a tree's.
GRID = (0.0, 0.15, 0.4, 0.7, 1, 1.4, 2, 3, 5, 10, 30)


class EtaSearch:
    def __init__(self, sampler: Sampler, linked_pair: str) -> None:
        self.sampler = sampler
        self.linked_pair = linked_pair
        self.n, self.edges = sampler.target.n, sampler.target.edges
        self.spare_edges = max(self.edges - (self.n - 1), 0)
        # New edges for each unit of η, learnt as the search goes. Eq. 3 would make it n.
        self.closures = 0.85 * self.n
        self.learning_rate = 1.0
        self.last_eta = 0.0

    def real_m(self, finest: float = FINE) -> tuple[float, float]:
        if not 0 < self.spare_edges < (self.n - 1) * (self.n - 2) // 2:
            return self.on_target_edges(0.0)  # A tree or a complete graph leaves no choice.
        grid = [share * self.spare_edges / self.n for share in GRID]
        eta = find_zero(self.try_real, grid, finest)
        if abs(eta - self.last_eta) > 0.02 * eta:
            self.try_real(eta, max(finest, MEDIUM))  # The yield was learnt too far from here.
        return self.on_target_edges(eta)

    def whole_m(self) -> tuple[float, float]:
        """Try the whole numbers on each side of the real m, and refine the better one."""
        real, eta = self.real_m(ROUGH)
        grid = [0.0, *(max(eta, 0.5) * factor for factor in (0.5, 1, 1.5, 2.5, 5, 10))]

        def balanced(m: int, finest: float) -> float:
            return round(find_zero(partial(self.try_whole, m), grid, finest), 3)

        etas = {m: balanced(m, MEDIUM) for m in sorted({math.floor(real), math.ceil(real)})}
        best = min(etas, key=lambda m: errors(self.sample(m, etas[m], MEDIUM)))
        return float(best), etas[best]

    def on_target_edges(self, eta: float) -> tuple[float, float]:
        """Return the (m, η) that should meet the edges. Once m is down to 1, η can rise no more."""
        eta = round(min(eta, self.spare_edges / self.closures), 3)
        return attachment_for(self.n, self.edges - eta * self.closures), eta

    def try_real(self, wanted_eta: float, precision: float) -> Trial:
        self.last_eta, last_miss = wanted_eta, 0.0
        for _ in range(6):
            m, eta = self.on_target_edges(wanted_eta)
            found = self.sample(m, eta, precision)
            miss = found.edges.miss
            if eta == 0:
                break
            if miss * last_miss < 0:  # Near m = 1 the yield hangs on m, and full steps overshoot.
                self.learning_rate = max(0.2, self.learning_rate * last_miss / (last_miss - miss))
            seen = (found.edges.mean - attached_edges(self.n, m)) / eta
            seen = min(max(seen, self.closures / 4), self.n)
            self.closures += self.learning_rate * (seen - self.closures)
            if abs(miss) < max(precision / 2, 3 * found.edges.noise):
                break
            last_miss = miss
        return Trial(eta, found.clustering.miss, found.clustering.noise)

    def try_whole(self, m: int, eta: float, precision: float) -> Trial:
        """Both misses rise with η, so the worse one is least where they cancel."""
        found = self.sample(m, round(eta, 3), precision)
        noise = found.edges.noise + found.clustering.noise
        return Trial(round(eta, 3), found.edges.miss + found.clustering.miss, noise)

    def sample(self, m: float, eta: float, precision: float) -> Ensemble:
        make = partial(eta_graph, self.n, m, eta, linked_pair=self.linked_pair)
        return self.sampler.sample(make, precision)


def errors(found: Ensemble) -> list[float]:
    """Return both errors, worst first, each capped at 100% so that a target of 0 can be ranked."""

    def capped(estimate: Estimate) -> float:
        return min(abs(estimate.miss), 1 / estimate.tolerance)

    return sorted([capped(found.edges), capped(found.clustering)], reverse=True)
