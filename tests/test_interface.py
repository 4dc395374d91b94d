"""One interface for every model and statistic, ours and users'."""

import json
import sys
from pathlib import Path

import networkx as nx
import numpy as np
import pytest

import triadwalk as tw
from triadwalk.cli.main import main
from triadwalk.comparison.figures import curves_figure, numbers_figure
from triadwalk.kernels.threads import thread_limit
from triadwalk.models.registry import MODELS
from triadwalk.support.csv_files import read_csv

KARATE = nx.karate_club_graph()
RING = tw.Model("ring", fit=lambda graph, seed: lambda seed: nx.cycle_graph(graph.n_vertices))
OWN_MODULE = """
import networkx as nx
import triadwalk as tw

def fit(graph, seed):
    return tw.Fit(lambda seed: nx.star_graph(graph.n_vertices - 1), {"hubs": 1})

STAR = tw.Model("star", fit, label="<Star>")
BROKEN = tw.Model("broken", lambda graph, seed: 1 / 0)

def leaves(graph):
    return (graph.degrees == 1).sum()
"""


def leaves(graph):
    return (graph.degrees == 1).sum()


def test_the_keys_of_the_models():
    assert set(MODELS) == {
        *("eta", "wandering", "holme_kim", "barabasi_albert", "uniform"),
        *("rewiring", "geometric", "lookalike"),
    }


@pytest.mark.parametrize("key", MODELS)
def test_every_model_fits_and_samples(key):
    fit = tw.fit(nx.les_miserables_graph(), key, seed=1)
    assert all(isinstance(value, int | float) for value in fit.parameters.values())
    assert isinstance(fit.reached, bool)
    assert all(low <= fit.parameters[name] <= high for name, (low, high) in fit.ranges.items())
    assert fit.sample(seed=7) == fit.sample(seed=7) != fit.sample(seed=8)
    assert fit.sample(seed=7).n_edges == pytest.approx(254, rel=0.3)


def test_fit_compare_and_fit_eta_make_the_same_fit_under_the_same_option():
    graph = tw.eta_graph(400, 2, 2, seed=1)
    fit = tw.fit(graph, "eta", seed=2, linked_pair="redraw")
    found = tw.compare(graph, ["eta"], replicates=1, seed=2, linked_pair="redraw")
    direct = tw.fit_eta(graph, seed=2, linked_pair="redraw")
    assert (
        list(found.parameters["value"]) == list(fit.parameters.values()) == [direct.m, direct.eta]
    )
    assert fit.parameters != tw.fit(graph, "eta", seed=2).parameters


def test_a_range_covers_what_other_seeds_fit_where_the_network_says_little():
    fits = [tw.fit(KARATE, "eta", seed=seed) for seed in range(1, 5)]
    etas = [fit.parameters["eta"] for fit in fits]
    assert max(etas) > 2 * min(etas)
    assert all(fit.ranges["eta"][0] <= min(etas) for fit in fits)
    assert all(fit.ranges["eta"][1] >= max(etas) for fit in fits)


@pytest.mark.parametrize(
    ("key", "name", "make"),
    [
        ("eta", "eta", lambda seed: tw.eta_graph(600, 3, 0.6, seed)),
        ("holme_kim", "p", lambda seed: nx.powerlaw_cluster_graph(600, 3, 0.6, seed)),
    ],
)
def test_a_range_is_narrow_and_usually_covers_the_truth(key, name, make):
    ranges = [tw.fit(make(seed), key, max_replicates=40).ranges[name] for seed in range(12)]
    assert sum(low <= 0.6 <= high for low, high in ranges) >= 10
    assert max(high - low for low, high in ranges) < 0.45


def test_a_users_model_and_statistic_appear_in_every_table_figure_and_report(tmp_path):
    found = tw.compare(KARATE, ["eta", RING], {"leaves": leaves}, replicates=20, seed=1)
    assert list(found.ranking["model"]) == ["eta", "ring"]
    row = found.statistics.set_index(["model", "statistic"]).loc["ring", "leaves"]
    assert (row["real"], row["mean"]) == (1, 0)
    assert " ring" in [text.get_text() for text in curves_figure(found)[0].legends[0].get_texts()]
    assert numbers_figure(found)[0].axes[-1].get_title("left").endswith("leaves")
    page = found.write_report(tmp_path).read_text()
    assert ">ring<" in page
    assert ">leaves<" in page
    assert "score_ring" in read_csv(tmp_path / "summary.csv")
    assert "the model ring" in (tmp_path / "network/methods.md").read_text()


