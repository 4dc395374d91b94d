"""The corpus's two tables and its answers, on networks whose answers are known."""

import networkx as nx
import pandas as pd
import pytest

import triadwalk as tw
from triadwalk.comparison.results import PART_COLUMNS
from triadwalk.models.registry import MODELS
from triadwalk.papers.corpus import tables
from triadwalk.papers.corpus.collect import PUBLISHED, collect
from triadwalk.papers.corpus.questions import TOTAL, answers, by_family, conclusion
from triadwalk.papers.evidence import Evidence
from triadwalk.pipeline.datasets import CORPUS, Dataset


def test_a_networks_row_equals_networkx_and_each_parameter_has_a_column():
    graph = nx.karate_club_graph()
    published = {
        "vertices": 34,
        "edges": 78,
        "mean_local_clustering": nx.average_clustering(graph),
        "transitivity": nx.transitivity(graph),
        "mean_path_with_self_pairs": nx.floyd_warshall_numpy(graph, weight=None).mean(),
    }
    dataset = Dataset("karate", "Karate", CORPUS, "", family="clubs", published=published)
    comparison = tw.compare(graph, ["holme_kim", "uniform"], replicates=2, resamples=0)
    found = collect([(dataset, comparison)])
    (row,) = found["networks"].to_dict("records")
    assert [row[name] for name in PUBLISHED] == pytest.approx(
        [row[f"published_{name}"] for name in PUBLISHED]
    )
    assert not row["small_world"]  # Its transitivity is far under 10 m / n².
    models = found["models"].set_index("model")
    assert models["score"].to_dict() == comparison.ranking.set_index("model")["score"].to_dict()
    assert models["m"].isna().to_dict() == {"holme_kim": False, "uniform": True}


@pytest.fixture
def corpus():
    """Three enzymes and one road, on which every model has the same poor score."""
    names = {"network": ["a", "b", "c", "d"], "family": ["enzymes"] * 3 + ["roads"]}
    measures = {prefix + name: 1.0 for name in PUBLISHED for prefix in ("", "published_")}
    tests = {"power_law": "ruled out", "small_world": False, "small_world_as_printed": False}
    poor = {"score": 0.4, "likeness": "not good", "reached": True, "level_with": ""}
    poor |= dict.fromkeys(PART_COLUMNS, 0.4)
    models = pd.concat(pd.DataFrame(names | poor | {"model": key}) for key in MODELS)
    networks = pd.DataFrame(names | measures | tests)
    return networks.set_index("network"), models.set_index(["network", "model"]).sort_index()


def families(corpus):
    return by_family(*(frame.reset_index() for frame in corpus))


def test_a_total_weighs_families_equally_and_gives_its_count(corpus):
    corpus[0].loc["d", "power_law"] = "plausible"
    assert families(corpus)["power_law"].tolist() == [0, 1, 0.5]
    assert "plausible for 50% (1 network)" in answers(families(corpus))["assumptions"]
    networks, models = (frame.reset_index() for frame in corpus)
    shown = tables.assumptions(Evidence({"corpus_networks": networks, "corpus_models": models}))
    assert shown.rows[-1][:4] == [TOTAL, "4", "100% (4)", "50% (1)"]


def test_the_conclusion_follows_the_results(corpus):
    assert conclusion(families(corpus))[0].startswith("Neither paper's model is a good likeness")
    corpus[1].loc[[("a", "wandering"), ("d", "wandering")], "likeness"] = "good"
    claim, evidence = conclusion(families(corpus))
    assert claim == "Wandering is a good likeness of most of 4 real networks."
    assert "of 0% and wandering of 67%" in evidence


def test_a_measure_that_differs_from_the_published_one_is_counted(corpus):
    corpus[0].loc["a", "transitivity"] = 1.0001
    assert "on 3 of 4 networks" in answers(families(corpus))["assumptions"]


def test_a_win_needs_a_lower_score_than_both_rivals_and_no_tie(corpus):
    _, models = corpus
    models.loc[[("a", "eta"), ("b", "eta"), ("c", "eta")], "score"] = 0.2
    models.loc[("b", "eta"), "level_with"] = "uniform geometric"
    models.loc[("c", "holme_kim"), "score"] = 0.1
    total = families(corpus).loc[TOTAL]
    assert (total["eta_wins_count"], total["eta_loses_count"]) == (1, 1)
    assert (total["wandering_wins_count"], total["wandering_loses_count"]) == (0, 1)


def test_where_a_model_fails_comes_only_from_fits_that_were_reached(corpus):
    _, models = corpus
    models.loc[("a", "eta"), ["reached", "part_degrees"]] = False, 1.0
    models.loc[("b", "eta"), "part_cores"] = 0.6
    assert families(corpus).loc["enzymes", "worst_eta"] == "cores"


def test_what_a_model_explains_is_the_share_of_the_uniform_score_that_it_removes(corpus):
    _, models = corpus
    models.loc[(slice(None), "rewiring"), "part_degrees"] = 0.0
    total = families(corpus).loc[TOTAL]
    assert total["explained_rewiring"] == pytest.approx(1 / 5)
    assert total["explained_rewiring_unfitted"] == 0
