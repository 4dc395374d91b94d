import math
from itertools import combinations

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

import triadwalk as tw
from triadwalk.comparison.answer import COPY, MECHANISM, answer, failure, ranked
from triadwalk.comparison.effort import Effort
from triadwalk.comparison.profile import profile
from triadwalk.comparison.score import PARTS, Panel, likeness, place_in_ensemble
from triadwalk.measures.statistics import STATISTICS, Measurements


def panel_of(*graphs):
    real, *ensemble = (profile(Measurements(tw.as_graph(g)), STATISTICS) for g in graphs)
    return Panel(real, ensemble, tw.as_graph(graphs[0]).degrees)


def all_distances(graph):
    rows = nx.all_pairs_shortest_path_length(graph)
    return [d for _, row in rows for d in row.values() if d]


def clustering_by_class(graph):
    classes = {}
    for v, local in nx.clustering(graph).items():
        if graph.degree(v) >= 2:
            classes.setdefault(graph.degree(v).bit_length(), []).append(local)
    return {key: np.mean(values) for key, values in classes.items()}


def literal_gaps(one, other, network):
    """Clustering is weighted by the network's edge ends, whichever two graphs are compared."""
    ends = [d.bit_length() for _, d in network.degree() if d >= 2 for _ in range(d)]
    a, b = (
        np.interp(ends, *zip(*sorted(clustering_by_class(graph).items()), strict=True))
        for graph in (one, other)
    )
    cores = [sorted(nx.core_number(graph).values()) for graph in (one, other)]
    degrees = [[d for _, d in graph.degree()] for graph in (one, other)]
    return [
        stats.ks_2samp(*degrees, method="asymp").statistic,
        stats.ks_2samp(all_distances(one), all_distances(other), method="asymp").statistic,
        np.abs(a - b).mean() / max(np.maximum(a, b).mean(), 0.05),
        np.abs(np.subtract(*cores)).sum() / np.maximum(*cores).sum(),
        abs(np.subtract(*map(nx.degree_assortativity_coefficient, (one, other)))),
    ]


def test_the_score_equals_its_definition():
    real = nx.powerlaw_cluster_graph(80, 3, 0.7, 1)
    graphs = [nx.gnm_random_graph(80, 260, seed) for seed in (2, 3, 5)]
    to_network = np.mean([literal_gaps(graph, real, real) for graph in graphs], axis=0)
    among = np.mean([literal_gaps(*pair, real) for pair in combinations(graphs, 2)], axis=0)
    panel = panel_of(real, *graphs)
    row, shares = panel.score()
    assert [row[f"part_{part}"] for part in PARTS] == pytest.approx(to_network - among / 2)
    assert row["score"] == pytest.approx(np.mean(to_network - among / 2))
    assert row["score"] == pytest.approx(shares.mean())
    assert panel.values()["transitivity"] == pytest.approx([*map(nx.transitivity, (real, *graphs))])


def test_the_interval_covers_the_score_of_a_much_larger_ensemble():
    real, graphs = nx.karate_club_graph(), [tw.eta_graph(34, 2, 1, seed) for seed in range(1200)]
    truth = panel_of(real, *graphs).score()[0]["score"]
    rows = [panel_of(real, *graphs[i : i + 30]).score()[0] for i in range(0, 1200, 30)]
    assert np.mean([row["low"] <= truth <= row["high"] for row in rows]) >= 0.85
    assert np.mean([row["high"] - row["low"] for row in rows]) < 6 * np.std(
        [row["score"] for row in rows]
    )


def test_one_stray_triangle_is_near_a_network_without_any():
    real = nx.bipartite.gnmk_random_graph(300, 300, 2000, seed=1)
    stray = nx.Graph([*real.edges, list(real[0])[:2]])
    clustered = nx.powerlaw_cluster_graph(600, 3, 0.5, seed=1)

    def gap(other):
        return panel_of(real, other).values()["clustering_gap"][0]

    assert 0 < gap(stray) < 0.05
    assert gap(clustered) == 1


def test_each_model_has_its_fitted_parts_marked():
    models = ["eta", "uniform", "geometric", "rewiring"]
    found = tw.compare(nx.karate_club_graph(), models, replicates=2, max_replicates=5)
    assert found.ranking.set_index("model")["fitted_parts"].to_dict() == {
        "eta": "clustering",
        "uniform": "",
        "geometric": "degrees clustering",
        "rewiring": "degrees",
    }
    assert "restate what a model was fitted to: clustering for η" in found.network["methods"]


