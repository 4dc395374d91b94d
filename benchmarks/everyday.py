"""Commands and conversions."""

import json
import math
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import igraph
import numpy as np

from benchmarks.harness import Row, best_time, require_agreement, time_process, versus
from triadwalk.graph import Graph, as_graph
from triadwalk.models.eta import eta_graph

BY_NETWORKX = """
import json, sys
import networkx as nx, numpy as np, powerlaw
g = nx.read_edgelist(sys.argv[1])
components = list(nx.connected_components(g))
main = g.subgraph(max(components, key=len)).copy()
degrees = [d for _, d in g.degree]
law = powerlaw.Fit(
    degrees, discrete=True, estimate_discrete=False, parameter_ranges={"alpha": [1, 50]}, verbose=0
).power_law
values, counts = np.unique(degrees, return_counts=True)
print(json.dumps({
    "vertices": len(g), "edges": g.size(), "components": len(components),
    "mean_local_clustering": nx.average_clustering(g), "transitivity": nx.transitivity(g),
    "mean_distance": nx.average_shortest_path_length(main), "diameter": nx.diameter(main),
    "assortativity": nx.degree_assortativity_coefficient(g),
    "largest_core": max(nx.core_number(g).values()),
    "slope": np.polyfit(np.log(values + 1), np.log(counts), 1)[0], "alpha": law.alpha,
}))
"""


def run() -> Iterator[Row]:
    yield _measure_command()
    yield _from_edges()
    yield from _networkx_conversion()


def _measure_command() -> Row:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "graph.txt")
        np.savetxt(file, eta_graph(100, 2, 1, seed=1).edges, fmt="%d")
        ours = time_process([sys.executable, "-m", "triadwalk", "measure", file, "--json"], 5)
        peer = time_process([sys.executable, "-W", "ignore", "-c", BY_NETWORKX, file], 5)
    found, expected = json.loads(ours.result), json.loads(peer.result)
    found |= found["least_squares"] | found["power_law"]
    work = "`triadwalk measure`, 100 vertices, whole process"
    require_agreement(
        all(math.isclose(found[k], expected[k], rel_tol=1e-3) for k in expected), work
    )
    return versus(work, ours, {"a NetworkX and powerlaw script": peer}, 1 / 1.5)


def _from_edges() -> Row:
    n = 10**6
    pairs = np.random.default_rng(1).integers(n, size=(5 * n, 2))
    ours = best_time(lambda: Graph.from_edges(n, pairs))
    peer = best_time(lambda: igraph.Graph(n, pairs).simplify())
    work = "`Graph.from_edges`, 5 million pairs"
    require_agreement(ours.result.n_edges == peer.result.ecount(), work)
    return versus(work, ours, {"igraph, simplified": peer})


def _networkx_conversion() -> Iterator[Row]:
    graph = eta_graph(10**5, 2, 1, seed=1)
    in_igraph = igraph.Graph(graph.edges.tolist())
    ours, peer = best_time(graph.to_networkx, 1), best_time(in_igraph.to_networkx, 1)
    work = "To NetworkX, 100,000 vertices"
    require_agreement(set(ours.result.edges) == set(peer.result.edges), work)
    yield versus(work, ours, {"igraph": peer})
    converted = ours.result
    ours = best_time(lambda: as_graph(converted), 1)
    peer = best_time(lambda: igraph.Graph.from_networkx(converted), 1)
    work = "From NetworkX, 100,000 vertices"
    require_agreement(ours.result == graph and peer.result.ecount() == graph.n_edges, work)
    yield versus(work, ours, {"igraph": peer})
