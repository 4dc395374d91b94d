import io

import numpy as np
import pytest
import scipy.io
import scipy.sparse
from oracles.named_edges import named_edges, spelt

from triadwalk.errors import TriadwalkError

MTX = "%%MatrixMarket matrix coordinate real general\n"
YED = """<graphml xmlns:y="y"><key for="node" id="d" yfiles.type="nodegraphics"/><graph>
<node id="n0"><data key="d"><y:ShapeNode><y:NodeLabel>a<y:Model/>
</y:NodeLabel></y:ShapeNode></data></node>
<node id="n1"><graph><node id="n1::n0"/></graph></node>
<edge source="n0" target="n1::n0"/></graph></graphml>"""

READ = {
    "lists.net": ("*Vertices 4\n*Arcslist\n1 2 3\n*Edgeslist\n2 -3\n4\n", "1-2/1-3/2-3/4"),
    "some labels.net": (
        '*Network x\n*vertices 3\n1 "a b" 0.1 0.2\n3 c\n*arcs\n1 3 2 c Red\n',
        "a b-c/2",
    ),
    "relations.net": ('*Vertices 3\n*Arcs :1 "likes"\n1 2\n*Edges\n2: 2 3 1 [1-5]\n', "1-2/2-3"),
    "by label.net": ('*Vertices 2\n1 "a b"\n2 c\n*Edges\n"a b" c\n', "a b-c"),
    "wrapped.net": ("*Vertices 3\n*Matrix\n0 1\n0 0 0 2.5 0\n0 0\n", "1-2/2-3"),
    "two modes.net": ("*Vertices 3 1\n*Matrix\n0 1\n", "1-3/2"),
    "project.paj": (
        "*Network n\n*Vertices 2\n*Edges\n1 2\n*Partition p\n*Vertices 2\n1\n1\n",
        "1-2",
    ),
    "values first.paj": ("*Partition p\n*Vertices 1\n1\n*Network n\n*Vertices 1\n*Arcs\n", "1"),
    "from 0.net": ("*Vertices 3\n0 a\n1 b\n2 c\n*Edges\n0 1\n1 2\n", "a-b/b-c"),
    "pairs.net": ("1 2\n2 3\n", "1-2/2-3"),
    "yEd.gml": (
        'Creator "yFiles"\nVersion 2.2\ngraph [ # a remark\n edge [ source 1 target 0 ]\n'
        'node [ id 0 label "a &amp; ] b" graphics [ id 9 x 1.0E3 ] ] node [ id 1 ] ]',
        "a & ] b-1",
    ),
    "same labels.gml": ('graph [ node [ id 1 label "x" ] node [ id 2 label "x" ] ]', "1/2"),
    "yEd.xml": (YED, "a-n1::n0/n1"),
    "comment first.txt": ('<!-- x -->\n<graphml><graph><node id="a"/></graph></graphml>', "a"),
    "old.gexf": (
        '<gexf xmlns="http://www.gexf.net/1.1draft"><graph><nodes><node id="0" label="a"/>'
        '<node id="1" label="b"/></nodes>'
        '<edges><edge source="0" target="1"/></edges></graph></gexf>',
        "a-b",
    ),
    "zeros.mtx": (MTX + "% note\n\n3 3 2\n1 2 0.5\n2 3 0\n", "1-2/3"),
    "oblong.mtx": (MTX + "1 2 1\n1 1 1\n", "left:1-right:1/right:2"),
    "no banner.mtx": ("3 3 1\n1 2\n", "1-2/3"),
    "weighted pairs.mtx": ("1 2 5\n2 3 1\n", "1-2/2-3"),
    "weights.graph": ("% note\n3 2 011\n9 2 7\n9 1 7 3 8\n9 2 8\n", "1-2/2-3"),
    "metis.txt": ("4 2\n2\n1 4\n\n2\n", "1-2/2-4/3"),
    "trimmed.graph": ("4 1\n\n3\n2", "1/2-3/4"),
    "tabs.sif": ("a b\tpp\tc\td\ne f\n", "a b-c/a b-d/e f"),
    "headed.sif": ("PARTICIPANT_A\tINTERACTION_TYPE\tPARTICIPANT_B\na\tpp\tb\n", "a-b"),
    "not headed.sif": ("n1 interaction n2\nn3 interaction n4\n", "n1-n2/n3-n4"),
    "no relation column.csv": ('"SUID","name","shared name"\n"7","a (pp) b","a (pp) b"\n', "a-b"),
    "one edge.adjlist": ("0 1\n1\n", "0-1"),
    "spaces.sif": ("a pp b c\nd\n", "a-b/a-c/d"),
    "sections.net": ('*Date "x"\n*Vertices 2\n*Colours\n1 red\n*Edges\n1 2\n', "1-2"),
    "bipartite.mtx": (MTX + "% kind: bipartite graph\n1 1 1\n1 1 1\n", "left:1-right:1"),
    "igraph.dot": ("/* Created by igraph */\ngraph {\n 0 -- 1;\n}", "0-1"),
    "subgraphs.txt": (
        'strict digraph "g" { node [shape=box]; a -> {b; c} -> d:n; subgraph s { "é f" } }',
        "a-b/a-c/b-d/c-d/é f",
    ),
    "names.json": (
        '{"nodes": [{"name": "a"}, {"name": "b"}], "links": [{"source": "a", "target": "b"}]}',
        "a-b",
    ),
    "ids before positions.json": (
        '{"nodes": [{"id": 2}, {"id": 1}, {"id": 0}], "edges": [{"source": 0, "target": 1}]}',
        "0-1/2",
    ),
    "positions.json": (
        '{"nodes": [{"id": "a"}, {"id": "b"}, {"id": "c"}], "links": [{"source": 0, "target": 2}]}',
        "a-c/b",
    ),
    "after a layout.json": (
        '{"nodes": [{"id": "a"}, {"id": "b"}], '
        '"links": [{"source": {"id": "a", "x": 1}, "target": {"id": "b"}}]}',
        "a-b",
    ),
    "vis.json": ('{"nodes": [{"id": 1}, {"id": 2}], "edges": [{"from": 1, "to": 2}]}', "1-2"),
    "gates.bench": ("# c\nINPUT(a)\nOUTPUT(c)\nb = NOT(a)\nc = nand(a, b) # x\n", "a-b/a-c/b-c"),
    "roget.dat": ('* File "roget.dat"\n1a:2\\\n 3\n2b:\n3c:1\n4d:\n', "a-b/a-c/d"),
    "words.nPnB.txt": ("#name\tx\n#id_label\t0,a\t1,b, c\t2,d\n0\t1\t1\n", "a-b, c/d"),
}


