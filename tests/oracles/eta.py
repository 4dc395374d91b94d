"""The η paper's Algorithm 1, visiting every vertex at every step."""

import numpy as np

from triadwalk.graph import Graph


def literal_eta_graph(n, m, eta, seed, linked_pair="skip"):
    rng = np.random.default_rng(seed)
    neighbours = [[] for _ in range(n)]
    degrees = np.zeros(n)
    edges = set()

    def link(u, v):
        edges.add((min(u, v), max(u, v)))
        neighbours[u].append(v)
        neighbours[v].append(u)
        degrees[u] += 1
        degrees[v] += 1

    link(0, 1)
    for new in range(2, n):
        wanted = min(new, int(m) + (rng.random() < m % 1))
        chances = degrees[:new] / degrees[:new].sum()
        for target in rng.choice(new, wanted, replace=False, p=chances).tolist():
            link(new, target)
        selected = rng.random(new + 1) < eta * degrees[: new + 1] / (2 * len(edges))
        for w in np.flatnonzero(selected):
            if degrees[w] < 2:
                continue
            for _ in range({"skip": 1, "redraw": 20}[linked_pair]):
                i, j = rng.choice(len(neighbours[w]), 2, replace=False)
                pair = tuple(sorted((neighbours[w][i], neighbours[w][j])))
                if pair not in edges:
                    link(*pair)
                    break
    return Graph(n, np.array(sorted(edges)))
