"""The wandering paper's claims."""

from dataclasses import replace
from functools import partial

import pandas as pd

from triadwalk.papers import published
from triadwalk.papers.claim import (
    CLOSE_WITHIN,
    EXTENSION,
    MOST,
    ChosenReading,
    Claim,
    Finding,
    UncheckableError,
    is_other_edition,
    plausible_power_laws,
)
from triadwalk.papers.evidence import Evidence
from triadwalk.papers.wandering.readings import as_read
from triadwalk.papers.wandering.simulate import EXAMINED_LENGTHS, HUB_SHARE, LONG_WALK
from triadwalk.papers.wandering.tables import R_SQUARED_AS_R, counterpart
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
_LAST_HIGH = _STATED["high_clustering"][1]
_LAST = _STATED["lengths"][1]
_FIGURE_4 = "wandering/figure4"
# The paper's ℓ of DicoSyn, and the ℓ_rand that it calls close to it.
_DISTANCE = published.printed("wandering", "table1", "dicosyn", "mean distance")
_RANDOM_DISTANCE = published.printed("wandering", "text", "random graph", "mean distance")


def _read_with(evidence: Evidence, **choices: str) -> Evidence:
    wandering = evidence.config["wandering"]
    changed = wandering | {"reading": wandering["reading"] | choices}
    return replace(evidence, config={**evidence.config, "wandering": changed})


_ABS_R = ChosenReading(
    R_SQUARED_AS_R,
    "We read r² as |r|, partly because that gives the published window.",
    "With r² as printed",
    partial(_read_with, correlation="r_squared"),
)
_TRANSITIVITY = ChosenReading(
    "C read as transitivity",
    "We read C as transitivity only because it matches Figure 4.",
    "With mean local clustering, as in Table 1",
    partial(_read_with, clustering="mean_local"),
)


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


def _distance_as_at_random(evidence: Evidence) -> Finding:
    real = counterpart(_DISTANCE, evidence)
    random = evidence.rows("random_graphs", row="dicosyn").mean_distance.mean()
    detail = (
        f"ℓ is {number(real.ours.value)}, against {number(random)} in random graphs of the "
        f"published size. The threshold is the paper's own gap: {_DISTANCE.published} against "
        f"{_RANDOM_DISTANCE.published}."
    )
    return Finding(abs(real.ours.value / random - 1), detail, real.other_edition)


def _of_twins(evidence: Evidence, name: str, **equal: str) -> dict[str, pd.DataFrame]:
    """The rows of each random twin that Figures 2 and 3 draw, by the label of its network."""
    keys = [key for key in published.VERB_NETWORKS if not evidence.absence(key)]
    if not keys:
        raise UncheckableError("This run has no network of verbs, and so no random twin of one.")
    return {evidence.label(key): evidence.rows(name, dataset=key, **equal) for key in keys}


def _poisson(evidence: Evidence) -> Finding:
    distances = {}
    for label, counts in _of_twins(evidence, "twin_degrees").items():
        shared = counts[["count", "binomial"]].min(axis=1).sum()
        distances[label] = 1 - shared / counts["count"].sum()
    each = (f"{number(value, 2)} for the twins of {label}" for label, value in distances.items())
    return Finding(
        max(distances.values()),
        f"The total variation distance from the binomial law is {listing(each)}.",
    )


def _limit(evidence: Evidence) -> Finding:
    gap = evidence.frames["random_walk"].final_gap.max()
    detail = (
        f"After {LONG_WALK:,} steps on a random graph of DicoSyn's published size, the largest "
        f"relative gap at any vertex is {number(gap)}."
    )
    return Finding(gap, detail)


def _confluence(walks: pd.DataFrame) -> Finding:
    targets = walks.groupby("series").target.first()
    apart = walks[(walks.probability / walks.limit - 1).abs() > _CONVERGED]
    near, far = apart[apart.series == "near"], apart[apart.series == "far"]
    strong = (near.probability > near.limit)[near.t >= A_FEW_STEPS]
    weak = far.probability < far.limit
    detail = (
        f"From {walks.source.iloc[0]}, and until within {_CONVERGED:.1%} of the limit, "
        f"{targets['near']} is above it at {strong.sum()} of {len(strong)} lengths from "
        f"t = {A_FEW_STEPS}, and {targets['far']} is below it at {weak.sum()} of {len(weak)}."
    )
    return Finding(min(side.mean() if len(side) else 0 for side in (strong, weak)), detail)


