"""A graph as plain sets of names, which no numbering or order can affect."""


def named_edges(graph):
    names = [str(name) for name in graph.names or range(graph.n_vertices)]
    return set(names), {frozenset((names[u], names[v])) for u, v in graph.edges.tolist()}


def spelt(text):
    """`spelt("a-b/b-c/d")` is the path a, b, c and the lone vertex d."""
    parts = [part.split("-") for part in text.split("/")]
    return {name for part in parts for name in part}, {frozenset(p) for p in parts if len(p) > 1}
