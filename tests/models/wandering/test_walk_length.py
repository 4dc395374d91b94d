import networkx as nx
import numpy as np
import pytest
from oracles.wandering import walk_matrix

import triadwalk as tw
from triadwalk.errors import TriadwalkError
from triadwalk.graph import as_graph
from triadwalk.measures.components import largest_component
from triadwalk.measures.small_world import small_world_test
from triadwalk.models.wandering import walk_length
from triadwalk.models.wandering.generator import input_graph
from triadwalk.models.wandering.powers import plan_walks, walk_on
from triadwalk.models.wandering.walk import LONGEST_MIXING, mixing_time
from triadwalk.models.wandering.walk_length import choose_walk_length, is_small_world, ladder
from triadwalk.papers.networks import shape_of_main_component


def passes(graph):
    """The paper's test, from the measures that Figure 4 uses."""
    found = shape_of_main_component(graph)
    measures = (found[name] for name in ("transitivity", "diameter", "slope", "abs_r"))
    return small_world_test(graph.n_vertices, graph.n_edges, *measures).passed


def literal_mixing_time(graph):
    walk = walk_matrix(largest_component(graph))
    limit = (walk > 0).sum(axis=1) / (walk > 0).sum()
    power, t = np.eye(len(walk)), 0
    while np.abs(power - limit).sum(axis=1).mean() / 2 > 0.25:
        power, t = power @ walk, t + 1
    return t


@pytest.mark.parametrize(
    "graph", [nx.path_graph(25), nx.star_graph(9), nx.barbell_graph(6, 2), nx.empty_graph(3)]
)
def test_mixing_time_is_exact_where_every_vertex_is_a_source(graph):
    assert mixing_time(graph) == literal_mixing_time(as_graph(graph))


def test_mixing_time_from_a_sample_is_near_that_from_all_vertices():
    graph = input_graph(400, 600, 1)
    assert mixing_time(graph) == pytest.approx(literal_mixing_time(graph), rel=0.2)


def test_mixing_time_gives_up_on_a_long_path():
    assert mixing_time(nx.path_graph(300)) == LONGEST_MIXING


@pytest.mark.parametrize("last", [1, 2, 3, 10, 180, 600])
def test_a_ladder_rises_from_one_to_its_end_in_small_steps(last):
    rungs = np.array(ladder(last))
    assert (rungs[0], rungs[-1]) == (1, last)
    assert np.all(np.diff(rungs) <= 1 + 0.125 * rungs[:-1])


def test_the_quick_test_agrees_with_the_full_one():
    start = input_graph(1000, 1500, 1)
    graphs = [tw.confluence_graph(start, t, 4500, seed=1) for t in (2, 24, 34, 60)]
    assert [is_small_world(graph) for graph in graphs] == [passes(graph) for graph in graphs]
    assert {passes(graph) for graph in graphs} == {True, False}


# No study uses any of these sizes, degrees or densities.
@pytest.mark.parametrize(
    ("n", "input_edges", "edges", "start"),
    [
        (700, 980, 2800, "uniform"),
        (1500, 2600, 7500, "uniform"),
        (1500, 5200, 6000, "uniform"),
        (3000, 3400, 10000, "uniform"),
        (1500, 2000, 6000, "preferential"),
    ],
)
def test_the_chosen_length_suits_this_input_and_most_others_like_it(n, input_edges, edges, start):
    inputs = [input_graph(n, input_edges, seed, start) for seed in range(6)]
    t = choose_walk_length(inputs[0], edges, seed=0)
    found = [passes(tw.confluence_graph(g, t, edges, seed=seed)) for seed, g in enumerate(inputs)]
    assert found[0]
    assert sum(found[1:]) >= 3


@pytest.fixture
def sweeps(monkeypatch):
    """The lengths of each sweep that the choice makes."""
    made, sweep = [], walk_length.confluence_sweep
    monkeypatch.setattr(
        walk_length, "confluence_sweep", lambda g, ts, *rest: made.append(ts) or sweep(g, ts, *rest)
    )
    return made


def test_a_uniform_input_costs_one_graph(sweeps):
    t = choose_walk_length(input_graph(3000, 4500, 1), 13500, seed=1)
    assert sweeps == [[t]]


def test_a_wrong_prediction_falls_back_on_a_scan(sweeps, monkeypatch):
    monkeypatch.setattr("triadwalk.models.wandering.walk_length.CENTRE", 0.2)
    start = input_graph(1000, 1500, 1)
    t = choose_walk_length(start, 4500, seed=1)
    assert len(sweeps) == 2
    assert passes(tw.confluence_graph(start, t, 4500, seed=1))


def test_a_large_input_with_hubs_tries_its_quick_lengths_alone(sweeps, monkeypatch):
    start = input_graph(1500, 2000, 0, "preferential")
    monkeypatch.setattr(walk_length, "QUICK_SECONDS", plan_walks(walk_on(start), 3).seconds)
    assert choose_walk_length(start, 6000, seed=0) <= 3
    assert sweeps == [[1, 2, 3]]


@pytest.mark.parametrize(
    ("n", "input_edges", "edges", "message"),
    [
        (50, 75, 225, "clustering above 1"),
        (500, 5000, 5000, "no walk length tried"),
        (500, 0, 2000, "no walk length tried"),
        (500, 750, -1, "-1"),
    ],
)
def test_a_hopeless_request_is_refused(n, input_edges, edges, message):
    with pytest.raises(TriadwalkError, match=message):
        choose_walk_length(input_graph(n, input_edges, 1), edges, seed=1)
