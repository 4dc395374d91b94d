import networkx as nx
import pytest
from oracles.named_edges import named_edges, spelt

from triadwalk import TriadwalkError, read_graph
from triadwalk.readers.source import ReadingWarning

NUMBERS = "1-2/2-3/3-1/3-4"
WORDS = "ann-bo/bo-cy/cy-ann/cy-di"
CITIES = "New York-San Jose/San Jose-Rome/Rome-New York"

READ = {
    "mixed blanks": ("1\t2\n2  3\n 3 \t1 \n3 4", NUMBERS),
    "weights and times": (
        "1 2 .5 1247658439\n2 3 1 1247658440\n3 1 2 1247658441\n3 4 1 7\n",
        NUMBERS,
    ),
    "decimal commas": ("1 2 0,5\n2 3 1,5\n3 1 2,5\n3 4 0,1\n", NUMBERS),
    "tab before the weight": ("1 2\t7\n2 3\t7\n3 1\t8\n3 4\t9\n", NUMBERS),
    "attributes": ("1 2 {}\n2 3 {'a': 1, 'b': 'x y'}\n3 1 {}\n3 4 {'a': 2}\n", NUMBERS),
    "remarks": ("1 2 # first, of all\n#2 9\n2 3\n% note\n3 1\n3 4\n", NUMBERS),
    "unknown header": ("boss,worker\n1,2\n2,3\n3,1\n3,4\n", NUMBERS),
    "unknown header with a weight": ("who,whom,n\nann,bo,1\nbo,cy,2\ncy,ann,1\ncy,di,1\n", WORDS),
    "twin header": ("Gene A,Gene B\nann,bo\nbo,cy\ncy,ann\ncy,di\n", WORDS),
    "commented header": ("# w from to\n9 1 2\n9 2 3\n9 3 1\n9 3 4\n", NUMBERS),
    "header glued to its mark": ("#node1\tnode2\nann\tbo\nbo\tcy\ncy\tann\ncy\tdi\n", WORDS),
    "column named #": ("#,source,target\n7,1,2\n8,2,3\n9,3,1\n10,3,4\n", NUMBERS),
    "no header": ("ann,bo\nbo,cy\ncy,ann\ncy,di\n", WORDS),
    "names like headings": ("v1 v2\nv2 v3\n", "v1-v2/v2-v3"),
    "names that are headings": (
        "source a\na target\nsource target\n",
        "source-a/a-target/source-target",
    ),
    "words above country codes": ("ally,partner\nZA,NA\nNA,BW\n", "ZA-NA/NA-BW"),
    "ends behind a row number": ("line,from_bus,to_bus\n1,1,2\n2,2,3\n3,3,1\n4,3,4\n", NUMBERS),
    "a stage of 0": ("from,to,wave\n1,2,1\n2,3,0\n3,1,2\n3,4,0\n", NUMBERS),
    "a matching of codes": ("g3 g5\ng7 g9\n", "g3-g5/g7-g9"),
    "words above codes": ("who,whom\ng1,g2\ng2,g3\n", "g1-g2/g2-g3"),
    "a word above one column of codes": (
        "woman,event\nann,E1\nann,E2\nbo,E1\n",
        "ann-E1/ann-E2/bo-E1",
    ),
    "a word for the first weight": ("ann bo inf\nbo cy 1\ncy ann 2\ncy di 1\n", WORDS),
    "keys as headings": ("user_name,friend_name\nann,bo\n", "ann-bo"),
    "title and no header": ("Who knows whom\n\n1 2\n2 3\n3 1\n3 4\n", NUMBERS),
    "a title with a comma": ("Ties, 2020\n\nann;bo;0,5\nbo;cy;1,5\n", "ann-bo/bo-cy"),
    "a word above classes": ("gene,partner,assay\nann,bo,y2h\nbo,cy,y2h\n", "ann-bo/bo-cy"),
    "vertices headed as an attribute": ("who,label,lab\nann,bo,x\nbo,cy,x\n", "ann-bo/bo-cy"),
    "an edge from `from` to `to`": ("ann bo\nfrom to\nto ann\n", "ann-bo/from-to/to-ann"),
    "one word among numbers": ("0 1\n1 2\n2 x\n", "0-1/1-2/2-x"),
    "details above": ("Exported,today\nBy,us\n\nfrom,to\nann,bo\nbo,cy\n", "ann-bo/bo-cy"),
    "ids that are vertices": ("id,boss,floor\n2,1,0.5\n3,1,1.5\n4,2,1.5\n", "1-2/1-3/2-4"),
    "coordinates": ("plant,bee,x,y\nfig,b1,0.1,0.2\nyew,b1,0.3,0.4\n", "fig-b1/yew-b1"),
    "years headed like ends": (
        "p1,p2,from,to\nann,bo,1990,1995\nbo,cy,1990,1999\ncy,ann,1990,1995\ncy,di,1990,1995\n",
        WORDS,
    ),
    "attributes headed like ends": (
        "name,friend,sex1,sex2\nann,bo,F,M\nbo,cy,M,M\ncy,ann,M,F\ncy,di,M,F\n",
        WORDS,
    ),
    "names beside ids": (
        "from,to,who,whom\n1,2,ann,bo\n2,3,bo,cy\n3,1,cy,ann\n3,4,cy,di\n",
        NUMBERS,
    ),
    "STRING": (
        "protein1 protein2 fusion combined_score\nP1 P2 0 155\nP1 P3 0 190\n",
        "P1-P2/P1-P3",
    ),
    "BioGRID": (
        "#BioGRID Interaction ID\tEntrez Gene Interactor A\tEntrez Gene Interactor B\t"
        "Synonyms Interactor A\tSynonyms Interactor B\tQualifications\tSource Database\n"
        "103\t1\t2\ta|b|c\td|e\tmoves from source to target; slowly, too\tBIOGRID\n"
        '117\t2\t3\td|e\t-\t"weak" binding\tBIOGRID\n183\t3\t1\t-\ta|b|c\t"open\tBIOGRID\n'
        "278\t3\t4\t-\t-\t-\tBIOGRID\n279\t4\t-\t-\t-\t-\tBIOGRID\n",
        NUMBERS,
    ),
    "free text with every delimiter": ('ann bo "x, y; z"\nbo cy "a|b, c"\n', "ann-bo/bo-cy"),
    "a cell of two lines": ('from\tto\tnote\nann\tbo\t"one\ntwo"\nbo\tcy\tx\n', "ann-bo/bo-cy"),
    "floats in one column": ("from,to\n1,2.0\n2,3.0\n3,1.0\n3,4.0\n5,\n", NUMBERS + "/5"),
    "floats with a gap": ("from,to\n1.0,2\n2.0,3\n3.0,1\n3.0,4\n,5\n", NUMBERS + "/5"),
    "floats with commas": ("from;to\n1;2,0\n2;3,0\n3;1,0\n3;4,0\n", NUMBERS),
    "R's 1e+05": ("from,to\n1,1e+05\n100000,2\n", "1-100000/2-100000"),
    "fractions as names": ("1.0 1.1\n1.1 2.0\n2.1 1.5\n", "1.0-1.1/1.1-2.0/2.1-1.5"),
    "weight 0": (
        "from,to,Weight\na,b,0.0\nb,c,0.001\nc,d,-1\nd,e,\nf,a,0e+00\n",
        "a/b-c/c-d/d-e/f",
    ),
    "weight FALSE": ("from,to,tie\na,b,FALSE\nb,c,TRUE\n", "a/b-c"),
    "time 0": ("from,to,t\na,b,5\nb,c,0\n", "a-b/b-c"),
    "times from 0, with no header": ("a b 0\nb c 0\nc d 20\n", "a-b/b-c/c-d"),
    "a rating of 0": ("% asym weighted\n1 2 0\n2 3 4\n", "1-2/2-3"),
    "a sign of 0": ("% sym signed\n1 2 0\n2 3 -1\n", "1/2-3"),
    "melted, with NA for no edge": (
        "Var1,Var2,value\na,b,1\na,c,NA\na,d,0\nb,c,2\nb,d,\nc,d,1\n",
        "a-b/b-c/c-d",
    ),
    "removals in order of time": (
        "% sym dynamic\n1 2 +1 5\n2 1 -1 6\n1 2 +1 7\n2 3 -1 9\n2 3 +1 8\n",
        "1-2/3",
    ),
    "removal of one direction": ("% asym dynamic\n1 2 +1 1\n2 1 +1 2\n2 1 -1 3\n", "1-2"),
    "Namibia": ("from,to\nNA,ZA\nZA,BW\n", "NA-ZA/ZA-BW"),
    "Namibia beside R's NA": ('"from","to"\n"NA","ZA"\n"AO",NA\n', "NA-ZA/AO"),
    "NULL beside quoted names": ('"from","to"\n"ann","bo"\n"cy",NULL\n', "ann-bo/cy"),
    "NA among numbers": ("from,to\n1,2\n2,NA\nNA,3\n", "1-2/3"),
    "Excel's #N/A": ("from,to\nann,bo\n#N/A,cy\n", "ann-bo/cy"),
    "one edge": ("ann bo\n", "ann-bo"),
    "R write.csv": ('"","V1","V2"\n"1",1,2\n"2",2,3\n"3",3,1\n"4",3,4\n', NUMBERS),
    "R write.table": (
        '"from" "to"\n"1" "ann" "bo"\n"2" "bo" "cy"\n"3" "cy" "ann"\n"4" "cy" "di"\n',
        WORDS,
    ),
    "R without quotes": ("from\tto\n1\t1\t2\n2\t2\t3\n4\t3\t1\n7\t3\t4\n10\t4\t3\n", NUMBERS),
    "row numbers beside names": (",name,club\n0,ann,x\n1,bo,x\n2,cy,y\n", "ann-x/bo-x/cy-y"),
    "NodeXL": (",,Visual Properties\nVertex 1,Vertex 2,Color\nann,bo,\nbo,cy,\n", "ann-bo/bo-cy"),
    "tabs, and a blank in each time": (
        "t\ti\tj\twhen\n" + "".join(f"{t}\t1\t2\t13/06/2019 05:50\n" for t in range(20, 400, 20)),
        "1-2",
    ),
    "pandas without names": (",0,1\n0,1,2\n1,2,3\n2,3,1\n3,3,4\n", NUMBERS),
    "pandas without index": ("0,1\nann,bo\nbo,cy\ncy,ann\ncy,di\n", WORDS),
    "relation between": ("ann pp bo\nbo pd cy\ncy pp ann\ncy pp di\n", WORDS),
    "weight first": ("0.5,1,2\n1.5,2,3\n2,3,1\n0.1,3,4\n", NUMBERS),
    "date first": ("2020-01-01,1,2\n2020-01-02,2,3\n2020-01-02,3,1\n2020-01-03,3,4\n", NUMBERS),
    "time first": ("1247658439 1 2\n1247658440 2 3\n1247658441 3 1\n1247658442 3 4\n", NUMBERS),
    "time first, classes last": (
        "1385982020 1 2 A B\n1385982020 2 3 B A\n1385982040 3 1 A A\n1385982060 3 4 A B\n",
        NUMBERS,
    ),
    "arrows": ("1 -> 2\n2 -> 3\n3 -> 1\n3 -> 4\n", NUMBERS),
    "a period beside the ends": ("Source,Target,from,to\nann,bo,1990,1995\n", "ann-bo"),
    "flights": ("month,day,origin,dest\n1,1,EWR,IAH\n1,2,JFK,MIA\n", "EWR-IAH/JFK-MIA"),
    "a source of data": ("from_node,to_node,source\nann,bo,survey\n", "ann-bo"),
    "title": ("Who knows whom\n\nsource,target\n1,2\n2,3\n3,1\n3,4\n", NUMBERS),
    "sep line": ("sep=;\nfrom;to\n1;2\n2;3\n3;1\n3;4\n", NUMBERS),
    "joined files": ("source,target\n1,2\n2,3\nsource,target\n3,1\n3,4\n", NUMBERS),
    "spaces in names": ("New York\tSan Jose\nSan Jose\tRome\nRome\tNew York\n", CITIES),
    "quoted names": ('"New York" "San Jose"\n"San Jose" Rome\nRome "New York"\n', CITIES),
    "bars": ("New York|San Jose\nSan Jose|Rome\nRome|New York\n", CITIES),
    "bars in names": ("gi|1 gi|2\ngi|2 gi|3\n", "gi|1-gi|2/gi|2-gi|3"),
    "commas in names": ("Li, A\tWu, B\nWu, B\tNg, C\n", "Li, A-Wu, B/Wu, B-Ng, C"),
    "hashtags": ("#a,#b\n#b,c\n# a comment\nc,#a\n", "#a-#b/#b-c/c-#a"),
    "19 digits": (
        "9007199254740993001 9007199254740993002\n9007199254740993002 7\n",
        "9007199254740993001-9007199254740993002/9007199254740993002-7",
    ),
    "lone vertex": ("source,target\nann,bo\ncy,\n", "ann-bo/cy"),
    "SNAP with a lone vertex": ("# Nodes: 4 Edges: 2\n0 1\n1 3\n", "0-1/1-3/2"),
    "SNAP with gaps": ("# Nodes: 3 Edges: 2\n0 10\n10 30\n", "0-10/10-30"),
    "KONECT with a lone vertex": ("% sym unweighted\n% 1 3 3\n1 3\n", "1-3/2"),
    "decomposed accent": ("é b\nb e\u0301\nb c\n", "é-b/b-c"),
    "no-break space": ("a b,c\nc,a\xa0b\nc,d’s\nd's,e\n", "a b-c/c-d’s/d’s-e"),
    "year among the headings": ("who,whom,2019\n1,2,1\n2,3,1\n3,1,1\n3,4,1\n", NUMBERS),
    "Cytoscape's table": (
        '"SUID","interaction","name"\n"7","pp","a (pp) b (x)"\n"8","pd","b (x) (pd) c"\n',
        "a-b (x)/b (x)-c",
    ),
    "tuples": ("(0, 1) (0, 2) {}\n(0, 2) (1, 2) {}\n", "(0, 1)-(0, 2)/(0, 2)-(1, 2)"),
    "lists after colons": ("1: 2 3\n2: 3\n3: 4\n4:\n", NUMBERS),
    "weights like labels": ("1 2 3\n2 3 1\n3 1 2\n", "1-2/2-3/3-1"),
    "more weights like labels": ("1 2 3\n1 3 1\n2 3 1\n3 4 1\n", NUMBERS),
    "weighted triangle": ("1 2 1\n2 3 1\n3 1 1\n", "1-2/2-3/3-1"),
    "weighted star from 0": ("0 1 1\n0 2 1\n0 3 1\n", "0-1/0-2/0-3"),
    "weighted star with header": ("a,b,c\n1,0,1\n2,0,1\n3,0,1\n", "0-1/0-2/0-3"),
}


