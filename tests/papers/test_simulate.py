import networkx as nx
import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from triadwalk.models.eta import MODEL, EtaFit, eta_graph
from triadwalk.models.uniform import uniform_graph
from triadwalk.papers.eta.fits import FitOptions, fit_network, outcome
from triadwalk.papers.eta.simulate import Row, binned, density, exact_law, simulate_tables
from triadwalk.papers.networks import shape_of_main_component
from triadwalk.papers.wandering.readings import Sizes, as_read
from triadwalk.papers.wandering.simulate import simulate_sweep


@given(st.lists(st.integers(0, 5000), min_size=1))
def test_binned_degrees_are_a_density(degrees):
    counts = pd.DataFrame(binned(np.array(degrees)).items(), columns=["degree", "count"])
    for row in density(counts.assign(replicate=0)).itertuples():
        inside = sum(row.degree <= k <= row.last_degree for k in degrees)
        width = row.last_degree - row.degree + 1
        assert row.probability * width * len(degrees) == pytest.approx(inside)
    assert counts["count"].sum() == len(degrees)


def test_the_exact_law_at_exponent_3_is_barabasi_and_alberts():
    degrees, k = exact_law(200_000, 2, 3, seed=1), np.array([2, 3, 5, 20])
    shares = [(degrees >= least).mean() for least in k]
    assert shares == pytest.approx(6 / (k * (k + 1)), rel=0.05)


def test_a_graph_does_not_depend_on_its_batch_or_the_other_rows():
    first, second = Row("table2", "eta=1", 200, 2, 1), Row("table2", "eta=2", 200, 2, 2)
    together = simulate_tables([first, second], range(4), seed=1)["ensembles"]
    alone = simulate_tables([second], range(2, 4), seed=1)["ensembles"]
    expected = together.query("row == 'eta=2' and replicate >= 2").reset_index(drop=True)
    pd.testing.assert_frame_equal(alone, expected)
    assert together.query("variant == 'skip'").mean_distance.is_unique


def test_a_sweep_does_not_depend_on_its_range():
    sizes = Sizes(100, 150, 450)
    whole = simulate_sweep(sizes, range(1, 8), range(2), seed=1)
    part = simulate_sweep(sizes, [5], range(1, 2), seed=1)
    assert part.iloc[0].equals(whole.query("t == 5 and replicate == 1").iloc[0])


def test_shape_agrees_with_networkx():
    graph = uniform_graph(200, 260, seed=3)
    whole = graph.to_networkx()
    main = whole.subgraph(max(nx.connected_components(whole), key=len))
    measured = shape_of_main_component(graph)
    assert (measured["requested_vertices"], measured["vertices"]) == (200, len(main))
    assert measured["diameter"] == nx.diameter(main)
    assert measured["transitivity"] == pytest.approx(nx.transitivity(main))


def test_the_papers_counts_are_arcs_and_loops():
    counts = {"vertices": 1000, "input_edges": 4000, "edges": 10_000}
    assert Sizes.of(counts | {"reading": {"edge_counts": "arcs"}}) == Sizes(1000, 1500, 4500)
    assert Sizes.of(counts | {"reading": {"edge_counts": "undirected"}}) == Sizes(*counts.values())


@pytest.mark.parametrize(
    ("change", "passes"),
    [
        ({}, True),
        ({"clustering": "mean_local"}, False),
        ({"correlation": "r_squared"}, False),
        ({"loop_in_degree": False}, False),
    ],
)
def test_each_reading_picks_its_own_columns(change, passes):
    graph = {"requested_vertices": 1000, "requested_edges": 4500, "diameter": 9}
    graph |= {"transitivity": 0.11, "mean_local_clustering": 0.09, "slope": -1.1, "abs_r": 0.85}
    graph |= {"slope_without_loop": -0.9, "abs_r_without_loop": 0.85}
    reading = {"clustering": "transitivity", "correlation": "abs_r", "loop_in_degree": True}
    assert as_read(pd.DataFrame([graph]), reading | change).small_world.item() == passes


@pytest.mark.parametrize(
    ("clustering", "se", "expected"),
    [(0.101, 0.0004, "yes"), (0.103, 0.0004, "no"), (0.101, 0.002, "unsure"), (0.2, 0.002, "no")],
)
def test_a_fit_is_unsure_only_when_too_few_graphs_leave_doubt(clustering, se, expected):
    reached = abs(clustering - 0.1) <= 0.002
    assert outcome(EtaFit(2, 1, reached, 20, 1000, 1000, 1, 0.1, clustering, se)) == expected


def test_a_dataset_gets_the_fit_that_the_interface_gives():
    graph = eta_graph(400, 3, 1, seed=2)
    rows = fit_network("key", graph, 2, FitOptions(5, "redraw", 20))["fit"]
    expected = MODEL.fit_to(graph, 5, linked_pair="redraw", max_replicates=20)
    assert rows.set_index("method").loc["real m", ["m", "eta"]].to_dict() == expected.parameters
