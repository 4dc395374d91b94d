"""Files whose right answers are known. Those that may not be redistributed skip when absent."""

import csv
import re
from pathlib import Path

import igraph
import pytest

from triadwalk import TriadwalkError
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


HARD = ROOT / "tests/data/hard"
# The files that allow two readings, with the option that the message must offer.
AMBIGUOUS = {
    "years_from_to.csv": ("--columns 1,2", {"columns": "1,2"}),
    "source_is_a_database.csv": ("--columns 1,2", {"columns": "1,2"}),
    "all_pairs_no_header.txt": ("--weight 3", {"weight": 3}),
    "pandas_default_header.csv": ("--header", {"header": True}),
    "counts_then_both_ways.txt": ("--header", {"header": True}),
    "first_edge_like_headings.tsv": ("--no-header", {"header": False}),
    "even_adjacency_lists.csv": ("--format adjlist", {"format": "adjlist"}),
}


@pytest.mark.parametrize(
    "answer",
    list(csv.DictReader((HARD / "manifest.tsv").read_text("utf-8").splitlines(), delimiter="\t")),
    ids=lambda answer: answer["file"],
)
def test_hard_files(answer):
    path = HARD / answer["file"]
    offer, options = AMBIGUOUS.get(answer["file"], ("", {}))
    if offer:
        assert answer["may_stop"] == "yes"
        with pytest.raises(TriadwalkError, match=re.escape(offer)):
            read_network(path)
    graph = read_network(path, **options).graph
    assert (graph.n_vertices, graph.n_edges) == (int(answer["vertices"]), int(answer["edges"]))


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
