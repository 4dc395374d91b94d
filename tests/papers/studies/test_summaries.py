"""Each conclusion follows its data: on made-up results, it says what they say."""

import math

import pandas as pd
import pytest

from triadwalk.papers import published
from triadwalk.papers.evidence import Evidence
from triadwalk.papers.studies import conjectures, reach, readings, shorter_walks, threshold, window
from triadwalk.pipeline.config import complete
from triadwalk.pipeline.datasets import OWN, STAND_IN, Dataset

DATASETS = {
    "mine": Dataset("mine", "Mine", OWN, ""),
    "gone": Dataset("gone", "Gone", STAND_IN, ""),
}


def eta_graphs(faithful):
    """Table 1's published values under one reading, and twice them under the other."""
    numbers = published.numbers("eta").query("basis == 'eta' and exhibit == 'table1'")
    values = numbers.pivot(index="row", columns="measure", values="value")
    parts = [
        (values * (1 if variant == faithful else 2) * noise).assign(variant=variant)
        for variant in ("skip", "redraw")
        for noise in (0.999, 1, 1.001)
    ]
    return pd.concat(parts).reset_index().assign(exhibit="table1")


def sweep(faithful):
    """Only these edge counts, with transitivity, |r| and the loop, give the published windows."""
    grid = [range(3), ["arcs", "undirected"], range(1, 61)]
    rows = pd.MultiIndex.from_product(grid, names=["replicate", "edge_counts", "t"]).to_frame()
    right = rows.edge_counts == faithful
    return rows.reset_index(drop=True).assign(
        requested_vertices=1000,
        requested_edges=rows.edge_counts.map({"arcs": 4500, "undirected": 10_000}).to_numpy(),
        transitivity=0.15 * (right & rows.t.between(2, 40)).to_numpy(),
        mean_local_clustering=0.5,
        diameter=8,
        slope=-1.5 * (right & rows.t.between(28, 50)).to_numpy(),
        abs_r=0.85,
        slope_without_loop=-0.5,
        abs_r_without_loop=0.85,
    )


CONJECTURED = pd.DataFrame(
    {"conjecture": conjectures.REPEATS, "exhibit": "table1", "row": "roget", "measure": "edges"}
    | {"replicate": [0, 1, 2], "value": [5388, 5389, 5390]}
)


def readings_of(eta, counts):
    simulated = pd.concat([sweep(counts), CONJECTURED], ignore_index=True)
    frames = {"eta_ensembles": eta_graphs(eta), "readings": simulated}
    return readings.summary(Evidence(frames, complete({})))


def test_evidence_for_the_defaults_is_reported_as_such():
    data = readings_of("skip", "arcs")
    text = readings.answer(data)
    assert "skip reproduces 10 and redraw 0" in text
    assert "favours skip, the reading in use, and clearly" in text
    assert "p = 0.0020" in text  # 2 / 2¹⁰
    assert "“arcs, transitivity, |r|, loop”" in text
    assert "by 1.00; it is the one in use" in text
    assert readings.unreached(data).empty


def test_evidence_against_the_defaults_is_reported_too():
    text = readings.answer(readings_of("redraw", "undirected"))
    assert "is against skip" in text
    assert "“arcs, transitivity, |r|, loop”, is behind it" in text


def test_numbers_that_no_reading_reaches_are_listed_even_if_a_conjecture_does():
    data = readings_of(None, None)
    assert data.verdict[data.reading == conjectures.REPEATS].tolist() == ["reproduced"]
    missed = readings.unreached(data)
    assert missed.paper.value_counts().to_dict() == {"eta": 10, "wandering": 6}


def test_overlap_is_the_jaccard_index():
    passes = pd.DataFrame({"a": [0, 1, 1, 1, 0], "b": [1, 1, 0, 0, 0], "c": 0}, range(1, 6))
    assert readings.overlap(passes, 2, 4).tolist() == [1, 1 / 4, 0]


