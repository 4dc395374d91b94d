import json
import re
from pathlib import Path

import networkx as nx
import pytest

import triadwalk as tw
from triadwalk.cli.main import main

EXAMPLE = Path(__file__).parents[2] / "examples/teams.csv"
ETA = "generate eta -n 200 -m 2.5 --eta 1"
WANDERING = "generate wandering -n 200 --input-edges 300"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("teams.csv").write_bytes(EXAMPLE.read_bytes())

    def command(words, status=0):
        assert main(words.split()) == status
        printed = capsys.readouterr()
        if "--json" in words:
            return json.loads(printed.out, parse_constant=pytest.fail)
        return printed.out + printed.err

    return command


def edges_of(graph):
    return {frozenset(map(str, edge)) for edge in graph.to_networkx().edges}


def test_measure_prints_an_object_or_a_list(run):
    graph = nx.parse_edgelist(EXAMPLE.read_text().splitlines()[1:], delimiter=",", data=False)
    one = run("measure teams.csv --json")
    assert (one["vertices"], one["edges"]) == (len(graph), graph.size())
    assert one["components"] == nx.number_connected_components(graph)
    assert one["mean_local_clustering"] == pytest.approx(nx.average_clustering(graph))
    assert one["transitivity"] == pytest.approx(nx.transitivity(graph))
    assert one["mean_distance"] == pytest.approx(nx.average_shortest_path_length(graph))
    assert one["diameter"] == nx.diameter(graph)
    assert {"alpha", "xmin", "tail"} <= set(one["power_law"])
    tw.write_graph(nx.empty_graph(3), "empty.gml")
    first, empty = run("measure teams.csv empty.gml --json")
    assert first == one
    assert (empty["power_law"], empty["mean_distance"], empty["assortativity"]) == (None,) * 3


def test_measure_says_how_it_read_the_file(run):
    assert "'projects'" in run("measure teams.csv")


def test_fit_prints_what_the_function_returns(run):
    fit, printed = tw.fit_eta(tw.read_graph("teams.csv")), run("fit teams.csv --json")
    assert (printed["m"], printed["eta"], printed["reached"]) == (fit.m, fit.eta, True)
    assert str(fit) in run("fit teams.csv")
    assert run("fit teams.csv --json --whole-m")["m"] in (2, 3)
    assert run("fit teams.csv --json --linked-pair redraw")["eta"] < fit.eta


@pytest.mark.parametrize("name", ["g.txt", "g.graphml", "g.gml", "g.csv.gz"])
def test_generate_eta_writes_the_functions_graph(run, name):
    run(f"{ETA} --linked-pair redraw --seed 7 -o {name}")
    assert edges_of(tw.read_graph(name)) == edges_of(tw.eta_graph(200, 2.5, 1, 7, "redraw"))


def test_the_printed_seed_repeats_the_run(run):
    seed = re.search(r"--seed (\d+)", run(f"{ETA} -o a.txt"))[1]
    run(f"{ETA} --seed {seed} -o b.txt")
    assert Path("a.txt").read_bytes() == Path("b.txt").read_bytes()


def test_count_numbers_the_files_and_each_has_its_own_seed(run):
    graphs = run(f"{ETA} --seed 1 --count 10 -o out/g.v1.txt.gz --json")["graphs"]
    assert [each["file"] for each in graphs] == [f"out/g.v1-{i:02}.txt.gz" for i in range(1, 11)]
    assert len({Path(each["file"]).read_bytes() for each in graphs}) == 10
    last = tw.eta_graph(200, 2.5, 1, graphs[-1]["seed"])
    assert edges_of(tw.read_graph(graphs[-1]["file"])) == edges_of(last)


def test_nothing_is_written_if_any_file_exists(run):
    Path("g-2.txt").write_text("mine")
    assert "--force" in run(f"{ETA} --count 3 -o g.txt", status=2)
    assert [path.read_text() for path in Path().glob("g-*")] == ["mine"]
    run(f"{ETA} --count 3 -o g.txt --force")
    assert tw.read_graph("g-2.txt").n_vertices == 200


