"""Which reading of each paper did its authors run?"""

import math
from collections.abc import Iterator
from itertools import product
from typing import Any

import pandas as pd
from scipy.special import bdtr

from triadwalk.papers import published
from triadwalk.papers.claim import DIFFERS, MOST, REPRODUCED, Estimate, verdict
from triadwalk.papers.eta.simulate import READINGS
from triadwalk.papers.evidence import Evidence
from triadwalk.papers.studies import conjectures
from triadwalk.papers.studies.study import Study, longest_run
from triadwalk.papers.wandering import simulate as paper
from triadwalk.papers.wandering.readings import Sizes, as_read
from triadwalk.pipeline import costs
from triadwalk.support.text import listing, number

LENGTHS = range(1, 61)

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


def cost(graphs: int) -> costs.Cost:
    stated = published.settings("wandering")
    return costs.sweeps(2 * graphs, stated["vertices"], stated["edges"], len(LENGTHS))


def simulate(replicates: range, seed: int) -> pd.DataFrame:
    """Always at the published sizes, since only those have published results."""
    parts = []
    for replicate in replicates:
        for counts in CHOICES["edge_counts"]:
            sizes = Sizes.of(published.settings("wandering") | {"reading": {"edge_counts": counts}})
            one = range(replicate, replicate + 1)
            sweep = paper.simulate_sweep(sizes, LENGTHS, one, seed, f"beyond/readings/{counts}")
            parts.append(sweep.assign(edge_counts=counts))
        parts.append(conjectures.simulate(replicate, seed))
    return pd.concat(parts)


def summary(evidence: Evidence) -> pd.DataFrame:
    records = [*_eta(evidence), *_figure4(evidence), *_dicosyn(evidence), *_conjectures(evidence)]
    data = pd.DataFrame(records, columns=COLUMNS)
    return data.assign(in_use=data.in_use.map({True: "yes", False: "no"}))


def _eta(evidence: Evidence) -> Iterator[Record]:
    numbers, config = published.numbers("eta"), evidence.config["eta"]
    for reading, printed in product(READINGS, numbers[numbers.basis == "eta"].itertuples()):
        table = printed.exhibit
        graphs = evidence.rows("eta_ensembles", exhibit=table, row=printed.row, variant=reading)
        if len(graphs) and (table == "table1" or published.is_published_grid(config, table)):
            ours, in_use = Estimate.of(graphs[printed.measure]), reading == config["linked_pair"]
            yield _judged(printed, ours) | {"reading": reading, "in_use": in_use}


def _conjectures(evidence: Evidence) -> Iterator[Record]:
    values = evidence.frames["readings"]
    samples = dict(list(values.groupby(["conjecture", "exhibit", "row", "measure"])))
    numbers = published.numbers("eta").query("basis == 'eta'")
    for name, printed in product(conjectures.CONJECTURES, numbers.itertuples()):
        sample = samples.get((name, printed.exhibit, printed.row, printed.measure))
        if sample is not None:
            own = {"reading": name, "graphs": sample.replicate.nunique(), "in_use": False}
            yield _judged(printed, Estimate.of(sample.value)) | own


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
            if absence:
                record = printed._asdict() | {"published": printed.value, "verdict": absence}
            else:
                record = _judged(printed, Estimate(evidence.measured("dicosyn", "main")[column]))
            record |= {"dataset": "dicosyn", "row": evidence.label("dicosyn")}
            yield record | {"reading": reading, "in_use": reading in in_use}


def _judged(printed: Any, ours: Estimate) -> Record:
    result = verdict(printed.value, printed.precision, ours)
    return printed._asdict() | _columns(ours) | {"published": printed.value, "verdict": result}


def _columns(estimate: Estimate) -> Record:
    return {"ours": estimate.value, "sd": estimate.sd, "graphs": estimate.runs}


def tables_of(numbers: pd.DataFrame) -> pd.Series:
    """Table 1 imitates real networks, and the other two are one experiment."""
    return numbers.exhibit.map({"table1": "Table 1"}).fillna("Tables 2–3")


def answer(data: pd.DataFrame) -> str:
    figure4, dicosyn = data[data.exhibit == "figure4"], data[data.dataset == "dicosyn"]
    paragraphs = [
        _eta_sentences(data[data.reading.isin(READINGS)]),
        conjectures.answer(data[data.paper == "eta"]),
        f"{_wandering(figure4)} {_ends_missed(figure4)} {_dicosyn_sentence(dicosyn)}",
    ]
    return "\n".join(paragraphs)


def unreached(data: pd.DataFrame) -> pd.DataFrame:
    """The simulated numbers that no reading reproduces, each under the reading that is nearest."""
    is_reading = ~data.reading.isin(conjectures.CONJECTURES)
    rows = data[is_reading & data.dataset.isna() & data.published.notna()]
    gaps = (rows.ours - rows.published).abs().fillna(math.inf)
    which = [rows.exhibit, rows.row, rows.quantity]
    reached = (rows.verdict == REPRODUCED).groupby(which, sort=False).any()
    return rows.loc[gaps.groupby(which, sort=False).idxmin()[~reached]]


