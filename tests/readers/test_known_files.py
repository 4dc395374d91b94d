"""Files whose right answers are known. Those that may not be redistributed skip when absent."""

import csv
from pathlib import Path

import igraph
import pytest

from triadwalk.readers.read import read_network

ROOT = Path(__file__).parents[2]
SHARED = ROOT.parent / "shared"
ANSWERS = [ROOT / "tests/data/answers.tsv", SHARED / "graph-files/manifest.tsv"]
FILES = [
    pytest.param(table.parent / row["file"], row, id=f"{table.stem}:{row['file']}")
    for table in ANSWERS
    if table.exists()
    for row in csv.DictReader(table.read_text("utf-8").splitlines(), delimiter="\t")
]


@pytest.mark.parametrize(("path", "answer"), FILES)
def test_answers(path, answer):
    graph = read_network(path).graph
    assert (graph.n_vertices, graph.n_edges) == (int(answer["vertices"]), int(answer["edges"]))
    peer = igraph.Graph(graph.n_vertices, graph.edges.tolist())
    clustering = peer.transitivity_avglocal_undirected("zero")
    assert clustering == pytest.approx(float(answer["mean_local_clustering"]), abs=1e-9)
    assert peer.transitivity_undirected("zero") == pytest.approx(
        float(answer["transitivity"]), abs=1e-9
    )


def test_bipartite_file_says_so():
    reading = read_network(ROOT / "tests/data/cases/out.bipartite")
    assert reading.bipartite
    assert "0 by construction" in " ".join(reading.notes)
    assert "declares 6 vertices and 4 edges, and lists 6 and 4" in " ".join(reading.notes)


@pytest.mark.parametrize(
    ("path", "options", "counts"),
    [
        (ROOT / "data/bundled/celegansneural.gml", {}, (297, 2359, 2148)),
        (ROOT / "data/bundled/roget_dat.txt.gz", {}, (1022, 5075, 3648)),
        (ROOT / "data/bundled/thes_fr.dat.xz", {"format": "mythes-verbs"}, (4645, 75242, 38007)),
        (SHARED / "datasets/b17s.bench", {}, (24097, 52344, 52248)),
        (SHARED / "datasets/arenas_email.edges", {}, (1133, 10902, 5451)),
        (SHARED / "datasets/Ythan_Estuary.txt", {}, (135, 601, 596)),
        (SHARED / "datasets/DicoSynVerbe.nPnB.txt", {}, (8993, 51333, 51333)),
        (SHARED / "datasets/WEB311.csv", {}, (154, 370, 366)),
    ],
)
def test_the_papers_networks(path, options, counts):
    if not path.exists() and SHARED in path.parents:
        pytest.skip(f"{path.name} is not here")
    reading = read_network(path, **options)
    assert (reading.graph.n_vertices, reading.records, reading.graph.n_edges) == counts
