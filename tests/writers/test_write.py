import tempfile
from pathlib import Path

import igraph
import networkx as nx
import pandas as pd
import pytest
import scipy.io
from hypothesis import given
from hypothesis import strategies as st
from oracles.named_edges import named_edges

from triadwalk import Graph, TriadwalkError, read_graph, write_graph
from triadwalk.writers import write

SUFFIXES = [".txt", ".csv", ".tsv", ".graphml", ".gml", ".mtx"]
AWKWARD = [
    *("<b>&_%$x=1", "NA", "007", "7", "#tag", "%x", "a b", "a,b", "a;b", '"q"', "é", "😀", "{}"),
    *("source", "target", "*Vertices", "graph", "[", "&amp;", "back\\", "Total", "n1", "a # b"),
    *("7.0", "1e+05", "\\N", "-", "None", "unknown", "-1", "0", "1"),
]


def random_graph(n, edges, names=None):
    return Graph.from_edges(n, list(nx.gnm_random_graph(n, edges, seed=1).edges), names)


@pytest.mark.parametrize("suffix", SUFFIXES)
@pytest.mark.parametrize("compression", ["", ".gz", ".bz2", ".xz"])
def test_round_trip_keeps_numbering_and_isolated_vertices(tmp_path, suffix, compression):
    graph = random_graph(120, 70)
    write_graph(graph, tmp_path / f"g{suffix}{compression}")
    found = read_graph(tmp_path / f"g{suffix}{compression}")
    assert (found.n_vertices, found.edges.tolist()) == (120, graph.edges.tolist())


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_round_trip_of_a_large_graph(tmp_path, suffix):
    graph = random_graph(20_000, 40_000, [f"name {v}" for v in range(20_000)])
    write_graph(graph, tmp_path / f"g{suffix}")
    assert named_edges(read_graph(tmp_path / f"g{suffix}")) == named_edges(graph)


@st.composite
def named_graphs(draw, names):
    chosen = draw(st.lists(names, min_size=1, max_size=7, unique=True))
    vertex = st.integers(0, len(chosen) - 1)
    return Graph.from_edges(len(chosen), draw(st.lists(st.tuples(vertex, vertex))), chosen)


@pytest.mark.filterwarnings("ignore::triadwalk.readers.source.ReadingWarning")
@pytest.mark.parametrize("suffix", SUFFIXES)
@given(graph=named_graphs(st.sampled_from(AWKWARD)))
def test_awkward_names_survive(suffix, graph):
    with tempfile.TemporaryDirectory() as folder:
        write_graph(graph, Path(folder, "g" + suffix))
        assert named_edges(read_graph(Path(folder, "g" + suffix))) == named_edges(graph)


@pytest.mark.parametrize("suffix", SUFFIXES)
@given(graph=named_graphs(st.text(" \t\n\r\"'#%,;|{}<&\\]a1é\xa0\x85\u2028\x01", max_size=4)))
def test_any_name_survives_or_is_refused(suffix, graph):
    with tempfile.TemporaryDirectory() as folder:
        try:
            write_graph(graph, Path(folder, "g" + suffix))
        except TriadwalkError:
            assert suffix not in (".gml", ".mtx")
            assert not list(Path(folder).iterdir())
        else:
            assert named_edges(read_graph(Path(folder, "g" + suffix))) == named_edges(graph)


def from_table(path, separator):
    return nx.from_pandas_edgelist(pd.read_csv(path, sep=separator, dtype=str))


def from_igraph(graph, attribute):
    names = graph.vs["name" if "name" in graph.vs.attributes() else attribute]
    return nx.Graph((names[u], names[v]) for u, v in graph.get_edgelist())


OPENERS = {
    ".txt": [nx.read_edgelist, lambda p: from_igraph(igraph.Graph.Read_Ncol(p), "name")],
    ".csv": [lambda p: from_table(p, ",")],
    ".tsv": [lambda p: from_table(p, "\t")],
    ".graphml": [nx.read_graphml, lambda p: from_igraph(igraph.Graph.Read_GraphML(p), "id")],
    ".gml": [nx.read_gml, lambda p: from_igraph(igraph.Graph.Read_GML(p), "label")],
}


@pytest.mark.parametrize("suffix", OPENERS)
@pytest.mark.parametrize("names", [None, ["<b>&_%$x=1", *"abcdefghi"]])
def test_other_libraries_open_the_file(tmp_path, suffix, names):
    graph = random_graph(10, 25, names)
    write_graph(graph, tmp_path / f"g{suffix}")
    for opener in OPENERS[suffix]:
        edges = opener(str(tmp_path / f"g{suffix}")).edges
        assert set(map(frozenset, edges)) == named_edges(graph)[1]


def test_scipy_opens_matrix_market(tmp_path):
    graph = random_graph(30, 20, [f"v{v}" for v in range(30)])
    write_graph(graph, tmp_path / "g.mtx")
    matrix = scipy.io.mmread(tmp_path / "g.mtx", spmatrix=False).toarray()
    assert (matrix == nx.to_numpy_array(graph.to_networkx())).all()


def test_nothing_is_overwritten_unless_asked(tmp_path):
    path = tmp_path / "g.txt"
    path.write_text("mine")
    with pytest.raises(TriadwalkError, match="exists"):
        write_graph(nx.path_graph(2), path)
    assert path.read_text() == "mine"
    write_graph(nx.path_graph(2), path, overwrite=True)
    assert path.read_text() == "0 1\n"


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    def fill_the_disk(graph):
        yield b"0 1\n"
        raise OSError(28, "No space left on device")

    monkeypatch.setitem(write.WRITERS, ".txt", fill_the_disk)
    (tmp_path / "g.txt").write_text("mine")
    with pytest.raises(TriadwalkError, match="No space"):
        write_graph(nx.path_graph(2), tmp_path / "g.txt", overwrite=True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_compressed_bytes_depend_on_the_graph_alone(tmp_path):
    for name in ("a.gml.gz", "b.gml.gz"):
        write_graph(random_graph(9, 9), tmp_path / name)
    assert (tmp_path / "a.gml.gz").read_bytes() == (tmp_path / "b.gml.gz").read_bytes()


@pytest.mark.parametrize(
    ("graph", "name", "message"),
    [(nx.path_graph(2), "g.gexf", "g.gexf"), (nx.Graph([(1, "1")]), "g.gml", "one name '1'")],
)
def test_refusals(tmp_path, graph, name, message):
    with pytest.raises(TriadwalkError, match=message):
        write_graph(graph, tmp_path / name)
