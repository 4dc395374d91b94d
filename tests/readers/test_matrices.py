import pytest
from oracles.named_edges import named_edges, spelt

from triadwalk.errors import TriadwalkError

READ = {
    "bare": ("0 1 0\n1 0 1\n0 1 0\n", "1-2/2-3"),
    "bare with weights": ("0,5,0,0\n5,0,2,0\n0,2,0,0\n0,0,0,0\n", "1-2/2-3/4"),
    "bare with loops": ("1 1 0\n1 1 1\n0 1 1\n", "1-2/2-3"),
    "both labels": (",a,b,c\na,0,1,0\nb,1,0,1\nc,0,1,0\n", "a-b/b-c"),
    "two vertices": (",a,b\na,0,1\nb,1,0\n", "a-b"),
    "named corner": ("who;a;b;c\na;0;0,5;0\nb;0;0;1\nc;0;0;0\n", "a-b/b-c"),
    "no corner": ('"a" "b" "c"\n"a" 0 1 0\n"b" 1 0 1\n"c" 0 1 0\n', "a-b/b-c"),
    "tabs": ("\ta\tb\tc\na\t0\t1\t0\nb\t1\t0\t1\nc\t0\t1\t0\n", "a-b/b-c"),
    "column labels": ("a,b,c\n0,1,0\n1,0,1\n0,1,0\n", "a-b/b-c"),
    "row labels": ("a,0,1,0\nb,1,0,1\nc,0,1,0\n", "a-b/b-c"),
    "numbers as labels": (",0,1,2\n0,0,1,0\n1,1,0,1\n2,0,1,0\n", "0-1/1-2"),
    "numbers as column labels": ("0,1,2\n0,1,0\n1,0,1\n0,1,0\n", "0-1/1-2"),
    "numbers under a corner": ("id,5,7,9\n5,0,1,0\n7,1,0,1\n9,0,1,0\n", "5-7/7-9"),
    "numbers beside a 0": ("0,5,7,9\n5,0,1,0\n7,1,0,1\n9,0,1,0\n", "5-7/7-9"),
    "other order": (",c,a,b\na,0,0,1\nb,1,1,0\nc,0,0,1\n", "a-b/b-c"),
    "blanks and dashes": (",a,b,c\na,-,1,\nb,,-,1\nc,,,-\n", "a-b/b-c"),
    "lower triangle": (",a,b,c\na,,,\nb,1,,\nc,0,1,\n", "a-b/b-c"),
    "booleans": (",a,b,c\na,False,True,False\nb,True,False,True\nc,False,True,False\n", "a-b/b-c"),
    "R's headings": (",X1,a.b,c\n1,0,1,0\na b,1,0,1\nc,0,1,0\n", "1-a b/a b-c"),
    "R's V1": ('"","V1","V2","V3"\n"1",0,1,0\n"2",1,0,1\n"3",0,1,0\n', "1-2/2-3"),
    "citation": ('"Someone (2000), a web",,,\nweb,a,b,c\na,0,1,0\nb,0,0,1\nc,0,0,0\n', "a-b/b-c"),
    "prey by predators": (",b,c,d\na,1,0,0\nb,0,1,1\n", "a-b/b-c/b-d"),
    "crosstab": ("source,2,3,4\n1,1,1,0\n2,0,1,0\n3,0,0,1\n", "1-2/1-3/2-3/3-4"),
    "two modes": (",p,q,r\na,1,0,3\nb,0,1,0\n", "a-p/a-r/b-q"),
    "labels like headings": (",from,to,c\nfrom,0,1,0\nto,1,0,1\nc,0,1,0\n", "from-to/to-c"),
    "labels last": ("c,b,a,\n0,1,0,a\n1,0,1,b\n0,1,0,c\n", "a-b/b-c"),
    "remarks": (",a,b,c,Remarks\na,0,1,0,ok\nb,1,0,1,ok\nc,0,1,0,new\n", "a-b/b-c"),
    "headings in capitals": (",A,B,C\na,0,1,0\nb,1,0,1\nc,0,1,0\n", "a-b/b-c"),
    "thousands": (";a;b;c\na;0;1.000,5;0,0\nb;0;0;2%\nc;0;0;0\n", "a-b/b-c"),
    "trailing commas": (",a,b,c,\na,0,1,0,\nb,1,0,1,\nc,0,1,0,\n", "a-b/b-c"),
}


@pytest.mark.parametrize(("text", "expected"), READ.values(), ids=READ)
def test_is_read(read, text, expected):
    reading = read(text)
    assert reading.format == "matrix"
    assert named_edges(reading.graph) == spelt(expected)


REFUSED = {
    "cut": ("0 1 0 1\n1 0 1 0\n0 1 0 1\n", "line 3: .*cut short"),
    "cut with labels": (",a,b,c\na,0,5,2\nb,5,0,1\n", "line 3: .*cut short"),
    "cut in a row": (",a,b,c\na,0,1,0\nb,1,0,1\nc,0,1", "line 4"),
    "missing value": (",a,b,c\na,0,NA,0\nb,1,0,1\nc,0,1,0\n", "line 2: .*'NA'"),
    "mistyped label": (",a,b,c\na,0,1,0\nbb,1,0,1\nc,0,1,0\n", "'bb' but its column 'b'"),
    "row of units": (",a,b,c\n,-,-,-\na,0,1,0\nb,1,0,1\nc,0,1,0\n", "line 2: .*no label"),
    "totals": (",a,b,c\na,0,1,0\nb,1,0,1\nc,0,1,0\nTotal,1,2,1\n", "line 5: .*totals"),
    "square of two label sets": (",p,q,r\na,1,0,1\nb,0,1,0\nc,0,0,1\n", "--bipartite"),
}


@pytest.mark.parametrize(("text", "message"), REFUSED.values(), ids=REFUSED)
def test_is_refused(read, text, message):
    with pytest.raises(TriadwalkError, match=message):
        read(text)


def test_sides_on_request(read):
    reading = read("1 0 1\n0 1 0\n", format="matrix", bipartite=True)
    assert (reading.graph.n_vertices, reading.graph.n_edges, reading.bipartite) == (5, 3, True)
