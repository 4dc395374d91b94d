"""Groups of vertices of like age, whose mean degree tests Eq. 8."""

import numpy as np
from numpy.typing import NDArray

# Each is born between these fractions of the run: late enough for Eq. 8, early enough to grow.
COHORTS = {"degree_of_early": (0.01, 0.02), "degree_of_middle": (0.1, 0.2)}


def births(cohort: str, vertices: int) -> NDArray[np.int64]:
    """The cohort's times of birth. Vertex 0 is born at time 1."""
    first, last = (round(fraction * vertices) for fraction in COHORTS[cohort])
    return np.arange(first + 1, last + 1)
