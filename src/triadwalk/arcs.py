"""The wandering paper counts an edge as two arcs and adds a loop a vertex. Only this converts."""

from typing import Any

from triadwalk.errors import TriadwalkError


def arcs_with_loops(edges: Any, n: Any) -> Any:
    """Return the paper's m for a number of undirected edges, elementwise on arrays."""
    return 2 * edges + n


def undirected_edges(arcs: int, n: int) -> int:
    """Return the undirected edges that the paper's m stands for: 4,500 for 10,000 at n = 1,000."""
    if arcs < n or (arcs - n) % 2:
        raise TriadwalkError(f"{arcs!r} arcs are not {n!r} loops and two arcs for each edge")
    return (arcs - n) // 2
