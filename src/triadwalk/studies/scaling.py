"""The config's wandering experiment at other sizes."""

from triadwalk.experiments.wandering_reading import Sizes


def resized(sizes: Sizes, vertices: int, degree: float | None = None) -> Sizes:
    """Keep the edges a vertex, in the output and, unless `degree` is given, in the input."""
    input_edges = (input_degree(sizes) if degree is None else degree) * vertices / 2
    edges, pairs = sizes.edges * vertices / sizes.vertices, vertices * (vertices - 1) // 2
    return Sizes(vertices, *(min(max(round(count), 1), pairs) for count in (input_edges, edges)))


def input_degree(sizes: Sizes) -> float:
    return 2 * sizes.input_edges / sizes.vertices
