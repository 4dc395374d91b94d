import json
import shutil
from xml.etree import ElementTree

import pytest

from triadwalk.cli.main import main
from triadwalk.shipped import SHIPPED
from triadwalk.support.csv_files import read_csv, write_csv

pytestmark = pytest.mark.xdist_group("quick run")


@pytest.fixture
def check(scratch, capsys):
    def call(*options):
        status = main(["check", str(scratch), *map(str, options)])
        return status, "".join(capsys.readouterr())

    return call


def scale(path, column, factor):
    frame = read_csv(path, text=("published",))
    write_csv(frame.assign(**{column: frame[column] * factor}), path)


def edit_config(folder, **keys):
    path = folder / "results" / "provenance.json"
    record = json.loads(path.read_bytes())
    record["config"] |= keys
    path.write_text(json.dumps(record))


def test_the_quick_run_matches_the_committed_baseline(check):
    status, printed = check()
    assert status == 0, printed
    assert "dicosyn: not fetched" in printed


def test_missing_data_fails_when_required(check):
    status, printed = check("--require-data")
    assert status == 1
    assert "FAILED   data: dicosyn" in printed


def test_drift_is_named_with_its_size(check, scratch, tmp_path):
    scale(scratch / "results" / "eta" / "table2.csv", "skip", 1.001)
    status, printed = check("--junit", tmp_path / "junit.xml")
    assert status == 1
    assert "row eta=0, quantity mean distance: skip" in printed
    assert "+0.1%" in printed
    failed = ElementTree.parse(tmp_path / "junit.xml").findall("testcase[failure]")
    assert [case.get("name") for case in failed] == ["eta/table2.csv"]


@pytest.mark.parametrize(
    "name",
    ["eta/figure2.pdf", "eta/ensembles.csv", "verdicts.csv", "report.html", "provenance.json"],
)
def test_a_deleted_result_fails_even_under_update(check, scratch, name):
    (scratch / "results" / name).unlink()
    for options in ([], ["--update"]):
        status, printed = check(*options)
        assert status == 1
        assert name in printed
    assert not (scratch / "data" / "baseline").exists()


def test_a_dataset_changed_since_the_run_fails(check, scratch):
    with (scratch / "data" / "raw" / "celegansneural.gml").open("a") as stream:
        stream.write("\n")
    assert check()[0] == 1


def test_another_config_has_no_baseline_until_it_records_one(check, scratch):
    edit_config(scratch, seed=2)
    status, printed = check()
    assert status == 3
    assert "no baseline" in printed
    assert "FAILED" not in printed
    assert check("--update")[0] == check()[0] == 0
    scale(scratch / "results" / "wandering" / "figure4.csv", "diameter", 1.01)
    assert check()[0] == 1


def test_update_blesses_drift_but_not_a_broken_model(check, scratch):
    scale(scratch / "results" / "eta" / "table2.csv", "skip", 1.001)
    assert check("--update")[0] == 0
    scale(scratch / "results" / "eta" / "ensembles.csv", "edges", 1.01)
    status, printed = check("--update")
    assert status == 1
    assert "the literal algorithm gives" in printed


def test_a_seed_added_to_the_config_makes_the_results_stale(check, scratch):
    (scratch / "config").mkdir()
    (scratch / "config" / "config.yaml").write_text("replicates: 5")  # --quick goes over this.
    assert check()[0] == 0
    (scratch / "config" / "config.yaml").write_text("seed: 7")
    status, printed = check()
    assert status == 1
    assert "seed was 1 and is 7" in printed


def test_update_does_not_drop_a_dataset_from_a_baseline(check, scratch):
    own = shutil.copytree(SHIPPED / "data/baseline/quick", scratch / "data/baseline/quick")
    status, printed = check("--update")
    assert status == 2
    assert "guards circuits" in printed
    assert (own / "datasets" / "circuits" / "measures.csv").is_file()


def test_numbers_that_only_a_note_shows_are_guarded(check, scratch):
    scale(scratch / "results" / "eta" / "scaling.csv", "mean_local_clustering", 2)
    assert check()[0] == 1
