"""A batch is the replicates of one job, named by its first and last, as in 0-49."""


def batch_names(replicates: int, size: int) -> list[str]:
    return [f"{first}-{min(first + size, replicates) - 1}" for first in range(0, replicates, size)]


def replicates_in(batch: str) -> range:
    first, last = map(int, batch.split("-"))
    return range(first, last + 1)
