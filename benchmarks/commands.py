"""Commands and figures."""

import json
import math
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

import triadwalk as tw
from benchmarks.harness import (
    TWO_THREADS,
    Row,
    best_time,
    duration,
    require_agreement,
    time_process,
    triadwalk,
    versus,
)
from benchmarks.inputs import fresh, real_networks
from triadwalk.comparison.figures import curves_figure
from triadwalk.comparison.run import compare_network
from triadwalk.support.plot_style import save_figure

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
    graph = tw.eta_graph(1000, 3, 2, seed=1)
    comparison = compare_network(graph, "network")  # This also compiles what the commands need.
    yield _measure()
    yield _drawing("`compare`'s distributions, as PNG and PDF", lambda: curves_figure(comparison))
    for name, network in [("η graph of 1,000", graph), *real_networks("dicosyn")]:
        yield from _fit_and_compare(name, network)


def _measure() -> Row:
    with TemporaryDirectory() as folder:
        file = Path(folder, "graph.txt")
        np.savetxt(file, tw.eta_graph(100, 2, 1, seed=1).edges, fmt="%d")
        ours = time_process(triadwalk("measure", str(file), "--json"), 3)
        peer = time_process([sys.executable, "-W", "ignore", "-c", BY_NETWORKX, file], 3)
    found, expected = json.loads(ours.result), json.loads(peer.result)
    found |= found["least_squares"] | found["power_law"]
    work = "`triadwalk measure`, 100 vertices, whole process"
    require_agreement(
        all(math.isclose(found[k], expected[k], rel_tol=1e-3) for k in expected), work
    )
    return versus(work, ours, {"a NetworkX and powerlaw script": peer})


def _drawing(work: str, draw: Callable[[], tuple[Figure, pd.DataFrame]]) -> Row:
    with TemporaryDirectory() as folder:
        our_picture, their_picture = Path(folder, "ours.png"), Path(folder, "peer.png")

        def by_matplotlib() -> None:
            figure, data = draw()
            figure.savefig(their_picture)
            figure.savefig(their_picture.with_suffix(".pdf"))
            data.to_csv(their_picture.with_suffix(".csv"))

        by_matplotlib()
        ours = best_time(lambda: save_figure(*draw(), our_picture.with_suffix("")))
        peer = best_time(by_matplotlib)
        require_agreement(our_picture.read_bytes() == their_picture.read_bytes(), work)
    return versus(work, ours, {"Matplotlib's `savefig`, twice": peer})


def _fit_and_compare(name: str, graph: tw.Graph) -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        tw.write_graph(fresh(graph), Path(folder, "network.txt"))
        for command, *options in (["fit"], ["compare", "-o", "out"]):
            words = triadwalk(command, "network.txt", *options)
            seconds = time_process(words, cwd=folder, env=TWO_THREADS).seconds
            yield {"Command, two threads": f"`{command}`, {name}", "Time": duration(seconds)}
