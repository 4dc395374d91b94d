"""The wandering paper's test of a small world (its section 5.3)."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from triadwalk.errors import TriadwalkError


@dataclass(frozen=True)
class SmallWorldLimits:
    arcs: Any  # At most this many arcs, loops included: 10 n log n.
    clustering: Any  # Above 10 m / n², where m counts arcs and loops.
    diameter: Any  # Below 3 log n.
    slope: float = -1.0  # Below this: falling, and steeper than 1.
    correlation: float = 0.8  # Above this.


@dataclass(frozen=True)
class SmallWorldTest:
    """Each field is a bool, or an array of them if the measures were arrays."""

    sparse: Any
    clustered: Any
    short: Any
    heavy_tailed: Any

    @property
    def passed(self) -> Any:
        return self.sparse & self.clustered & self.short & self.heavy_tailed


def small_world_limits(n: Any, edges: Any) -> SmallWorldLimits:
    """Return the test's limits for the requested n and number of undirected edges."""
    return SmallWorldLimits(
        arcs=10 * np.log(n) * n,
        clustering=10.0 * arcs_with_loops(edges, n) / n / n,
        diameter=3 * np.log(n),
    )


def small_world_test(
    n: Any,
    edges: Any,
    clustering: ArrayLike,
    diameter: ArrayLike,
    slope: ArrayLike,
    correlation: ArrayLike,
) -> SmallWorldTest:
    """Apply the four conditions, elementwise. The slope is signed, and NaN fails its condition.

    >>> small_world_test(1000, 4500, 0.41, 9, -1.47, 0.88).passed
    True
    """
    limits = small_world_limits(n, edges)
    conditions = np.broadcast_arrays(
        arcs_with_loops(edges, n) <= limits.arcs,
        np.greater(clustering, limits.clustering),
        np.less(diameter, limits.diameter),
        np.less(slope, limits.slope) & np.greater(correlation, limits.correlation),
    )
    return SmallWorldTest(*(met.copy() if met.ndim else bool(met) for met in conditions))


def arcs_with_loops(edges: Any, n: Any) -> Any:
    """Return the paper's m for a number of undirected edges, elementwise on arrays."""
    return 2 * edges + n


def undirected_edges(arcs: int, n: int) -> int:
    """Return the undirected edges that the paper's m stands for: 4,500 for 10,000 at n = 1,000."""
    if arcs < n or (arcs - n) % 2:
        raise TriadwalkError(f"{arcs!r} arcs are not {n!r} loops and two arcs for each edge")
    return (arcs - n) // 2
