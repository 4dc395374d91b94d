"""The verdict accepts the true model, rejects a wrong one, and does not hang on the seed.

`pytest -m slow -s` prints the figures that docs/your-network.md gives.
"""

import networkx as nx
import numpy as np
import pytest
from comparison.known_origin import CLEARLY_WRONG, made_by

import triadwalk as tw
from triadwalk.models.registry import MODELS


def verdicts(graph, models, **options):
    return tw.compare(graph, models, resamples=0, **options).ranking.set_index("model")


@pytest.mark.parametrize("model", ["eta", "wandering", "holme_kim"])
def test_the_true_model_is_good_and_leads_or_is_tied_on_one_small_graph(model):
    ranking = verdicts(made_by(model, 0, 300), ["eta", "wandering", "holme_kim"], replicates=20)
    assert ranking.loc[model, "good"]
    assert ranking.index[0] in (model, *ranking.loc[model, "level_with"].split())


def test_a_model_is_not_good_for_varying_wildly():
    def anything(seed):
        rng = np.random.default_rng(seed)
        return tw.eta_graph(300, rng.uniform(1, 8), rng.choice([0, 1, 6]), seed)

    wild = tw.Model("wild", lambda graph, seed: anything)
    ranking = verdicts(tw.eta_graph(300, 3, 1, seed=1), ["eta", wild], replicates=40)
    assert list(ranking["good"].items()) == [("eta", True), ("wild", False)]


@pytest.mark.slow
@pytest.mark.parametrize("n", [200, 1000])
@pytest.mark.parametrize("model", MODELS)
def test_the_true_model_is_good_in_18_of_20_and_a_wrong_one_in_at_most_1(model, n):
    wrong = CLEARLY_WRONG[model]
    found = [verdicts(made_by(model, i, n), [model, wrong], replicates=30) for i in range(20)]
    accepted = sum(each.loc[model, "good"] for each in found)
    rejected = sum(not each.loc[wrong, "good"] for each in found)
    flatly = sum(each.loc[wrong, "likeness"] == "not good" for each in found)
    print(f"\n{model}, n = {n}: good in {accepted}; {wrong} fails {rejected}, flatly {flatly}")
    assert accepted >= 18
    assert rejected >= 19


@pytest.mark.slow
@pytest.mark.parametrize("make", [nx.karate_club_graph, nx.les_miserables_graph])
def test_no_verdict_flips_from_good_to_not_good_with_the_seed(make):
    runs = [verdicts(make(), None, seed=seed)["likeness"] for seed in range(1, 6)]
    for model in MODELS:
        assert not {"good", "not good"} <= {run[model] for run in runs}, model
