import html
import json
import shlex
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

import networkx as nx
import pytest

import triadwalk as tw
from triadwalk.cli.main import main
from triadwalk.comparison.effort import Effort
from triadwalk.comparison.figures import curves_figure, numbers_figure
from triadwalk.comparison.files import DATA_FILES, EXHIBIT_FILES
from triadwalk.comparison.results import Comparison
from triadwalk.comparison.run import compare_network
from triadwalk.comparison.tables import network_tables, summary_table
from triadwalk.graph import as_graph
from triadwalk.kernels.threads import thread_limit
from triadwalk.support.csv_files import read_csv

AWKWARD = "<b>&_%$x=1"
QUICK = Effort(replicates=20, resamples=20)
ROUGH_FITS = {"max_replicates": 20}
GRAPH = tw.eta_graph(120, 3, 2, seed=1)
pytestmark = pytest.mark.xdist_group("compare")


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    """One run on an awkward name, and on two files with one stem, one of them edgeless."""
    folder = tmp_path_factory.mktemp("compare")
    files = {f"{AWKWARD}.csv": GRAPH, "a/x.gml": nx.complete_graph(6), "b/x.gml": nx.empty_graph(4)}
    for name, graph in files.items():
        tw.write_graph(graph, folder / name)
    (folder / "out").mkdir()
    (folder / "out/notes.txt").write_text("mine")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        assert main(["compare", *files, "-o", "out", "--replicates", "20"]) == 0
    return folder / "out"


def test_every_file_is_written_and_the_users_own_is_kept(out):
    for folder in ("b-_-x-1", "a-x-gml", "b-x-gml"):
        assert {path.name for path in (out / folder).iterdir()} == {*EXHIBIT_FILES, "data"}
        assert {path.name for path in (out / folder / "data").iterdir()} == set(DATA_FILES)
    assert (out / "notes.txt").read_text() == "mine"
    assert not list(out.glob(".partial*"))


def test_names_stay_text(out):
    assert list(read_csv(out / "summary.csv")["network"]) == [AWKWARD, "a/x.gml", "b/x.gml"]
    page = (out / "report.html").read_text()
    assert html.escape(AWKWARD) in page
    assert AWKWARD not in page
    assert r"\<b\>\&\_%\$x=1" in (out / "b-_-x-1/methods.md").read_text()


@pytest.mark.skipif(not (shutil.which("pdflatex") and shutil.which("pdftotext")), reason="no TeX")
def test_the_latex_compiles_and_names_show_in_pdfs(out, tmp_path):
    inputs = "".join(f"\\input{{{path}}}\\clearpage\n" for path in sorted(out.rglob("*.tex")))
    (tmp_path / "all.tex").write_text(
        "\\documentclass{article}\\usepackage{booktabs}\n"
        f"\\begin{{document}}\n{inputs}\\end{{document}}\n"
    )
    subprocess.run(["pdflatex", "-halt-on-error", "all.tex"], cwd=tmp_path, check=True)

    def text(pdf):
        return subprocess.check_output(["pdftotext", pdf, "-"], text=True)

    # TeX's default font draws an underscore as a rule, which is not text.
    assert "<b>& %$x=1" in text(tmp_path / "all.pdf").replace("_", " ")
    assert AWKWARD in text(out / "b-_-x-1/distributions.pdf")


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="no TeX")
def test_the_summary_fits_180_mm_with_its_longest_cells(out, tmp_path):
    found = Comparison.load(out / "a-x-gml/data")
    found = replace(found, ranking=found.ranking.sort_values("model"))  # The longest label leads.
    found.network["name"] = "Ythan food web (another edition) data/2024/[edges_with_weights].csv"
    found.network["power_law"]["verdict"] = "lognormal is better"
    (tmp_path / "t.tex").write_text(
        "\\documentclass{article}\\usepackage{booktabs}\\textwidth=180mm\n"
        f"\\begin{{document}}\n{summary_table([found]).latex()}\\end{{document}}\n"
    )
    log = subprocess.check_output(["pdflatex", "-halt-on-error", "t.tex"], cwd=tmp_path, text=True)
    assert "Overfull" not in log


