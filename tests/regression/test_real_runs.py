"""`check` after real runs. format1.tar.xz is a working folder with a baseline, as commit 4a2a1d6
wrote it, less the pictures and the report."""

import json
import tarfile
from pathlib import Path

import pytest
from running import TRIADWALK, copy_of_finished_run, reproduce, run

from triadwalk.cli.main import main


@pytest.fixture
def released(tmp_path):
    with tarfile.open(Path(__file__).with_name("format1.tar.xz")) as archive:
        archive.extractall(tmp_path, filter="data")
    return tmp_path


def test_results_of_format_1_are_stale_but_still_compared(released, capsys):
    files = json.loads((released / "results/provenance.json").read_bytes())["files"]
    for name in (*files, "report.html"):
        (released / "results" / name).touch()
    assert main(["check", str(released)]) == 1
    printed = capsys.readouterr().out
    assert "made by an earlier release" in printed
    assert f"Compared 5,687 values with the baseline in {released}" in printed
    assert "FAILED: 1 of" in printed

    (released / "results/datasets/club/degrees.csv").write_text("dataset,degree,count\nclub,2,1\n")
    (released / "club.txt").write_text("1 2\n")
    main(["check", str(released)])
    printed = capsys.readouterr().out
    assert "dataset club, degree 3: the row is gone" in printed
    assert "club.txt has changed" in printed


@pytest.mark.slow
def test_a_working_folder_of_format_1_is_run_again_and_its_baseline_updated(released):
    (manifest,) = released.glob("data/baseline/*/baseline.json")
    reproduce(released)
    printed = run([*TRIADWALK, "check", released, "--update"])
    assert "Passed" in printed
    assert "changed  datasets/club/measures.csv" not in printed
    assert "changed  eta/table2.csv" not in printed
    assert list(released.glob("data/baseline/*")) == [manifest.parent]


@pytest.mark.slow
def test_a_result_from_a_later_run_of_one_target_is_stale(tmp_path_factory):
    folder = copy_of_finished_run(tmp_path_factory)
    reproduce(folder, "--", "results/eta/scaling.csv", "--config", "seed=2")
    printed = run([*TRIADWALK, "check", folder, "--update"], succeeds=False)
    assert "a later run has rewritten eta/scaling.csv" in printed
    assert not (folder / "data" / "baseline").exists()
