"""Damaged files give a graph or a TriadwalkError, and the compiled scans change nothing."""

import random
import tempfile
from pathlib import Path
from unittest.mock import patch

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from oracles.named_edges import named_edges

from triadwalk.errors import TriadwalkError
from triadwalk.readers import source
from triadwalk.readers.formats import FORMATS
from triadwalk.readers.listing import Collector
from triadwalk.readers.read import read_network

SEEDS = {
    "a.csv": b'source,target,w\na,b,1\n"b c",a,2\nd,,\n',
    "a.txt": b"# Nodes: 4 Edges: 4\n1 2 {}\n2 3 {'a': 1}\n3 1\n3 4\n",
    "b.txt": b"ann\tbo\t1\nbo\tcy\t2\ncy\tann\t3\n",
    "out.a": b"% bip unweighted\n% 2 2 2\n1 1\n2 1\n",
    "m.csv": b",a,b,c\na,0,1,0\nb,1,0,1\nc,0,1,0\n",
    "m.txt": b"0 1 0\n1 0 1\n0 1 0\n",
    "a.net": b'*Vertices 3\n1 "a"\n*Edges\n1 2 1\n3 1 1\n'
    b"*Arcslist\n1 2 3\n*Matrix\n0 1 0 0 0 0 0 0 0\n",
    "a.gml": b'graph [ node [ id 1 label "&#233;" ] node [ id 2 ] edge [ source 1 target 2 ] '
    b"edge [ source 2 target 1 value 3 ]\nedge [ id 4 source 1 target 1 ] ]",
    "a.graphml": b'<graphml><key id="k" attr.name="name"/><graph><node id="1"><data key="k">a'
    b'</data></node><node id="2"/><edge source="1" target="2"/>\n<edge source="2" target="1"/>\n'
    b'<edge source="1" target="1"><data key="w">2</data></edge><!-- <edge source="2" target="2"/>'
    b'<edge source="2" target="2"/> --></graph></graphml>',
    "a.mtx": b'%%MatrixMarket matrix coordinate real general\n% name: "a"\n2 2 1\n1 2 1\n',
    "b.mtx": b"%%MatrixMarket matrix array real symmetric\n2 2\n0\n1\n0\n",
    "a.graph": b"3 2 1\n2 5\n1 5 3 6\n2 6\n",
    "b.graph": b"4 2\n2\n1 4\n\n2\n",
    "a.adjlist": b"#x\n# GMT Mon Jan  4\n# \na 2\nb {}\nc {}\nb 0\nc 0\n",
    "w.csv": b"from,to,weight\n1,2.0,0\n2,3.0,0.5\n3,NA,1\n3,1.0,FALSE\n4,1.0,\n",
    "out.b": b"% sym dynamic\n1 2 +1 5\n2 1 -1 6\n2 3 +1 7\n",
    "a.json": b'{"nodes": [{"id": "a"}, {"name": 1}], "links": [{"source": "a", "target": 1}]}',
    "a.dot": b'graph { a -- {b "c d"} }',
    "a.lgl": b"# a\nb 2\nc\n# d\n",
    "a.sif": b"a pp b c\nd\n",
    "a.bench": b"INPUT(a)\nOUTPUT(b)\nb = NOT(a)\n",
    "roget.dat": b'* File "roget.dat"\n1a:2\\\n 1\n2b:\n',
    "n.txt": b"#id_label\t0,a\t1,b\n0\t1\t1\n",
}
PIECES = [
    *(bytes([byte]) for byte in b"\n\n\r\t  ,;|\"'#%*:-.019a{}[]<>&\\\0\xff\x0b\x1c"),
    *(text.encode() for text in ("", "é", "²", "٣", "\xa0", "\x85", "1e999", "9" * 25, "source")),
]
OPTIONS = st.fixed_dictionaries(
    {},
    optional={
        "format": st.sampled_from(list(FORMATS)),
        "header": st.booleans(),
        "bipartite": st.booleans(),
        "columns": st.sampled_from(["1,2", "3,1", "a,b"]),
        "delimiter": st.sampled_from(" ,\té"),
        "comments": st.sampled_from(["", "#", "a]"]),
        "missing": st.sampled_from(["", "a,1"]),
        "weight": st.sampled_from(["none", 1, 3]),
        "skip": st.integers(0, 3),
    },
)


@st.composite
def damaged_files(draw):
    name = draw(st.sampled_from(list(SEEDS)))
    content = SEEDS[name]
    for _ in range(draw(st.integers(0, 4))):
        start = draw(st.integers(0, len(content)))
        end = start + draw(st.sampled_from([0, 0, 1, 1, 3, 20, 999]))
        content = content[:start] + draw(st.sampled_from(PIECES)) + content[end:]
    return name, content


def outcome(path, options, compiled):
    # A damaged count may declare millions of vertices, which would only make the test slow.
    with (
        patch.object(source, "COMPILED_FROM", 0 if compiled else float("inf")),
        patch.object(source, "MAX_VERTICES", 10_000),
    ):
        try:
            reading = read_network(path, **options)
        except TriadwalkError as error:
            return str(error)
    assert len(set(reading.graph.names)) == reading.graph.n_vertices
    return named_edges(reading.graph), reading.records, reading.loops


