"""Find our counterpart of each published number, and judge it."""

import math
from dataclasses import dataclass
from typing import Any

from triadwalk import published
from triadwalk.datasets.dataset import OTHER_EDITION, STAND_IN
from triadwalk.experiments.evidence import Evidence
from triadwalk.experiments.rows import BARABASI_ALBERT, READINGS
from triadwalk.judging.rule import DIFFERS, NOT_CHECKABLE, REPRODUCED, Estimate, verdict
from triadwalk.wording import listing, number, with_spread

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


class UncheckableError(Exception):
    """Says why a number or a claim cannot be judged in this run."""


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


def is_other_edition(evidence: Evidence, key: str) -> bool:
    """Refuses a dataset that cannot speak for the published one."""
    if absence := evidence.absence(key):
        raise UncheckableError(f"The dataset {key} was {absence}.")
    if evidence.datasets[key].standing == STAND_IN:
        raise UncheckableError("We have only a stand-in for this network.")
    return evidence.datasets[key].standing == OTHER_EDITION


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
