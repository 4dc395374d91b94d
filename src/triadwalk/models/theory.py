"""What the η paper derives for its model by mean-field arguments. All work on arrays too."""

from typing import Any


def expected_edges(n: Any, m: Any, eta: Any) -> Any:
    """Eq. 3, for the n − 2 steps that follow the first edge.

    It counts every closure as a new edge, so it overstates what `linked_pair="skip"` gives.
    """
    return (m + eta) * (n - 2) + 1


def growth_exponent(m: Any, eta: Any) -> Any:
    """The α of Eq. 5: a degree grows as time to this power."""
    return (2 * eta + m) / (2 * (eta + m))


def expected_degree(t: Any, born: Any, m: Any, eta: Any) -> Any:
    """Eq. 8: the degree at time t of a vertex born at time `born`."""
    return m * (t / born) ** growth_exponent(m, eta)


def degree_probability(k: Any, m: Any, eta: Any) -> Any:
    """Eq. 13: the density of degree k, for k ≥ m."""
    alpha = growth_exponent(m, eta)
    return (m / k) ** (1 / alpha) / (alpha * k)


def exponent(m: Any, eta: Any) -> Any:
    """Eq. 14: the power law's γ, which falls from 3 towards 2 as η grows."""
    return 2 + m / (2 * eta + m)


def clustering_bound(m: Any, eta: Any) -> Any:
    """Eq. 28: the lower bound B on mean local clustering."""
    return 2 * eta * (eta + m) / (m * (4 * eta + 3 * m) * (3 * eta + 2 * m))