def check_both_ways(name, content, options):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, name)
        path.write_bytes(content)
        assert outcome(path, options, compiled=True) == outcome(path, options, compiled=False)


@settings(max_examples=300)
@given(damaged_files(), st.just({}) | OPTIONS)
def test_damaged_files(file, options):
    check_both_ways(*file, options)


CELLS = st.sampled_from(
    [
        *("1", "2", "30", "007", "a", "é", "eight888", "a long name of words", '"a"', '"a b"'),
        *('" a"', '"a""b"', '"', "", " 1 ", "#", "#a", "a#", "%", "{}", "{'a': 1}", "{", "\t"),
        *("1234567890", "(0, 1)", "0", "-0.0", "0.01", "0e5", "false", "NA"),
    ]
)


@settings(max_examples=200)
@given(st.sampled_from(" \t,;"), st.lists(st.lists(CELLS, min_size=2, max_size=3), max_size=4))
def test_odd_rows(delimiter, rows):
    text = "\n".join(delimiter.join(row) for row in [["1", "2"], *rows])
    options = {"format": "edgelist", "delimiter": delimiter, "header": False, "columns": "1,2"}
    check_both_ways("a.txt", text.encode(), options)
    check_both_ways(
        "a.txt", text.replace("2", f"2{delimiter}0", 1).encode(), options | {"weight": 3}
    )


# For each file: what stands before, forms of a node and of an edge, and what stands after.
MARKUP = {
    "a.gml": (
        "graph [",
        [
            ' node [ id {} label "{}" x {} ]',
            '\nnode [ name "{2}" id {0} ] # {1}\n',
            " node [ id {} ]",
        ],
        [" edge [ source {} target {} value {} ]", ' edge [ id {2} target "{1}" source "{0}" ]'],
        "]",
    ),
    "a.graphml": (
        '<graphml><key id="n" attr.name="name"/><key id="l" attr.name="label"/><graph>',
        [
            '<node id="{}"><data key="l">{}</data><data key="n">{}</data></node>\n',
            '<node id="{}"><data key="{}">{}</data></node>',
            '<node id=\'{}\' label="{}"/><!-- <node id="{}"/> -->',
            '<node label="{1}" id="{0}" size="{2}"/>',
        ],
        [
            '<edge source="{}" target="{}" id="{}"/>\n',
            '<edge weight="{2}" target="{1}" source="{0}"/>',
        ],
        "</graph></graphml>",
    ),
}
USUAL = st.sampled_from("0123456789nl")
VALUES = st.one_of(
    *[USUAL] * 6, st.sampled_from(["", " 1", "é", "a b", "&#49;", "1\xa0", "#", "]"])
)


@settings(max_examples=300)
@given(st.sampled_from(list(MARKUP)), st.data())
def test_elements_that_repeat_one_another(name, data):
    before, nodes, edges, after = MARKUP[name]
    node, edge = data.draw(st.sampled_from(nodes)), data.draw(st.sampled_from(edges))
    ids = data.draw(st.lists(USUAL, min_size=2, max_size=6, unique=True))
    ids += data.draw(st.lists(VALUES, max_size=1))
    known = st.sampled_from(ids)
    rows = [node.format(v, *data.draw(st.tuples(*[st.just(v) | VALUES] * 2))) for v in ids]
    rows += [edge.format(*row) for row in data.draw(st.lists(st.tuples(known, known, VALUES)))]
    rows = data.draw(st.just(rows) | st.permutations(rows))
    check_both_ways(name, "".join([before, *rows, after]).encode(), {})


@pytest.mark.parametrize("write", [nx.write_gml, nx.write_graphml, nx.write_gexf])
def test_a_large_file_is_read_in_runs_around_its_odd_elements(write, tmp_path):
    graph = nx.gnm_random_graph(6000, 15_000, seed=1)
    graph = nx.relabel_nodes(graph, lambda v: f"a&é{v}" if v % 1500 == 0 else f"gene {v}")
    write(graph, tmp_path / "g")
    with patch.object(Collector, "vertex", autospec=True, side_effect=Collector.vertex) as singly:
        found = named_edges(read_network(tmp_path / "g").graph)
    assert found == (set(graph), set(map(frozenset, graph.edges)))
    assert singly.call_count < 100


def test_weights_and_floats_over_many_chunks(read):
    choose = random.Random(1)
    rows = [(u, u + 1 + choose.randrange(9), choose.randrange(3)) for u in range(30_000)]
    text = "".join(f"{u},{v}.0,{weight / 2}\n" for u, v, weight in rows)
    expected = {frozenset((str(u), str(v))) for u, v, weight in rows if weight}
    for last in ("", "7,,1\n"):  # Python reads on from an empty cell.
        assert named_edges(read(f"from,to,weight\n{text}{last}").graph)[1] == expected


def test_many_names_over_many_chunks(read):
    choose = random.Random(1)
    for spell in (str, lambda v: str(3 * v), lambda v: "n" * (v % 19) + f"é{v}"):
        pairs = [[spell(choose.randrange(40_000)) for _ in "uv"] for _ in range(60_000)]
        lines = [" ".join(pair) for pair in pairs]
        lines.insert(55_000, "# from here on, Python reads")
        expected = {n for p in pairs for n in p}, {frozenset(p) for p in pairs if p[0] != p[1]}
        assert named_edges(read("\n".join(lines)).graph) == expected
