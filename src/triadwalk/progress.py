"""A progress bar that shows only on a terminal, and only once the work has proved long."""

from collections.abc import Iterable
from typing import TypeVar

from tqdm import tqdm

Item = TypeVar("Item")


def progress(items: Iterable[Item], what: str, total: int | None = None) -> Iterable[Item]:
    return tqdm(items, desc=what, total=total, delay=1, leave=False, disable=None)
