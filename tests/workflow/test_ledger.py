import json
from pathlib import Path

import pytest

from triadwalk.errors import TriadwalkError
from triadwalk.pipeline.working_folder import PLACES, ledger_of, others_files
from triadwalk.support.files import sha256_of, write_text
from triadwalk.support.ledger import OutputFolder


@pytest.fixture(autouse=True)
def _in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def plant(*names):
    for name in names:
        write_text(name, f"my {name}")


def test_it_tells_our_files_from_others():
    theirs = {"results/old.csv", "logs/.partial-7-theirs"}
    plant(*theirs)
    ledger_of().open(PLACES, others_files())
    plant("results/a.csv", "results/b.csv", "results/.partial-7-c.csv")
    plant(ledger_of().path.with_name(".partial-7-ledger.json.tmp"))
    assert others_files() == theirs  # as after a kill

    ledger_of().close()
    assert list(Path().rglob(".partial-*")) == [Path("logs/.partial-7-theirs")]
    Path("results/b.csv").write_text("edited")
    plant("results/new.csv")
    assert others_files() == theirs | {"results/b.csv", "results/new.csv"}


def test_the_first_releases_working_folder_opens_whether_it_was_killed_or_not():
    plant("results/ours.csv", "results/theirs.csv")
    finished = {"ours": {"results/ours.csv": sha256_of("results/ours.csv")}}
    for record in (finished, {"others": ["results/theirs.csv"]}):
        write_text(ledger_of().path, json.dumps(record))
        assert others_files() == {"results/theirs.csv"}


def test_the_first_releases_comparison_opens_even_if_it_was_killed_while_moving():
    plant("a.csv", "b.csv", "c.csv", ".partial-x1y2/a.csv")
    checksums = {"a.csv": [sha256_of("a.csv")], "b.csv": [sha256_of("b.csv"), "0"], "c.csv": ["0"]}
    write_text(".triadwalk-compare.json", json.dumps({"sha256": checksums}))
    output = OutputFolder(Path())
    with output.scratch() as scratch:
        plant(scratch / "d.csv")
        output.move_in(scratch, ["d.csv"])
    assert output.holds(["a.csv", "b.csv", "d.csv"])
    assert not list(Path().glob(".partial-*"))
    with pytest.raises(TriadwalkError, match=r"c\.csv has been edited"):
        output.check(["c.csv"])


def test_a_damaged_record_protects_every_file():
    plant("a.csv", ".triadwalk-compare.json")
    with pytest.raises(TriadwalkError, match=r"a\.csv was not written by compare"):
        OutputFolder(Path()).check(["a.csv"])
    OutputFolder(Path(), force=True).check(["a.csv"])


def test_a_folder_takes_one_writer_at_a_time():
    with OutputFolder(Path()).scratch() as scratch:
        with pytest.raises(TriadwalkError, match="another run"), OutputFolder(Path()).scratch():
            pass
        assert scratch.is_dir()
