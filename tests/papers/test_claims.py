"""Two controls for each claim: an input on which it is true by construction, and a false one.

Every claim gets both on made-up results that obey the papers. Where an estimator or sampling error
stands between a graph and the statistic, the claim gets them on graphs too.
"""

from dataclasses import replace
from functools import cache
from itertools import product

import networkx as nx
import numpy as np
import pandas as pd
import pytest
from scipy import stats

from triadwalk.graph import as_graph
from triadwalk.measures.clustering import clustering
from triadwalk.measures.degrees import least_squares_slope
from triadwalk.measures.distances import distances
from triadwalk.measures.small_world import small_world_test
from triadwalk.models.eta import eta_graph
from triadwalk.models.uniform import uniform_graph
from triadwalk.models.wandering.confluence import confluence_sweep
from triadwalk.papers.eta import fits
from triadwalk.papers.eta.simulate import Row, grid_rows, simulate_power_laws, simulate_tables
from triadwalk.papers.evidence import Evidence
from triadwalk.papers.verdicts import CLAIMS
from triadwalk.papers.wandering import simulate as wandering
from triadwalk.pipeline.config import complete
from triadwalk.pipeline.datasets import read_registry

CONFIG = complete({})
BY_STATEMENT = {claim.statement: claim for claims in CLAIMS.values() for claim in claims}
WINDOW = "The graph is a small world for 28 ≤ t ≤ 40"
SMALL_WORLD = {
    **{"requested_vertices": 1000, "requested_edges": 4500, "vertices": 900, "edges": 4500},
    **{"transitivity": 0.4, "mean_local_clustering": 0.5, "mean_distance": 4, "diameter": 9},
    **{"slope": -1.5, "abs_r": 0.95},
}
UNFITTED = {"transitivity": 0.1, "mean_distance": 4, "max_degree": 50, "assortativity": -0.1}


def eta_graphs():
    rows = grid_rows("table2", CONFIG["eta"]) + grid_rows("table3", CONFIG["eta"])
    for row, variant, replicate in product(rows, ("skip", "redraw"), range(3)):
        m, eta = row.m, row.eta
        growth = (2 * eta + m) / (2 * eta + 2 * m)
        yield row.columns() | {
            "variant": variant,
            "edges": (m + eta) * 10_000,
            "mean_degree": 2 * (m + eta),
            "mean_local_clustering": 0.004 + eta / (m + eta) / m,
            "mean_distance": 10 / (m + eta),
            "degree_of_early": m * (10_000 / 147) ** growth,
            "degree_of_middle": m * (10_000 / 1470) ** growth,
            "alpha": 1 + 1 / growth + replicate / 1000,
            "alpha_of_exact_law": 1 + 1 / growth,
            "power_law": "plausible",
        }


def walk():
    t = np.arange(1, 11)
    near = pd.DataFrame({"series": "near", "t": t, "probability": 1 + 1 / t})
    far = pd.DataFrame({"series": "far", "t": t, "probability": 1 - 1 / t})
    return pd.concat([near, far], ignore_index=True).assign(
        source="u", target="v", limit=1, final_gap=0
    )


def sweep():
    rows = pd.DataFrame(product(range(4), range(1, 61)), columns=["replicate", "t"])
    rows = rows.assign(**SMALL_WORLD, distinct_confluences=4400, zero_confluences=0)
    rows = rows.assign(power_law="plausible", overlap_with_threshold=1, edges_at_hubs=60 * rows.t)
    return rows.assign(transitivity=np.where(rows.t <= 40, 0.4, 0.02))


@cache
def ideal_world():
    sizes = {"vertices": [1000, 10_000, 100_000], "sampled_mean_distance": [3.0, 3.5, 4.0]}
    fit = {"row": "roget", "edges": 99, "target_edges": 100}
    fit |= {"clustering": 0.11, "target_clustering": 0.1}
    degrees = stats.poisson(10).pmf(np.arange(40)) * 1000
    frames = {
        "eta_ensembles": pd.DataFrame(eta_graphs()),
        "power_laws": pd.DataFrame(eta_graphs()),
        "scaling": pd.DataFrame(sizes).assign(m=2, eta=1, mean_local_clustering=0.2),
        "published_fits": pd.DataFrame([fit | {"method": name} for name in ("whole m", "paper")]),
        "measures": pd.DataFrame(
            [
                {"dataset": "roget", "view": "whole"} | UNFITTED,
                {"dataset": "dicosyn", "view": "main"} | SMALL_WORLD,
            ]
        ),
        "fitted": pd.DataFrame([{"dataset": "roget"} | UNFITTED] * 3),
        "sweep": sweep(),
        "random_graphs": pd.DataFrame(
            [SMALL_WORLD | {"row": row, "transitivity": 0.009} for row in ("makesw", "dicosyn")]
        ),
        "random_walk": walk(),
        "twin_degrees": pd.DataFrame({"dataset": "dicosyn", "count": degrees, "binomial": degrees}),
        "walks": pd.concat(
            [walk().assign(dataset="dicosyn", graph=graph) for graph in ("real", "random")],
            ignore_index=True,
        ),
    }
    return Evidence(frames, CONFIG, read_registry(), ["roget", "dicosyn"])


