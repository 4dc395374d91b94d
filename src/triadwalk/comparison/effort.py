"""How much a comparison simulates, and the rule that scales it down for large networks."""

from dataclasses import dataclass

from triadwalk.errors import TriadwalkError
from triadwalk.graph import Graph
from triadwalk.kernels.checks import whole_number
from triadwalk.measures.distances import predicted_work

FULL_ENSEMBLE = 100
# No range, z or p comes from fewer graphs than this.
FEWEST_FOR_TESTS = 20
EDGES_PER_ENSEMBLE = 10_000_000
MEANS_ONLY_ABOVE_EDGES = 5_000_000
MEANS_ONLY_ENSEMBLE = 3
# In the steps of `predicted_work`: a few hundredths of a second for each graph.
EXACT_DISTANCES_WORK = 2e7
SAMPLED_SOURCES = 256


@dataclass(frozen=True)
class Effort:
    """None leaves a choice to the rule.

    `wandering` is True to lift that model's limit on work, and False to leave it out. `interface`
    is "python", "command" or "config", so that advice names options as their user writes them.
    """

    replicates: int | None = None
    resamples: int = 200
    sources: int | None = None
    wandering: bool | None = None
    interface: str = "python"

    def __post_init__(self) -> None:
        for name, least in (("replicates", 1), ("resamples", 0), ("sources", 2)):
            value = getattr(self, name)
            if value is not None or name == "resamples":
                object.__setattr__(self, name, whole_number(name, value, least))
        if not isinstance(self.wandering, bool | None):
            raise TriadwalkError(f"wandering must be True, False or None, not {self.wandering!r}")

    def replicates_for(self, edges: int, model_limit: int | None = None) -> int:
        if self.replicates is not None:
            return self.replicates
        if edges > MEANS_ONLY_ABOVE_EDGES:
            return MEANS_ONLY_ENSEMBLE
        affordable = min(FULL_ENSEMBLE, EDGES_PER_ENSEMBLE // max(edges, 1))
        if model_limit is not None:
            affordable = min(affordable, model_limit)
        return max(FEWEST_FOR_TESTS, affordable)

    def sources_for(self, network: Graph) -> int | None:
        """Return how many sources a simulated graph's distances come from; None means all."""
        if self.sources is not None:
            return self.sources
        is_cheap = predicted_work(network, network.n_vertices) <= EXACT_DISTANCES_WORK
        return None if is_cheap else SAMPLED_SOURCES

    def option(self, name: str, value: int | bool) -> str:
        """Return, say, `--replicates 100`, `replicates=100` or `compare.replicates: 100`."""
        if self.interface == "command":
            return f"--{name}" if value is True else f"--{name} {value}"
        if self.interface == "config":
            return f"compare.{name}: {str(value).lower()} in the config"
        return f"{name}={value}"
