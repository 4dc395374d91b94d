import pandas as pd
import pytest

from triadwalk.pipeline.check import compare_means
from triadwalk.pipeline.drift import drift

BEFORE = "dataset,degree,count,share,note\na,1,52248000,0.5,x\na,2,7,0.25,x\nb,1,3,0.125,x\n"


@pytest.fixture
def moved(tmp_path):
    def compare(old, new, absent=()):
        (tmp_path / "before.csv").write_text(BEFORE)
        (tmp_path / "after.csv").write_text(BEFORE.replace(old, new))
        paths = tmp_path / "before.csv", tmp_path / "after.csv"
        return drift(*paths, is_left_out=lambda row: row["dataset"] in absent).moved

    return compare


def test_counts_are_exact_however_large(moved):
    (line,) = moved("52248000", "52248001")
    assert line.startswith("dataset a, degree 1: count 52248000 → 52248001 (+1,")


def test_floats_have_a_tolerance(moved):
    assert moved("0.25", "0.2500001") == []
    assert moved("0.25", "0.255") == ["dataset a, degree 2: share 0.25 → 0.255 (+0.005, +2%)"]
    assert moved("0.25", "") == ["dataset a, degree 2: share was '0.25' and is ''"]
    assert moved("0.25", "nan") != []


def test_a_reworded_note_is_no_drift(moved):
    assert moved("0.25,x", "0.25,in other words") == []


def test_a_lost_row_does_not_shift_the_others(moved):
    assert moved("a,1,52248000,0.5,x\n", "") == ["dataset a, degree 1: the row is gone"]


def test_a_lost_column_is_one_line(moved):
    assert moved("count,share", "count,part") == ["the column share is gone"]


def test_rows_of_an_absent_dataset_are_left_out(moved):
    assert moved("b,1,3,0.125,x", "b,,not fetched,,", absent={"b"}) == []
    assert moved("b,1,3,0.125,x", "b,,not fetched,,") != []
    assert moved("a,2,7", "a,2,8", absent={"b"}) != []


@pytest.mark.parametrize(
    ("edges", "sd", "fails"),
    [
        ([100, 104], 3, False),
        ([120, 124], 3, True),
        ([100, 100], 0, False),
        ([99, 99], 0, True),
        ([float("nan")] * 2, 3, True),
    ],
)
def test_means_are_held_to_the_reference(edges, sd, fails):
    reference = pd.DataFrame([{"m": 2, "quantity": "edges", "mean": 100, "sd": sd, "graphs": 40}])
    found = compare_means("x", pd.DataFrame({"m": 2, "edges": edges}), reference)
    assert (found.compared, bool(found.faults)) == (1, fails)


def test_a_config_without_references_says_so():
    reference = pd.DataFrame([{"m": 2, "quantity": "edges", "mean": 100, "sd": 1, "graphs": 40}])
    assert compare_means("x", pd.DataFrame({"m": [3], "edges": [1]}), reference).skipped