@pytest.mark.parametrize(("name", "case"), READ.items(), ids=READ)
def test_is_read(read, name, case):
    assert named_edges(read(case[0], name).graph) == spelt(case[1])


LAUGHS = '<?xml version="1.0"?>\n<!DOCTYPE g [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>\n<graphml/>'
REFUSED = {
    "outside.net": ("*Vertices 2\n*Edges\n1 3\n", "line 3: vertex 3"),
    "cut.net": ('*Vertices 3\n1 "a"\n2 "b', "line 3: .*cut short"),
    "cut matrix.net": ("*Vertices 2\n*Matrix\n0 1\n1\n", "line 4"),
    "two.net": ("*Vertices 1\n*Edges\n*Network b\n*Vertices 1\n", "line 4: a second network"),
    "huge.net": ("*Vertices 99999999999\n*Edges\n", "line 1: .*limit"),
    "cut.gml": ("graph [\nnode [ id 1 ]\nnode [", "line 3: .*cut short"),
    "open quote.gml": ('graph [\nnode [ id 1 label "a ]\n]', "line 2"),
    "stranger.gml": ("graph [\nnode [ id 1 ]\nedge [ source 1 target 2 ] ]", "line 3: .*'2'"),
    "twice.gml": ("graph [\nnode [ id 1 ]\nnode [ id 1 ] ]", "line 3"),
    "cut.graphml": ('<graphml><graph>\n<node id="a"/>\n<edge sour', "line 3"),
    "stranger.graphml": (
        '<graphml><graph>\n<edge source="a" target="b"/></graph></graphml>',
        "line 2",
    ),
    "hyper.graphml": ("<graphml><graph><hyperedge/></graph></graphml>", "hyperedges"),
    "two.graphml": ("<graphml><graph/>\n<graph/></graphml>", "line 2: a second graph"),
    "entities.graphml": (LAUGHS, "line 2: the XML entity 'a'"),
    "cut.mtx": (MTX + "3 3 2\n1 2 1\n", "line 3: .*declares 2 entries"),
    "word.mtx": (MTX + "3 3 2\n\n1 2 1\n2 x 1\n", "line 5"),
    "outside.mtx": (MTX + "3 3 2\n1 2 1\n0 1 1\n", "line 4"),
    "huge.mtx": (MTX + "99999999999 99999999999 1\n1 2 1\n", "limit"),
    "cut.graph": ("3 2\n2\n1 3\n", "line 3: .*cut short"),
    "one way.graph": ("3 1\n2\n3\n\n", "line 2: 1 and 2 do not list"),
    "cut.adjlist": ("a 1\nb\nb 2\nc\n", "line 4: .*cut short"),
    "spaces.adjlist": ("#x\n# GMT Mon Jan  4\n# \nNew York Rome\nRome\n", "--format adjlist"),
    "yEd.tgf": ("1 a\n2 b\n#\n1 2\n", "TGF"),
    "cut.dot": ("graph {\n 0 -- 1;\n 1 --", "DOT is malformed"),
    "two.dot": ("graph {\n a\n}\ngraph {\n b\n}", "line 4: a second graph"),
    "cut.json": ('{"nodes": [],\n"links": [', "line 2: .*cut short"),
    "other.json": ('{"name": "x"}', "not node-link"),
    "stranger.json": ('{"nodes": [{"id": "a"}], "links": [{"source": "a", "target": "b"}]}', "'b'"),
    "deep.json": ("[" * 100_000, "cannot be read"),
    "mistyped.net": ("*Vertices 2\n*Edges\n*Arc\n1 2\n", "may hold links"),
    "cut.sif": ("a pp b\nb pp", "line 2"),
    "cut.bench": ("INPUT(a)\nb = AND(a, c)\n", "line 2: .*'c'"),
}


