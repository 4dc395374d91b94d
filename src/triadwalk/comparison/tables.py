"""The tables of one network, and those of many."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import pandas as pd

from triadwalk.comparison.answer import COPY, MECHANISM, marked
from triadwalk.comparison.effort import FEWEST_FOR_TESTS
from triadwalk.comparison.results import FORMAT, Comparison, joined
from triadwalk.comparison.score import BORDERLINE, BORDERLINE_FACTOR, GAPS, GOOD, PARTS, good_up_to
from triadwalk.measures.statistics import STATISTICS
from triadwalk.models.model import span, symbol
from triadwalk.models.registry import MODELS
from triadwalk.support.csv_files import NOT_FETCHED
from triadwalk.support.table import Table
from triadwalk.support.text import ABSENT, listing, number

NOT_RUN = "not run"
KIND_LABELS = {MECHANISM: "Mechanisms", COPY: "Copy degrees"}
LIKENESS_SIGNS = {GOOD: "*", BORDERLINE: "?"}
SIGNS_NOTE = (
    "Scores run from 0 to 1, and lower is nearer. * marks a good likeness, ? a borderline one, "
    "and † a fit that missed its targets."
)
# In characters. The summary then fits a text width of 180 mm, however long the names are.
WIDEST_SUMMARY_CELL = 14


def network_tables(comparison: Comparison) -> dict[str, Table]:
    return {
        "ranking": ranking_table(comparison),
        "parameters": parameters_table(comparison),
        "fitted": statistics_table(comparison, fitted=True),
        "tests": statistics_table(comparison, fitted=False),
        "power_law": power_law_table(comparison),
    }


def model_labels(comparison: Comparison) -> dict[str, str]:
    return {row.model: marked(row.label, row.reached) for row in comparison.ranking.itertuples()}


def statistic_labels(comparison: Comparison) -> dict[str, str]:
    own = {name: name for name in comparison.network["own_statistics"]}
    return own | {key: each.label for key, each in STATISTICS.items() if key not in own} | GAPS


def ranking_table(comparison: Comparison) -> Table:
    labels, ranking = model_labels(comparison), comparison.ranking

    first = ranking.drop_duplicates("kind")
    first = first[first["level_with"].fillna("") != ""]
    tied_for_first = {*first["model"], *" ".join(first["level_with"]).split()}

    def part(row: Any, name: str) -> str:
        value = getattr(row, f"part_{name}")
        text = ABSENT if math.isnan(value) else f"{value:.2f}"
        return f"({text})" if name in row.fitted_parts.split() else text

    def cells(row: Any) -> list[str]:
        start = [KIND_LABELS[row.kind], labels[row.model]]
        if not row.graphs:
            return [*start, ABSENT, NOT_RUN, *[ABSENT] * (1 + len(PARTS))]
        rank = f"{row.rank:.0f}=" if row.model in tied_for_first else f"{row.rank:.0f}"
        return [*start, rank, f"{row.score:.3f}", row.likeness, *(part(row, p) for p in PARTS)]

    notes = [f"{labels[row.model]}: {row.note}" for row in ranking.itertuples() if row.note]
    if comparison.network["format"] == FORMAT and len(ranking):
        limit = good_up_to(comparison.network["vertices"])
        notes.insert(
            0,
            "The score is the mean of the five parts. A part in brackets restates what the model "
            f"was fitted to, and = marks a tie for first place. At this size a score is good up "
            f"to {limit:.3f} and borderline up to {BORDERLINE_FACTOR * limit:.3f}.",
        )
    header = ["Kind", "Model", "Rank", "Score", "Likeness", *(p.label for p in PARTS.values())]
    rows = [cells(row) for row in ranking.itertuples()]
    align = "llrrl" + "r" * len(PARTS)
    return Table(joined([comparison], "ranking"), header, rows, align, notes, fold=18)


def parameters_table(comparison: Comparison) -> Table:
    labels = model_labels(comparison)
    data = in_order(joined([comparison], "parameters"), model=labels)
    rows = [
        [
            labels[row.model],
            symbol(row.parameter),
            number(row.value, 4),
            interval(row.low, row.high),
        ]
        for row in data.itertuples()
    ]
    note = (
        "A range holds the values that suit the network about as well, given how much one graph of "
        "the model differs from the next. A parameter without one is counted, not estimated."
    )
    return Table(data, ["Model", "Parameter", "Value", "Range"], rows, "llrr", [note])


def statistics_table(comparison: Comparison, fitted: bool) -> Table:
    models, statistics = model_labels(comparison), statistic_labels(comparison)
    data = joined([comparison], "statistics")
    data = in_order(data[data["fitted"] == fitted], statistic=statistics, model=models)
    graphs = dict(zip(comparison.ranking["model"], comparison.ranking["graphs"], strict=True))

    def cells(row: Any) -> list[str]:
        start = [statistics[row.statistic], models[row.model], number(row.real), number(row.mean)]
        if graphs[row.model] < FEWEST_FOR_TESTS:
            return [*start, NOT_RUN, NOT_RUN, NOT_RUN]
        z = ABSENT if math.isnan(row.z) else f"{row.z:z,.1f}".replace("-", "−")
        return [*start, interval(row.low, row.high), z, number(row.p, 2)]

    notes = []
    if any(0 < count < FEWEST_FOR_TESTS for count in graphs.values()):
        option = comparison.effort.option("replicates", FEWEST_FOR_TESTS)
        notes.append(f"A range, z or p needs {FEWEST_FOR_TESTS} graphs; {option} runs them.")
    if (data["sd"] == 0).any():
        notes.append("A statistic with zero variance in an ensemble has no z-score.")
    if data["statistic"].isin(list(GAPS)).any():
        notes.append(
            "A KS distance or gap is measured from the model's mean curve, so the network has a "
            "value for each model. Its p is one-sided, and the others are two-sided."
        )
    if (counts := data.loc[data["p"].notna(), "graphs"]).size:
        floors = (f"{number(2 / (k + 1), 2)} with {k:,} graphs" for k in sorted(set(counts)))
        notes.append(f"A two-sided p is at least {listing(floors)}, however large z is.")
    header = ["Statistic", "Model", "Network", "Model mean", "95% range", "z", "p"]
    return Table(data, header, [cells(row) for row in data.itertuples()], "llrrrrr", notes)


def power_law_table(comparison: Comparison) -> Table:
    name, law = comparison.network["name"], dict(comparison.network["power_law"])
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
        option = comparison.effort.option("resamples", 200)
        notes.append(f"Resampling needs {FEWEST_FOR_TESTS} fits; {option} runs it.")
    data = pd.DataFrame([{"network": name} | fit | law])
    return Table(data, ["Power law", name], rows, "ll", notes)


def summary_table(comparisons: Sequence[Comparison]) -> Table:
    """One row a network, with each model's score. Its data also has every fitted parameter."""
    labels = models_among(comparisons)
    rows = []
    for each in comparisons:
        found = {row.model: row for row in each.ranking.itertuples()}
        scores = [signed_score(found[key]) if key in found else ABSENT for key in labels]
        rows.append([shown_name(each), *scores, nearest_mechanisms(each)])
    header = ["Network", *labels.values(), "Nearest"]
    notes = [f"{SIGNS_NOTE} The last column has the nearest mechanism, or those that are tied."]
    data = pd.DataFrame([summary_record(each, labels) for each in comparisons])
    return Table(data, header, rows, f"l{'r' * len(labels)}l", notes, fold=WIDEST_SUMMARY_CELL)


