"""Dividing work into jobs: an ensemble by its replicates, and many networks into groups."""

import hashlib
import json
import math
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from triadwalk.support.files import write_text

RECORD = Path(".snakemake/triadwalk/batches.json")
# New networks are spread over at least this many jobs, so a few networks get a job each.
FEWEST_JOBS = 8
# About half a minute of work, which is what an interruption may cost.
MOST_NETWORKS, MOST_BYTES = 50, 2_000_000


def replicate_batches(replicates: int, size: int) -> list[str]:
    return [f"{first}-{min(first + size, replicates) - 1}" for first in range(0, replicates, size)]


def replicates_in(batch: str) -> range:
    first, last = map(int, batch.split("-"))
    return range(first, last + 1)


class NetworkBatches:
    """Which networks share a job.

    A network is known by a digest of its entry and its file. It stays in the batch that it first
    joined, so new and edited networks form new batches and rerun no other. A batch's name is a
    hash of its first members' digests, and its job's parameter. Losing the record can therefore
    cost time, but never leave a stale result.
    """

    def __init__(self) -> None:
        try:
            self.batch_of: dict[str, str] = json.loads(RECORD.read_bytes())
        except FileNotFoundError, ValueError:
            self.batch_of = {}

    def add(self, sizes: Mapping[str, int]) -> None:
        """Find a batch for each new network, given the size of each one's file by its digest."""
        new = {network: size for network, size in sizes.items() if network not in self.batch_of}
        for members in _split(new):
            self.batch_of |= dict.fromkeys(members, digest(members))

    def save(self) -> None:
        write_text(RECORD, json.dumps(self.batch_of))


def digest(values: Iterable[object]) -> str:
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()[:12]


def _split(sizes: Mapping[str, int]) -> Iterator[list[str]]:
    most = min(MOST_NETWORKS, math.ceil(len(sizes) / FEWEST_JOBS))
    batch: list[str] = []
    for network, size in sizes.items():
        if batch and (len(batch) == most or size + sum(sizes[n] for n in batch) > MOST_BYTES):
            yield batch
            batch = []
        batch.append(network)
    if batch:
        yield batch
