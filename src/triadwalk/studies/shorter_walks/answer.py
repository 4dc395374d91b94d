"""What the shortest walks say, in sentences."""

import math
from typing import Any

import pandas as pd

from triadwalk.measures.small_world import small_world_limits
from triadwalk.studies.shorter_walks.summary import shortest
from triadwalk.wording import listing, number, percent

QUESTION = "Does preferential attachment shorten the walks?"


def answer(data: pd.DataFrame) -> str:
    found, last = shortest(data), number(data.last_t.max())
    random = found[found.dataset.isna()]
    lengths = random.pivot(index="vertices", columns="input", values="first_t")
    # An input with no window needs a longer walk than any tried.
    shorter = lengths.preferential < lengths.uniform.fillna(math.inf)
    verdict = "Yes." if shorter.all() else "At some sizes." if shorter.any() else "Not in this run."
    starts = [
        f"from a {start} input, {listing(_length(row, last) for row in rows.itertuples())}"
        for start, rows in random.groupby("input", sort=False)
    ]
    text = (
        f"{verdict} The shortest walk that makes most graphs small worlds is, {'; '.join(starts)}."
    )
    passing = random[random.first_t.notna()]
    if len(passing):
        text += (
            f" The main component then holds {percent(_kept(passing).min())} of the vertices or "
            f"more, and {_inputs_passing(random)} before the walk."
        )
    return " ".join([text, *_networks(found[found.dataset.notna()], last)])


def _length(row: Any, last: str) -> str:
    length = f"none up to {last}" if math.isnan(row.first_t) else f"t = {number(row.first_t)}"
    return f"{length} at n = {number(row.vertices)}"


def _kept(rows: pd.DataFrame) -> pd.Series:
    return rows.main_component / rows.vertices


def _inputs_passing(random: pd.DataFrame) -> str:
    share = random.input_passes.mean()
    return f"{percent(share)} of the inputs pass" if share else "no input passes"


def _networks(real: pd.DataFrame, last: str) -> list[str]:
    ran = real[real.not_run.isna()]
    found, sentences = ran[ran.first_t.notna()], []
    if len(found):
        each = (f"t = {number(t)} for {listing(x.input)}" for t, x in found.groupby("first_t"))
        sentences.append(f"From real networks it is {'; '.join(each)}.")
    if len(failed := ran[ran.first_t.isna()]):
        limits = small_world_limits(failed.vertices, failed.edges).clustering
        sentences.append(
            f"No t up to {last} works for {listing(failed.input)}, where the test asks for a C "
            f"above {listing(number(limit, 2) for limit in limits)}."
        )
    if (already := ran.input_passes == 1).any():
        sentences.append(f"Small worlds before any walk: {listing(ran.input[already])}.")
    for reason, rows in real.groupby("not_run"):
        sentences.append(f"Left out, {reason}: {listing(rows.input)}.")
    return sentences