def test_a_long_name_with_two_dollar_signs_is_drawn_within_the_figure(out):
    found = Comparison.load(out / "a-x-gml/data")
    found.network["name"] = f"{AWKWARD} and {AWKWARD} " + "x" * 150
    figure = numbers_figure(found)[0]
    figure.draw_without_rendering()
    assert figure.texts[0].get_window_extent().width < figure.bbox.width


def test_a_complete_graph_has_no_swaps_and_no_z(out):
    found = Comparison.load(out / "a-x-gml/data")
    assert found.ranking.set_index("model").loc["rewiring", "parameters"] == "swaps = 0"
    assert found.statistics["z"].isna().all()
    assert "zero variance" in (out / "a-x-gml/tests.md").read_text()


def test_an_edgeless_graph_gets_a_sentence(out):
    network = json.loads((out / "b-x-gml/data/network.json").read_text())
    assert network["conclusion"] == "No model was fitted."
    assert any("no edges" in note for note in network["notes"])


def test_fitted_statistics_are_kept_apart_from_tests(out):
    def pairs(table):
        rows = read_csv(out / f"b-_-x-1/{table}.csv")
        return set(zip(rows["model"], rows["statistic"], strict=True))

    assert {("wandering", "transitivity"), ("rewiring", "degree_ks")} <= pairs("fitted")
    assert {("eta", "transitivity"), ("uniform", "clustering")} <= pairs("tests")
    assert not pairs("fitted") & pairs("tests")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([], "was not written by compare"),
        (["--name", "a", "--name", "b"], "not 2"),
        (["--name", " "], "blank"),
        (["--replicates", "0"], "not 0"),
        (["--seed", "-1"], "--seed must"),
    ],
)
def test_refusals_lose_nothing(tmp_path, capsys, words, message):
    tw.write_graph(GRAPH, tmp_path / "summary.csv")
    before = (tmp_path / "summary.csv").read_bytes()
    assert main(["compare", str(tmp_path / "summary.csv"), "-o", str(tmp_path), *words]) == 2
    assert message in capsys.readouterr().err
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [before]


def test_the_numbers_depend_on_neither_threads_nor_name(tmp_path):
    for threads in (1, 2):
        with thread_limit(threads):
            compare_network(GRAPH, f"../{threads}", 4, QUICK, options=ROUGH_FITS).save(
                tmp_path / str(threads)
            )
    for file in DATA_FILES[1:]:
        assert (tmp_path / "1" / file).read_bytes() == (tmp_path / "2" / file).read_bytes()


@pytest.mark.parametrize(
    ("interface", "replicates", "wandering"),
    [
        ("command", "--replicates 100", "--wandering runs it"),
        ("python", "replicates=100", "wandering=True runs it"),
        ("config", "compare.replicates: 100", "compare.wandering: true in the config runs it"),
    ],
)
def test_advice_names_the_options_of_the_interface_in_use(
    tmp_path, interface, replicates, wandering
):
    effort = Effort(1, 0, 10, False, interface)
    compare_network(GRAPH, "g", effort=effort, models=["wandering", "uniform"]).save(tmp_path)
    found = Comparison.load(tmp_path)
    assert found.statistics[["low", "high", "z", "p"]].isna().all(axis=None)
    text = found.network["conclusion"] + " ".join(
        note for table in network_tables(found).values() for note in table.notes
    )
    for words in ("provisional", replicates, wandering):
        assert words in text
    assert ("--" in text) == (interface == "command")
    assert "10 sampled sources" in found.network["methods"]
    assert "Gaume" not in found.network["methods"]
    labels = numbers_figure(found)[0].axes[0].get_yticklabels()
    assert labels[-1].get_text() == "Wandering (not run)"


