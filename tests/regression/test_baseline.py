"""`check` on small made-up results. tests/workflow/test_check.py has it on real ones."""

import json
import shutil
from contextlib import chdir
from dataclasses import asdict
from functools import reduce
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml

from triadwalk.cli.main import main
from triadwalk.pipeline import provenance
from triadwalk.pipeline.check import PUBLISHED_MEASURES
from triadwalk.pipeline.config import complete, merged
from triadwalk.pipeline.datasets import read_registry, select
from triadwalk.pipeline.provenance import Provenance, config_files, recorded
from triadwalk.shipped import SHIPPED
from triadwalk.support.files import write_text
from triadwalk.support.sources import stage_hash
from triadwalk.support.yaml_files import read_yaml

QUICK = SHIPPED / "config" / "quick.yaml"


class Project:
    def __init__(self, folder, capsys):
        self.folder, self.capsys = folder, capsys

    def write(self, name, text):
        write_text(self.folder / name, text)

    def configure(self, *names, **keys):
        for name in names:
            self.write(f"{name}.txt", "1 2\n")
        datasets = [{"name": name, "path": f"{name}.txt"} for name in names]
        self.write("config/config.yaml", yaml.safe_dump({"datasets": datasets} | keys))

    def reproduce(self, *files, edges=1, tables=None, facts=None, **values):
        """Leave what `reproduce -- --configfile FILES --config VALUES` would, in brief."""
        shutil.rmtree(self.folder / "results", ignore_errors=True)
        with chdir(self.folder):
            layers = [read_yaml(Path(file)) for file in ("config/config.yaml", *files)]
            config = complete(reduce(merged, [*layers, values]))
            datasets = select(config["datasets"], read_registry())
            rows = {key: f"{key},{edges}\n" for key in datasets}
            made = {f"datasets/{key}/measures.csv": f"dataset,edges\n{rows[key]}" for key in rows}
            made["datasets/summary.csv"] = "dataset,edges\n" + "".join(rows.values())
            titled = "".join(f"The {row}" for row in rows.values())
            made["datasets/overview.csv"] = f"network,size\n{titled}"
            made |= tables or {}
            for name, text in (made | {"report.html": ""}).items():
                write_text(f"results/{name}", text)
            Provenance.of_run(
                recorded(config),
                [asdict(dataset) for dataset in datasets.values()],
                results=Path("results"),
                files=[f"results/{name}" for name in made],
                only_with_all=["beyond/"],
                with_studies=False,
                fetched=list(datasets),
                code=stage_hash(),
                config_files=config_files(map(Path, files)),
                **facts or {},
            ).write("results/provenance.json")

    def check(self, *options, status=0):
        found = main(["check", str(self.folder), *map(str, options)])
        printed = "".join(self.capsys.readouterr())
        assert found == status, printed
        return printed

    def baseline_files(self, pattern="baseline.json"):
        top = self.folder / "data" / "baseline"
        return sorted(path.relative_to(top).as_posix() for path in top.rglob(pattern))


@pytest.fixture
def project(tmp_path, capsys):
    """Two networks, with their results and a baseline of them."""
    project = Project(tmp_path / "project", capsys)
    project.configure("a", "b")
    project.reproduce()
    project.check(status=3)
    project.check("--update")
    return project


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda p: p.configure("a", "b", seed=7), "seed was 1 and is 7"),
        (lambda p: p.configure("a", "b", eta={"table2": {"m": 3}}), "eta.table2.m was 2 and is 3"),
        (lambda p: p.configure("a", "b", sead=7), "did you mean seed"),
        (lambda p: p.configure("a", "b", "c"), "dataset c has been added"),
        (lambda p: p.configure("a"), "dataset b has been removed"),
        (lambda p: p.write("a.txt", "1 3\n"), "a.txt has changed"),
        (lambda p: (p.folder / "a.txt").unlink(), "a.txt"),
        (lambda p: (p.folder / "config/config.yaml").unlink(), "dataset a has been removed"),
        (
            lambda p: p.configure(datasets=[{"name": "a", "path": "a.txt", "read": {"skip": 1}}]),
            "entry of the dataset a has changed",
        ),
    ],
)
def test_an_edit_makes_the_results_stale_even_under_update(project, edit, cause):
    before = (project.folder / "data/baseline/full/baseline.json").stat()
    edit(project)
    for options in ([], ["--update"]):
        printed = project.check(*options, status=1)
        assert "stale" in printed
        assert cause in printed
    assert (project.folder / "data/baseline/full/baseline.json").stat().st_ino == before.st_ino


def test_other_code_makes_the_results_stale(project, monkeypatch):
    monkeypatch.setattr(provenance, "stage_hash", lambda: "edited")
    assert "the code has changed" in project.check(status=1)


def test_what_changes_no_number_is_not_stale(project, tmp_path):
    project.configure("a", "b", seed=1, offline=True, batch_size=7)
    project.folder = project.folder.rename(tmp_path / "moved")
    assert "Passed" in project.check()


def test_the_command_line_counts_as_config_and_gets_a_baseline_of_its_own(project, tmp_path):
    extra = tmp_path / "extra.yaml"
    extra.write_text("seed: 3")
    project.reproduce(QUICK)
    project.check("--update")
    project.reproduce(seed=2)
    project.check("--update")
    project.reproduce(QUICK, extra)
    project.check("--update")
    assert len(project.baseline_files()) == 4
    assert project.baseline_files()[2:] == ["full/baseline.json", "quick/baseline.json"]

    extra.write_text("seed: 4")
    assert "seed was 3 and is 4" in project.check(status=1)
    extra.unlink()
    project.check()


