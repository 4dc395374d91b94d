"""No command deletes or overwrites a file that it did not write."""

import shutil
from pathlib import Path

import pytest
from running import SNAKEMAKE, command, configure, numbers, reproduce, run

pytestmark = pytest.mark.slow


def plant(folder, *names):
    for name in names:
        Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
        Path(folder, name).write_text(f"my {name}")


def intact(folder, *names):
    return all(Path(folder, name).read_text() == f"my {name}" for name in names)


def test_a_run_that_would_replace_somebodys_files_is_refused(tmp_path):
    theirs = ["results/report.html", "results/datasets/celegans/fit.csv", "logs/fetch.log"]
    plant(configure(tmp_path), *theirs)
    for words in (command(tmp_path), [*SNAKEMAKE, "--config", "offline=True"]):
        printed = run(words, succeeds=False, cwd=tmp_path)
        assert all(name in printed for name in theirs)
        assert intact(tmp_path, *theirs)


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


def test_an_edited_result_is_not_replaced(finished):
    plant(finished, "results/eta/table2.tex")
    printed = reproduce(finished, "--", "--config", "seed=2", succeeds=False)
    assert "results/eta/table2.tex" in printed
    assert intact(finished, "results/eta/table2.tex")


def test_results_without_their_record_are_not_taken_for_another_seeds(finished, undisturbed):
    shutil.rmtree(finished / ".snakemake")
    assert "does not list" in reproduce(finished, "--", "--config", "seed=2", succeeds=False)
    assert numbers(finished) == undisturbed
