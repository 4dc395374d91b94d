"""The figures that show datasets cope with none, and with one that has nothing to show."""

import math

import pandas as pd
import pytest

from triadwalk.graph import Graph
from triadwalk.papers.evidence import Evidence
from triadwalk.papers.studies import load_study
from triadwalk.papers.studies import reach as reach_simulation
from triadwalk.papers.studies import reach_figure as reach
from triadwalk.papers.studies import shorter_walks as walks_simulation
from triadwalk.papers.studies import shorter_walks_figure as shorter_walks
from triadwalk.papers.wandering.readings import Sizes
from triadwalk.pipeline.datasets import OWN, Dataset
from triadwalk.support.csv_files import read_csv
from triadwalk.support.plot_style import save_figure

SIZES = Sizes(100, 150, 450)
EDGELESS = {"vertices": 5, "mean_degree": 0, "mean_local_clustering": 0, "alpha": math.nan}


@pytest.mark.parametrize("keys", [[], ["bare"]])
@pytest.mark.parametrize(("name", "module"), [("reach", reach), ("shorter_walks", shorter_walks)])
def test_no_dataset_or_an_edgeless_one(name, module, keys, tmp_path):
    walks = walks_simulation.from_network(Graph.from_edges(5, []), 1, SIZES, 3, 100)
    frames = {
        "reach": reach_simulation.simulate(range(2), 1, "skip", 100, [1, 2], [0, 1]),
        "shorter_walks": walks_simulation.simulate(range(2), 1, SIZES, [100], 3),
        "walk_lengths": walks.assign(dataset="bare"),
        "measures": pd.DataFrame([EDGELESS]).assign(dataset="bare", view="whole"),
        "fit": pd.DataFrame(columns=["dataset", "method"]),
    }
    datasets = {key: Dataset(key, "Bare", OWN, "") for key in keys}
    save_figure(*module.draw(Evidence(frames, {}, datasets, keys)), tmp_path / name)
    answer = load_study(name).answer(read_csv(tmp_path / f"{name}.csv"))
    assert answer.endswith(": Bare.") == bool(keys)
    assert "nan" not in answer