def summary_record(comparison: Comparison, labels: Mapping[str, str]) -> dict[str, Any]:
    network, ranking = comparison.network, comparison.ranking.set_index("model")
    scored = ranking[ranking["graphs"] > 0]
    nearest = next(iter(scored.index[scored["kind"] == MECHANISM]), "")
    return {
        "network": network["name"],
        "vertices": network["vertices"],
        "edges": network["edges"],
        **{f"score_{key}": ranking["score"].get(key, math.nan) for key in labels},
        "nearest": nearest,
        "level_with": ranking["level_with"].get(nearest, ""),
        "good": " ".join(scored.index[scored["likeness"] == GOOD]),
        "borderline": " ".join(scored.index[scored["likeness"] == BORDERLINE]),
        "missed": " ".join(key for key, reached in scored["reached"].items() if not reached),
        "power_law": network["power_law"]["verdict"],
        **{f"{row.model}_{row.parameter}": row.value for row in comparison.parameters.itertuples()},
        "conclusion": network["conclusion"],
    }


def parameters_across(comparisons: Sequence[Comparison]) -> Table:
    """One row a network, and a column for each parameter of the mechanisms that is estimated."""
    labels, data = models_among(comparisons), joined(comparisons, "parameters")
    estimated = in_order(data[data["low"].notna()], model=labels)
    columns = list(dict.fromkeys(zip(estimated["model"], estimated["parameter"], strict=True)))
    rows = []
    for each in comparisons:
        missed = {row.model: "†" for row in each.ranking.itertuples() if not row.reached}
        values = {
            (row.model, row.parameter): number(row.value) + missed.get(row.model, "")
            for row in each.parameters.itertuples()
        }
        rows.append([shown_name(each), *(values.get(column, ABSENT) for column in columns)])
    header = ["Network", *(f"{labels[model]}: {symbol(name)}" for model, name in columns)]
    return Table(data, header, rows, "l" + "r" * len(columns), ["† marks a missed fit."])


