"""The wandering paper's claims."""

from functools import partial

import pandas as pd

from triadwalk.papers import published
from triadwalk.papers.claim import MOST, Claim, Finding, UncheckableError, is_other_edition
from triadwalk.papers.evidence import Evidence
from triadwalk.papers.wandering.readings import as_read
from triadwalk.papers.wandering.simulate import HUB_SHARE, LONG_WALK
from triadwalk.support.text import listing, number, percent, spans

A_FEW_STEPS = 4  # What the paper allows a near vertex before it must be above its limit.
_CONVERGED = 0.001  # A relative gap below this is at the limit, on neither side of it.
_PROPERTIES = {
    "sparse": "sparse",
    "short": "of low diameter",
    "clustered": "clustered",
    "heavy_tailed": "heavy-tailed",
}

_STATED = published.settings("wandering")
_STARS_AFTER = _STATED["high_clustering"][1]
_LAST = _STATED["lengths"][1]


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
WALK_CLAIMS = [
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


def _sweep(evidence: Evidence, window: list[int] = _STATED["lengths"]) -> pd.DataFrame:
    """Refuses a sweep that leaves out part of what the claim is about."""
    if not published.is_published_sweep(evidence.config["wandering"]):
        raise UncheckableError("This config does not use the paper's sizes.")
    sweep = as_read(evidence.frames["sweep"], evidence.config["wandering"]["reading"])
    first, last = window
    if sweep.t.min() > first or sweep.t.max() < last:
        raise UncheckableError(f"This config does not sweep t from {first} to {last}.")
    return sweep[sweep.t.between(*_STATED["lengths"])]


def _random_graphs_fail(evidence: Evidence) -> Finding:
    reading = evidence.config["wandering"]["reading"]
    graphs = as_read(evidence.rows("random_graphs", row="makesw"), reading)
    passed, c = graphs.small_world, number(graphs.clustering.mean())
    return Finding(passed.mean(), f"{passed.sum()} of {len(passed)} pass; C is {c}.")


def _throughout(column: str, window: list[int], evidence: Evidence) -> Finding:
    shares = _sweep(evidence, window).groupby("t")[column].mean()
    first, last = window
    inside, held = shares.loc[first:last], shares.index[shares >= MOST]
    where = f"Most graphs pass at t = {spans(held)}" if len(held) else "At no t do most graphs pass"
    return Finding(inside.min(), f"{where}; the stated range is weakest at t = {inside.idxmin()}.")


def _main_component(evidence: Evidence) -> Finding:
    sweep = _sweep(evidence)
    least = (sweep.vertices / sweep.requested_vertices).groupby(sweep.replicate).min()
    above = least > _STATED["main_component"]
    detail = (
        f"{(~above).sum()} of {len(above)} input graphs fall to it or below at some t; the least "
        f"is {percent(least.min(), 1)}."
    )
    return Finding(above.mean(), detail)


def _diameter(evidence: Evidence) -> Finding:
    sweep = _sweep(evidence)
    detail = f"The diameter is {sweep.diameter.min()} to {sweep.diameter.max()}."
    return Finding(sweep.short.mean(), detail)


def _stars(evidence: Evidence) -> Finding:
    sweep = _sweep(evidence)
    shares = (sweep.edges_at_hubs / sweep.requested_edges).groupby(sweep.t).mean()
    before, after = shares.loc[:_STARS_AFTER], shares.loc[_STARS_AFTER + 1 :]
    detail = (
        f"The share is {percent(before.iloc[-1])} at t = {before.index[-1]} and "
        f"{percent(after.iloc[-1])} at t = {after.index[-1]}."
    )
    return Finding(after.iloc[-1], detail)


def _distinct(evidence: Evidence) -> Finding:
    sweep = _sweep(evidence)
    shares = (sweep.distinct_confluences / sweep.requested_edges).groupby(sweep.t).mean()
    tied, zeros = shares.index[shares < MOST], sweep.t[sweep.zero_confluences > 0].unique()
    detail = f"Ties are the rule at t = {spans(tied)}." if len(tied) else "Ties are never the rule."
    if len(zeros):
        detail += f" Pairs of zero confluence are chosen at t = {spans(zeros)}."
    return Finding(shares.mean(), detail)


def _window(statement: str, column: str, name: str) -> Claim:
    first, last = _STATED[name]
    return Claim(
        f"{statement} for {first} ≤ t ≤ {last}",
        "least share of graphs that pass, over that range",
        partial(_throughout, column, _STATED[name]),
        at_least=MOST,
    )


SWEEP_CLAIMS = [
    Claim(
        "A random graph fails the small-world test",
        "share that pass",
        _random_graphs_fail,
        at_most=0.05,
    ),
    _window("C is high", "clustered", "high_clustering"),
    _window("Degrees follow a power law", "heavy_tailed", "power_law"),
    _window("The graph is a small world", "small_world", "small_world"),
    Claim(
        f"The main component is always above {percent(_STATED['main_component'])}",
        "share of input graphs where it is, at every t",
        _main_component,
        at_least=1,
    ),
    Claim("The diameter is always low", "share of graphs below 3 log n", _diameter, at_least=1),
    Claim(
        f"Graphs turn star-like after t = {_STARS_AFTER}",
        f"share of edges at the input's top {percent(HUB_SHARE)} by degree, at t = {_LAST}",
        _stars,
        at_least=MOST,
    ),
    Claim(
        "Confluences are mostly distinct",
        "distinct values for each chosen pair, over all t",
        _distinct,
        at_least=MOST,
    ),
]
CLAIMS = WALK_CLAIMS + SWEEP_CLAIMS
