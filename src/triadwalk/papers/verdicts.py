"""results/verdicts.csv: a row for every published number and every claim."""

import math
from dataclasses import dataclass
from typing import Any

import pandas as pd

from triadwalk.papers import published
from triadwalk.papers.claim import (
    DIFFERS,
    NOT_CHECKABLE,
    REPRODUCED,
    VERDICTS,
    Estimate,
    UncheckableError,
    is_other_edition,
    verdict,
)
from triadwalk.papers.eta import claims as eta_claims
from triadwalk.papers.eta.simulate import BARABASI_ALBERT, READINGS
from triadwalk.papers.evidence import Evidence
from triadwalk.papers.wandering import claims as wandering_claims
from triadwalk.support.text import listing, number, with_spread

COLUMNS = ["paper", "exhibit", "row", "quantity", "published", "ours", "sd", "verdict", "note"]
CLAIMS = {"eta": eta_claims.CLAIMS, "wandering": wandering_claims.CLAIMS}

# Other ways to compute what the wandering paper's Table 1 might print, whose sources vary.
_CONVENTIONS = {
    "mean_local_clustering": {
        "mean_local_degree2": "over vertices of degree 2 or more",
        "transitivity": "as transitivity",
    },
    "exponent": {"exponent_without_loop": "without the loop"},
    "slope": {"slope_without_loop": "without the loop"},
    "abs_r": {"r_squared": "as r²"},
}
_COUNTED = {"arcs": "as arcs", "arcs_and_loops": "as arcs, with a loop at each vertex"}

PAPERS = {"eta": "η model", "wandering": "Wandering"}


def verdicts(evidence: Evidence) -> pd.DataFrame:
    rows = []
    for paper, claims in CLAIMS.items():
        for printed in published.numbers(paper).itertuples():
            rows.append(printed._asdict() | judge_number(printed, evidence))
        rows += [{"paper": paper, "exhibit": "claim"} | claim.judge(evidence) for claim in claims]
    return pd.DataFrame(rows, columns=COLUMNS)


@dataclass(frozen=True)
class Counterpart:
    ours: Estimate
    note: str = ""
    other_edition: bool = False
    explained: bool = False  # The note itself accounts for a difference.


def judge_number(printed: Any, evidence: Evidence) -> dict[str, Any]:
    try:
        found = _FINDERS[printed.basis](printed, evidence)
    except UncheckableError as reason:
        return {"verdict": NOT_CHECKABLE, "note": str(reason)}
    result = verdict(printed.value, printed.precision, found.ours, found.other_edition)
    notes = [found.note]
    if found.other_edition:
        notes.insert(0, "Another edition of the data.")
    elif result != REPRODUCED:
        notes.append(printed.cause or ("" if found.explained else "Cause unknown."))
    note = " ".join(filter(None, notes))
    return {"ours": found.ours.value, "sd": found.ours.sd, "verdict": result, "note": note}


def _simulated(printed: Any, evidence: Evidence) -> Counterpart:
    eta = evidence.config["eta"]
    graphs = evidence.rows("eta_ensembles", exhibit=printed.exhibit, row=printed.row)
    same = printed.exhibit == "table1" or published.is_published_grid(eta, printed.exhibit)
    if graphs.empty or not same:
        raise UncheckableError("This config does not simulate the paper's setting.")

    def under(variant: str) -> Estimate:
        return Estimate.of(graphs.loc[graphs.variant == variant, printed.measure])

    if printed.basis == BARABASI_ALBERT:
        return Counterpart(under(BARABASI_ALBERT))
    (other,) = set(READINGS) - {eta["linked_pair"]}
    ours, rival = under(eta["linked_pair"]), under(other)
    if rival == ours:  # At η = 0 there is nothing to read.
        return Counterpart(ours)
    result = verdict(printed.value, printed.precision, rival)
    note = f"Under {other}: {with_spread(rival.value, rival.sd)} ({result})."
    if result != REPRODUCED and (printed.value - ours.value) * (printed.value - rival.value) < 0:
        note += " The published value lies between the two readings."
    return Counterpart(ours, note, explained=result == REPRODUCED)


def _measured(printed: Any, evidence: Evidence) -> Counterpart:
    other_edition = is_other_edition(evidence, printed.row)
    view, column = printed.measure.split(".")
    measures, note, explained = evidence.measured(printed.row, view), "", False
    if view == "padded":
        simple = number(evidence.measured(printed.row)[column], 4)
        note = f"With a vertex for each unused label; the simple graph has {simple}."
    elif column in _COUNTED:
        note = f"Counted {_COUNTED[column]}; the simple graph has {number(measures.edges)} edges."
    elif printed.paper == "wandering" and column in _CONVENTIONS:
        others = []
        for name, how in _CONVENTIONS[column].items():
            result = verdict(printed.value, printed.precision, Estimate(measures[name]))
            nearer = abs(measures[name] - printed.value) < abs(measures[column] - printed.value)
            match = nearer and result != DIFFERS
            others.append(f"{number(measures[name])} {how}{' (a better match)' * bool(match)}")
            explained |= match
        note = f"It is {listing(others)}."
    return Counterpart(Estimate(measures[column]), note, other_edition, explained)


def _degree_of_verb(printed: Any, evidence: Evidence) -> Counterpart:
    other_edition = is_other_edition(evidence, printed.row)
    curve = evidence.rows("walks", dataset=printed.row, target=printed.measure)
    if curve.empty:
        raise UncheckableError("This config walks to other verbs.")
    return Counterpart(Estimate(curve.degree_with_loop.iloc[0]), "The loop counts.", other_edition)


def _from_formula(printed: Any, evidence: Evidence) -> Counterpart:
    n, arcs_and_loops = published.dicosyn_size()
    degree = (arcs_and_loops - n) / n
    formula, value = {
        "mean_distance": ("log n / log d", math.log(n) / math.log(degree)),
        "mean_local_clustering": ("p", degree / (n - 1)),
    }[printed.measure]
    graphs = evidence.rows("random_graphs", row="dicosyn")[printed.measure]
    note = (
        f"The formula {formula} at the published size. Random graphs of that size give "
        f"{with_spread(graphs.mean(), graphs.std())}."
    )
    return Counterpart(Estimate(value), note)


def _unavailable(printed: Any, _evidence: Evidence) -> Counterpart:
    raise UncheckableError(printed.cause)


_FINDERS = {
    "eta": _simulated,
    BARABASI_ALBERT: _simulated,
    "data": _measured,
    "walk": _degree_of_verb,
    "formula": _from_formula,
    "unavailable": _unavailable,
}


def scorecard(verdicts: pd.DataFrame) -> pd.DataFrame:
    """A row for each paper's numbers and for its claims; a column for each verdict."""
    kind = verdicts.exhibit.eq("claim").map({False: "numbers", True: "claims"})
    group = verdicts.paper.map(PAPERS) + ": " + kind
    counts = pd.crosstab(group, verdicts.verdict)
    counts = counts.reindex(index=group.unique(), columns=VERDICTS, fill_value=0)
    return counts.rename_axis(index=None, columns=None)
