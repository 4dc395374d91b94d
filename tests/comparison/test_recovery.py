"""On graphs that a model made, the comparison must find that model."""

import networkx as nx
import pytest

import triadwalk as tw
from triadwalk.comparison.effort import Effort
from triadwalk.comparison.run import compare_network
from triadwalk.graph import as_graph
from triadwalk.models.uniform import uniform_graph

GRAPHS = 20


def made_by(model, i, n):
    """Return the i-th graph of a model, and the parameters that its fit should recover."""
    if model == "eta":
        m, eta = 2 + i % 3 / 2, 0.5 + i % 4 / 2
        return tw.eta_graph(n, m, eta, seed=i), {"m": (m, 0.3), "η": (eta, 0.4)}
    if model == "holme_kim":
        m, p = 2 + i % 3, 0.2 + i % 4 / 5
        return as_graph(nx.powerlaw_cluster_graph(n, m, p, i)), {"m": (m, 0.03), "p": (p, 0.07)}
    if model == "wandering":
        return tw.wandering_graph(n, 3 * n // 2, 9 * n // 2, (10, 3, 28, 35, 40)[i % 5], i), {}
    if model == "barabasi_albert":
        return as_graph(nx.barabasi_albert_graph(n, 2 + i % 3, i)), {}
    return uniform_graph(n, (2 + i % 4) * n, i), {}


def leads_or_is_level(model, graph, effort):
    ranking = compare_network(graph, "made", 1, effort).ranking.set_index("model").drop("rewiring")
    if model in ("eta", "wandering"):
        assert ranking.loc["uniform", "low"] > ranking.loc[model, "high"]
    leader = ranking.index[0]
    return leader == model or leader in ranking.loc[model, "level_with"].split(), ranking.loc[model]


@pytest.mark.parametrize("model", ["eta", "wandering", "holme_kim"])
def test_the_true_model_leads_on_one_small_graph(model):
    graph, _ = made_by(model, 0, 400)
    leads, row = leads_or_is_level(model, graph, Effort(replicates=30, resamples=0))
    assert leads
    assert row["score"] < 0.15


@pytest.mark.slow
@pytest.mark.parametrize("model", ["eta", "wandering", "holme_kim", "barabasi_albert", "uniform"])
def test_the_true_model_leads_or_is_level_on_16_of_20_graphs(model):
    found = good = 0
    for i in range(GRAPHS):
        graph, truth = made_by(model, i, 1000)
        leads, row = leads_or_is_level(model, graph, Effort())
        found, good = found + leads, good + row["good"]
        fitted = dict(setting.split(" = ") for setting in row["parameters"].split(", "))
        for name, (value, allowance) in truth.items():
            assert float(fitted[name]) == pytest.approx(value, abs=allowance)
    print(f"{model}: leads or is level on {found}, and is good on {good}, of {GRAPHS}")
    assert found >= 16
