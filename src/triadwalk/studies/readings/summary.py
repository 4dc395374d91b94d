"""Each reading's counterpart of each published number that could tell the readings apart."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import Any

import pandas as pd

from triadwalk import published
from triadwalk.experiments.evidence import Evidence
from triadwalk.experiments.rows import READINGS
from triadwalk.experiments.wandering_reading import as_read
from triadwalk.judging.claim import MOST
from triadwalk.judging.numbers import judge_number
from triadwalk.judging.rule import DIFFERS, NOT_CHECKABLE, Estimate, verdict
from triadwalk.studies.runs import longest_run

Record = dict[str, Any]

CHOICES: dict[str, dict[Any, str]] = {
    "edge_counts": {"arcs": "arcs", "undirected": "undirected"},
    "clustering": {"transitivity": "transitivity", "mean_local": "mean local"},
    "correlation": {"abs_r": "|r|", "r_squared": "r²"},
    "loop_in_degree": {True: "loop", False: "no loop"},
}
# By its name in data/published: what a window is of, and the part of the test that says so.
WINDOWS = {
    "high_clustering": ("high C", "clustered"),
    "power_law": ("power law", "heavy_tailed"),
    "small_world": ("small world", "small_world"),
}
# DicoSyn is the one network that the authors measured themselves.
_CONVENTIONS = {
    "clustering": {
        "transitivity": "transitivity",
        "mean local": "mean_local_clustering",
        "local, degree ≥ 2": "mean_local_degree2",
    },
    "exponent": {"loop": "exponent", "no loop": "exponent_without_loop"},
    "correlation": {"|r|": "abs_r", "r²": "r_squared"},
}
COLUMNS = [
    *("paper", "exhibit", "dataset", "reading", "row", "quantity"),
    *("published", "ours", "sd", "graphs", "verdict", "in_use"),
]


def summary(evidence: Evidence) -> pd.DataFrame:
    records = [*_eta(evidence), *_figure4(evidence), *_dicosyn(evidence)]
    data = pd.DataFrame(records, columns=COLUMNS)
    return data.assign(in_use=data.in_use.map({True: "yes", False: "no"}))


def _eta(evidence: Evidence) -> Iterator[Record]:
    numbers, config = published.numbers("eta"), evidence.config["eta"]
    for reading, printed in product(READINGS, numbers[numbers.basis == "eta"].itertuples()):
        as_if = replace(evidence, config={"eta": config | {"linked_pair": reading}})
        judged = judge_number(printed, as_if)
        if judged["verdict"] != NOT_CHECKABLE:
            own = {"published": printed.value, "in_use": reading == config["linked_pair"]}
            yield printed._asdict() | judged | own | {"reading": reading}


def _figure4(evidence: Evidence) -> Iterator[Record]:
    stated = published.settings("wandering")
    for choice in product(*CHOICES.values()):
        reading = dict(zip(CHOICES, choice, strict=True))
        sweep = evidence.rows("readings", edge_counts=reading["edge_counts"])
        tested = as_read(sweep, reading)
        which = {
            "paper": "wandering",
            "exhibit": "figure4",
            "reading": ", ".join(CHOICES[key][value] for key, value in reading.items()),
            "in_use": reading == evidence.config["wandering"]["reading"],
        }
        overlaps = []
        for name, (row, column) in WINDOWS.items():
            passes = tested.pivot(index="t", columns="replicate", values=column)
            overlaps.append(overlap(passes, *stated[name]))
            yield from (which | {"row": row} | end for end in _ends(passes, stated[name]))
        score = Estimate.of(sum(overlaps) / len(overlaps))
        yield which | {"row": "all three", "quantity": "overlap"} | _columns(score)


def overlap(passes: pd.DataFrame, first: int, last: int) -> pd.Series:
    """For each graph (a column), the Jaccard index of the t that pass and the stated window."""
    both = passes.loc[first:last].sum()
    return both / (passes.sum() + (last - first + 1) - both)


def _ends(passes: pd.DataFrame, window: list[int]) -> Iterator[Record]:
    runs = [run for graph in passes if (run := longest_run(passes[graph]))]
    for quantity, end, value in zip(("first t", "last t"), (0, -1), window, strict=True):
        record = {"quantity": quantity, "published": value, "graphs": len(runs), "verdict": DIFFERS}
        if len(runs) >= MOST * passes.shape[1]:
            ours = Estimate.of(pd.Series([run[end] for run in runs]))
            record |= _columns(ours) | {"verdict": verdict(value, 1, ours)}
        yield record


def _dicosyn(evidence: Evidence) -> Iterator[Record]:
    absence = evidence.absence("dicosyn")
    in_use = [CHOICES[key][value] for key, value in evidence.config["wandering"]["reading"].items()]
    for quantity, conventions in _CONVENTIONS.items():
        printed = published.printed("wandering", "table1", "dicosyn", quantity)
        for reading, column in conventions.items():
            found: Record = {"verdict": absence}
            if not absence:
                judged = judge_number(printed._replace(measure=f"main.{column}"), evidence)
                found = {"ours": judged.get("ours"), "verdict": judged["verdict"]}
            own: Record = {
                "dataset": "dicosyn",
                "row": evidence.label("dicosyn"),
                "reading": reading,
            }
            own |= {"published": printed.value, "in_use": reading in in_use}
            yield printed._asdict() | own | found


def _columns(estimate: Estimate) -> Record:
    return {"ours": estimate.value, "sd": estimate.sd, "graphs": estimate.runs}


def tables_of(numbers: pd.DataFrame) -> pd.Series:
    """Table 1 imitates real networks, and the other two are one experiment."""
    return numbers.exhibit.map({"table1": "Table 1"}).fillna("Tables 2–3")
