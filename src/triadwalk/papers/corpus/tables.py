"""A table by family for each question that we put to the corpus."""

from collections.abc import Mapping

import pandas as pd

from triadwalk.papers.corpus.questions import by_family
from triadwalk.papers.evidence import Evidence
from triadwalk.support.table import Table
from triadwalk.support.text import ABSENT, percent


def assumptions(evidence: Evidence) -> Table:
    columns = {
        "agrees": "As published",
        "power_law": "Power law",
        "short_tail": "Tail too short",
        "small_world": "Small world",
        "small_world_as_printed": "With r² as printed",
        "both": "Power law and small world",
    }
    note = (
        "As published: vertices, edges, both clustering coefficients and mean distance all equal "
        "the collectors' values. Power law: plausible or favoured by Clauset's method. Small "
        "world: the wandering paper's test, with C read as transitivity and r² as |r|."
    )
    return _table(evidence, columns, note)


def fits(evidence: Evidence) -> Table:
    columns = {
        "eta_reached": "η: targets met",
        "worst_eta": "Then worst in",
        "eta_good": "η: good",
        "wandering_reached": "Wandering: targets met",
        "worst_wandering": "Then worst in",
        "wandering_good": "Wandering: good",
    }
    note = (
        "The η model's targets are the edges and mean local clustering; wandering's include "
        "transitivity. The worst part of the score has the highest mean where the targets are met."
    )
    return _table(evidence, columns, note)


def rivals(evidence: Evidence) -> Table:
    columns = {
        "eta_wins": "η wins",
        "eta_loses": "η loses",
        "wandering_wins": "Wandering wins",
        "wandering_loses": "Wandering loses",
        "holme_kim_good": "Holme–Kim: good",
        "geometric_good": "Geometric: good",
    }
    note = (
        "A model wins if it scores lower than both rivals and is tied with neither. It loses if "
        "either rival scores lower and is not tied with it."
    )
    return _table(evidence, columns, note)


def explained(evidence: Evidence) -> Table:
    columns = {
        "explained_rewiring": "Rewiring",
        "explained_lookalike": "Look-alike",
        "explained_rewiring_unfitted": "Rewiring, unfitted",
        "explained_lookalike_unfitted": "Look-alike, unfitted",
        "lookalike_fails": "Look-alike not good",
        "worst_lookalike": "Its worst part",
    }
    note = (
        "The first four columns give the median share of the uniform graph's score that a model "
        "removes: of the whole score, and of distances and cores, which neither is fitted to."
    )
    return _table(evidence, columns, note)


def _table(evidence: Evidence, columns: Mapping[str, str], note: str) -> Table:
    families = by_family(evidence.frames["corpus_networks"], evidence.frames["corpus_models"])

    def cell(row: pd.Series, column: str) -> str:
        if pd.isna(row[column]):
            return ABSENT
        if isinstance(row[column], str):
            return row[column]
        count = row.get(f"{column}_count")
        return percent(row[column]) if count is None else f"{percent(row[column])} ({count:,.0f})"

    rows = [
        [str(family), f"{row['networks']:,.0f}", *(cell(row, column) for column in columns)]
        for family, row in families.iterrows()
    ]
    counts = [f"{column}_count" for column in columns if f"{column}_count" in families]
    data = families[["networks", *columns, *counts]].reset_index()
    header = ["Family", "Networks", *columns.values()]
    notes = [f"{note} The number of networks is in brackets."]
    return Table(data, header, rows, "lr" + "r" * len(columns), notes)
