"""What a model must offer in order to be compared."""

from collections.abc import Callable
from dataclasses import dataclass

from triadwalk.comparison.effort import Effort
from triadwalk.fitting.ensemble import Target
from triadwalk.graph import Graph

NOT_REACHED = "It did not reach both targets, so the nearest point is used."


@dataclass(frozen=True)
class Problem:
    """A network with at least one edge. Each fit derives its own seeds from `seed`."""

    graph: Graph
    target: Target
    transitivity: float
    seed: int
    effort: Effort


@dataclass(frozen=True)
class Fitted:
    """`generate(seed)` makes one graph. `note` is a sentence on anything that the reader should
    know, and `most_replicates` lets a costly model ask for a smaller ensemble."""

    parameters: dict[str, float]
    generate: Callable[[int], Graph]
    note: str = ""
    most_replicates: int | None = None

    @property
    def settings(self) -> str:
        return ", ".join(f"{name} = {value:,}" for name, value in self.parameters.items())


@dataclass(frozen=True)
class Model:
    """`fitted_to` names the statistics that `fit` looks at, which therefore cannot test it.

    `method` completes the sentence "We compared it with ..." in the methods paragraph.
    """

    key: str
    label: str
    fitted_to: tuple[str, ...]
    fit: Callable[[Problem], Fitted]
    method: str
    reference: str


class NotRun(Exception):
    """Raised by a fit, with one sentence that says why and which option would run it."""