def test_a_dict_of_graphs_gives_joined_tables_and_each_networks_own_numbers():
    graphs = {"karate": KARATE, "path": [(i, i + 1) for i in range(30)]}
    found = tw.compare(graphs, ["uniform", RING], replicates=3)
    assert list(found.ranking["network"]) == ["karate", "karate", "path", "path"]
    assert set(found.statistics["network"]) == set(graphs)
    alone = tw.compare(KARATE, ["uniform"], replicates=3)
    assert found["karate"].ranking["score"][0] == alone.ranking["score"][0]


def test_a_model_that_seeds_numpys_global_generator_is_repeatable_on_any_threads():
    def generate(seed):
        np.random.seed(seed)  # noqa: NPY002
        return [np.random.randint(34, size=2) for _ in range(400)]  # noqa: NPY002

    scores = []
    for threads in (1, 4):
        with thread_limit(threads):
            found = tw.compare(KARATE, [tw.Model("m", lambda g, seed: generate)], replicates=8)
        scores.append(found.ranking["score"][0])
    assert scores[0] == scores[1]


def test_a_model_whose_graphs_are_empty_is_scored():
    empty = tw.Model("empty", lambda graph, seed: lambda seed: nx.empty_graph(seed % 2))
    assert tw.compare(KARATE, [empty], replicates=20).ranking["score"][0] > 0.5


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: tw.fit(KARATE, "etta"), "give one of eta"),
        (lambda: tw.fit(KARATE, "uniform", linked_pair="skip"), "linked_pair"),
        (lambda: tw.fit(nx.empty_graph(3), "uniform"), "no edges"),
        (lambda: tw.fit(KARATE, tw.Model("m", lambda graph, seed: 3)), "must return a function"),
        (lambda: tw.fit(KARATE, tw.Model("m", lambda g, s: lambda s: None)).sample(), "None"),
        (lambda: tw.Model(" ", print), "key"),
        (lambda: tw.compare(KARATE, ["uniform", "uniform"]), "taken"),
        (lambda: tw.compare(KARATE, []), "at least one"),
        (lambda: tw.compare(KARATE, ["uniform"], {"edges": leaves}), "another name"),
        (lambda: tw.compare(KARATE, ["uniform"], {"x": lambda g: g.degrees}), "statistic x failed"),
        (lambda: tw.compare(KARATE, replicate=3), "option replicate"),
        (lambda: tw.compare({}), "no network"),
    ],
)
def test_misuse_is_named(call, message):
    with pytest.raises(tw.TriadwalkError, match=message):
        call()


def test_the_commands_import_a_users_model_and_statistic(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    Path("my_models.py").write_text(OWN_MODULE)
    tw.write_graph(KARATE, "karate.gml")

    def run(words, status=0):
        assert main(words.split()) == status
        return capsys.readouterr()

    printed = json.loads(run("fit karate.gml --model my_models:STAR --json").out)
    assert (printed["parameters"], printed["reached"]) == ({"hubs": 1}, True)
    run("generate like karate.gml --model my_models:STAR -o star.gml")
    assert tw.read_graph("star.gml").degrees.max() == 33
    run("compare karate.gml -o out --models uniform,my_models:STAR --statistics my_models:leaves")
    assert read_csv("out/summary.csv")["star_hubs"][0] == 1
    assert "&lt;Star&gt;" in Path("out/report.html").read_text()
    assert "leaves" in Path("out/karate/tests.md").read_text()
    assert "ZeroDivisionError" in run("fit karate.gml --model my_models:BROKEN", 2).err
    assert "No module named" in run("compare karate.gml -o out --models absent:X", 2).err


def test_a_fit_may_be_annotated_with_types_that_only_a_type_checker_imports():
    def fit(graph: Unimported, seed: int, m: Unimported = 2):  # noqa: F821
        return lambda seed: tw.eta_graph(graph.n_vertices, m, 0, seed)

    fitted = tw.fit(tw.eta_graph(50, 2, 1, seed=1), tw.Model("typed", fit), m=3)
    assert fitted.generate(1) == tw.eta_graph(50, 3, 0, 1)
