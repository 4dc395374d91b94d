"""No command deletes or overwrites a file that it did not write."""

import shutil
from pathlib import Path

import pytest
from running import SNAKEMAKE, command, configure, numbers, reproduce, run

from triadwalk.cli.main import main
from triadwalk.pipeline.config import complete
from triadwalk.pipeline.working_folder import PLACES, ledger_of, others_files
from triadwalk.support.yaml_files import read_yaml


def plant(folder, *names):
    for name in names:
        Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
        Path(folder, name).write_text(f"my {name}")


def intact(folder, *names):
    return all(Path(folder, name).read_text() == f"my {name}" for name in names)


def test_the_ledger_tells_our_files_from_others(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    theirs = {"results/old.csv", "logs/.partial-7-theirs"}
    plant(".", *theirs)
    ledger_of().open(PLACES, others_files())
    plant(".", "results/a.csv", "results/b.csv", "results/.partial-7-c.csv")
    plant(ledger_of().path.parent, ".partial-7-ledger.json")
    assert others_files() == theirs  # as after a kill

    ledger_of().close()
    assert list(Path().rglob(".partial-*")) == [Path("logs/.partial-7-theirs")]
    assert intact(".", *theirs)
    Path("results/b.csv").write_text("edited")
    plant(".", "results/new.csv")
    assert others_files() == theirs | {"results/b.csv", "results/new.csv"}


def test_init_writes_the_defaults_once(tmp_path, capsys):
    config = tmp_path / "new/config/config.yaml"
    assert main(["init", str(tmp_path / "new")]) == 0
    assert read_yaml(config) == complete({})
    config.write_text("seed: 2")
    assert main(["init", str(tmp_path / "new")]) == 2
    assert "exists already" in capsys.readouterr().err
    assert config.read_text() == "seed: 2"


@pytest.mark.slow
def test_a_run_that_would_replace_somebodys_files_is_refused(tmp_path):
    theirs = ["results/report.html", "results/datasets/celegans/fit.csv", "logs/fetch.log"]
    plant(configure(tmp_path), *theirs)
    for words in (command(tmp_path), [*SNAKEMAKE, "--config", "offline=True"]):
        printed = run(words, succeeds=False, cwd=tmp_path)
        assert all(name in printed for name in theirs)
        assert intact(tmp_path, *theirs)


@pytest.mark.slow
def test_files_out_of_the_way_are_left_alone(finished, undisturbed):
    theirs = [
        "results/README.md",
        "results/eta/.partial-1-x",
        "logs/a.log",
        "data/raw/receipt.json",
    ]
    plant(finished, *theirs, "data/raw/celegansneural.gml")
    (finished / "results/eta/table2.md").unlink()
    reproduce(finished)
    assert numbers(finished) == undisturbed
    assert intact(finished, *theirs)
    (kept,) = finished.glob("data/raw/celegansneural.gml.rejected-*")
    assert kept.read_text() == "my data/raw/celegansneural.gml"


@pytest.mark.slow
def test_an_edited_result_is_not_replaced(finished):
    plant(finished, "results/eta/table2.tex")
    printed = reproduce(finished, "--", "--config", "seed=2", succeeds=False)
    assert "results/eta/table2.tex" in printed
    assert intact(finished, "results/eta/table2.tex")


@pytest.mark.slow
def test_results_without_their_record_are_not_taken_for_another_seeds(finished, undisturbed):
    shutil.rmtree(finished / ".snakemake")
    assert "does not list" in reproduce(finished, "--", "--config", "seed=2", succeeds=False)
    assert numbers(finished) == undisturbed
