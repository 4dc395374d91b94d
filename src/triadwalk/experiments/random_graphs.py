"""The uniform random graphs that the wandering paper argues from. They need no data."""

import pandas as pd

from triadwalk.arcs import undirected_edges
from triadwalk.experiments.shape import shape_of_main_component
from triadwalk.experiments.walks import chosen_walk
from triadwalk.experiments.wandering_reading import Sizes
from triadwalk.models.uniform import uniform_graph
from triadwalk.seeds import derive_seed


def simulate(
    sizes: Sizes, dicosyn: tuple[int, int], steps: int, replicates: int, seed: int
) -> dict[str, pd.DataFrame]:
    """Graphs of the size of makesw's output, and of DicoSyn's vertices and arcs as published."""
    n, arcs = dicosyn
    rows = {"makesw": (sizes.vertices, sizes.edges), "dicosyn": (n, undirected_edges(arcs, n))}
    records = [
        {"row": row, "replicate": replicate}
        | shape_of_main_component(
            uniform_graph(*size, derive_seed(seed, "wandering/random", row, replicate))
        )
        for row, size in rows.items()
        for replicate in range(replicates)
    ]
    walked = uniform_graph(*rows["dicosyn"], derive_seed(seed, "wandering/random", "dicosyn", 0))
    return {"random_graphs": pd.DataFrame(records), "random_walk": chosen_walk(walked, steps)}
