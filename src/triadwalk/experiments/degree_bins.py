"""Degree counts in logarithmic bins, small enough to keep for every replicate."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

# Bin i holds the degrees from BOUNDS[i] up to, but without, BOUNDS[i + 1]: three bins an octave.
BOUNDS = np.unique(np.append(0, np.round(2 ** (np.arange(94) / 3)))).astype(np.int64)


def binned(degrees: NDArray[np.integer]) -> dict[int, int]:
    """The number of vertices in each bin that has any, by the bin's lowest degree."""
    counts = np.bincount(degrees)
    starts = BOUNDS[: np.searchsorted(BOUNDS, len(counts))]
    totals = np.add.reduceat(counts, starts) if len(counts) else counts
    return {int(start): int(total) for start, total in zip(starts, totals, strict=True) if total}


def density(counts: pd.DataFrame) -> pd.DataFrame:
    """P(k) from rows of (replicate, degree, count): the mean, and the central 95% of graphs."""
    wide = counts.pivot(index="replicate", columns="degree", values="count")
    wide = wide.reindex(columns=BOUNDS[(wide.columns[0] <= BOUNDS) & (wide.columns[-1] >= BOUNDS)])
    wide = wide.fillna(0)
    first = wide.columns.to_numpy()
    last = BOUNDS[np.searchsorted(BOUNDS, first) + 1] - 1
    share = wide.to_numpy() / wide.to_numpy().sum(axis=1, keepdims=True) / (last - first + 1)
    low, high = np.quantile(share, [0.025, 0.975], axis=0)
    return pd.DataFrame(
        {
            "degree": first,
            "last_degree": last,
            "centre": np.sqrt(first * last),
            "probability": share.mean(axis=0),
            "low": low,
            "high": high,
        }
    )
