from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from triadwalk.comparison.folder import LEDGER, OutputFolder, folder_names, network_names
from triadwalk.errors import TriadwalkError


def test_names_are_as_short_as_keeps_them_apart():
    paths = ["a/x.csv", "b/x.csv", "x.gml", "y.txt.gz", "z.tar.bz2", "d/out.crime"]
    expected = ["a/x.csv", "b/x.csv", "x.gml", "y", "z", "out.crime"]
    assert network_names([Path(path) for path in paths]) == expected


@given(st.lists(st.text() | st.sampled_from(["../x", "x", "X", "x-2", ".", "report.html"])))
def test_folders_are_plain_and_distinct(names):
    folders = folder_names(names)
    assert len(set(folders)) == len(names)
    assert all(set(folder) <= set("abcdefghijklmnopqrstuvwxyz0123456789-_") for folder in folders)


def write(folder, scratch, text, force=False):
    (scratch / "net").mkdir(parents=True, exist_ok=True)
    (scratch / "net/methods.md").write_text(text)
    OutputFolder(folder, force).move_in(scratch, ["net/methods.md"])


def test_its_own_files_are_replaced_until_the_user_edits_them(tmp_path):
    out, scratch = tmp_path / "out", tmp_path / "scratch"
    write(out, scratch, "first")
    write(out, scratch, "second")
    (out / "net/methods.md").write_text("second, improved")
    with pytest.raises(TriadwalkError, match="has been edited"):
        write(out, scratch, "third")
    assert (out / "net/methods.md").read_text() == "second, improved"
    write(out, scratch, "third", force=True)
    assert (out / "net/methods.md").read_text() == "third"


def test_an_interrupted_move_can_be_redone(tmp_path, monkeypatch):
    out, scratch = tmp_path / "out", tmp_path / "scratch"
    write(out, scratch, "first")
    record = OutputFolder.record

    def record_then_stop(self, ledger):
        record(self, ledger)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(OutputFolder, "record", record_then_stop)
        with pytest.raises(KeyboardInterrupt):
            write(out, scratch, "second")
    write(out, scratch, "third")
    assert (out / "net/methods.md").read_text() == "third"


@pytest.mark.parametrize(("blocker", "message"), [("net", "not a folder"), (LEDGER, "damaged")])
def test_a_file_in_the_way_is_kept(tmp_path, blocker, message):
    (tmp_path / blocker).write_text("mine")
    with pytest.raises(TriadwalkError, match=message):
        write(tmp_path, tmp_path / "scratch", "new")
    assert (tmp_path / blocker).read_text() == "mine"