def _confluence_of_verbs(evidence: Evidence) -> Finding:
    other_edition = is_other_edition(evidence, "dicosyn")
    walk = evidence.config["wandering"]["walk"]
    if any(walk[role] != verb for role, verb in _STATED["walk"].items()):
        raise UncheckableError("This config walks between other verbs.")
    found = _confluence(evidence.rows("walks", dataset="dicosyn", graph="real"))
    return replace(found, other_edition=other_edition)


def _confluence_by_chance(evidence: Evidence) -> Finding:
    twins = _of_twins(evidence, "walks", graph="random")
    found = {label: _confluence(walks) for label, walks in twins.items()}
    detail = " ".join(f"The twin of {label}: {each.detail}" for label, each in found.items())
    return Finding(min(each.value for each in found.values()), detail)


def _sweep(evidence: Evidence, window: list[int] = _STATED["lengths"]) -> pd.DataFrame:
    """Raises UncheckableError for a sweep that leaves out part of what the claim is about."""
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
    detail = f"Of {len(passed)} random graphs of Figure 4's size, {passed.sum()} pass; C is {c}."
    return Finding(passed.mean(), detail)


def where_most_pass(shares: pd.Series) -> str:
    """`shares` has the share of graphs that pass at each t."""
    held = shares.index[shares >= MOST]
    return (
        f"Most graphs pass at t = {spans(held)}." if len(held) else "At no t do most graphs pass."
    )


def _throughout(column: str, window: list[int], evidence: Evidence) -> Finding:
    shares = _sweep(evidence, window).groupby("t")[column].mean()
    first, last = window
    return Finding(shares.loc[first:last].min(), where_most_pass(shares))


def _clustering_drops(evidence: Evidence) -> Finding:
    by_t = _sweep(evidence).groupby("t")[["clustering", "clustered"]].mean()
    detail = (
        f"The mean C is {number(by_t.clustering[_LAST_HIGH])} at t = {_LAST_HIGH} and "
        f"{number(by_t.clustering[_LAST])} at t = {_LAST}."
    )
    return Finding(1 - by_t.clustered[_LAST], detail)


def _power_law(evidence: Evidence) -> Finding:
    found = plausible_power_laws(_sweep(evidence, _STATED["power_law"]).power_law)
    detail = (
        f"{found.detail} They are at t = {listing(EXAMINED_LENGTHS)}. The paper's slope test does "
        "not detect a power law: geometric degrees pass it too."
    )
    return Finding(found.value, detail)


def _main_shares(evidence: Evidence) -> pd.DataFrame:
    """The share of vertices in the main component: a row for each t, a column for each input."""
    sweep = _sweep(evidence)
    return sweep.pivot(index="t", columns="replicate", values="vertices") / _STATED["vertices"]


def _main_component_of_a_run(evidence: Evidence) -> Finding:
    above = _main_shares(evidence).min() > _STATED["main_component"]
    detail = (
        f"The paper says this of its own experiments. It holds at every t for {above.sum()} of "
        f"{len(above)} input graphs."
    )
    return Finding(above.mean(), detail)


def _main_component_of_every_graph(evidence: Evidence) -> Finding:
    shares = _main_shares(evidence).to_numpy()
    above = (shares > _STATED["main_component"]).mean()
    detail = (
        f"It is in {percent(above)} of {shares.size:,} graphs; the least is "
        f"{percent(shares.min(), 1)}."
    )
    return Finding(above, detail)


def _diameter(evidence: Evidence) -> Finding:
    sweep = _sweep(evidence)
    detail = f"The diameter is {sweep.diameter.min()} to {sweep.diameter.max()}."
    return Finding(sweep.short.mean(), detail)


def _stars(evidence: Evidence) -> Finding:
    sweep = _sweep(evidence)
    shares = (sweep.edges_at_hubs / sweep.requested_edges).groupby(sweep.t).mean()
    detail = (
        f"The input's top {percent(HUB_SHARE)} by degree hold {percent(shares[_LAST_HIGH])} of the "
        f"edges at t = {_LAST_HIGH}, and {percent(shares[_LAST])} at t = {_LAST}."
    )
    return Finding(shares[_LAST], detail)


def _distinct(evidence: Evidence) -> Finding:
    sweep = _sweep(evidence)
    shares = (sweep.distinct_confluences / sweep.requested_edges).groupby(sweep.t).mean()
    tied, zeros = shares.index[shares < MOST], sweep.t[sweep.zero_confluences > 0].unique()
    detail = f"Ties are the rule at t = {spans(tied)}." if len(tied) else "Ties are never the rule."
    if len(zeros):
        detail += f" Pairs of zero confluence are chosen at t = {spans(zeros)}."
    return Finding(shares.mean(), detail)