@pytest.mark.parametrize(
    ("words", "options"),
    [
        ("--edges 900", {"edges": 900}),
        ("--edges 900 --start preferential", {"edges": 900, "start": "preferential"}),
        ("--threshold 0.05", {"edges": None, "threshold": 0.05}),
    ],
)
def test_generate_wandering_writes_the_functions_graph(run, words, options):
    run(f"{WANDERING} {words} -t 6 --seed 2 -o g.txt")
    expected = tw.wandering_graph(200, 300, t=6, seed=2, **options)
    assert edges_of(tw.read_graph("g.txt")) == edges_of(expected)


def test_edges_drawn_at_random_are_counted(run):
    assert "600 edges were drawn at random" in run(f"{WANDERING} --edges 900 -t 1 -o short.txt")
    assert "at random" not in run(f"{WANDERING} --edges 900 -t 6 --seed 1 -o long.txt")


def test_wandering_on_a_users_file_keeps_its_names(run):
    run("generate wandering --start teams.csv --edges 2000 -t 2 -o g.csv")
    assert set(tw.read_graph("g.csv").names) <= set(tw.read_graph("teams.csv").names)


def test_a_chosen_t_is_stated_and_lies_in_the_papers_window(run):
    said = run("generate wandering -n 1000 --input-edges 1500 --edges 4500 --seed 1 -o g.txt")
    assert 28 <= int(re.search(r"-t (\d+)", said)[1]) <= 40


@pytest.mark.parametrize("model", ["eta", "holme_kim", "rewiring"])
def test_look_alikes_have_the_networks_size(run, model):
    printed = run(f"generate like teams.csv --model {model} --count 8 --seed 1 -o g.mtx --json")
    target, graphs = printed["target"], [tw.read_graph(path) for path in Path().glob("g-*.mtx")]
    assert {graph.n_vertices for graph in graphs} == {target["n"]}
    assert sum(graph.n_edges for graph in graphs) / 8 == pytest.approx(target["edges"], rel=0.02)
    if model != "rewiring":
        mean = sum(tw.clustering(graph).mean_local for graph in graphs) / 8
        assert mean == pytest.approx(target["clustering"], rel=0.08)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("measure absent.txt", "absent.txt"),
        ("generate eta -n 10 -m 0.5 --eta 1 -o g.txt", "0.5"),
        (f"{ETA} --count 0 -o g.txt", "--count"),
        (f"{ETA} --seed -1 -o g.txt", "-1"),
        (f"{ETA} -o g.xyz", "g.xyz"),
        (f"{WANDERING} --threshold 0.1 -o g.txt", "needs -t"),
        (f"{WANDERING} --edges 19000 -o g.txt", "-t"),
        (f"{WANDERING} --edges 900 -t 2 --start unifrom -o g.txt", "unifrom"),
        ("generate wandering --edges 9 -t 2 -o g.txt", "--input-edges"),
        ("generate like teams.csv -o teams.csv", "exists"),
        (f"{ETA} --count 2 -o graphs/", "graphs/g.txt"),
        ("generate like teams.csv --model uniform --linked-pair redraw -o g.txt", "η model"),
    ],
)
def test_bad_input_is_named_and_writes_nothing(run, words, message):
    assert message in run(words, status=2)
    assert [path.name for path in Path().iterdir()] == ["teams.csv"]


def test_a_look_alike_can_be_made_again_from_its_json(run):
    printed = run("generate like teams.csv --linked-pair redraw --seed 1 -o g.txt --json")
    settings = {key: value for key, value in printed["parameters"].items() if key != "reached"}
    again = tw.eta_graph(printed["target"]["n"], **settings, seed=printed["graphs"][0]["seed"])
    assert edges_of(tw.read_graph("g.txt")) == edges_of(again)
