"""The tables of one network, and the one table of many."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import pandas as pd

from triadwalk.comparison.effort import FEWEST_FOR_TESTS
from triadwalk.comparison.results import Comparison
from triadwalk.support.csv_files import NOT_FETCHED
from triadwalk.support.table import Table
from triadwalk.support.text import ABSENT, listing, number

TOO_FEW = (
    f"A range, z or p needs {FEWEST_FOR_TESTS} graphs; --replicates {FEWEST_FOR_TESTS} runs them."
)
# In characters. The summary then fits a text width of 180 mm, however long the names are.
WIDEST_SUMMARY_CELL = 18

NOT_RUN = "not run"
STATISTICS = {
    "vertices": "Vertices",
    "edges": "Edges",
    "clustering": "Mean local clustering",
    "transitivity": "Transitivity",
    "mean_distance": "Mean distance",
    "diameter": "Diameter",
    "distance_ks": "Distances (KS)",
    "degree_ks": "Degrees (KS)",
    "clustering_gap": "Clustering by degree (gap)",
    "assortativity": "Assortativity",
    "largest_core": "Largest core",
    "core_gap": "Core numbers (gap)",
}


def network_tables(comparison: Comparison) -> dict[str, Table]:
    return {
        "ranking": ranking_table(comparison),
        "fitted": statistics_table(comparison, fitted=True),
        "tests": statistics_table(comparison, fitted=False),
        "power_law": power_law_table(comparison),
    }


def ranking_table(comparison: Comparison) -> Table:
    def cells(row: Any) -> list[str]:
        if not row.graphs:
            return [row.label, ABSENT, NOT_RUN, ABSENT, "0", ABSENT, ABSENT]
        tested = row.graphs >= FEWEST_FOR_TESTS
        return [
            row.label,
            number(row.rank),
            f"{row.score:.3f}",
            f"{row.low:.3f} to {row.high:.3f}" if tested else NOT_RUN,
            number(row.graphs),
            f"{row.passed:.0f} of {row.tests:.0f}" if tested else NOT_RUN,
            ("yes" if row.good else "no") if tested else NOT_RUN,
        ]

    rows = list(comparison.ranking.itertuples())
    notes = [
        " ".join(filter(None, [f"{row.label}:", row.parameters and f"{row.parameters}.", row.note]))
        for row in rows
    ]
    header = ["Model", "Rank", "Score", "95% range", "Graphs", "Tests passed", "Good"]
    data = named(comparison, comparison.ranking)
    return Table(data, header, [cells(row) for row in rows], "lrrrrrl", notes + too_few(data))


def statistics_table(comparison: Comparison, fitted: bool) -> Table:
    labels = dict(zip(comparison.ranking["model"], comparison.ranking["label"], strict=True))
    data = comparison.statistics[comparison.statistics["fitted"] == fitted]
    order = {key: place for keys in (STATISTICS, labels) for place, key in enumerate(keys)}
    data = data.sort_values(["statistic", "model"], key=lambda column: column.map(order))
    graphs = dict(zip(comparison.ranking["model"], comparison.ranking["graphs"], strict=True))

    def cells(row: Any) -> list[str]:
        start = [STATISTICS[row.statistic], labels[row.model], number(row.real), number(row.mean)]
        if graphs[row.model] < FEWEST_FOR_TESTS:
            return [*start, NOT_RUN, NOT_RUN, NOT_RUN]
        z = ABSENT if math.isnan(row.z) else f"{row.z:z,.1f}".replace("-", "−")
        return [*start, interval(row.low, row.high), z, number(row.p, 2)]

    notes = too_few(comparison.ranking)
    if (data["sd"] == 0).any():
        notes.append("A statistic with zero variance in an ensemble has no z-score.")
    if data["statistic"].str.endswith(("_ks", "_gap")).any():
        notes.append(
            "A KS distance or gap is measured from the model's mean curve, so the network has a "
            "value for each model. Its p is one-sided, and the others are two-sided."
        )
    if (counts := data.loc[data["p"].notna(), "graphs"]).size:
        floors = (f"{number(2 / (k + 1), 2)} with {k:,} graphs" for k in sorted(set(counts)))
        notes.append(f"A two-sided p is at least {listing(floors)}, however large z is.")
    header = ["Statistic", "Model", "Network", "Model mean", "95% range", "z", "p"]
    rows = [cells(row) for row in data.itertuples()]
    return Table(named(comparison, data), header, rows, "llrrrrr", notes)


def power_law_table(comparison: Comparison) -> Table:
    law = dict(comparison.network["power_law"])
    fit = law.pop("fit") or dict.fromkeys(("alpha", "xmin", "tail", "ks"))
    rows = [["Verdict", law["verdict"]]]
    if fit["alpha"] is not None:
        ratio = f"{number(law['lognormal_ratio'], 2)} (p = {number(law['lognormal_p'], 2)})"
        rows += [
            ["Exponent", number(fit["alpha"])],
            ["95% bootstrap interval", interval(law["alpha_low"], law["alpha_high"], NOT_RUN)],
            ["xmin", number(fit["xmin"])],
            ["Largest degree", number(law["largest"])],
            ["Degrees in the tail", number(fit["tail"])],
            ["KS distance", number(fit["ks"])],
            ["Goodness of fit, p", NOT_RUN if law["p"] is None else f"{law['p']:.3f}"],
            ["Likelihood ratio against a lognormal", ratio],
        ]
    notes = [law["reason"]]
    if any(NOT_RUN in row for row in rows):
        notes.append(f"Resampling needs {FEWEST_FOR_TESTS} fits; --resamples 200 runs it.")
    data = named(comparison, pd.DataFrame([fit | law]))
    return Table(data, ["Power law", comparison.network["name"]], rows, "ll", notes)


def summary_table(comparisons: Sequence[Comparison]) -> Table:
    """One row a network: each model's score, with the nearest and the good ones marked."""
    rankings = [each.ranking.set_index("model") for each in comparisons]
    labels = {key: label for ranking in rankings for key, label in ranking["label"].items()}
    labels = dict(sorted(labels.items()))
    records, rows = [], []
    for each, ranking in zip(comparisons, rankings, strict=True):
        network, verdict = each.network, each.network["power_law"]["verdict"]
        good = list(ranking.index[ranking["good"].astype(bool)])
        scores = {key: ranking["score"].get(key, math.nan) for key in labels}
        nearest = next(iter(ranking.index), "")
        level_with = ranking["level_with"].get(nearest, "")
        records.append(
            {"network": network["name"], "vertices": network["vertices"], "edges": network["edges"]}
            | {f"score_{key}": score for key, score in scores.items()}
            | {"nearest": nearest, "level_with": level_with, "good": " ".join(good)}
            | {"power_law": verdict, "conclusion": network["conclusion"]}
        )
        missing = NOT_RUN if nearest else ABSENT
        cells = [
            missing if math.isnan(score) else f"{'*' * (key in good)}{score:.3f}"
            for key, score in scores.items()
        ]
        leader = labels.get(nearest, ABSENT) + (" =" if level_with else "")
        rows.append([network["name"], *cells, leader, verdict])
    note = (
        "Scores run from 0 to 1, and lower is nearer. A star marks a good likeness, and = a "
        "nearest model that is level with another."
    )
    header = ["Network", *labels.values(), "Nearest", "Power law"]
    align = f"l{'r' * len(labels)}ll"
    return Table(pd.DataFrame(records), header, rows, align, [note], fold=WIDEST_SUMMARY_CELL)


def named(comparison: Comparison, data: pd.DataFrame) -> pd.DataFrame:
    return data.assign(network=comparison.network["name"])[["network", *data.columns]]


def interval(low: float | None, high: float | None, absent: str = ABSENT) -> str:
    return absent if pd.isna(low) else f"{number(low)} to {number(high)}"


def too_few(ranking: pd.DataFrame) -> list[str]:
    return [TOO_FEW] if ranking["graphs"].between(1, FEWEST_FOR_TESTS - 1).any() else []


def overview(labels: Mapping[str, str], comparisons: Mapping[str, Comparison]) -> Table:
    present = [key for key in labels if key in comparisons]
    absent = [key for key in labels if key not in comparisons]
    table = summary_table([comparisons[key] for key in present])
    lacking = pd.DataFrame({"network": [labels[key] for key in absent], "conclusion": NOT_FETCHED})
    data = pd.concat([table.data, lacking], ignore_index=True)
    data.insert(0, "dataset", present + absent)
    blanks = [""] * (len(table.header) - 2)
    rows = [*table.rows, *([labels[key], NOT_FETCHED, *blanks] for key in absent)]
    return replace(table, data=data, rows=rows)