def world_with(**frames):
    return replace(ideal_world(), frames=ideal_world().frames | frames)


def changed(frame, column, change, where="index == index"):
    """The ideal world, with some values of a column multiplied by a number or else replaced."""
    rows = ideal_world().frames[frame]
    values = change(rows) if callable(change) else rows[column] * change
    return world_with(
        **{frame: rows.assign(**{column: values.where(rows.eval(where), rows[column])})}
    )


def verdict(statement, world):
    return BY_STATEMENT[statement].judge(world)["verdict"]


def ruled_out(rows):
    return rows.power_law.replace("plausible", "ruled out")


LAST_ETA, LAST_M, C = "row == 'eta=2'", "row == 'm=5'", "mean_local_clustering"
COUNTEREXAMPLES = {
    "The model simulates real networks precisely": ("published_fits", "clustering", 1.1),
    "Table 1's parameters simulate its networks": ("published_fits", "edges", 0.95),
    "The model also matches statistics that it was not fitted to": ("fitted", "mean_distance", 0.9),
    "Edges follow Eq. 3": ("eta_ensembles", "edges", 0.94, LAST_ETA),
    "Degree grows as in Eq. 8": ("eta_ensembles", "degree_of_middle", 1.07, LAST_M),
    "Degrees follow a power law": ("power_laws", "power_law", ruled_out, "exhibit == 'table2'"),
    "The exponent follows Eq. 14": ("power_laws", "alpha", 1.06, LAST_M),
    "The exponent rises with η": ("power_laws", "alpha", 1),  # Eq. 14 itself falls with η.
    "The exponent rises with m": ("power_laws", "alpha", lambda rows: 5 - rows.alpha),
    "Clustering is at least B": ("eta_ensembles", C, 0.1, LAST_ETA),
    "Clustering is at least B at every size": ("scaling", C, 0.2, "vertices > 1e4"),
    "B rises with η, as clustering does": ("eta_ensembles", C, 0.5, LAST_ETA),
    "B falls with m, as clustering does": ("eta_ensembles", C, 2, LAST_M),
    "Clustering does not depend on n": ("scaling", C, 0.9, "vertices > 1e4"),
    "Clustering is far above Barabási–Albert's": ("eta_ensembles", C, 3, "eta == 0"),
    "Distance grows no faster than log n": ("scaling", "sampled_mean_distance", 1.1, "index == 2"),
    "Clustering rises with η": ("eta_ensembles", C, 0.5, LAST_ETA),
    "Mean degree rises with η": ("eta_ensembles", "mean_degree", 0.5, LAST_ETA),
    "Mean distance falls with η": ("eta_ensembles", "mean_distance", 2, LAST_ETA),
    "Clustering falls with m": ("eta_ensembles", C, 2, LAST_M),
    "Mean degree rises with m": ("eta_ensembles", "mean_degree", 0.5, LAST_M),
    "Mean distance falls with m": ("eta_ensembles", "mean_distance", 2, LAST_M),
    "DicoSyn has the four small-world properties": ("measures", "abs_r", 0.8),
    "DicoSyn's mean distance is close to a random graph's (ℓ ≈ ℓ_rand)": (
        "measures",
        "mean_distance",
        1.13,
    ),
    "A random graph has Poisson degrees": ("twin_degrees", "count", 3, "index > 15"),
    "A random graph fails the small-world test": ("random_graphs", "transitivity", 20),
    "A walk tends to the limit of Eq. 2": ("random_walk", "final_gap", lambda rows: 1 / rows.t),
    "DicoSyn shows strong and weak confluence": ("walks", "probability", 0.5, "index == 5"),
    "A random graph shows strong and weak confluence": ("walks", "probability", 2, "index == 35"),
    WINDOW: ("sweep", "abs_r", 0.8, "t == 28"),
    "The diameter is always low": ("sweep", "diameter", 21 / 9, "index == 7"),
    "C is high for 2 ≤ t ≤ 40": ("sweep", "transitivity", 0.2, "t == 40"),
    "C drops after t = 40": ("sweep", "transitivity", 20, "t > 40"),
    "Graphs turn star-like after t = 40": ("sweep", "edges_at_hubs", 0.5),
    "Degrees pass the paper's slope test for 28 ≤ t ≤ 50": ("sweep", "slope", 0.6, "t == 50"),
    "Degrees follow a power law for 28 ≤ t ≤ 50": ("sweep", "power_law", ruled_out, "t > 20"),
    "The main component is always above 80%": ("sweep", "vertices", 0.88, "t == replicate + 30"),
    "The main component is above 80% in every graph": ("sweep", "vertices", 0.88, "index == 7"),
    "Confluences are mostly distinct": ("sweep", "distinct_confluences", 0.5),
    "A threshold on confluence behaves as Algorithm 2 does": (
        "sweep",
        "overlap_with_threshold",
        0.9,
        "index == 33",
    ),
}