@pytest.mark.parametrize(("text", "expected"), READ.values(), ids=READ)
def test_is_read(read, text, expected):
    assert named_edges(read(text).graph) == spelt(expected)


AMBIGUOUS = {
    "header or edge": ("ann,bo\ncy,di\n", "--no-header", {"header": False}, "ann-bo/cy-di"),
    "counts or edge": ("4 4\n1 2\n2 3\n3 1\n3 4\n", "--header", {"header": True}, NUMBERS),
    "comment or edge": ("a b\nb c\n#b c\n", "--comments", {"comments": ""}, "a-b/b-c/#b-c"),
    "short times": ("20 1 2\n40 2 3\n60 3 1\n80 3 4\n", "--columns", {"columns": "2,3"}, NUMBERS),
    "adjacency lists": ("1 2 3\n2 3\n3 4\n", "--format adjlist", {"format": "adjlist"}, NUMBERS),
    "count on top": ("4\n1 2\n2 3\n3 1\n3 4\n", "--skip", {"skip": 1}, NUMBERS),
    "odd delimiter": ("1:2\n2:3\n3:1\n3:4\n", "--delimiter", {"delimiter": ":"}, NUMBERS),
    "unnamed column": ("from,to\n1,2,5\n2,3,7\n", "--columns", {"columns": "1,2"}, "1-2/2-3"),
    "three kinds": (
        "who,club,role,year\na,x,p,1\nb,x,q,2\n",
        "--columns",
        {"columns": "who,club"},
        "a-x/b-x",
    ),
    "years headed like ends": (
        "boss,firm,from,to\nann,x,1990,1995\nbo,x,1991,1999\n",
        "--columns 1,2",
        {"columns": "1,2"},
        "ann-x/bo-x",
    ),
    "a stray fraction": (
        "1.5 2 7\n2 3 8\n3 4 7\n4 2 8\n",
        "--columns 1,2",
        {"columns": "1,2"},
        "1.5-2/2-3/3-4/4-2",
    ),
    "a database first": (
        "source,drug,target\ndb,D1,P1\ndb,D2,P1\n",
        "--columns 2,3",
        {"columns": "2,3"},
        "D1-P1/D2-P1",
    ),
    "name or missing": ("from,to\nann,NA\nNA,bo\n", "--missing", {"missing": "NA"}, "ann/bo"),
    "missing or name": ("from,to\nann,null\n", "--missing", {"missing": ""}, "ann-null"),
    "a placeholder": ("from,to\nann,none\nbo,none\n", "--missing", {"missing": "none"}, "ann/bo"),
    "a root's parent": ("id,parent\n1,-1\n2,1\n", "--missing='-1'", {"missing": "-1"}, "1-2"),
    "a 0 under any heading": (
        "from,to,seats\na,b,7\nb,c,0\nc,d,2\n",
        "--weight 3",
        {"weight": 3},
        "a-b/c-d",
    ),
    "missing or as above": ("from,to\nann,bo\n,cy\n", "--missing", {"missing": []}, "ann-bo/cy"),
    "count or time": ("a b 1\nb c 0\nc d 2\n", "--weight 3", {"weight": 3}, "a-b/c-d"),
    "time or count": ("a b 1\nb c 0\n", "--weight none", {"weight": "none"}, "a-b/b-c"),
    "every pair, with words": (
        "from,to,met\na,b,yes\na,c,no\na,d,no\nb,c,yes\nb,d,no\nc,d,no\n",
        "every pair",
        {"weight": "met"},
        "a-b/b-c/d",
    ),
    "every pair, with distances": (
        "from,to,weight\na,a,0\na,b,1\na,c,2\na,d,3\nb,c,4\nb,d,5\nc,d,6\n",
        "every pair",
        {"weight": "none"},
        "a-b/a-c/a-d/b-c/b-d/c-d",
    ),
    "two delimiters": (
        "a,x;p\nb,y;q\nb,z;r\n",
        "--delimiter",
        {"delimiter": ";", "header": False},
        "a,x-p/b,y-q/b,z-r",
    ),
    "a source of data beside a target": (
        "tf,target,source\nann,bo,db\nbo,cy,db\ncy,ann,db\ncy,di,db\n",
        "--columns 1,2",
        {"columns": "1,2"},
        WORDS,
    ),
    "classes of two kinds of vertex": (
        "1,x,A,B\n2,x,B,A\n",
        "--columns",
        {"columns": "1,2"},
        "1-x/2-x",
    ),
    "padded adjacency lists": (
        "a,b,c\nb,c,\nc,d,a\nd,e,c\ne,d,\n",
        "--format adjlist",
        {"format": "adjlist"},
        "a-b/a-c/b-c/c-d/d-e",
    ),
    "two kinds": (
        "userId,movieId\n1,1\n1,2\n",
        "--bipartite",
        {"bipartite": True},
        "left:1-right:1/left:1-right:2",
    ),
}


