"""Does another input graph shorten the walks?"""

import math
from collections.abc import Sequence
from itertools import product
from typing import Any

import pandas as pd

from triadwalk.graph import Graph
from triadwalk.measures.components import component_sizes
from triadwalk.measures.small_world import small_world_limits
from triadwalk.models.wandering.confluence import confluence_sweep
from triadwalk.models.wandering.generator import STARTS, input_graph
from triadwalk.models.wandering.walk import mixing_time
from triadwalk.models.wandering.walk_length import is_small_world
from triadwalk.papers.claim import MOST
from triadwalk.papers.evidence import Evidence
from triadwalk.papers.studies.study import Config, Study, resized, sweeps_cost
from triadwalk.papers.wandering.readings import Sizes
from triadwalk.pipeline import costs
from triadwalk.pipeline.costs import Cost
from triadwalk.support.seeds import derive_seed
from triadwalk.support.text import listing, number, percent

COLUMNS = [
    *("dataset", "input", "vertices", "first_t", "last_t", "edges", "graphs", "share"),
    *("main_component", "input_passes", "mixing_time", "not_run"),
]


def settings(config: Config) -> dict[str, Any]:
    grid, sizes = config["studies"]["shorter_walks"], Sizes.of(config["wandering"])
    return {"sizes": sizes, "vertices": grid["vertices"], "last_t": grid["last_t"]}


def cost(graphs: int, sizes: Sizes, vertices: Sequence[int], last_t: int) -> Cost:
    return sweeps_cost(len(STARTS) * graphs, sizes, vertices, last_t)


def simulate(
    replicates: range, seed: int, sizes: Sizes, vertices: Sequence[int], last_t: int
) -> pd.DataFrame:
    sweeps = []
    for replicate, start, n in product(replicates, STARTS, sorted(vertices)):
        size = resized(sizes, n)
        own_seed = derive_seed(seed, "beyond/shorter_walks", start, n, replicate)
        source = input_graph(n, size.input_edges, own_seed, start)
        sweep = _sweep(source, size.edges, last_t, own_seed)
        sweeps.append(sweep.assign(input=start, replicate=replicate))
    return pd.concat(sweeps)


def network_settings(config: Config) -> dict[str, Any]:
    """What `from_network` takes beside the graph."""
    grid, sizes = config["studies"]["shorter_walks"], Sizes.of(config["wandering"])
    limits = {key: grid[key] for key in ("last_t", "max_vertices")}
    return {"seed": config["seed"], "sizes": sizes, **limits}


def network_cost(path: str, last_t: int, max_vertices: int, **_: Any) -> Cost:
    edges = costs.edges_in(path)
    vertices = min(edges / 4, max_vertices)
    walking = costs.sweeps(1, vertices, 4 * vertices, last_t)
    return costs.total([costs.network(edges, simulated=0), walking])


def from_network(
    graph: Graph, seed: int, sizes: Sizes, last_t: int, max_vertices: int
) -> pd.DataFrame:
    """A network denser than the config's output keeps its own number of edges."""
    n = graph.n_vertices
    if n > max_vertices or graph.n_edges == 0:
        reason = f"over max_vertices ({max_vertices:,})" if graph.n_edges else "no edges"
        return pd.DataFrame({"vertices": [n], "not_run": reason})
    edges = max(resized(sizes, n).edges, graph.n_edges)
    return _sweep(graph, edges, last_t, derive_seed(seed, "beyond/shorter_walks"))


def _sweep(source: Graph, edges: int, last_t: int, seed: int) -> pd.DataFrame:
    n = source.n_vertices
    records = [
        (n, edges, chosen.t, int(is_small_world(chosen.graph)), component_sizes(chosen.graph)[0])
        for chosen in confluence_sweep(source, range(1, last_t + 1), edges, seed)
    ]
    sweep = pd.DataFrame(records, columns=["vertices", "edges", "t", "passes", "main_component"])
    return sweep.assign(input_passes=int(is_small_world(source)), mixing_time=mixing_time(source))


def summary(evidence: Evidence) -> pd.DataFrame:
    """A row for each stretch of equal share. `main_component` is the mean size at its first t."""
    random = evidence.frames["shorter_walks"].groupby(["input", "vertices"], sort=False)
    parts = [_stretches(graphs).assign(input=start) for (start, _), graphs in random]
    for key in evidence.datasets:
        if absence := evidence.absence(key):
            part = pd.DataFrame({"not_run": [absence]})
        else:
            part = evidence.rows("walk_lengths", dataset=key).dropna(axis="columns")
            part = part if "not_run" in part else _stretches(part)
        parts.append(part.assign(dataset=key, input=evidence.label(key)))
    return pd.concat(parts, ignore_index=True).reindex(columns=COLUMNS)


def shortest(data: pd.DataFrame) -> pd.DataFrame:
    """Each input's first stretch in which most graphs pass; `first_t` is missing if none is."""
    rows = []
    for _, stretches in data.groupby(["dataset", "input", "vertices"], sort=False, dropna=False):
        passing = stretches[stretches.share >= MOST]
        rows.append(passing.head(1) if len(passing) else stretches.head(1).assign(first_t=None))
    return pd.concat(rows).astype({"first_t": float})


def _stretches(graphs: pd.DataFrame) -> pd.DataFrame:
    means = ["vertices", "edges", "passes", "main_component", "input_passes", "mixing_time"]
    groups = graphs.groupby("t")
    by_t = groups[means].mean().assign(graphs=groups.size()).reset_index()
    stretches = by_t.groupby(by_t.passes.ne(by_t.passes.shift()).cumsum())
    found = stretches.first().assign(last_t=stretches.t.last())
    return found.rename(columns={"t": "first_t", "passes": "share"})


def answer(data: pd.DataFrame) -> str:
    found, last = shortest(data), number(data.last_t.max())
    random = found[found.dataset.isna()]
    lengths = random.pivot(index="vertices", columns="input", values="first_t")
    # An input with no window needs a longer walk than any tried.
    shorter = lengths.preferential < lengths.uniform.fillna(math.inf)
    if shorter.all():
        verdict = "Yes."
    elif shorter.any():
        verdict = "At some sizes."
    else:
        verdict = "Not in this run."
    starts = [
        f"from a {start} input, {listing(_length(row, last) for row in rows.itertuples())}"
        for start, rows in random.groupby("input", sort=False)
    ]
    text = (
        f"{verdict} The shortest walk that makes most graphs small worlds is, {'; '.join(starts)}."
    )
    passing = random[random.first_t.notna()]
    if len(passing):
        kept = (passing.main_component / passing.vertices).min()
        text += (
            f" The main component then holds {percent(kept)} of the vertices or "
            f"more, and {_inputs_passing(random)} before the walk."
        )
    return " ".join([text, *_networks(found[found.dataset.notna()], last)])


def _length(row: Any, last: str) -> str:
    length = f"none up to {last}" if math.isnan(row.first_t) else f"t = {number(row.first_t)}"
    return f"{length} at n = {number(row.vertices)}"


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


STUDY = Study(
    question="Does preferential attachment shorten the walks?",
    caption="The lengths of walk that give a small world under the default reading, from random "
    "inputs (a) and from real networks (b). Outputs have the usual density, or the input's if that "
    "is higher, in which case t = 1 returns the input.",
    simulate=simulate,
    answer=answer,
    settings=settings,
    cost=cost,
    needs=("walk_lengths",),
)