@pytest.mark.parametrize("statement", BY_STATEMENT)
def test_each_claim_passes_where_it_is_true(statement):
    world = ideal_world()
    if statement == "The exponent rises with η":
        world = changed("power_laws", "alpha", lambda rows: 5 - rows.alpha)
    assert verdict(statement, world) == "reproduced"


@pytest.mark.parametrize("statement", BY_STATEMENT)
def test_each_claim_fails_where_it_is_false(statement):
    assert verdict(statement, changed(*COUNTEREXAMPLES[statement])) == "differs"


@pytest.mark.parametrize(("eta", "expected"), [(0, "reproduced"), (2, "differs")])
def test_the_formulas_at_eta_0_hold_for_barabasi_albert_graphs_alone(eta, expected):
    """At η = 0 they are theorems."""
    rows = [Row("table2", "eta=0", 3000, 2, eta)]
    without_distances = [replace(rows[0], table="table1")]
    ensembles = simulate_tables(without_distances, range(100), seed=1)["ensembles"]
    laws = simulate_power_laws([replace(rows[0], eta=0)], "skip", 1, 12, 0, 0)
    laws["alpha"] = simulate_power_laws(rows, "skip", 1, 12, 0, 0).alpha
    world = world_with(eta_ensembles=ensembles.assign(exhibit="table2", eta=0), power_laws=laws)
    world = replace(world, config=complete({"eta": {"vertices": 3000}}))
    assert laws.alpha_of_exact_law.mean() < 0.95 * 3  # The bias that the test must allow for.
    for statement in (
        "Edges follow Eq. 3",
        "Degree grows as in Eq. 8",
        "The exponent follows Eq. 14",
    ):
        assert verdict(statement, world) == expected


@pytest.mark.parametrize(("noise", "expected"), [(0.001, "differs"), (0.1, "not checkable")])
def test_a_formula_gets_no_verdict_from_sampling_error(noise, expected):
    def too_many(rows):
        return rows.edges * (1.1 + noise * (rows.index % 3 - 1))

    assert verdict("Edges follow Eq. 3", changed("eta_ensembles", "edges", too_many)) == expected


def test_a_trend_is_not_broken_by_a_step_within_sampling_error():
    graphs = pd.DataFrame(product([0, 1, 1.001], [-0.1, 0, 0.1]), columns=["eta", "noise"])
    degrees = graphs.eta.map({0: 4, 1: 6.01, 1.001: 5.99}) + graphs.noise
    graphs = graphs.assign(exhibit="table2", variant="skip", mean_degree=degrees)
    assert verdict("Mean degree rises with η", world_with(eta_ensembles=graphs)) == "reproduced"


@pytest.mark.parametrize(
    ("make", "expected"),
    [
        (lambda size: nx.balanced_tree(2, size - 1), "reproduced"),
        (lambda size: nx.hypercube_graph(size), "reproduced"),
        (lambda size: nx.grid_graph([round(2 ** (size / 2))] * 2), "differs"),
    ],
)
def test_distances_grow_as_log_n_in_trees_and_cubes_but_not_in_grids(make, expected):
    graphs = [as_graph(make(size)) for size in (6, 8, 10)]
    sizes = [(graph.n_vertices, distances(graph).mean) for graph in graphs]
    scaling = pd.DataFrame(sizes, columns=["vertices", "sampled_mean_distance"])
    assert verdict("Distance grows no faster than log n", world_with(scaling=scaling)) == expected


