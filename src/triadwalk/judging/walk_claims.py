"""The wandering paper's statements about walks, and about DicoSyn."""

import pandas as pd

from triadwalk import published
from triadwalk.experiments.evidence import Evidence
from triadwalk.experiments.walks import LONG_WALK
from triadwalk.experiments.wandering_reading import as_read
from triadwalk.judging.claim import Claim, Finding
from triadwalk.judging.numbers import UncheckableError, is_other_edition
from triadwalk.wording import listing, number

A_FEW_STEPS = 4  # What the paper allows a near vertex before it must be above its limit.
_CONVERGED = 0.001  # A relative gap below this is at the limit, on neither side of it.
_PROPERTIES = {
    "sparse": "sparse",
    "short": "of low diameter",
    "clustered": "clustered",
    "heavy_tailed": "heavy-tailed",
}


def _limit(evidence: Evidence) -> Finding:
    gap = evidence.frames["random_walk"].final_gap.max()
    return Finding(gap, "Over every vertex of a random graph of DicoSyn's published size.")


def _confluence(walks: pd.DataFrame, other_edition: bool = False) -> Finding:
    source, (near_name, far_name) = (
        walks.source.iloc[0],
        walks.groupby("series").target.first()[["near", "far"]],
    )
    apart = walks[(walks.probability / walks.limit - 1).abs() > _CONVERGED]
    near, far = apart[apart.series == "near"], apart[apart.series == "far"]
    strong = (near.probability > near.limit)[near.t >= A_FEW_STEPS]
    weak = far.probability < far.limit
    detail = (
        f"From {source}, and until within {_CONVERGED:.1%} of the limit, {near_name} is above it "
        f"at {strong.sum()} of {len(strong)} lengths from t = {A_FEW_STEPS}, and {far_name} is "
        f"below it at {weak.sum()} of {len(weak)}."
    )
    shares = (side.mean() if len(side) else 0 for side in (strong, weak))
    return Finding(min(shares), detail, other_edition)


def _confluence_by_chance(evidence: Evidence) -> Finding:
    found = _confluence(evidence.frames["random_walk"])
    return Finding(found.value, f"In a random graph of DicoSyn's published size. {found.detail}")


def _confluence_of_verbs(evidence: Evidence) -> Finding:
    other_edition = is_other_edition(evidence, "dicosyn")
    if (
        not published.settings("wandering")["walk"].items()
        <= evidence.config["wandering"]["walk"].items()
    ):
        raise UncheckableError("This config walks between other verbs.")
    return _confluence(evidence.rows("walks", dataset="dicosyn", graph="real"), other_edition)


def _dicosyn(evidence: Evidence) -> Finding:
    other_edition = is_other_edition(evidence, "dicosyn")
    main = evidence.rows("measures", dataset="dicosyn", view="main")
    main = main.assign(requested_vertices=main.vertices, requested_edges=main.edges)
    tested = as_read(main, evidence.config["wandering"]["reading"]).iloc[0]
    held = [name for column, name in _PROPERTIES.items() if tested[column]]
    detail = (
        f"By the paper's own test it is {listing(held)}: diameter {number(tested.diameter)}, "
        f"C {number(tested.clustering)}, λ {number(tested.steepness)}."
    )
    return Finding(len(held), detail, other_edition)


_SIDES = "share of lengths on the stated side of the limit"
CLAIMS = [
    Claim(
        "A walk tends to the limit of Eq. 2",
        f"largest relative gap after {LONG_WALK:,} steps",
        _limit,
        at_most=_CONVERGED,
    ),
    Claim("DicoSyn shows strong and weak confluence", _SIDES, _confluence_of_verbs, at_least=1),
    Claim(
        "A random graph shows strong and weak confluence",
        _SIDES,
        _confluence_by_chance,
        at_least=1,
    ),
    Claim("DicoSyn has the four small-world properties", "properties held", _dicosyn, at_least=4),
]
