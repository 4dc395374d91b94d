"""Small worlds by wandering (Gaume and Mathieu, arXiv:0804.0149, Algorithm 2, `makesw`)."""

from triadwalk.errors import TriadwalkError
from triadwalk.graph import Graph, GraphLike, as_graph
from triadwalk.kernels.checks import MAX_VERTICES, edge_count, one_of, whole_number
from triadwalk.measures.components import largest_component
from triadwalk.models.barabasi_albert import preferential_graph
from triadwalk.models.uniform import uniform_graph
from triadwalk.models.wandering.confluence import Selection, check_request, select_pairs

STARTS = {"uniform": uniform_graph, "preferential": preferential_graph}


def wandering_graph(
    n: int | None,
    input_edges: int | None,
    edges: int | None,
    t: int,
    seed: int | None = None,
    *,
    threshold: float | None = None,
    start: str | GraphLike = "uniform",
) -> Graph:
    """Link the pairs of highest confluence in a random graph, and keep the largest component.

    Counts are of undirected edges. The paper counts arcs and loops, so its n = 1000, m_in = 4000
    and m = 10000 are `wandering_graph(1000, 1500, 4500, t)`.

    Parameters
    ----------
    n, input_edges : the size of the input graph.
    edges : how many pairs to link, or None with `threshold`. The largest component may have fewer.
    t : the length of the walks.
    seed : the same seed gives the same graph. None draws a fresh one.
    threshold : link every pair whose confluence is strictly above this.
    start : "uniform" (the paper's), "preferential", or a graph to use as the input. With a graph,
        n and input_edges are its own or None.

    >>> 700 < wandering_graph(1000, 1500, 4500, 35, seed=1).n_vertices < 1000
    True
    """
    return largest_component(wander(n, input_edges, edges, t, seed, threshold, start).graph)


def wander(
    n: int | None,
    input_edges: int | None,
    edges: int | None,
    t: int,
    seed: int | None,
    threshold: float | None,
    start: str | GraphLike,
) -> Selection:
    """Return the pairs that `wandering_graph` links, before any vertex is dropped."""
    if isinstance(start, str):
        check_request(whole_number("n", n, 1, MAX_VERTICES), t, edges, threshold)
    return select_pairs(input_graph(n, input_edges, seed, start), t, edges, threshold, seed)


def input_graph(
    n: int | None,
    input_edges: int | None,
    seed: int | None = None,
    start: str | GraphLike = "uniform",
) -> Graph:
    """Return the graph on which `wandering_graph` walks, given the same arguments."""
    if isinstance(start, str):
        draw = STARTS[one_of("start", start, STARTS)]
        n = whole_number("n", n, 1, MAX_VERTICES)
        return draw(n, edge_count("input_edges", input_edges, n), seed)
    graph = as_graph(start)
    if n not in (None, graph.n_vertices) or input_edges not in (None, graph.n_edges):
        raise TriadwalkError(
            f"the input has {graph.n_vertices:,} vertices and {graph.n_edges:,} edges, which "
            "contradicts the sizes given with it; leave them out"
        )
    return graph
