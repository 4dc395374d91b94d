"""The report's opening follows the verdicts: on made-up ones, it says what they say."""

import math

import pandas as pd
import pytest

from triadwalk.papers.answers import main_findings, paper_answers
from triadwalk.papers.verdicts import HEADLINES


def verdicts(**changes):
    """Two papers that hold in full. Each keyword names a row, and has the columns to change."""
    rows = {}
    for paper, headline in HEADLINES.items():
        claim = {"paper": paper, "exhibit": "claim", "kind": "claim", "quantity": "share"}
        rows[paper] = claim | {"row": headline}
        rows |= {f"{paper}{i}": claim | {"row": f"Claim {i}"} for i in (1, 2)}
    rows["extension"] = rows["eta"] | {"row": "Ours", "kind": "extension"}
    number = {"paper": "eta", "exhibit": "table2", "kind": "number", "row": "m=2", "sd": 1, "z": 0}
    for name in ("distance", "clustering", "edges"):
        rows[name] = number | {"quantity": name}
    rows["quoted"] = number | {"paper": "wandering", "kind": "quoted", "sd": math.nan}
    plain = {"verdict": "reproduced", "note": "Its note.", "chosen_reading": "", "as_printed": ""}
    return pd.DataFrame([plain | row | changes.get(name, {}) for name, row in rows.items()])


FAILS = {"verdict": "differs"}


@pytest.mark.parametrize(
    ("changes", "standing", "said"),
    [
        ({}, "holds.", "of its 3 numbers, 3 are reproduced"),
        ({"extension": FAILS}, "holds.", "do not count against it, reject “Ours”"),
        ({"eta1": FAILS}, "mostly holds.", "main failure is in the claim “Claim 1”."),
        ({"eta1": FAILS, "eta2": FAILS}, "holds in part.", "“Claim 1” and “Claim 2”"),
        ({"eta": FAILS}, "does not hold in its main claim.", "That is its main failure"),
        ({"eta": {"verdict": "not checkable"}}, "is only partly tested by this run.", "cannot be"),
        (
            {"distance": FAILS | {"z": -14}, "eta2": FAILS},
            "mostly holds.",
            "its distances: 1 of 1 differ from ours, by up to 14 standard deviations",
        ),
    ],
)
def test_the_answer_follows_the_verdicts(changes, standing, said):
    (heading, text), (other, _) = paper_answers(verdicts(**changes), "redraw")
    assert heading == f"The η model paper {standing}"
    assert said in text
    assert "reading “redraw”" in text
    assert other == "The wandering paper holds."


def test_a_reading_chosen_to_match_is_named_with_the_result_as_printed():
    chosen = {
        "chosen_reading": "r² read as |r|",
        "as_printed": "differs",
        "note": "As printed, 36 to 43.",
    }
    heading, text = paper_answers(verdicts(wandering=chosen), "skip")[1]
    assert "only on a reading chosen to match it" in heading
    assert "As printed, 36 to 43." in text
    assert "main failure is that 1 claim fails when the paper is taken as printed" in text


def test_a_quoted_value_does_not_count_against_a_paper():
    assert paper_answers(verdicts(quoted=FAILS), "skip") == paper_answers(verdicts(), "skip")


def test_the_findings_count_misses_and_fits():
    fits = pd.DataFrame({"method": ["real m", "real m", "whole m"], "reached": ["yes", "no", "no"]})
    text = str(main_findings(verdicts(edges={"verdict": "close"}), fits))
    assert "1 of 3 simulated numbers" in text
    assert "in 1 of 2 cases" in text