def overview(labels: Mapping[str, str], comparisons: Mapping[str, Comparison]) -> Table:
    """The summary for the datasets of a run, some of which may be missing."""
    present = [key for key in labels if key in comparisons]
    absent = [key for key in labels if key not in comparisons]
    table = summary_table([comparisons[key] for key in present])
    lacking = pd.DataFrame({"network": [labels[key] for key in absent], "conclusion": NOT_FETCHED})
    data = pd.concat([table.data, lacking], ignore_index=True)
    data.insert(0, "dataset", present + absent)
    blanks = [""] * (len(table.header) - 2)
    rows = [*table.rows, *([labels[key], NOT_FETCHED, *blanks] for key in absent)]
    return replace(table, data=data, rows=rows)


def models_among(comparisons: Sequence[Comparison]) -> dict[str, str]:
    """Return each model's label by its key, with the mechanisms first, whatever their ranks."""
    found = {row.model: row for each in comparisons for row in each.ranking.itertuples()}
    keys = [key for key in MODELS if key in found] + sorted(found.keys() - MODELS.keys())
    return {key: found[key].label for key in sorted(keys, key=lambda key: found[key].kind == COPY)}


def signed_score(row: Any) -> str:
    if not row.graphs:
        return NOT_RUN
    sign = LIKENESS_SIGNS.get(row.likeness, "")
    return f"{row.score:.3f}{sign}" if row.reached else f"{row.score:.3f}{sign}†"


def nearest_mechanisms(comparison: Comparison) -> str:
    rows = [row for row in comparison.ranking.itertuples() if row.kind == MECHANISM and row.graphs]
    leaders = rows[:1] + [row for row in rows[1:] if row.model in rows[0].level_with.split()]
    return " = ".join(row.label if row.reached else f"{row.label}†" for row in leaders) or ABSENT


def shown_name(comparison: Comparison) -> str:
    name = comparison.network["name"]
    return name if comparison.network["format"] == FORMAT else f"{name} (earlier score)"


def in_order(data: pd.DataFrame, **orders: Mapping[str, str]) -> pd.DataFrame:
    """Sort by these columns, each in the order of its mapping's keys."""
    return data.sort_values(
        list(orders), key=lambda column: column.map(list(orders[column.name]).index), kind="stable"
    )


def interval(low: float, high: float, absent: str = ABSENT) -> str:
    return absent if pd.isna(low) else span(low, high)