def _eta_sentences(rows: pd.DataFrame) -> str:
    hits = rows.assign(hit=rows.verdict == REPRODUCED, tables=tables_of(rows)).pivot(
        index=["tables", "exhibit", "row", "quantity"], columns="reading", values="hit"
    )
    in_use = rows.reading[rows.in_use == "yes"].iloc[0]
    (other,) = set(hits) - {in_use}
    ours, theirs = hits[in_use], hits[other]
    wins, losses = (ours & ~theirs).sum(), (theirs & ~ours).sum()
    by_table = (
        f"{part[in_use].sum()} to {part[other].sum()} in {tables}"
        for tables, part in hits.groupby("tables")
    )
    if wins == losses:
        outcome = "That favours neither"
    else:
        p = min(1, 2 * bdtr(min(wins, losses), wins + losses, 0.5))
        outcome = (
            f"That {'favours' if wins > losses else 'is against'} {in_use}, the reading in use, "
            f"{'and clearly' if p < 0.05 else 'but not decisively'} (sign test on the "
            f"{wins + losses} that only one reproduces, p = {number(p, 2)})"
        )
    return (
        f"Of the η paper's {len(hits)} simulated numbers, {in_use} reproduces {ours.sum()} and "
        f"{other} {theirs.sum()}: {listing(by_table)}. {outcome}. "
        f"{(~ours & ~theirs).sum()} of the {len(hits)} are reproduced by neither."
    )


def _wandering(rows: pd.DataFrame) -> str:
    scores = rows[rows.quantity == "overlap"].sort_values("ours", ascending=False, kind="stable")
    best, in_use = scores.iloc[0], scores[scores.in_use == "yes"].iloc[0]
    # The paper prints one run, so no size of ensemble resolves a gap below one graph's spread.
    tied = best.ours - scores.ours <= (scores.sd**2 + best.sd**2) ** 0.5
    text = (
        f"For wandering, the best of {len(scores)} readings is “{best.reading}”, whose windows "
        f"overlap the published ones by {best.ours:.2f}"
    )
    if in_use.reading == best.reading:
        text += "; it is the one in use."
    else:
        standing = "tied with it" if tied[in_use.name] else "behind it"
        text += f"; the one in use, “{in_use.reading}”, is {standing} at {in_use.ours:.2f}."
    choices = scores.reading[tied].str.split(", ", expand=True)
    settled = [column.iloc[0] for _, column in choices.items() if column.nunique() == 1]
    left_open = [
        " and ".join(map("“{}”".format, c.unique())) for _, c in choices.items() if c.nunique() > 1
    ]
    if not left_open:
        return f"{text} Every other reading is behind by more than one graph's spread."
    return (
        f"{text} The readings within one graph's spread of the best agree on "
        f"{listing(settled) if settled else 'nothing'}, and cannot choose between "
        f"{', or between '.join(left_open)}."
    )


def _ends_missed(rows: pd.DataFrame) -> str:
    verdicts, missed = rows.verdict[rows.in_use == "yes"].dropna(), unreached(rows)
    text = (
        f"The one in use reproduces {(verdicts == REPRODUCED).sum()} of the windows' "
        f"{len(verdicts)} published ends."
    )
    if missed.empty:
        return text
    ends = (f"{x.row} at t = {x.published:g}" for x in missed.itertuples())
    return f"{text} No reading reproduces the end for {listing(ends)}."


def _dicosyn_sentence(rows: pd.DataFrame) -> str:
    if rows.ours.isna().all():
        return f"DicoSyn, which would tell more, cannot be used: {rows.verdict.iloc[0]}."
    nearest = rows.loc[
        (rows.ours - rows.published).abs().groupby(rows.quantity).idxmin().sort_values()
    ]
    aside = {"yes": "", "no": ", which is not Figure 4's reading"}
    found = (
        f"“{x.reading}” ({number(x.ours)} for {x.published:g}{aside[x.in_use]})"
        for x in nearest.itertuples()
    )
    return f"The paper's measures of {rows.row.iloc[0]} are nearest under {listing(found)}."


STUDY = Study(
    question="Which reading did the authors run?",
    caption="(a) Each simulated number of the η paper under both readings, filled where it is "
    "reproduced. (b) The wandering paper's own measures of DicoSyn under each convention. (c–e) "
    "For each of 16 readings, the mean ends of the longest run of t that passes, where most graphs "
    "have one. (f) The overlap (Jaccard index) of the t that pass with the three published "
    "windows. (g, h) The η paper's distances and edge counts, in standard deviations from our "
    "mean, under both readings and under two conjectures found after seeing the numbers.",
    simulate=simulate,
    answer=answer,
    cost=cost,
    needs=("eta_ensembles", "measures"),
    config=("eta", "wandering"),
)