@pytest.mark.parametrize(("name", "case"), REFUSED.items(), ids=REFUSED)
def test_is_refused(read, name, case):
    with pytest.raises(TriadwalkError, match=case[1]):
        read(case[0], name)


def test_xml_declares_its_encoding(read):
    text = '<?xml version="1.0" encoding="ISO-8859-2"?>'
    text += '<graphml><graph><node id="Łódź"/></graph></graphml>'
    assert read(text.encode("iso-8859-2")).graph.names == ["Łódź"]


def test_thesaurus_keeps_infinitives_only(read):
    text = (
        "UTF-8\naller|2\n(Verbe)|se rendre|allé|voyage\n(Nom)|partir\nallé|1\n(Verbe)|aller\n"
        "se rendre|1\n(Verbe)|aller\npartir|1\n(Verbe)|fuir\nvoyage|1\n(Nom Verbe)|aller\n"
    )
    assert named_edges(read(text, format="mythes-verbs").graph) == spelt("aller-se rendre")


def mat_file(**variables):
    content = io.BytesIO()
    scipy.io.savemat(content, variables)
    return content.getvalue()


def test_a_variable_is_chosen_by_name(read):
    content = mat_file(A=np.array([[0, 1], [0, 0]]), B=np.zeros((2, 2)), n=2)
    with pytest.raises(TriadwalkError, match="--member: one of 'A', 'B'"):
        read(content)
    assert named_edges(read(content, member="A").graph) == spelt("1-2")
    with pytest.raises(TriadwalkError, match="cut short"):
        read(content[:200])


def test_suitesparse_declares_a_bipartite_matrix(read):
    content = mat_file(Problem={"A": scipy.sparse.eye_array(2).tocsc(), "kind": "bipartite graph"})
    assert named_edges(read(content).graph) == spelt("left:1-right:1/left:2-right:2")


@pytest.mark.parametrize(
    ("arrays", "message"),
    [
        ({"a": np.array([[{}]])}, "pickle"),
        ({"edges": np.ones((3, 2))}, "not square"),
        ({"a": np.full((2, 2), np.nan)}, "NaN"),
        (
            {"format": "csr", "shape": [2, 2], "data": [1], "indices": [9], "indptr": [0, 1, 1]},
            "damaged",
        ),
        ({"format": "coo", "shape": [10**8] * 2, "data": [1], "row": [0], "col": [1]}, "limit"),
    ],
)
def test_bad_arrays(read, arrays, message):
    content = io.BytesIO()
    np.savez(content, **arrays)
    with pytest.raises(TriadwalkError, match=message):
        read(content.getvalue())