def _threshold_form(evidence: Evidence) -> Finding:
    overlaps = _sweep(evidence, _STATED["power_law"]).overlap_with_threshold.dropna()
    detail = (
        f"With s just under the weakest chosen confluence, {(overlaps == 1).sum()} of "
        f"{len(overlaps)} graphs at t = {listing(EXAMINED_LENGTHS)} come out the same. A threshold "
        "cannot split pairs that are tied."
    )
    return Finding(overlaps.min(), detail)


def _over_range(name: str) -> str:
    return "for {} ≤ t ≤ {}".format(*_STATED[name])


def _window(statement: str, column: str, name: str, *readings: ChosenReading) -> Claim:
    return Claim(
        f"{statement} {_over_range(name)}",
        "least share of graphs that pass, over that range",
        partial(_throughout, column, _STATED[name]),
        _FIGURE_4,
        at_least=MOST,
        readings=readings,
    )


WINDOW = _window("The graph is a small world", "small_world", "small_world", _ABS_R, _TRANSITIVITY)
POWER_LAW = Claim(
    f"Degrees follow a power law {_over_range('power_law')}",
    "share of graphs that pass the Clauset test",
    _power_law,
    _FIGURE_4,
    at_least=MOST,
    kind=EXTENSION,
)

_SIDES = "share of lengths on the stated side of the limit"
CLAIMS = [
    Claim(
        "DicoSyn has the four small-world properties",
        "properties held",
        _dicosyn,
        "wandering/figure1",
        at_least=4,
    ),
    Claim(
        "DicoSyn's mean distance is close to a random graph's (ℓ ≈ ℓ_rand)",
        "relative gap",
        _distance_as_at_random,
        "wandering/table1",
        at_most=_DISTANCE.value / _RANDOM_DISTANCE.value - 1,
    ),
    Claim(
        "A random graph has Poisson degrees",
        "total variation distance from the paper's binomial law",
        _poisson,
        "wandering/figure2",
        at_most=CLOSE_WITHIN,
    ),
    Claim(
        "A random graph fails the small-world test",
        "share that pass",
        _random_graphs_fail,
        "wandering/figure2",
        at_most=0.05,
    ),
    Claim(
        "A walk tends to the limit of Eq. 2",
        f"largest relative gap after {LONG_WALK:,} steps",
        _limit,
        "wandering/figure3",
        at_most=_CONVERGED,
    ),
    Claim(
        "DicoSyn shows strong and weak confluence",
        _SIDES,
        _confluence_of_verbs,
        "wandering/figure3",
        at_least=1,
    ),
    Claim(
        "A random graph shows strong and weak confluence",
        _SIDES,
        _confluence_by_chance,
        "wandering/figure3",
        at_least=1,
    ),
    WINDOW,
    Claim(
        "The diameter is always low",
        "share of graphs below 3 log n",
        _diameter,
        _FIGURE_4,
        at_least=1,
    ),
    _window("C is high", "clustered", "high_clustering"),
    Claim(
        f"C drops after t = {_LAST_HIGH}",
        f"share of graphs whose C is no longer high at t = {_LAST}",
        _clustering_drops,
        _FIGURE_4,
        at_least=MOST,
        readings=[_TRANSITIVITY],
    ),
    Claim(
        f"Graphs turn star-like after t = {_LAST_HIGH}",
        f"share of edges at the input's top {percent(HUB_SHARE)} by degree, at t = {_LAST}",
        _stars,
        _FIGURE_4,
        at_least=MOST,
    ),
    _window("Degrees pass the paper's slope test", "heavy_tailed", "power_law", _ABS_R),
    POWER_LAW,
    Claim(
        f"The main component is always above {percent(_STATED['main_component'])}",
        "share of input graphs where it is, at every t",
        _main_component_of_a_run,
        _FIGURE_4,
        at_least=MOST,
    ),
    Claim(
        f"The main component is above {percent(_STATED['main_component'])} in every graph",
        "share of graphs where it is",
        _main_component_of_every_graph,
        _FIGURE_4,
        at_least=1,
        kind=EXTENSION,
    ),
    Claim(
        "Confluences are mostly distinct",
        "distinct values for each chosen pair, over all t",
        _distinct,
        _FIGURE_4,
        at_least=MOST,
    ),
    Claim(
        "A threshold on confluence behaves as Algorithm 2 does",
        "least share of edges in common",
        _threshold_form,
        _FIGURE_4,
        at_least=1 - CLOSE_WITHIN,
    ),
]