def test_p_and_the_range_are_calibrated_when_the_model_is_true():
    graphs = [tw.eta_graph(150, 2.5, 1, seed) for seed in range(41 * 60)]
    rows = {"transitivity": [], "degree_ks": []}
    for first in range(0, len(graphs), 41):
        values = panel_of(*graphs[first : first + 41]).values()
        for name, found in rows.items():
            found.append(place_in_ensemble(values[name][0], values[name][1:], name == "degree_ks"))
    for found in rows.values():
        assert 0.38 < np.mean([row["p"] for row in found]) < 0.65
        assert np.mean([row["low"] <= row["real"] <= row["high"] for row in found]) > 0.87


def test_summary_of_known_numbers():
    row = place_in_ensemble(97.5, np.arange(99.0), one_sided=False)
    assert (row["mean"], row["low"], row["high"]) == pytest.approx((49, 1.5, 96.5))
    assert row["z"] == pytest.approx(48.5 / np.std(np.arange(99), ddof=1))
    assert row["p"] == 2 * (1 + 1) / 100
    assert place_in_ensemble(-1, np.arange(99.0), one_sided=True)["p"] == 1


def test_no_range_z_or_p_from_nineteen_graphs():
    row = place_in_ensemble(3, np.arange(19.0), one_sided=False)
    assert row["mean"] == 9
    assert all(math.isnan(row[name]) for name in ("low", "high", "z", "p"))


def test_zero_variance_has_no_z():
    row = place_in_ensemble(0.2, np.full(30, 0.1), one_sided=False)
    assert (row["sd"], math.isnan(row["z"]), row["p"]) == (0, True, 2 / 31)


@given(st.floats(0, 1), st.floats(0, 1), st.integers(2, 10**7))
def test_a_farther_model_never_gets_the_better_verdict(a, b, vertices):
    order = ["good", "borderline", "not good"]
    nearer, farther = (order.index(likeness(score, vertices)) for score in sorted((a, b)))
    assert nearer <= farther


def row_of(key, parts, kind=MECHANISM, reached=True):
    score = np.mean(parts)
    return {f"part_{name}": part for name, part in zip(PARTS, parts, strict=True)} | {
        **{"model": key, "label": key.upper(), "kind": kind, "graphs": 100, "reached": reached},
        **{"score": score, "low": score - 0.001, "high": score + 0.001},
        **{"likeness": likeness(score, 1000), "good": likeness(score, 1000) == "good"},
    }


def said(*rows):
    distances = {"model": "a", "statistic": "mean_distance", "mean": 5, "real": 11}
    return answer(ranked(list(rows)), [distances], 1000)


def test_a_leader_is_named_with_where_it_fails():
    a, b = row_of("a", [0.01, 0.9, 0.01, 0.01, 0.01]), row_of("b", [0.1, 0.9, 0.1, 0.1, 0.1])
    assert said(b, a) == [
        "Nearest mechanism: A, with a score of 0.188. It is not a good likeness: distances are 2.2 "
        "times too short."
    ]


def test_a_lead_that_rests_on_one_part_is_a_tie_and_a_missed_fit_is_marked():
    a = row_of("a", [0.05, 0.2, 0.05, 0.05, 0.05])
    b = row_of("b", [0.04, 0.9, 0.04, 0.04, 0.04], reached=False)
    assert "a tie of A and B (missed fit). The best score is 0.080. A is" in said(a, b)[0]


def test_models_that_copy_the_degrees_are_ranked_apart():
    rows = [row_of("c", [0.01] * 5, COPY), row_of("b", [0.5] * 5), row_of("a", [0.3] * 5)]
    rows.append({"model": "d", "kind": MECHANISM, "graphs": 0})
    places = [(row["model"], row.get("rank"), row.get("level_with")) for row in ranked(rows)]
    assert places == [("a", 1, ""), ("b", 2, ""), ("d", None, None), ("c", 1, "")]


@pytest.mark.parametrize(
    ("part", "statistic", "mean", "real", "words"),
    [
        ("distances", "mean_distance", 4.8, 4, "distances are 20% too long"),
        ("distances", "mean_distance", 4.1, 4, "the right mean but the wrong distribution"),
        ("degrees", "degree_spread", 0.5, 1.5, "degrees vary 3 times too little"),
        ("clustering", "clustering", 0.12, 0, "clustering is far too high (0.12, not 0)"),
        ("assortativity", "assortativity", -0.123, math.nan, "assortativity is −0.12, not 0"),
    ],
)
def test_failures_in_words(part, statistic, mean, real, words):
    assert words in failure(part, {statistic: {"mean": mean, "real": real}})


@pytest.mark.parametrize(
    ("edges", "limit", "graphs"),
    [(5000, None, 100), (200_000, None, 50), (10**6, None, 20), (10**7, None, 3), (5000, 4, 20)],
)
def test_the_scaling_rule(edges, limit, graphs):
    assert Effort().replicates_for(edges, limit) == graphs
    assert Effort(replicates=70).replicates_for(edges, limit) == 70
