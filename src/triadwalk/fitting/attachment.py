"""The edges that a growing graph gets from its new vertices alone, m at a time."""

import math


def attached_edges(n: int, m: float) -> float:
    """Return their expected number. A vertex can join no more vertices than came before it."""
    whole = math.floor(min(m, n - 1))
    return whole * n - whole * (whole + 1) / 2 + (min(m, n - 1) - whole) * (n - 1 - whole)


def attachment_for(n: int, edges: float) -> float:
    """Return the m, from 1 to n − 1 and to three decimals, that comes nearest to `edges`."""
    if edges >= n * (n - 1) / 2:
        return float(n - 1)
    whole = max(1, math.floor(n - 0.5 - math.sqrt((n - 0.5) ** 2 - 2 * edges)))
    part = (edges - attached_edges(n, whole)) / max(n - 1 - whole, 1)
    return round(whole + max(part, 0.0), 3)
