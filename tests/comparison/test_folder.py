"""An output folder keeps what is finished, resumes, and grows."""

import shutil
from pathlib import Path

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

import triadwalk as tw
from triadwalk.cli.main import main
from triadwalk.comparison import folder, page, run
from triadwalk.comparison.files import FIGURE_FORMS, folder_names, network_names
from triadwalk.comparison.results import Comparison
from triadwalk.support.csv_files import read_csv

FORMAT_1 = Path(__file__).with_name("format_1")


def test_names_are_as_short_as_keeps_them_apart():
    paths = ["a/x.csv", "b/x.csv", "x.gml", "y.txt.gz", "z.tar.bz2", "d/out.crime"]
    expected = ["a/x.csv", "b/x.csv", "x.gml", "y", "z", "out.crime"]
    assert network_names([Path(path) for path in paths]) == expected


@given(st.lists(st.text() | st.sampled_from(["../x", "x", "X", "x-2", ".", "report.html"])))
def test_folders_are_plain_and_distinct(names):
    folders = folder_names(names)
    assert len(set(folders)) == len(names)
    assert all(set(folder) <= set("abcdefghijklmnopqrstuvwxyz0123456789-_") for folder in folders)


@pytest.fixture
def compare(tmp_path, monkeypatch):
    """Run the command, and return the networks that it had to compute. Figures are blank."""
    monkeypatch.chdir(tmp_path)
    for size, name in enumerate(["a.csv", "b.csv", "c.csv", "other/a.csv"], 30):
        tw.write_graph(nx.gnm_random_graph(size, 80, seed=1), name)
    computed, compare_network = [], run.compare_network

    def counting(network, name, *others, **options):
        if name == command.interrupt_at:
            raise KeyboardInterrupt
        computed.append(name)
        return compare_network(network, name, *others, **options)

    def blank(figure, data, stem):
        for form in FIGURE_FORMS:
            Path(f"{stem}.{form}").write_bytes(b"")

    def command(words, status=0):
        computed.clear()
        options = "-o out --models uniform --replicates 2 --resamples 0"
        assert main(f"compare {options} {words}".split()) == status
        return computed

    command.interrupt_at = None
    monkeypatch.setattr("triadwalk.cli.compare.compare_network", counting)
    for module in (folder, page):
        monkeypatch.setattr(module, "save_figure", blank)
    for name in ("curves_figure", "numbers_figure"):
        monkeypatch.setattr(page, name, lambda comparison: (None, None))
    return command


def summarised():
    return list(read_csv("out/summary.csv")["network"])


def test_a_second_run_adds_to_the_summary(compare):
    compare("a.csv b.csv")
    assert compare("c.csv") == ["c"]
    assert summarised() == ["a", "b", "c"]
    assert "these 3 networks" in Path("out/report.html").read_text()


def test_an_interrupted_run_keeps_what_it_finished_and_resumes(compare):
    compare.interrupt_at = "c"
    compare("a.csv b.csv c.csv", status=130)
    assert Path("out/b/ranking.csv").is_file()
    compare.interrupt_at = None
    assert compare("a.csv b.csv c.csv") == ["c"]
    assert summarised() == ["a", "b", "c"]


def test_a_network_is_redone_when_anything_that_it_rests_on_changes(compare):
    compare("a.csv b.csv")
    assert compare("a.csv --seed 2") == ["a"]
    Path("b.csv").write_text(Path("b.csv").read_text() + "1,99\n")
    assert compare("b.csv") == ["b"]
    Path("out/b/tests.md").unlink()
    assert compare("b.csv") == ["b"]
    assert summarised() == ["a", "b"]


def test_another_file_of_the_same_name_replaces_nothing(compare):
    compare("a.csv")
    compare("other/a.csv")
    assert summarised() == ["a", "other/a.csv"]


def test_an_edited_result_is_kept_unless_forced(compare, capsys):
    compare("a.csv")
    Path("out/a/methods.md").write_text("improved")
    compare("a.csv", status=2)
    assert "has been edited" in capsys.readouterr().err
    assert Path("out/a/methods.md").read_text() == "improved"
    assert compare("a.csv --force") == ["a"]


def test_scratch_folders_that_a_kill_left_are_cleared(compare):
    for name in (".partial-x1y2z3_q", ".partial-triadwalk"):
        Path("out", name, "a/data").mkdir(parents=True)
        Path("out", name, "a/data/network.json").write_text("{")
    compare("a.csv")
    assert not list(Path("out").glob(".partial*"))


def test_results_of_format_1_open_and_stay_in_the_summary(compare):
    old = Comparison.load(FORMAT_1 / "florence/data")
    written = read_csv(FORMAT_1 / "florence/data/ranking.csv")
    assert old.ranking[["model", "score"]].equals(written[["model", "score"]])
    assert old.parameters.set_index(["model", "parameter"])["value"]["uniform", "edges"] == 20
    shutil.copytree(FORMAT_1, "out")
    compare("a.csv")
    assert summarised() == ["florence", "a"]
    assert "florence (earlier score)" in Path("out/summary.md").read_text()
