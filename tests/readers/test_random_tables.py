"""A random graph, saved as a table in a random way, is read right or stopped, and never misread."""

import csv
import io
import random
from collections import Counter

import networkx as nx
from oracles.named_edges import named_edges

from triadwalk.errors import TriadwalkError

SYLLABLES = ["ka", "lo", "mir", "ten", "su", "ra", "vel", "do"]
END_HEADINGS = [
    *("source target", "Source Target", "from to", "src dst", "node1 node2", "u v", "i j"),
    *("caller callee", "boss worker", "geneA geneB", "who whom", "user friend", "alpha beta"),
]
# Extra columns come singly or in pairs, and some have the headings of ends.
EXTRAS = {
    "fraction": (lambda r, i: f"{r.uniform(0.1, 9):.3f}", ["weight", "score", "p", "x y"]),
    "small number": (lambda r, i: r.randint(1, 4), ["count", "layer", "k", "rank1 rank2"]),
    "large number": (lambda r, i: r.randint(1000, 9999), ["time", "size", "start end"]),
    "age": (lambda r, i: r.randint(18, 70), ["age", "age1 age2", "q"]),
    "year": (lambda r, i: r.randint(1990, 2020), ["year", "since", "from to"]),
    "row number": (lambda r, i: i, ["id", "", "serial"]),
    "Unix time": (lambda r, i: 1_600_000_000 + 60 * i, ["timestamp", "when"]),
    "date": (lambda r, i: f"2020-{r.randint(1, 12):02}-11", ["date", "met", "from to"]),
    "class": (lambda r, i: r.choice(["red", "blue", "green"]), ["type", "source", "c1 c2"]),
    "constant": (lambda r, i: "Undirected", ["Type", "kind"]),
    "truth": (lambda r, i: r.choice(["True", "False"]), ["mutual"]),
    "text": (
        lambda r, i: r.choice(["moves from a to b", "one, two", "x; y|z", "source and target"]),
        ["note", "what"],
    ),
}


def random_names(r, n):
    style = r.choice(["from 0", "from 1", "sparse", "word", "code", "two words"])
    if style in ("from 0", "from 1"):
        return [str(v + (style == "from 1")) for v in range(n)]
    if style == "sparse":
        return list(map(str, r.sample(range(10**6), n)))
    if style == "code":
        return [f"G{v}" for v in range(n)]
    words = [a + b + c for a in SYLLABLES for b in SYLLABLES for c in SYLLABLES]
    return [w if style == "word" else f"{w} {r.choice(words)}" for w in r.sample(words, n)]


def random_table(r):
    """Return the text, its edges, and whether its header names the ends as most programs do."""
    n = r.randint(10, 60)
    names = random_names(r, n)
    graph = nx.gnm_random_graph(n, r.randint(n, 3 * n), seed=r.randrange(10**9))
    edges = [(names[u], names[v]) for u, v in graph.edges]
    if r.random() < 0.5:
        edges = [r.sample(edge, 2) for edge in r.sample(edges, len(edges))]
    ends = r.choice(END_HEADINGS)
    columns = list(zip(ends.split(), zip(*edges, strict=True), strict=True))
    for kind in r.sample(list(EXTRAS), r.randint(0, 3)):
        cell, choices = EXTRAS[kind]
        headings = r.choice(choices).split() or [""]
        if {h.lower() for h in headings}.isdisjoint(h.lower() for h, _ in columns):
            place = r.choice([len(columns), r.randint(0, len(columns))])
            columns[place:place] = [(h, [cell(r, i) for i in range(len(edges))]) for h in headings]
    has_header = r.random() < 0.7
    rows = list(zip(*([heading, *cells] for heading, cells in columns), strict=True))
    text, delimiter = io.StringIO(), r.choice(",;\t| ")
    quoting = csv.QUOTE_ALL if delimiter == " " and "" in rows[0] else csv.QUOTE_MINIMAL
    csv.writer(text, delimiter=delimiter, quoting=quoting).writerows(rows[not has_header :])
    return text.getvalue(), edges, has_header and ends.lower() == "source target"


def outcome(read, seed):
    text, edges, is_plain = random_table(random.Random(seed))
    try:
        found = named_edges(read(text).graph)
    except TriadwalkError as error:
        is_fault = is_plain or "Give one of these options" not in str(error)
        return f"seed {seed} refused: {error}" if is_fault else "stopped"
    expected = {name for edge in edges for name in edge}, set(map(frozenset, edges))
    return "right" if found == expected else f"seed {seed} misread"


def test_a_table_is_read_right_or_stopped(read):
    counts = Counter(outcome(read, seed) for seed in range(500))
    assert set(counts) == {"right", "stopped"}
    assert counts["stopped"] < 0.2 * counts.total()
