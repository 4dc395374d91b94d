"""The network itself, rewired so that only its degrees remain."""

from triadwalk.comparison.model import Fitted, Model, Problem
from triadwalk.models.rewiring import rewire

SWAPS_PER_EDGE = 10
MOST_TRIES_PER_EDGE = 200
FEWEST_TRIES = 10_000


def fit(problem: Problem) -> Fitted:
    """A pilot run finds how many tries give enough swaps.

    The number of tries is then fixed. Stopping at a number of swaps would favour the graphs that
    allow many.
    """
    graph = problem.graph
    pilot_tries = max(SWAPS_PER_EDGE * graph.n_edges, FEWEST_TRIES)
    rate = rewire(graph, pilot_tries, problem.seed).swaps / pilot_tries
    if rate == 0:
        note = f"None of {pilot_tries:,} tries found a legal swap, so its graphs are the network."
        return Fitted({"swaps": 0}, lambda _seed: graph, note)
    needed = round(SWAPS_PER_EDGE * graph.n_edges / rate)
    tries = min(needed, max(MOST_TRIES_PER_EDGE * graph.n_edges, FEWEST_TRIES))
    note = "Few swaps are legal, so its graphs may not be fully mixed." if tries < needed else ""
    return Fitted(
        {"swaps": round(tries * rate)}, lambda seed: rewire(graph, tries, seed).graph, note
    )


MODEL = Model(
    key="rewiring",
    label="Rewiring",
    fitted_to=("vertices", "edges", "degree_ks"),
    fit=fit,
    method=f"degree-preserving rewiring (Maslov and Sneppen 2002), aiming at {SWAPS_PER_EDGE} "
    "swaps for each edge",
    reference="Maslov and Sneppen (2002). Specificity and stability in topology of protein "
    "networks. Science 296, 910–913.",
)
