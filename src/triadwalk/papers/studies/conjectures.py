"""Two guesses at what the η paper's authors computed, for the readings study.

Both were found after seeing the published numbers, so no verdict and no default rests on them.
"""

import math
from collections.abc import Iterator

import numpy as np
import pandas as pd
from scipy.special import bdtrc

from triadwalk.graph import Graph
from triadwalk.kernels.edge_lists import Int64s
from triadwalk.kernels.jit import kernel
from triadwalk.kernels.random import Stream, random_below, random_stream, random_unit
from triadwalk.measures.clustering import clustering
from triadwalk.measures.distances import distances
from triadwalk.models.eta import eta_graph
from triadwalk.papers import published
from triadwalk.papers.claim import COVERAGE, REPRODUCED
from triadwalk.papers.eta.simulate import READINGS, Row
from triadwalk.support.seeds import derive_seed
from triadwalk.support.text import listing, number

SINGLE_SOURCE, REPEATS = CONJECTURES = ("conjecture: single source", "conjecture: repeated edges")
# Sources differ ten times as much as graphs do, so one graph can serve for several.
SOURCES_PER_GRAPH = 10


def simulate(replicate: int, seed: int) -> pd.DataFrame:
    """A row for each value that a conjecture gives at one of the paper's settings."""
    records = []
    for row in _published_rows():
        own_seed = derive_seed(seed, "beyond/conjectures", row.table, row.label, replicate)
        records += [(replicate, row.table, row.label, *each) for each in _measure(row, own_seed)]
    columns = ["replicate", "exhibit", "row", "conjecture", "measure", "value"]
    return pd.DataFrame(records, columns=columns)


def _published_rows() -> Iterator[Row]:
    for network in published.table1_settings().itertuples():
        yield Row("table1", network.Index, network.vertices, network.m, network.eta)
    stated = published.settings("eta")
    for printed in published.numbers("eta").query("measure == 'mean_distance'").itertuples():
        varied, value = printed.row.split("=")
        parameters = stated[printed.exhibit] | {varied: float(value)}
        yield Row(printed.exhibit, printed.row, stated["vertices"], **parameters)


def _measure(row: Row, seed: int) -> Iterator[tuple[str, str, float]]:
    if row.table != "table1":  # Table 1 prints no distance.
        graph = eta_graph(row.vertices, row.m, row.eta, seed, "skip")
        for source in range(SOURCES_PER_GRAPH):
            from_one = distances(graph, sources=1, seed=derive_seed(seed, source))
            yield SINGLE_SOURCE, "mean_distance", from_one.mean
    if row.eta > 0:
        arcs = grow_with_repeats(row.vertices, int(row.m), row.eta, random_stream(seed, "repeats"))
        simple = Graph.from_edges(row.vertices, arcs)
        yield REPEATS, "edges", len(arcs) / 2
        yield REPEATS, "mean_degree", len(arcs) / row.vertices
        yield REPEATS, "mean_local_clustering", clustering(simple).mean_local


@kernel
def grow_with_repeats(n: int, m: int, eta: float, stream: Stream) -> Int64s:
    """The η model without its checks: a closure may repeat an edge, or join a vertex to itself.

    Returns the arcs, two for an edge and one for a loop. Each step closes a Poisson number of
    triangles at vertices drawn by degree, so a vertex has the paper's chance on average.
    """
    arcs, neighbours = [(0, 1), (1, 0)], [[1], [0]]

    for new in range(2, n):
        targets = [arcs[random_below(stream, len(arcs))][0]]
        while len(targets) < min(m, new):
            target = arcs[random_below(stream, len(arcs))][0]
            if target not in targets:
                targets.append(target)
        neighbours.append(targets)
        for target in targets:
            arcs.extend([(new, target), (target, new)])
            neighbours[target].append(new)
        product = random_unit(stream)
        while product > math.exp(-eta):  # Knuth's method: this runs a Poisson number of times.
            around = neighbours[arcs[random_below(stream, len(arcs))][0]]
            u = around[random_below(stream, len(around))]
            v = around[random_below(stream, len(around))]
            for tail, head in [(u, v)] if u == v else [(u, v), (v, u)]:
                arcs.append((tail, head))
                neighbours[tail].append(head)
            product *= random_unit(stream)
    return np.array(arcs)


def edge_counts(data: pd.DataFrame) -> pd.DataFrame:
    """The rows about edges. A mean degree is an edge count too, and at η = 0 it cannot vary."""
    return data[data.quantity.isin(["simulated edges", "mean degree"]) & (data.row != "eta=0")]


def z_scores(rows: pd.DataFrame) -> pd.Series:
    return (rows.published - rows.ours) / rows.sd


def answer(data: pd.DataFrame) -> str:
    """`data` has the η paper's rows of the study, under both readings and both conjectures."""
    return (
        f"{_against_readings(edge_counts(data))} Two conjectures follow. Both were found after "
        "seeing the numbers, so they are leads and not readings, and no verdict rests on them.\n"
        f"{_single_source(data[data.quantity == 'mean distance'])}\n{_repeats(data)}"
    )


def _chi_squared(rows: pd.DataFrame) -> str:
    return number((z_scores(rows) ** 2).sum(), 2)


def _is_rejected(rows: pd.DataFrame) -> bool:
    """Whether more numbers miss their intervals than chance allows.

    Unlike a test on χ², this stays fair when the standard deviations come from few graphs.
    """
    misses, chance = (rows.verdict != REPRODUCED).sum(), 1 - COVERAGE
    return bdtrc(misses - 1, len(rows), chance) < chance


def _against_readings(counts: pd.DataFrame) -> str:
    under = {reading: counts[counts.reading == reading] for reading in READINGS}
    rejected = [reading for reading, rows in under.items() if _is_rejected(rows)]
    if len(rejected) == len(READINGS):
        outcome = f"both {listing(rejected)}"
    else:
        outcome = f"only {rejected[0]}" if rejected else "neither reading at this number of graphs"
    fits = listing(f"{_chi_squared(rows)} under {reading}" for reading, rows in under.items())
    return f"The {len(under['skip'])} published edge counts reject {outcome}: χ² is {fits}."


def _single_source(rows: pd.DataFrame) -> str:
    single, all_pairs = rows[rows.reading == SINGLE_SOURCE], rows[rows.reading == "skip"]
    text = (
        f"Conjecture 1, distances from a single source: the {len(single)} published distances "
        f"{'reject' if _is_rejected(single) else 'are compatible with'} the mean distance from one "
        f"random vertex, with χ² {_chi_squared(single)}"
    )
    if len(all_pairs) == len(single):
        text += f" against {_chi_squared(all_pairs)} for the mean over all pairs"
    return (
        f"{text}. The test is weak, since one such value has a standard deviation of "
        f"{single.sd.min():.2f} to {single.sd.max():.2f}."
    )


def _repeats(data: pd.DataFrame) -> str:
    rows = data[data.reading == REPEATS]
    counts, local = edge_counts(rows), rows[rows.quantity.str.endswith("clustering")]
    return (
        "Conjecture 2, edges counted with repeats: if neighbours are drawn with replacement, a "
        "repeated edge counts again and a loop counts as half an edge, then "
        f"{(z_scores(counts).abs() <= 2).sum()} of the {len(counts)} counts lie within two "
        f"standard deviations, with χ² {_chi_squared(counts)}. The counts "
        f"{'still reject' if _is_rejected(counts) else 'do not reject'} this rule, and it "
        f"reproduces {(local.verdict == REPRODUCED).sum()} of {len(local)} clustering values."
    )