@pytest.mark.parametrize(
    ("text", "named", "options", "expected"), AMBIGUOUS.values(), ids=AMBIGUOUS
)
def test_ambiguity_names_the_option_that_settles_it(read, text, named, options, expected):
    with pytest.raises(TriadwalkError, match=named):
        read(text)
    assert named_edges(read(text, **options).graph) == spelt(expected)


LEADS = {"row": lambda i: i, "seconds": lambda i: 20 * (i // 3), "layer": lambda i: 1 + i % 3}


@pytest.mark.parametrize("lead", LEADS.values(), ids=LEADS)
def test_a_leading_column_is_noticed_in_a_large_sparse_network(read, lead):
    edges = nx.gnm_random_graph(3000, 4000, seed=1).edges
    with pytest.raises(TriadwalkError, match="--columns 2,3"):
        read("".join(f"{lead(i)} {u} {v}\n" for i, (u, v) in enumerate(edges)))
    trailing = read("".join(f"{u} {v} {lead(i)}\n" for i, (u, v) in enumerate(edges)))
    assert trailing.graph.n_edges == 4000


REFUSED = {
    "cut in a row": ("1 2\n2 3\n3", "line 3"),
    "cut after a comma": ("source,target\n1,2\n3,", "line 3"),
    "cut before the weight": ("source,target,weight\n1,2,1\n3,4", "line 3"),
    "fewer than declared": ("# Nodes: 9 Edges: 3\n1 2\n2 3\n", "line 3: .*declares 3 edges"),
    "open quote": ('a,b\nb,"c\nc,a\n', "line 2"),
    "unquoted comma": ("source,target\na,b\nLi, A,b\n", "line 3"),
    "unquoted space": ("Rome Oslo\nNew York Rome\n", "line 2"),
    "missing end": ("source,target,weight\na,b,1\n,c,2\n", "line 3"),
    "totals": ("source,target,weight\n1,2,1\n2,3,1\nTotal,5,2\n", "line 4"),
    "row of units": ("source,target,w\n-,-,kg\n1,2,5\n2,3,6\n", "line 2"),
    "empty column": ("source,target,weight\na,,1\nb,,2\n", "'target' holds no vertices"),
    "remark below": ("source,target\na,b\n,\nFrom our survey,\n", "line 4"),
    "ids that lost digits": ("from,to\n1,1.234568e+18\n", "lost digits"),
    "names and weights": ("who,weight\nann,0.5\nbo,1.5\n", "fewer than two columns"),
    "NUL": ("1 2\n2 3\0\0", "line 2"),
    "table of vertices": ("Id,Label\n1,ann\n2,bo\n", "table of vertices"),
    "transposed": (",0,1,2,3\nsource,a,b,c,c\ntarget,b,c,a,d\n", "on its side"),
    "printed tuples": ("(1, 2)\n(2, 3)\n", "in brackets"),
    "web page": ("<!DOCTYPE html>\n<html>", "web page"),
    "error page": ("404: Not Found", "failed download"),
    "empty": (" \n", "empty"),
    "header alone": ("source,target\n", "no vertices"),
}


@pytest.mark.parametrize(("text", "message"), REFUSED.values(), ids=REFUSED)
def test_is_refused(read, text, message):
    with pytest.raises(TriadwalkError, match=f"network.txt: .*{message}"):
        read(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(read, encoding, newline):
    text = "source;target\nKöln;Évry\nÉvry;Graz\n".replace("\n", newline)
    assert named_edges(read(text.encode(encoding)).graph) == spelt("Köln-Évry/Évry-Graz")


def test_other_encodings_are_named(read):
    assert read("Омск Тверь\n".encode("cp1251"), encoding="cp1251").graph.names == ["Омск", "Тверь"]
    with pytest.raises(TriadwalkError, match="line 2: this is not utf-8"):
        read("é a\n".encode() + "é b\n".encode("cp1252"), encoding="utf-8")


def test_a_stop_shows_the_rows_and_each_reading(read):
    with pytest.raises(TriadwalkError) as stop:
        read("drug,target,source\nD9,P7,review\nD6,P8,screen\n")
    assert str(stop.value).splitlines()[1:] == [
        "    drug,target,source",
        "    D9,P7,review",
        "    D6,P8,screen",
        "Give one of these options:",
        "    --columns 2,3  links column 'target' to 'source', as in 'P7' and 'review'",
        "    --columns 1,2  links column 'drug' to 'target', as in 'D9' and 'P7'",
    ]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"from,to\nAnn,bo\nann,cy\n", "'Ann' and 'ann'"),
        (
            b"from,to\n" + b"".join(b"Name%d,name%d\n" % (v, v + 9999) for v in range(10_000)),
            "9999",
        ),
        (b"from,to\nNA,ZA\n", "missing values: 'NA'"),
        (b"from,to\nall,none\nnone,some\n", "missing values: 'none'"),
        (b"from,to\nK\xf6ln,Graz\n", "not UTF-8"),
        (b"1 2 0.5\n2 3 0.0\n", "--weight"),
    ],
    ids=["case", "case in a large file", "marker", "placeholder", "encoding", "zero"],
)
def test_read_graph_warns(tmp_path, content, words):
    (tmp_path / "g.csv").write_bytes(content)
    with pytest.warns(ReadingWarning, match=f"g.csv: .*{words}") as caught:
        read_graph(tmp_path / "g.csv")
    assert [warning.filename for warning in caught] == [__file__]


