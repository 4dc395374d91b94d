"""Graphs whose true model is known, and a model that is clearly wrong for each."""

import networkx as nx

import triadwalk as tw
from triadwalk.models.geometric import geometric_graph


def communities(i, n):
    sizes = (max(3, n // 25), 25 - i % 3 * 5)
    return nx.relaxed_caveman_graph(*sizes, 0.2 + i % 4 / 10, seed=i)


def made_by(model, i, n):
    """Return the i-th graph of a model. Where NetworkX has the model, it makes the graph."""
    if model == "eta":
        return tw.eta_graph(n, 2 + i % 3 / 2, 0.5 + i % 4 / 2, seed=i)
    if model == "wandering":
        return tw.wandering_graph(n, 3 * n // 2, 9 * n // 2, (10, 3, 28, 35, 40)[i % 5], i)
    if model == "holme_kim":
        return nx.powerlaw_cluster_graph(n, 2 + i % 3, 0.2 + i % 4 / 5, i)
    if model == "geometric":
        return geometric_graph(n, 6 + 2 * (i % 3), 2.4 + i % 4 / 3, 0.2 + i % 5 / 8, i)
    if model == "barabasi_albert":
        return nx.barabasi_albert_graph(n, 2 + i % 3, i)
    if model == "uniform":
        return nx.gnm_random_graph(n, (2 + i % 4) * n, i)
    network = communities(i, n) if i % 2 and model == "lookalike" else made_by("eta", i, n)
    return tw.fit(network, model, seed=i).sample(seed=i)


# Each of these lacks the hubs or the triangles of the true model, or has hubs that it lacks.
CLEARLY_WRONG = {
    "eta": "uniform",
    "wandering": "barabasi_albert",
    "holme_kim": "uniform",
    "geometric": "barabasi_albert",
    "barabasi_albert": "uniform",
    "uniform": "barabasi_albert",
    "rewiring": "uniform",
    "lookalike": "uniform",
}