def test_the_threshold_s_scaling_is_measured():
    rows = [
        row
        for n in (100, 1000)
        for edges in (0.9 * n, n, 1.1 * n)
        for row in ((n, 5, "edges", 0.1 * 100 / n, n), (n, 5, "threshold", 0.01, edges))
    ]
    frame = pd.DataFrame(rows, columns=["vertices", "t", "given", "threshold", "edges"])
    text = threshold.answer(threshold.summary(Evidence({"threshold": frame})))
    assert "n to the power −1" in text
    assert "standard deviation is 10%" in text


def lengths(passing, **columns):
    ts = range(1, 11)
    constant = {"vertices": 100, "edges": 450, "main_component": 90, "input_passes": 0}
    return pd.DataFrame(
        {"t": ts, "passes": [int(t in passing) for t in ts], "mixing_time": 5} | constant | columns
    )


@pytest.mark.parametrize(
    ("uniform", "preferential", "opening"),
    [({7, 8}, {2, 3}, "Yes"), (set(), {9}, "Yes"), ({2}, {2}, "Not"), ({4}, set(), "Not")],
)
def test_shorter_walks(uniform, preferential, opening):
    random = [lengths(uniform, input="uniform"), lengths(preferential, input="preferential")]
    frames = {"shorter_walks": pd.concat(random), "walk_lengths": lengths({3, 6}, dataset="mine")}
    data = shorter_walks.summary(Evidence(frames, datasets=DATASETS, fetched=["mine"]))
    mine = data[data.dataset == "mine"]
    assert list(zip(mine.first_t, mine.last_t, mine.share, strict=True)) == [
        *((1, 2, 0), (3, 3, 1), (4, 5, 0), (6, 6, 1), (7, 10, 0))
    ]
    text = shorter_walks.answer(data)
    assert text.startswith(opening)
    assert "t = 3 for Mine" in text
    assert "not fetched: Gone (stand-in)" in text


def window_data(shares, **times):
    frames = [
        pd.DataFrame(
            {"vertices": 1000, "degree": degree, "t": [1, 2, 4, 8, 16], "passes": row}
            | {name: values[index] for name, values in times.items()}
        )
        for index, (degree, row) in enumerate(shares.items())
    ]
    return window.summary(Evidence({"window": pd.concat(frames).assign(passes_at_prediction=1)}))


def test_a_window_s_ends_are_interpolated_and_never_invented():
    shares = {3: [0, 0.25, 0.75, 1, 0], 4: [0, 0, 0, 1, 1], 5: [0] * 5}
    found = window.windows(window_data(shares, mixing_time=[1] * 3, relaxation_time=[1] * 3))
    assert found.opens.tolist() == pytest.approx([3, 6, math.nan], nan_ok=True)
    assert found.closes.tolist() == pytest.approx([12, math.nan, math.nan], nan_ok=True)


@pytest.mark.parametrize("guide", ["mixing", "relaxation"])
def test_the_better_time_scale_is_the_one_that_the_window_follows(guide):
    times = {"mixing_time": [3, 3], "relaxation_time": [3, 3], f"{guide}_time": [4, 2]}
    data = window_data({3: [0, 0, 0, 1, 0], 4: [0, 0, 1, 0, 0]}, **times)
    assert f"the {guide} time is the better guide" in window.answer(data)


@pytest.mark.parametrize(("clustering", "said"), [(0.3, "holds everywhere"), (0.001, "fails at 2")])
def test_reach(clustering, said):
    grid = pd.DataFrame({"m": [1, 1, 2, 2], "eta": [0, 1, 0, 1]}).assign(
        replicate=0, vertices=500, mean_degree=4, clustering=clustering, exponent=2.5
    )
    measures = {"vertices": 50, "mean_degree": 9, "mean_local_clustering": 0.8, "alpha": 3}
    fit = {"method": "real m", "m": 1, "eta": 5, "clustering": 0.5, "reached": "no"}
    frames = {
        "reach": grid,
        "measures": pd.DataFrame([measures]).assign(dataset="mine", view="whole"),
        "fit": pd.DataFrame([fit]).assign(dataset="mine"),
    }
    text = reach.answer(reach.summary(Evidence(frames, {}, DATASETS, ["mine"])))
    assert said in text
    assert "It misses Mine, whose clustering is 0.800 against the nearest point's 0.500" in text
    assert "not fetched: Gone (stand-in)" in text
