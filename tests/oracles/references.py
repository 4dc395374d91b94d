"""Write data/reference from the literal algorithms, measured by igraph and SciPy.

From tests/: `python -m oracles.references`. It takes about 20 minutes, and runs none of the
product's kernels, so that `triadwalk check` has something that a broken kernel cannot have written.
"""

from itertools import product

import igraph
import numpy as np
import pandas as pd
from scipy.stats import linregress

from oracles.eta import literal_eta_graph
from oracles.wandering import literal_confluence_graph, literal_uniform_graph
from triadwalk.papers.published import table1_settings
from triadwalk.shipped import SHIPPED

GRID = [(10_000, 2, eta) for eta in (0, 0.4, 0.8, 1, 1.2, 1.6, 2)]
GRID += [(10_000, m, 1) for m in (3, 4, 5)]
LENGTHS = (2, 10, 24, 28, 34, 40, 44, 50)


def measured(graph):
    return {
        "edges": graph.ecount(),
        "mean_local_clustering": graph.transitivity_avglocal_undirected(mode="zero"),
        "transitivity": graph.transitivity_undirected(),
    }


def eta_graphs():
    table1 = table1_settings()[["vertices", "m", "eta"]].itertuples(index=False)
    settings = product([*GRID, *table1], ("skip", "redraw"))
    for index, ((n, m, eta), variant) in enumerate(settings):
        for replicate in range(300 if n < 2000 else 40):
            edges = literal_eta_graph(n, m, eta, [index, replicate], variant).edges
            graph = igraph.Graph(n, edges.tolist())
            sources = np.random.default_rng(replicate).choice(n, 100, replace=False).tolist()
            distance = np.mean(graph.distances(sources)) * n / (n - 1) if n == 10_000 else None
            setting = {"vertices": n, "m": m, "eta": eta, "variant": variant}
            yield setting | measured(graph) | {"mean_distance": distance}


def wandering_graphs(n=1000, input_edges=1500, edges=4500):
    for replicate, t in product(range(100), LENGTHS):
        source = literal_uniform_graph(n, input_edges, replicate)
        chosen = literal_confluence_graph(source, t, edges, replicate).edges
        graph = igraph.Graph(n, chosen.tolist()).components().giant()
        degrees, counts = np.unique(graph.degree(), return_counts=True)
        line = linregress(np.log(degrees + 1), np.log(counts))
        setting = {"requested_vertices": n, "input_edges": input_edges, "requested_edges": edges}
        paths = {"diameter": graph.diameter(), "mean_distance": graph.average_path_length()}
        shape = {"vertices": graph.vcount(), "slope": line.slope, "abs_r": abs(line.rvalue)}
        yield setting | {"t": t} | measured(graph) | paths | shape


def write(name, graphs):
    frame = pd.DataFrame(graphs)
    setting = list(frame.columns[:4])
    values = frame.melt(setting, var_name="quantity").dropna().astype({"value": float})
    summary = values.groupby([*setting, "quantity"]).value.agg(mean="mean", sd="std", graphs="size")
    summary.to_csv(SHIPPED / "data" / "reference" / f"{name}.csv", float_format="%.8g")


if __name__ == "__main__":
    write("wandering", wandering_graphs())
    write("eta", eta_graphs())