def test_the_model_simulates_its_own_graph():
    graph, options = eta_graph(1000, 3, 1, seed=1), fits.FitOptions(1, "skip", 30)
    stated = {"vertices": 1000, "edges": graph.n_edges, "m": 3, "eta": 1}
    stated["clustering"] = clustering(graph).mean_local
    measures = {"dataset": "roget", "view": "whole"} | fits.unfitted_statistics(graph, seed=1)
    world = world_with(
        published_fits=fits.fit_published({"roget": stated}, options),
        measures=pd.DataFrame([measures]),
        fitted=fits.fit_network("roget", graph, 30, options)["fitted"].assign(dataset="roget"),
    )
    assert [claim.judge(world)["verdict"] for claim in CLAIMS["eta"][:3]] == ["reproduced"] * 3


@pytest.mark.parametrize(
    ("law", "expected"), [(stats.zipf(2.3), "reproduced"), (stats.geom(1 / 11), "differs")]
)
def test_the_clauset_test_tells_a_power_law_from_geometric_degrees(law, expected):
    outcomes = [wandering.power_law_outcome(law.rvs(815, random_state=i), i) for i in range(4)]
    graphs = sweep().assign(power_law=pd.Series(outcomes, index=range(30, 34)))
    world = world_with(sweep=graphs, power_laws=graphs)
    assert verdict("Degrees follow a power law", world) == expected
    assert verdict("Degrees follow a power law for 28 ≤ t ≤ 50", world) == expected


@pytest.mark.parametrize("seed", range(5))
def test_geometric_degrees_pass_the_papers_slope_test(seed):
    degrees = stats.geom(1 / 11).rvs(815, random_state=seed)
    degrees[0] += degrees.sum() % 2
    line = least_squares_slope(nx.havel_hakimi_graph(degrees.tolist()))
    assert small_world_test(1000, 4500, 1, 1, line.slope, line.abs_r).heavy_tailed


def test_a_threshold_gives_the_same_graph_unless_pairs_are_tied_at_the_cut():
    source = uniform_graph(200, 300, seed=1)
    at_1, at_20 = confluence_sweep(source, [1, 20], 900, seed=1)
    assert wandering.overlap_with_threshold(source, at_20) == 1
    assert wandering.overlap_with_threshold(source, at_1) == pytest.approx(300 / 900)


def test_a_verdict_that_rests_on_a_reading_gives_the_result_as_printed():
    world = changed("sweep", "abs_r", 0.9, "t < 36")
    judged = BY_STATEMENT[WINDOW].judge(world)
    assert (judged["verdict"], judged["as_printed"]) == ("reproduced", "differs")
    assert "r² read as |r|" in judged["chosen_reading"]
    assert "With r² as printed, most graphs pass at t = 36 to 40." in judged["note"]
    as_printed = complete({"wandering": {"reading": {"correlation": "r_squared"}}})
    judged = BY_STATEMENT[WINDOW].judge(replace(world, config=as_printed))
    assert judged["verdict"] == "differs"
    assert "|r|" not in judged["chosen_reading"] + judged["note"]


def test_claims_about_missing_data_are_not_checkable():
    world = replace(ideal_world(), fetched=[])
    unchecked = {name for name in BY_STATEMENT if verdict(name, world) == "not checkable"}
    words = ("DicoSyn", "not fitted", "Poisson", "weak confluence")
    assert unchecked == {name for name in BY_STATEMENT if any(word in name for word in words)}


def test_the_published_window_is_not_judged_at_other_sizes():
    world = replace(ideal_world(), config=complete({"wandering": {"vertices": 500}}))
    assert verdict(WINDOW, world) == "not checkable"


def test_a_short_sweep_judges_only_the_windows_that_it_covers():
    world = world_with(sweep=sweep().query("t <= 45"))
    assert verdict(WINDOW, world) == "reproduced"
    assert verdict("The main component is always above 80%", world) == "not checkable"
    assert verdict("Degrees follow a power law for 28 ≤ t ≤ 50", world) == "not checkable"
