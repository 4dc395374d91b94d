"""The one interface of all models, ours and users'."""

import inspect
from annotationlib import Format
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from triadwalk.errors import TriadwalkError
from triadwalk.graph import Graph, GraphLike, as_graph
from triadwalk.kernels.random import resolve_seed
from triadwalk.support.text import listing, number


@dataclass(frozen=True)
class Fit:
    """A model with its parameters set for one network.

    Attributes
    ----------
    generate : makes one graph from a seed. `sample` calls it and checks the result.
    parameters : the fitted values by name.
    reached : whether its graphs meet, on average, the targets that it was fitted to.
    ranges : for each estimated parameter, the least and the greatest value that suit the network
        about as well, given how much one graph of the model differs from the next.
    note : whole sentences on anything else that a reader should know.
    limited : whether a limit on work cut the search short. The option `unlimited` lifts it.
    most_replicates : lets a costly model ask for a smaller ensemble.
    account, details : more results of the fit, as `triadwalk fit` prints them without and with
        `--json`.
    """

    generate: Callable[[int], GraphLike] = field(repr=False)
    parameters: dict[str, float] = field(default_factory=dict)
    reached: bool = True
    ranges: dict[str, tuple[float, float]] = field(default_factory=dict)
    note: str = ""
    limited: bool = field(default=False, repr=False, kw_only=True)
    most_replicates: int | None = field(default=None, repr=False)
    account: str = field(default="", repr=False)
    details: Mapping[str, Any] = field(default_factory=dict, repr=False)

    def sample(self, seed: int | None = None) -> Graph:
        """Make one graph. The same seed gives the same graph, and None draws a fresh seed."""
        return as_graph(self.generate(resolve_seed(seed)))

    def __str__(self) -> str:
        lines = [headline(self.parameters, self.reached), self.account]
        if self.ranges:
            spans = (f"{symbol(name)} from {span(*ends)}" for name, ends in self.ranges.items())
            lines.append(f"The network is about as well suited by {listing(spans)}.")
        return "\n".join(filter(None, [*lines, self.note]))


@dataclass(frozen=True)
class Model:
    """A way to make graphs like a given one.

    Attributes
    ----------
    key : its name in options, file names and CSV columns.
    fit : `fit(graph, seed, **options)` gets a graph with at least one edge. It returns a `Fit`, or
        just a function from a seed to a graph. Its further keywords are the model's options.
    label : its name in tables and figures. The default is the key.
    fitted_to : the statistics that `fit` aims at, which therefore do not test the model.
    copies_degrees : whether it takes the network's degrees. Such models are ranked apart from the
        mechanisms, which have only a few parameters.
    method : completes the sentence "We compared it with ..." in the methods paragraph.
    reference : the work to cite.
    """

    key: str
    fit: Callable[..., Fit | Callable[[int], GraphLike]] = field(repr=False)
    label: str = ""
    fitted_to: tuple[str, ...] = ()
    copies_degrees: bool = False
    method: str = field(default="", repr=False)
    reference: str = field(default="", repr=False)

    def __post_init__(self) -> None:
        if not (isinstance(self.key, str) and self.key.strip()):
            raise TriadwalkError(f"a model's key must be a name, not {self.key!r}")
        if not callable(self.fit):
            raise TriadwalkError(f"the fit of {self.key} must be a function of (graph, seed)")
        object.__setattr__(self, "label", self.label or self.key)

    @property
    def options(self) -> list[str]:
        return list(_signature(self.fit).parameters)[2:]

    def fit_to(self, graph: Graph, seed: int, **options: Any) -> Fit:
        """Call `fit` with checked arguments, and return a `Fit` whichever form it gives."""
        if graph.n_edges == 0:
            raise TriadwalkError("the network has no edges, so no model can be fitted to it")
        try:
            _signature(self.fit).bind(graph, seed, **options)
        except TypeError as error:
            raise TriadwalkError(
                f"the fit of {self.key} takes a graph, a seed and its options "
                f"({listing(self.options)}): {error}"
            ) from None
        found = self.fit(graph, seed, **options)
        if isinstance(found, Fit):
            return found
        if not callable(found):
            raise TriadwalkError(
                f"the fit of {self.key} must return a function from a seed to a graph, or a Fit, "
                f"not {found!r:.60}"
            )
        return Fit(found)


class NotRunError(TriadwalkError):
    """A model cannot be fitted to this network. A comparison gives the reason and goes on."""


def headline(parameters: Mapping[str, float], reached: bool) -> str:
    outcome = "reached" if reached else "not reached; this is the nearest point"
    return f"{settings(parameters) or 'No parameters'} (target {outcome})"


def settings(parameters: Mapping[str, float]) -> str:
    """Return, say, `m = 2.5, η = 1`."""
    return ", ".join(f"{symbol(name)} = {value:,.10g}" for name, value in parameters.items())


def symbol(parameter: str) -> str:
    return "η" if parameter == "eta" else parameter.replace("_", " ")


def span(low: float, high: float) -> str:
    return f"{number(low)} to {number(high)}"


def _signature(function: Callable[..., Any]) -> inspect.Signature:
    # A user's annotations may name types that are imported only for a type checker.
    return inspect.signature(function, annotation_format=Format.FORWARDREF)
