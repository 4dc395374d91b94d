import math

import networkx as nx
import numpy as np
import pytest
from scipy import stats

import triadwalk as tw
from triadwalk.comparison.effort import Effort
from triadwalk.comparison.profile import profile
from triadwalk.comparison.ranking import conclusion, ranked
from triadwalk.comparison.statistics import SCORED_CURVES, Standing, summarise
from triadwalk.comparison.trial import assess
from triadwalk.graph import as_graph
from triadwalk.models.registry import MODELS


def all_distances(graph):
    rows = nx.all_pairs_shortest_path_length(graph)
    return [d for _, row in rows for d in row.values() if d]


def clustering_by_class(graph):
    classes = {}
    for v, local in nx.clustering(graph).items():
        if graph.degree(v) >= 2:
            classes.setdefault(graph.degree(v).bit_length(), []).append(local)
    return {key: np.mean(values) for key, values in classes.items()}


def test_the_score_equals_its_definition():
    real, other = nx.powerlaw_cluster_graph(80, 3, 0.7, 1), nx.gnm_random_graph(80, 260, 2)
    standing = Standing(profile(as_graph(real)), [profile(as_graph(other))], as_graph(real).degrees)

    ours, theirs = clustering_by_class(real), clustering_by_class(other)
    nearest = {key: theirs[min(theirs, key=lambda k: abs(k - key))] for key in ours}
    ends = [d.bit_length() for _, d in real.degree() if d >= 2 for _ in range(d)]
    cores = [sorted(nx.core_number(graph).values()) for graph in (real, other)]
    gaps = [
        stats.ks_2samp(all_distances(real), all_distances(other)).statistic,
        sum(abs(ours[k] - nearest[k]) for k in ends) / sum(max(ours[k], nearest[k]) for k in ends),
        np.abs(np.subtract(*cores)).sum() / np.maximum(*cores).sum(),
        abs(np.subtract(*map(nx.degree_assortativity_coefficient, (real, other)))),
    ]
    assert standing.scores() == pytest.approx([np.mean(gaps)])
    degrees = [[d for _, d in graph.degree()] for graph in (real, other)]
    values = standing.values()
    assert values["degree_ks"][0] == pytest.approx(stats.ks_2samp(*degrees).statistic)
    assert values["transitivity"] == pytest.approx([nx.transitivity(real), nx.transitivity(other)])


def test_one_stray_triangle_is_near_a_network_without_any():
    real = nx.bipartite.gnmk_random_graph(300, 300, 2000, seed=1)
    stray = nx.Graph([*real.edges, list(real[0])[:2]])
    clustered = nx.powerlaw_cluster_graph(600, 3, 0.5, seed=1)

    def gap(other):
        ours, theirs = (profile(as_graph(graph)) for graph in (real, other))
        return Standing(ours, [theirs], as_graph(real).degrees).values()["clustering_gap"][0]

    assert 0 < gap(stray) < 0.05
    assert gap(clustered) == 1


def test_no_model_is_fitted_to_a_scored_statistic():
    fitted = {name for model in MODELS.values() for name in model.fitted_to}
    assert not fitted & {*SCORED_CURVES, "assortativity"}


def test_p_and_the_range_are_calibrated_when_the_model_is_true():
    graphs = [tw.eta_graph(150, 2.5, 1, seed) for seed in range(41 * 60)]
    rows = {"transitivity": [], "degree_ks": []}
    for first in range(0, len(graphs), 41):
        real, *ensemble = map(profile, graphs[first : first + 41])
        values = Standing(real, ensemble, graphs[first].degrees).values()
        for name, found in rows.items():
            found.append(summarise(values[name][0], values[name][1:], name == "degree_ks"))
    for found in rows.values():
        assert 0.38 < np.mean([row["p"] for row in found]) < 0.65
        assert np.mean([row["low"] <= row["real"] <= row["high"] for row in found]) > 0.87


def test_summary_of_known_numbers():
    row = summarise(97.5, np.arange(99.0), one_sided=False)
    assert (row["mean"], row["low"], row["high"]) == pytest.approx((49, 1.5, 96.5))
    assert row["z"] == pytest.approx(48.5 / np.std(np.arange(99), ddof=1))
    assert row["p"] == 2 * (1 + 1) / 100
    assert summarise(-1, np.arange(99.0), one_sided=True)["p"] == 1


def test_no_range_z_or_p_from_nineteen_graphs():
    row = summarise(3, np.arange(19.0), one_sided=False)
    assert row["mean"] == 9
    assert all(math.isnan(row[name]) for name in ("low", "high", "z", "p"))


def test_zero_variance_has_no_z():
    row = summarise(0.2, np.full(30, 0.1), one_sided=False)
    assert (row["sd"], math.isnan(row["z"]), row["p"]) == (0, True, 2 / 31)


def test_a_model_is_not_good_merely_for_varying_wildly():
    wild = np.linspace(0.1, 0.5, 40)
    assert not assess(wild, wild, [])["good"]
    assert assess(wild / 10, wild / 10, [])["good"]
    assert not assess(wild / 10, wild / 100, [])["good"]
    assert assess(wild / 100, wild / 1000, [])["good"]
    assert not assess(wild[:19] / 100, wild[:19] / 100, [])["good"]


def test_models_are_level_when_their_ranges_overlap():
    scores = {"c": (0.5, 0.4, 0.6), "a": (0.1, 0.0, 0.2), "b": (0.3, 0.2, 0.35)}
    rows = [
        dict(zip(("score", "low", "high"), found, strict=True), model=key, label=key.upper())
        | {"graphs": 20, "good": False}
        for key, found in scores.items()
    ]
    rows = ranked([{"model": "d", "graphs": 0}, *rows])
    assert [(row["model"], row.get("level_with")) for row in rows] == [
        ("a", "b"),
        ("b", "a"),
        ("c", ""),
        ("d", None),
    ]
    assert conclusion(rows).startswith("No model is a good likeness")
    assert conclusion(rows).endswith("Nearest: A, with a score of 0.10, level with B.")


@pytest.mark.parametrize(
    ("edges", "limit", "graphs"),
    [(5000, None, 100), (200_000, None, 50), (10**6, None, 20), (10**7, None, 3), (5000, 4, 20)],
)
def test_the_scaling_rule(edges, limit, graphs):
    assert Effort().replicates_for(edges, limit) == graphs
    assert Effort(replicates=70).replicates_for(edges, limit) == 70


def test_the_network_is_sampled_later_and_more_finely_than_its_ensembles():
    sizes = (10_000, 100_000, 100_001)
    assert [Effort().sources_for(n) for n in sizes] == [None, 1024, 1024]
    assert [Effort().sources_for_network(n) for n in sizes] == [10_000, 100_000, 4096]
