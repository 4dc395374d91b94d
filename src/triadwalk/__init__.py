"""The η model and small worlds by wandering: generators, measures, fits and comparisons.

>>> import triadwalk as tw
>>> tw.eta_graph(100, 2, 0, seed=1).n_edges
197
"""

import concurrent.futures.thread  # noqa: F401  pandas needs it, and it cannot be imported at exit.

lazy from triadwalk.comparison.run import compare
lazy from triadwalk.errors import TriadwalkError
lazy from triadwalk.graph import Graph, as_graph
lazy from triadwalk.measures.clustering import clustering
lazy from triadwalk.measures.distances import distances
lazy from triadwalk.measures.summary import measure
lazy from triadwalk.models.eta import eta_graph, fit_eta
lazy from triadwalk.models.geometric import geometric_graph
lazy from triadwalk.models.model import Fit, Model
lazy from triadwalk.models.registry import fit
lazy from triadwalk.models.wandering.confluence import confluence_graph
lazy from triadwalk.models.wandering.generator import wandering_graph
lazy from triadwalk.readers.read import read_graph
lazy from triadwalk.writers.write import write_graph

__version__ = "0.2.0"
__all__ = [
    "Fit",
    "Graph",
    "Model",
    "TriadwalkError",
    "as_graph",
    "clustering",
    "compare",
    "confluence_graph",
    "distances",
    "eta_graph",
    "fit",
    "fit_eta",
    "geometric_graph",
    "measure",
    "read_graph",
    "wandering_graph",
    "write_graph",
]