@pytest.mark.filterwarnings("error")
def test_a_plain_file_gives_no_warning(tmp_path):
    (tmp_path / "g.csv").write_text("Source,Target,Weight\nAnn,Bo,1\nBo,Ann,0\nCy,,\n")
    assert named_edges(read_graph(tmp_path / "g.csv")) == spelt("Ann-Bo/Cy")


def test_a_first_row_like_the_default_header_of_pandas_gets_a_note(read):
    text = "0,1\n1,2\n2,3\n3,1\n"
    assert any("pandas" in note for note in read(text).notes)
    assert not any("pandas" in note for note in read(text, header=False).notes)
    assert read(text, header=True).graph.n_edges == 3


def test_a_number_may_stand_for_a_missing_value(read):
    assert named_edges(read("1 2\n2 0\n3 0\n", missing="0").graph) == spelt("1-2/3")


def test_columns_may_lie_past_a_short_header(read):
    assert named_edges(read("from,to\n9,1,2\n9,2,3\n", columns="2,3").graph) == spelt("1-2/2-3")


def test_says_what_was_done(read):
    reading = read("Source,Target,Weight\n7,007,1\n007,7,1\n7,7,2\n7,8,1\n")
    assert (reading.records, reading.loops, reading.duplicates) == (4, 1, 1)
    for words in ("edge list", "'Source' and 'Target'", "'Weight'", "1 loop", "'7' and '007'"):
        assert words in " ".join(reading.notes)
    assert not reading.bipartite


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"columns": "a,nope"}, "no column 'nope'"),
        ({"columns": [1, 1]}, "two different"),
        ({"format": "tgf"}, "unknown format 'tgf'"),
        ({"header": "no"}, "header must be True or False, not 'no'"),
        ({"bipartite": 1}, "bipartite must be True or False"),
        ({"skip": True}, "skip must be a number"),
        ({"skip": "1"}, "skip must be a number"),
        ({"columns": 2}, "columns must be"),
        ({"delimiter": 9}, "delimiter must be text"),
        ({"missing": [None]}, "missing must be text"),
        ({"weight": "nope"}, "no column 'nope'"),
        ({"encoding": "nope"}, "unknown encoding 'nope'"),
        ({"delimiter": "ab"}, "'ab'"),
        ({"colums": "1,2"}, "unknown option 'colums'"),
        ({"member": "x"}, "needs an archive"),
        ({"skip": -1}, "-1"),
    ],
)
def test_bad_options(read, options, message):
    with pytest.raises(TriadwalkError, match=message):
        read("a,b\n1,2\n", **options)


def test_a_source_without_a_target_is_not_paired_with_an_attribute(read):
    with pytest.raises(TriadwalkError, match="--columns"):
        read("Weight;Source;Type\n1,5;Graz;Undirected\n2,0;Bern;Undirected\n")
