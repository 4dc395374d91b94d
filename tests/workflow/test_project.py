"""A project of one's own networks, and the corpus, which is built from the same rules."""

import shutil
from pathlib import Path

import networkx as nx
import pytest
import yaml
from running import TINY, TRIADWALK, configure, numbers, reproduce, rewritten, run, stamps

from triadwalk.comparison.files import DATA_FILES
from triadwalk.pipeline import batches
from triadwalk.pipeline.config import complete
from triadwalk.pipeline.datasets import read_corpus
from triadwalk.pipeline.plan import Plan
from triadwalk.support.csv_files import read_csv
from triadwalk.support.files import sha256_of

EFFORT = {"fit": TINY["fit"], "compare": {"replicates": 2, "resamples": 0, "wandering": False}}


def write_networks(folder, seeds):
    Path(folder).mkdir(parents=True, exist_ok=True)
    for seed in seeds:
        graph = nx.powerlaw_cluster_graph(30, 2, 0.5, seed=seed)
        nx.write_edgelist(graph, Path(folder, f"n{seed}.txt"), data=False)


def batches_of_project():
    plan = Plan(complete({"papers": False, "datasets": ["nets"]}), list)
    plan.batches.save()
    return {key: plan.batch_of(key) for key in plan.datasets}


def test_a_network_keeps_its_batch_until_it_is_edited(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_networks("nets", range(100))
    before = batches_of_project()
    assert len(set(before.values())) == batches.FEWEST_JOBS
    write_networks("nets", [100])
    Path("nets/n5.txt").write_text("a b\n")
    Path("nets/n6.txt").unlink()
    after = batches_of_project()
    assert {key for key in after if after[key] not in before.values()} == {"n5", "n100"}
    assert all(after[key] == before[key] for key in after.keys() - {"n5", "n100"})


def test_the_corpus_is_listed_whole_and_stays_out_of_other_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    corpus = read_corpus()
    assert len({each.title for each in corpus.values()}) == len(corpus) == 372
    assert sum("%" in each.urls[0] for each in corpus.values()) == 44
    assert len({each.family for each in read_corpus(10).values()}) == 10
    assert Plan(complete({"all": True}), list).corpus == {}
    plan = Plan(complete({"corpus": True}), list)
    assert plan.comparison_settings("corpus")["effort"]["replicates"] == 20
    for _, _, keys in plan.shared_jobs():
        assert sum(corpus[key].size for key in keys) <= batches.MOST_BYTES


def start_project(folder, seeds):
    write_networks(folder / "nets", seeds)
    run([*TRIADWALK, "init", folder, "--data", folder / "nets"])
    config = folder / "config" / "config.yaml"
    config.write_text(config.read_text() + yaml.safe_dump(EFFORT))
    return folder


def test_a_project_runs_only_what_its_networks_need(tmp_path):
    folder = start_project(tmp_path / "Bees & wasps", [1, 2])
    printed = reproduce(folder)
    assert "[9/9]" in printed  # two for each network, and five for the whole
    assert "reproduced" not in printed
    results = folder / "results"
    assert {path.name for path in results.iterdir()} == {
        "datasets",
        "provenance.json",
        "report.html",
    }
    assert read_csv(results / "datasets" / "comparison.csv").network.tolist() == ["n1", "n2"]
    assert "<title>Bees &amp; wasps" in (results / "report.html").read_text(encoding="utf-8")

    run([*TRIADWALK, "check", folder, "--update"])
    write_networks(folder / "nets", [3])
    (folder / "nets" / "n3.txt").replace(folder / "nets" / "n1.txt")
    before = stamps(folder)
    reproduce(folder)
    assert not any("n2" in name for name in rewritten(folder, before))
    assert "FAILED   baseline" in run([*TRIADWALK, "check", folder], succeeds=False)


@pytest.mark.slow
def test_batching_changes_no_number_and_a_new_network_reruns_no_other(tmp_path):
    many = start_project(tmp_path / "many", range(9))
    assert "compare_batch_" in reproduce(many)
    before = stamps(many)
    write_networks(many / "nets", [9])
    (many / "nets" / "n0.txt").write_text("a b\nb c\n")
    reproduce(many)
    redone = {Path(name).parts[1] for name in rewritten(many, before) if "/data/" in name}
    assert redone == {"n0", "n9"}

    alone = start_project(tmp_path / "alone", [3])
    reproduce(alone)
    own = {name: sha for name, sha in numbers(alone).items() if name.startswith("datasets/n3/")}
    assert own
    assert own.items() <= numbers(many).items()


@pytest.mark.slow
def test_a_download_that_is_missing_holds_up_no_other_in_its_batch(tmp_path):
    write_networks(tmp_path / "all", range(9))
    (tmp_path / "mirror").mkdir()
    datasets = []
    for file in sorted((tmp_path / "all").iterdir()):
        url = f"http://127.0.0.1/{file.name}"
        datasets.append({"name": file.stem, "url": url, "sha256": sha256_of(file)})
    folder = configure(tmp_path / "run", papers=False, datasets=datasets, **EFFORT)
    for present in (["n1"], ["n0", "n1"]):
        for name in present:
            shutil.copy(tmp_path / "all" / f"{name}.txt", tmp_path / "mirror")
        assert "n2:" in reproduce(folder, "--mirror", tmp_path / "mirror")
        compared = folder.glob(f"results/datasets/*/comparison/data/{DATA_FILES[0]}")
        assert sorted(path.parents[2].name for path in compared) == present


@pytest.mark.slow
def test_a_corpus_that_cannot_be_fetched_is_listed_and_left_out(tmp_path):
    folder = configure(tmp_path, corpus_step=200)
    reproduce(folder, "--corpus")
    assert read_csv(folder / "results" / "corpus" / "networks.csv").empty
    page = (folder / "results" / "report.html").read_text(encoding="utf-8")
    assert "No network of the corpus was fetched." in page
    assert all(network.title in page for network in read_corpus(200).values())
