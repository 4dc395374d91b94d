"""Files written by other libraries, read with no options."""

import json
from pathlib import Path

import igraph
import networkx as nx
import numpy as np
import pandas as pd
import pytest
import scipy.io
import scipy.sparse
from oracles.named_edges import named_edges

from triadwalk import read_graph


def frame(g):
    return nx.to_pandas_edgelist(g)


def unnamed_frame(g):
    return pd.DataFrame(list(g.edges))


def as_igraph(g):
    graph = igraph.Graph.from_networkx(g, vertex_attr_hashable="name")
    graph.vs["name"] = graph.vs["id"] = [str(name) for name in g]
    return graph


def igraph_without_ids(g):
    graph = as_igraph(g)
    del graph.vs["id"]
    return graph


def melted(g):
    cells = nx.to_pandas_adjacency(g).stack()
    return cells.rename_axis(["Var1", "Var2"]).reset_index(name="value")


def write_json(data, path):
    Path(path).write_text(json.dumps(data))


KEEP_NAMES = {
    "nx.edgelist": nx.write_edgelist,
    "nx comma.csv": lambda g, p: nx.write_edgelist(g, p, delimiter=","),
    "nx weighted.txt.gz": nx.write_weighted_edgelist,
    "nx.adjlist": nx.write_adjlist,
    "nx lists.txt": nx.write_adjlist,
    "nx multiline.adjlist": nx.write_multiline_adjlist,
    "igraph.lgl": lambda g, p: as_igraph(g).write_lgl(p),
    "nx.gml": nx.write_gml,
    "nx.graphml.bz2": nx.write_graphml,
    "nx.gexf": nx.write_gexf,
    "nx.net": nx.write_pajek,
    "nx.dot": nx.nx_agraph.write_dot,
    "nx.json": lambda g, p: write_json(nx.node_link_data(g, edges="edges"), p),
    "nx.cyjs": lambda g, p: write_json(nx.cytoscape_data(g), p),
    "pandas.json": lambda g, p: frame(g).to_json(p, orient="records"),
    "pandas melted.csv": lambda g, p: melted(g).to_csv(p),
    "igraph.ncol": lambda g, p: as_igraph(g).write_ncol(p),
    "igraph.gml": lambda g, p: igraph_without_ids(g).write_gml(p),
    "igraph.graphml": lambda g, p: as_igraph(g).write_graphml(p),
    "igraph.graphmlz": lambda g, p: as_igraph(g).write_graphmlz(p),
    "igraph.net": lambda g, p: as_igraph(g).write_pajek(p),
    "pandas.csv": lambda g, p: frame(g).to_csv(p),
    "pandas reversed.tsv": lambda g, p: frame(g).iloc[:, ::-1].to_csv(p, sep="\t", index=False),
    "pandas bare.csv": lambda g, p: frame(g).to_csv(p, index=False, header=False),
    "pandas unnamed.csv": lambda g, p: unnamed_frame(g).to_csv(p),
    "pandas.csv.zip": lambda g, p: frame(g).to_csv(p, sep=";", decimal=","),
    "pandas.xlsx": lambda g, p: frame(g).to_excel(p, startrow=2, startcol=1),
    "pandas matrix.csv": lambda g, p: nx.to_pandas_adjacency(g).to_csv(p),
    "pandas matrix.xlsx": lambda g, p: nx.to_pandas_adjacency(g).to_excel(p),
    "pandas columns.csv": lambda g, p: nx.to_pandas_adjacency(g).to_csv(p, index=False),
}
NUMBER_ONLY = {
    "numpy.txt": lambda g, p: np.savetxt(p, nx.to_numpy_array(g)),
    "numpy pairs.txt": lambda g, p: np.savetxt(p, as_igraph(g).get_edgelist()),
    "scipy.mtx": lambda g, p: scipy.io.mmwrite(p, nx.to_scipy_sparse_array(g)),
    "scipy dense.mtx": lambda g, p: scipy.io.mmwrite(p, nx.to_numpy_array(g)),
    "scipy upper.mtx": lambda g, p: scipy.io.mmwrite(p, np.triu(nx.to_numpy_array(g))),
    "igraph.txt": lambda g, p: as_igraph(g).write_edgelist(p),
    "igraph.adj": lambda g, p: as_igraph(g).write_adjacency(p),
    "igraph.dot": lambda g, p: as_igraph(g).write_dot(p),
    "scipy.npz": lambda g, p: scipy.sparse.save_npz(p, nx.to_scipy_sparse_array(g)),
    "numpy.npz": lambda g, p: np.savez(p, nx.to_numpy_array(g)),
    "scipy.mat": lambda g, p: scipy.io.savemat(p, {"A": nx.to_scipy_sparse_array(g)}),
}
GRAPHS = {"numbers": nx.karate_club_graph(), "words": nx.les_miserables_graph()}


@pytest.mark.parametrize("graph", GRAPHS.values(), ids=GRAPHS)
@pytest.mark.parametrize("name", KEEP_NAMES)
def test_names_and_edges(tmp_path, graph, name):
    KEEP_NAMES[name](graph, str(tmp_path / name))
    expected = set(map(str, graph)), {frozenset(map(str, edge)) for edge in graph.edges}
    assert named_edges(read_graph(tmp_path / name)) == expected


@pytest.mark.parametrize("graph", GRAPHS.values(), ids=GRAPHS)
@pytest.mark.parametrize("name", NUMBER_ONLY)
def test_structure(tmp_path, graph, name):
    NUMBER_ONLY[name](graph, str(tmp_path / name))
    found = read_graph(tmp_path / name)
    assert igraph.Graph(found.n_vertices, found.edges.tolist()).isomorphic(as_igraph(graph))