def test_a_missed_fit_is_marked_wherever_its_model_is_named():
    found = tw.compare(nx.ring_of_cliques(12, 6), ["eta"], replicates=2, max_replicates=20)
    assert not found.ranking["reached"].any()
    tables = network_tables(found)
    texts = [tables[name].markdown() for name in ("ranking", "parameters", "fitted", "tests")]
    texts.append(found.network["conclusion"])
    texts.append(curves_figure(found)[0].legends[0].get_texts()[0].get_text())
    texts.append(numbers_figure(found)[0].axes[0].get_yticklabels()[0].get_text())
    assert all("η model (missed fit)" in text for text in texts)
    assert all(cell.endswith("†") for cell in summary_table([found]).rows[0][1:])


def test_the_summary_has_parameters_as_numbers_and_a_map(out):
    summary, teams = read_csv(out / "summary.csv").iloc[0], tw.fit(GRAPH, "eta").parameters
    assert (summary["eta_m"], summary["eta_eta"]) == pytest.approx(tuple(teams.values()), rel=0.1)
    scores = read_csv(out / "overview.csv").set_index(["network", "model"])["score"]
    assert scores[AWKWARD, "uniform"] == summary["score_uniform"]


def test_the_printed_command_samples_the_fit_that_was_scored(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    rows = "".join(f"{i};v{u};v{v}\n" for i, (u, v) in enumerate(GRAPH.edges))
    Path("-my $net.txt").write_text(rows)
    words = "--columns 2,3 --no-header --models uniform,eta --linked-pair redraw --seed 3"
    assert main(["compare", "./-my $net.txt", "-o", "out", *words.split()]) == 0
    command = capsys.readouterr().out.split("most alike graphs: ")[1].splitlines()[0]
    assert html.escape(command, quote=False) in Path("out/report.html").read_text().replace(
        "&#39;", "'"
    )
    assert main([*shlex.split(command)[1:], "--json"]) == 0
    printed, summary = json.loads(capsys.readouterr().out), read_csv("out/summary.csv").iloc[0]
    assert (printed["model"], printed["parameters"]["eta"]) == ("eta", summary["eta_eta"])
    assert tw.read_graph("alike.graphml").n_vertices == GRAPH.n_vertices


@pytest.mark.parametrize(
    ("graph", "sentence"),
    [
        (nx.complete_bipartite_graph(5, 20), "bipartite"),
        (nx.disjoint_union(nx.cycle_graph(21), nx.empty_graph(9)), "10 components"),
        (nx.star_graph(30), "bipartite"),
        (nx.cycle_graph(21), "the same degree"),
        (nx.path_graph(2), "under 20 vertices"),
    ],
)
def test_odd_shapes_get_scores_and_a_sentence(graph, sentence):
    found = compare_network(as_graph(graph), "odd", 1, QUICK, options=ROUGH_FITS)
    assert found.ranking["score"].between(0, 1).all()
    assert any(sentence in note for note in found.network["notes"])
    assert len(curves_figure(found)[0].axes) == 4


def test_a_model_that_misses_the_networks_size_says_so():
    pairs = tw.Graph.from_edges(40, [(i, i + 20) for i in range(20)])
    notes = tw.compare(pairs, ["barabasi_albert", "uniform"], replicates=2).ranking.set_index(
        "model"
    )["note"]
    assert "Its graphs average 39 edges, against the network's 20." in notes["barabasi_albert"]
    assert notes["uniform"] == ""


def test_a_match_that_the_degrees_force_is_not_offered_as_evidence(out):
    star = tw.compare(nx.star_graph(30), ["uniform", "rewiring"], replicates=20)
    assert "too constrained to test" in star.network["conclusion"]
    assert "constrained" not in Comparison.load(out / "b-_-x-1/data").network["conclusion"]


def test_the_methods_paragraph_is_grammatical_in_the_singular():
    text = compare_network(as_graph(nx.path_graph(2)), "g", 1, Effort(replicates=1)).network[
        "methods"
    ]
    for phrase in ("2 vertices and 1 edge,", "gave 1 graph."):
        assert phrase in text


def test_the_tests_state_the_least_p_that_the_ensemble_allows(out):
    assert "at least 0.095 with 20 graphs" in (out / "b-_-x-1/tests.md").read_text()


def test_a_fractional_effort_is_refused():
    with pytest.raises(tw.TriadwalkError, match="whole number"):
        Effort(replicates=2.5)