def test_with_a_dataset_added_the_others_are_still_compared(project):
    project.configure("a", "b", "c")
    project.reproduce()
    assert "new      baseline: dataset c" in project.check()
    assert "FAILED   data: c" in project.check("--require-data", status=1)

    project.reproduce(edges=2)
    assert "dataset a: edges 1 → 2" in project.check(status=1)
    printed = project.check("--update")
    assert "changed  datasets/b/measures.csv: dataset b: edges 1 → 2" in printed
    assert "added    dataset c" in printed
    assert project.baseline_files() == ["full/baseline.json"]
    assert "new " not in project.check("--require-data")


def test_a_removed_dataset_is_listed_and_leaves_the_baseline_on_update(project):
    project.configure("a")
    project.reproduce()
    assert "dataset b: it is no longer in the config" in project.check()
    assert "removed  dataset b" in project.check("--update")
    assert project.baseline_files("b") == []


def test_a_run_that_shares_nothing_does_not_pass(project):
    project.configure("c")
    project.reproduce()
    project.check(status=3)


def test_a_few_datasets_on_the_command_line_do_not_shrink_the_baseline(project):
    project.reproduce(datasets=[{"name": "a", "path": "a.txt"}])
    project.check("--update")
    assert "full/datasets/b/measures.csv" in project.baseline_files("*.csv")


def test_an_update_after_a_new_seed_replaces_the_baseline_and_prints_every_value(project):
    names = [f"net{index}" for index in range(12)]
    project.configure(*names)
    project.reproduce()
    project.check("--update")
    project.configure(*names, seed=7)
    project.reproduce(edges=2)
    assert "seed was 1 and is 7" in project.check(status=3)
    assert project.check("--update").count("edges 1 → 2") == 24
    assert project.baseline_files() == ["full/baseline.json"]


def test_new_files_and_columns_are_listed_and_lost_ones_fail(project):
    project.reproduce(
        tables={"datasets/summary.csv": "dataset,edges,n\na,1,2\nb,1,2\n", "x.csv": ""}
    )
    printed = project.check()
    assert "summary.csv: the baseline has no n" in printed
    assert "x.csv: the file is not in the baseline" in printed
    project.check("--update")
    project.reproduce()
    printed = project.check(status=1)
    assert "the column n is gone" in printed
    assert "the run did not write it" in printed


def test_an_update_without_the_studies_keeps_them(project):
    project.reproduce(tables={"beyond/reach.csv": "m\n1\n"})
    project.check("--update")
    project.reproduce()
    project.check("--update")
    project.reproduce(tables={"beyond/reach.csv": "m\n2\n"})
    assert "m 1 → 2" in project.check(status=1)


def test_a_manifest_cannot_make_an_update_delete_other_files(project):
    path = project.folder / "data/baseline/full/baseline.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"files": ["../../../a.txt"]}))
    assert "outside its folder" in project.check("--update", status=2)


def corpus(networks, score=0.5, ours=7):
    columns = [*PUBLISHED_MEASURES, *(f"published_{name}" for name in PUBLISHED_MEASURES)]
    return {
        "corpus/networks.csv": f"network,{','.join(columns)}\n"
        + "".join(f"{name},7,{ours},7,7,7,7,7,7,7,7\n" for name in networks),
        "corpus/models.csv": "network,model,score\n"
        + "".join(f"{name},eta,{score}\n" for name in networks),
        "corpus/families.csv": f"family,networks\nall,{len(networks)}\n",
        "corpus/networks/x/measures.csv": f"edges\n{score}\n",
    }


def test_part_of_the_corpus_is_compared_on_the_rows_that_it_shares(project):
    project.reproduce(tables=corpus("xyz"))
    assert "the baseline lacks 3 networks" in project.check()
    project.check("--update")
    assert project.baseline_files("x") == []

    project.reproduce(tables=corpus("y"), facts={"corpus_not_fetched": ["z"]})
    assert "this run lacks 2 networks" in project.check()
    assert "not fetched: z" in project.check("--require-data", status=1)
    project.reproduce(tables=corpus("y", score=0.6))
    assert "network y, model eta: score 0.5 → 0.6" in project.check(status=1)
    project.reproduce(tables=corpus("xyz") | {"corpus/families.csv": "family,networks\nall,4\n"})
    assert "family all: networks 3 → 4" in project.check(status=1)


@pytest.mark.parametrize("tables", [{}, corpus("y")], ids=["none", "part"])
def test_an_update_without_the_whole_corpus_keeps_its_rows(project, tables):
    project.reproduce(tables=corpus("xyz"))
    project.check("--update")
    project.reproduce(edges=2, tables=tables)
    project.check("--update")
    project.reproduce(edges=2, tables=corpus("xyz", score=0.6))
    assert project.check(status=1).count("0.5 → 0.6") == 3


def test_no_update_excuses_a_difference_from_the_published_measures(project):
    project.reproduce(tables=corpus("x", ours=8))
    assert "network x: edges is 8, and 7 is published" in project.check("--update", status=1)


@pytest.mark.parametrize(
    "notes",
    [
        "Run triadwalk check before a commit.",
        '<testsuite name="triadwalk check"/>\nThis is how it began.',
        '<testsuite name="pytest"><testcase name="triadwalk check"/></testsuite>',
        '<?xml version="1.0" encoding="triadwalk"?><a/>',
    ],
)
def test_junit_replaces_only_its_own_output(project, notes):
    path = project.folder / "NOTES.md"
    for _ in range(2):
        project.check("--junit", path)
    assert ElementTree.parse(path).getroot().get("failures") == "0"
    path.write_text(notes)
    project.check("--junit", path, status=2)
    assert path.read_text() == notes
