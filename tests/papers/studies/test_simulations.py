from functools import partial

import networkx as nx
import numpy as np
import pandas as pd
import pytest
from oracles.wandering import literal_confluence

from triadwalk.graph import as_graph
from triadwalk.models.wandering.generator import input_graph
from triadwalk.papers.studies import (
    STUDIES,
    load_study,
    reach,
    readings,
    shorter_walks,
    threshold,
    window,
)
from triadwalk.papers.studies.study import resized
from triadwalk.papers.wandering.readings import Sizes
from triadwalk.pipeline.config import complete
from triadwalk.support.seeds import derive_seed

SIZES = Sizes(200, 300, 900)


@pytest.mark.parametrize(
    "simulate",
    [
        readings.simulate,
        partial(threshold.simulate, sizes=SIZES, vertices=[100, 150], t=[5, 2]),
        partial(shorter_walks.simulate, sizes=SIZES, vertices=[100, 150], last_t=4),
        partial(window.simulate, sizes=SIZES, degrees=[3, 4], vertices=[100], last_t=6),
        partial(reach.simulate, linked_pair="skip", vertices=300, m=[1, 2], eta=[0, 1]),
    ],
)
def test_batches_of_any_size_join_into_the_same_rows(simulate):
    first, second = (simulate(range(i, i + 1), seed=1) for i in range(2))
    whole = simulate(range(2), seed=1)
    assert whole.to_csv(index=False) == pd.concat([first, second]).to_csv(index=False)
    assert not first.drop(columns="replicate").equals(second.drop(columns="replicate"))


@pytest.mark.parametrize("name", STUDIES)
def test_a_study_s_cost_takes_its_settings_and_grows_with_its_graphs(name):
    study = load_study(name)
    few, many = (study.cost(graphs, **study.settings(complete({}))) for graphs in (1, 10))
    assert many.seconds > few.seconds > 0


def test_the_threshold_study_counts_as_the_dense_matrix_does():
    found = threshold.simulate(range(1), 1, SIZES, [100], [7])
    source = input_graph(100, 150, derive_seed(1, "beyond/threshold", 100, 0))
    values = np.sort(literal_confluence(source, 7)[np.triu_indices(100, 1)])
    curve, matching = found[found.given == "threshold"], found[found.given == "edges"]
    assert curve.edges.tolist() == [(values > s * (1 + 1e-11)).sum() for s in curve.threshold]
    assert matching.threshold.item() == pytest.approx(values[-450])


def test_resizing_keeps_the_densities_that_fit():
    assert resized(SIZES, 1000) == Sizes(1000, 1500, 4500)
    assert resized(SIZES, 1000, degree=5) == Sizes(1000, 2500, 4500)
    assert resized(SIZES, 4) == Sizes(4, 6, 6)


def test_a_dense_network_keeps_its_edges():
    found = shorter_walks.from_network(as_graph(nx.complete_graph(30)), 1, SIZES, 3, 100)
    assert found.edges.tolist() == [435] * 3


@pytest.mark.parametrize(
    ("graph", "reason"), [(nx.path_graph(101), "max_vertices"), (nx.empty_graph(5), "no edges")]
)
def test_a_network_that_is_left_out_says_why(graph, reason):
    assert reason in shorter_walks.from_network(as_graph(graph), 1, SIZES, 3, 100).not_run.item()
