"""What the scores say, in sentences."""

import math

import pandas as pd
from scipy.special import bdtr

from triadwalk.judging.rule import REPRODUCED
from triadwalk.studies.readings.summary import tables_of
from triadwalk.wording import listing, number

QUESTION = "Which reading did the authors run?"


def answer(data: pd.DataFrame) -> str:
    figure4 = data[data.exhibit == "figure4"]
    sentences = [_eta(data[data.paper == "eta"]), _wandering(figure4), _ends_missed(figure4)]
    return " ".join(filter(None, [*sentences, _dicosyn(data[data.dataset == "dicosyn"])]))


def unreached(data: pd.DataFrame) -> pd.DataFrame:
    """The simulated numbers that no reading reproduces, each under the reading that is nearest."""
    rows = data[data.dataset.isna() & data.published.notna()]
    gaps = (rows.ours - rows.published).abs().fillna(math.inf)
    which = [rows.exhibit, rows.row, rows.quantity]
    reached = (rows.verdict == REPRODUCED).groupby(which, sort=False).any()
    return rows.loc[gaps.groupby(which, sort=False).idxmin()[~reached]]


def _eta(rows: pd.DataFrame) -> str:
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
    level = best.ours - scores.ours <= (scores.sd**2 + best.sd**2) ** 0.5
    text = (
        f"For wandering, the best of {len(scores)} readings is “{best.reading}”, whose windows "
        f"overlap the published ones by {best.ours:.2f}"
    )
    if in_use.reading == best.reading:
        text += "; it is the one in use."
    else:
        standing = "level with it" if level[in_use.name] else "behind it"
        text += f"; the one in use, “{in_use.reading}”, is {standing} at {in_use.ours:.2f}."
    choices = scores.reading[level].str.split(", ", expand=True)
    settled = [column.iloc[0] for _, column in choices.items() if column.nunique() == 1]
    left_open = [" against ".join(c.unique()) for _, c in choices.items() if c.nunique() > 1]
    if not left_open:
        return f"{text} Every other reading is behind by more than one graph's spread."
    return (
        f"{text} The readings within one graph's spread of the best agree on "
        f"{listing(settled) if settled else 'nothing'}, and cannot settle {'; '.join(left_open)}."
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


def _dicosyn(rows: pd.DataFrame) -> str:
    if rows.ours.isna().all():
        return f"DicoSyn, which would tell more, cannot be used: {rows.verdict.iloc[0]}."
    nearest = rows.loc[
        (rows.ours - rows.published).abs().groupby(rows.quantity).idxmin().sort_values()
    ]
    aside = {"yes": "", "no": ", which is not Figure 4's reading"}
    found = (
        f"{x.reading} ({number(x.ours)} for {x.published:g}{aside[x.in_use]})"
        for x in nearest.itertuples()
    )
    return f"The paper's measures of {rows.row.iloc[0]} are nearest under {listing(found)}."
