"""The time and memory that work on graphs takes, from their size.

The coefficients are measured on one core; docs/cluster.md has the measurements. A cost is only a
request to the scheduler, and changes no number.
"""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

# Python with our libraries, and on a cluster the Snakemake processes around it.
BASE_MB = 1000
# Nodes differ, and a job on a new one may have to compile the kernels.
BASE_MINUTES, SLOWER_NODE = 10, 3
SECONDS_PER_THREAD, MOST_THREADS = 30, 8
BYTES_PER_EDGE, PACKED_BYTES_PER_EDGE = 10, 3
# Distances cost vertices × edges, up to the size from which they are sampled.
EXACT_UP_TO = 100_000
SECONDS_PER_EDGE, SECONDS_PER_SEARCHED_EDGE, SECONDS_PER_WALKED_EDGE = 4e-7, 4e-11, 3e-10
MB_PER_EDGE, MB_PER_NAMED_EDGE, MB_PER_CSV_BYTE = 1e-4, 4e-4, 2e-5
# In the time that it takes, a fit counts as this many graphs made and measured.
GRAPHS_PER_FIT = 100
MODELS = 8
PACKED = (".gz", ".bz2", ".xz", ".zst", ".zip", ".tgz", ".xlsx")


@dataclass(frozen=True)
class Cost:
    seconds: float = 0
    megabytes: float = 0
    parallel: bool = False

    @property
    def threads(self) -> int:
        wanted = 1 + int(self.seconds // SECONDS_PER_THREAD)
        return min(wanted, MOST_THREADS) if self.parallel else 1

    def mem_mb(self, attempt: int) -> int:
        return math.ceil(BASE_MB + self.megabytes) * 2 ** (attempt - 1)

    def minutes(self, attempt: int) -> int:
        return math.ceil(BASE_MINUTES + SLOWER_NODE * self.seconds / 60) * 2 ** (attempt - 1)


def graphs(count: float, vertices: float, edges: float, distances: bool = False) -> Cost:
    """Making and measuring this many graphs, one after another."""
    searched = min(vertices, EXACT_UP_TO) if distances else 0
    each = edges * (SECONDS_PER_EDGE + SECONDS_PER_SEARCHED_EDGE * searched)
    return Cost(count * each, MB_PER_EDGE * edges, parallel=distances and vertices > 20_000)


def eta_rows(count: float, rows: Iterable[Mapping[str, Any]], distances: bool = False) -> Cost:
    """`count` graphs of the η model for each row."""
    sizes = [(row["vertices"], row["vertices"] * (row["m"] + row["eta"])) for row in rows]
    return total(graphs(count, vertices, edges, distances) for vertices, edges in sizes)


def sweeps(count: float, vertices: float, edges: float, steps: int) -> Cost:
    """Walking from every vertex of this many graphs, and measuring a graph at each step."""
    measuring = graphs(count * steps, vertices, edges, distances=True)
    walking = count * steps * vertices * edges * SECONDS_PER_WALKED_EDGE
    return Cost(measuring.seconds + walking, 4 * measuring.megabytes, parallel=vertices > 2000)


def network(edges: float, simulated: float, distances: bool = False) -> Cost:
    """Reading a network, and making this many graphs of its size."""
    reading = Cost(5 * SECONDS_PER_EDGE * edges, MB_PER_NAMED_EDGE * edges)
    return total([reading, graphs(simulated, edges / 4, edges, distances)])


def comparisons(paths: Iterable[str], effort: Mapping[str, Any]) -> Cost:
    """Fitting and simulating every model for each file, the wandering model only up to a size."""
    parts = []
    for edges in map(edges_in, paths):
        walked = edges if effort["wandering"] else min(edges, 100_000)
        parts.append(network(edges, MODELS * (GRAPHS_PER_FIT + (effort["replicates"] or 100))))
        parts.append(sweeps(15, walked / 8, walked, steps=20))
    return replace(total(parts), parallel=True)


def edges_in(path: str) -> float:
    """A guess from the file's size, since reading it is the job's own work."""
    packed = path.lower().endswith(PACKED)
    return _bytes([path]) / (PACKED_BYTES_PER_EDGE if packed else BYTES_PER_EDGE)


def tables(paths: Iterable[str]) -> Cost:
    """Loading these CSV files."""
    size = _bytes(paths)
    return Cost(size / 1e6, MB_PER_CSV_BYTE * size)


def total(costs: Iterable[Cost]) -> Cost:
    parts = list(costs)
    return Cost(
        sum(part.seconds for part in parts),
        max(part.megabytes for part in parts),
        any(part.parallel for part in parts),
    )


def _bytes(paths: Iterable[str]) -> int:
    """Snakemake asks again once the files exist."""
    return sum(path.stat().st_size for path in map(Path, paths) if path.is_file())
