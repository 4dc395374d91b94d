"""The wandering paper's statements about walks, and about DicoSyn."""

import pandas as pd

from triadwalk import published
from triadwalk.experiments.evidence import Evidence
from triadwalk.experiments.walks import A_FEW_STEPS, LONG_WALK
from triadwalk.experiments.wandering_reading import as_read
from triadwalk.judging.claim import Claim, Finding
from triadwalk.judging.numbers import UncheckableError, is_other_edition
from triadwalk.wording import listing, number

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
    near, far = walks[walks.series == "near"], walks[walks.series == "far"]
    strong = (near.probability > near.limit)[near.t >= A_FEW_STEPS]
    weak = far.probability < far.limit
    detail = (
        f"From {near.source.iloc[0]}, {near.target.iloc[0]} is above its limit at {strong.sum()} "
        f"of {len(strong)} lengths from t = {A_FEW_STEPS}, and {far.target.iloc[0]} is below at "
        f"{weak.sum()} of {len(weak)}."
    )
    return Finding(min(strong.mean(), weak.mean()), detail, other_edition)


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
        at_most=0.001,
    ),
    Claim("DicoSyn shows strong and weak confluence", _SIDES, _confluence_of_verbs, at_least=1),
    Claim(
        "A random graph shows strong and weak confluence",
        _SIDES,
        lambda evidence: _confluence(evidence.frames["random_walk"]),
        at_least=1,
    ),
    Claim("DicoSyn has the four small-world properties", "properties held", _dicosyn, at_least=4),
]
