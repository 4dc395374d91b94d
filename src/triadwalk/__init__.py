"""The η model and small worlds by wandering: generators, measures, fits and comparisons.

>>> import triadwalk as tw
>>> tw.eta_graph(100, 2, 0, seed=1).n_edges
197
"""

import concurrent.futures.thread  # noqa: F401  pandas needs it, and it cannot be imported at exit.
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from triadwalk.comparison.run import compare as compare
    from triadwalk.errors import TriadwalkError as TriadwalkError
    from triadwalk.graph import Graph as Graph
    from triadwalk.graph import as_graph as as_graph
    from triadwalk.measures.clustering import clustering as clustering
    from triadwalk.measures.distances import distances as distances
    from triadwalk.measures.summary import measure as measure
    from triadwalk.models.eta import eta_graph as eta_graph
    from triadwalk.models.eta import fit_eta as fit_eta
    from triadwalk.models.geometric import geometric_graph as geometric_graph
    from triadwalk.models.model import Fit as Fit
    from triadwalk.models.model import Model as Model
    from triadwalk.models.registry import fit as fit
    from triadwalk.models.wandering.confluence import confluence_graph as confluence_graph
    from triadwalk.models.wandering.generator import wandering_graph as wandering_graph
    from triadwalk.readers.read import read_graph as read_graph
    from triadwalk.writers.write import write_graph as write_graph

__version__ = "0.2.0"

# Imported on first use, so that a job or a command pays only for what it calls.
_HOMES = {
    "Fit": "models.model",
    "Graph": "graph",
    "Model": "models.model",
    "TriadwalkError": "errors",
    "as_graph": "graph",
    "clustering": "measures.clustering",
    "compare": "comparison.run",
    "confluence_graph": "models.wandering.confluence",
    "distances": "measures.distances",
    "eta_graph": "models.eta",
    "fit": "models.registry",
    "fit_eta": "models.eta",
    "geometric_graph": "models.geometric",
    "measure": "measures.summary",
    "read_graph": "readers.read",
    "wandering_graph": "models.wandering.generator",
    "write_graph": "writers.write",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'triadwalk' has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"triadwalk.{_HOMES[name]}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return __all__
