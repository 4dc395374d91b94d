import numpy as np
import pandas as pd
import pytest
from scipy import stats

from triadwalk.papers import published
from triadwalk.papers.claim import Counterpart, Estimate, judge, verdict
from triadwalk.papers.eta import tables as eta_tables
from triadwalk.papers.eta.simulate import grid_rows
from triadwalk.papers.evidence import Evidence
from triadwalk.papers.verdicts import CLAIMS, judge_number, scorecard
from triadwalk.papers.wandering.claims import where_most_pass
from triadwalk.pipeline.config import complete
from triadwalk.shipped import SHIPPED
from triadwalk.support.csv_files import read_csv
from triadwalk.support.yaml_files import read_yaml


@pytest.mark.parametrize(
    ("published", "precision", "ours", "expected"),
    [
        (0.15, 0.01, Estimate(0.1498), "reproduced"),
        (0.15, 0.01, Estimate(0.155), "reproduced"),
        (0.15, 0.01, Estimate(0.156), "close"),
        (0.15, 0.01, Estimate(0.141), "differs"),
        (307, 1, Estimate(307), "reproduced"),
        (307, 1, Estimate(306), "close"),
        (-2.01, 0.01, Estimate(-2.02), "close"),
        (100, 1, Estimate(90, sd=4, runs=100), "reproduced"),
        (100, 1, Estimate(90, sd=3, runs=100), "differs"),
        (100, 1, Estimate(90, sd=3, runs=5), "reproduced"),
    ],
)
def test_verdicts(published, precision, ours, expected):
    assert verdict(published, precision, ours) == expected


def test_the_interval_is_student_t_for_one_further_run():
    sample = pd.Series([1.0, 2.0, 4.0, 8.0])
    low, high = stats.t.interval(0.99, 3, sample.mean(), sample.std() * (1 + 1 / 4) ** 0.5)
    assert Estimate.of(sample).margin == pytest.approx((high - low) / 2)


def test_one_run_in_a_hundred_misses_by_chance():
    runs = np.random.default_rng(1).normal(size=(20_000, 9))
    means, spreads = runs[:, 1:].mean(axis=1), runs[:, 1:].std(axis=1, ddof=1)
    outcomes = [
        verdict(value, 0, Estimate(mean, sd, 8))
        for value, mean, sd in zip(runs[:, 0], means, spreads, strict=True)
    ]
    assert 0.007 < 1 - outcomes.count("reproduced") / len(outcomes) < 0.013


def judged(found):
    printed = published.printed("eta", "table1", "foodweb", "vertices")  # It is 135.
    return judge(printed, lambda *_: found, None)


def test_z_counts_the_standard_deviations_from_our_mean_to_the_published_value():
    assert judged(Counterpart(Estimate(131, sd=0.5, runs=100)))["z"] == 8
    assert np.isnan(judged(Counterpart(Estimate(131, sd=0, runs=100)))["z"])


@pytest.mark.parametrize(("ours", "expected"), [(135, "reproduced"), (134, "close")])
def test_an_equal_value_of_another_edition_is_no_discrepancy(ours, expected):
    row = judged(Counterpart(Estimate(ours), other_edition=True))
    assert (row["verdict"], row["edition"]) == (expected, "other")
    assert ("the same value" in row["note"]) == (ours == 135)


def test_a_number_that_rests_on_a_reading_is_judged_without_it_too():
    row = judged(Counterpart(Estimate(135), chosen_reading="some reading", as_printed=120))
    assert (row["verdict"], row["as_printed"]) == ("reproduced", "differs")


def test_each_published_value_of_a_network_counts_once():
    numbers = published.numbers("wandering").query("basis == 'data'")
    assert not numbers.assign(size=numbers.value.abs()).duplicated(["row", "size"]).any()


def test_every_verdict_names_an_exhibit():
    named = {claim.shown_in for claims in CLAIMS.values() for claim in claims}
    named = named.union(*(published.numbers(paper).shown_in for paper in CLAIMS))
    assert named <= set(read_yaml(SHIPPED / "workflow" / "exhibits.yaml"))


def test_the_caption_gives_the_baselines_window_as_printed():
    shares = read_csv(SHIPPED / "data/baseline/full/wandering/figure4.csv").set_index("t")
    window = where_most_pass(shares.small_world_share_by_r_squared).partition(" at ")[2]
    caption = read_yaml(SHIPPED / "workflow" / "exhibits.yaml")["wandering/figure4"]["caption"]
    assert window.startswith("t = ")
    assert window in caption


def test_the_papers_precision_is_its_own_worst_row():
    assert published.table1_error("edges") == pytest.approx(5389 / 5103 - 1)
    assert published.table1_error("clustering") == pytest.approx(1 - 0.11 / 0.13)


def test_quoted_values_and_extensions_count_against_neither_paper():
    rows = {"kind": ["claim", "extension", "quoted"], "verdict": ["reproduced", *["differs"] * 2]}
    counts = scorecard(pd.DataFrame(rows).assign(paper="wandering"))
    assert counts.filter(like="Wandering", axis=0).sum().tolist() == [1, 0, 0, 0]
    assert counts.differs.sum() == 2


def test_a_table_shows_the_judged_values_and_marks_those_that_differ():
    config = complete({"eta": {"table2": {"eta": [0.8]}}})
    (row,) = grid_rows("table2", config["eta"])
    values = {"mean_distance": 4.0, "mean_local_clustering": 0.171, "mean_degree": 5.4, "edges": 9}
    graphs = [row.columns() | values | {"variant": v, "replicate": 0} for v in ("skip", "redraw")]
    evidence = Evidence({"eta_ensembles": pd.DataFrame(graphs)}, config)
    table = eta_tables.table2(evidence)
    numbers = published.numbers("eta").query("row == 'eta=0.8'").itertuples()
    rows = pd.DataFrame(judge_number(printed, evidence) for printed in numbers)
    assert rows.verdict.tolist() == ["differs", "reproduced", "close"]
    assert rows.ours.tolist() == table.data.skip[:3].tolist()
    assert [table.rows[line][column] for line, column in table.marked] == ["4.72"]
