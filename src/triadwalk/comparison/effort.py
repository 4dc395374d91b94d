"""How much a comparison simulates, and the rule that scales it down for large networks."""

from dataclasses import dataclass

from triadwalk.kernels.checks import whole_number
from triadwalk.measures.distances import EXACT_UP_TO

FULL_ENSEMBLE = 100
# No range, z or p comes from fewer graphs than this.
FEWEST_FOR_TESTS = 20
EDGES_PER_ENSEMBLE = 10_000_000
MEANS_ONLY_ABOVE_EDGES = 5_000_000
MEANS_ONLY_ENSEMBLE = 3
EXACT_DISTANCES_UP_TO = 10_000
SAMPLED_SOURCES = 1024


@dataclass(frozen=True)
class Effort:
    """None leaves a choice to the rule. `wandering` forces that model to run or to be left out."""

    replicates: int | None = None
    resamples: int = 200
    sources: int | None = None
    wandering: bool | None = None

    def __post_init__(self) -> None:
        for name, least in (("replicates", 1), ("resamples", 0), ("sources", 2)):
            value = getattr(self, name)
            if value is not None:
                object.__setattr__(self, name, whole_number(name, value, least))

    def replicates_for(self, edges: int, model_limit: int | None = None) -> int:
        if self.replicates is not None:
            return self.replicates
        if edges > MEANS_ONLY_ABOVE_EDGES:
            return MEANS_ONLY_ENSEMBLE
        affordable = min(FULL_ENSEMBLE, EDGES_PER_ENSEMBLE // max(edges, 1))
        return max(FEWEST_FOR_TESTS, min(affordable, model_limit or affordable))

    def sources_for(self, vertices: int) -> int | None:
        """Return how many sources a simulated graph's distances come from; None means all."""
        if self.sources is not None:
            return self.sources if self.sources < vertices else None
        return SAMPLED_SOURCES if vertices > EXACT_DISTANCES_UP_TO else None

    def sources_for_network(self, vertices: int) -> int:
        """The network is measured once, and its error must be small beside an ensemble's."""
        return vertices if vertices <= EXACT_UP_TO else 4 * (self.sources_for(vertices) or vertices)
