"""Fetch every dataset of a run, and record which arrived."""

import json
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, field
from pathlib import Path

from triadwalk.datasets.dataset import Dataset
from triadwalk.datasets.fetch import Access, fetch, is_in_place, might_be_obtained
from triadwalk.datasets.registry import RAW
from triadwalk.errors import TriadwalkError
from triadwalk.files import write_text

RECEIPT = f"{RAW}/receipt.json"


@dataclass(frozen=True)
class Receipt:
    attempt: int = 0
    fetched: list[str] = field(default_factory=list)
    missing: dict[str, str] = field(default_factory=dict)  # for each key, what the user can do

    @classmethod
    def read(cls, folder: Path = Path()) -> "Receipt":
        try:
            return cls(**json.loads((folder / RECEIPT).read_bytes()))
        except (FileNotFoundError, ValueError, TypeError):
            return cls()  # An unreadable receipt costs one more attempt, and nothing else.


def next_attempt(datasets: Sequence[Dataset], access: Access, required: bool) -> int:
    """The last attempt's number if another would change nothing, and otherwise one more.

    As a parameter of the rule, this reruns the fetch exactly when that is of use.
    """
    last = Receipt.read()

    def worth_trying(dataset: Dataset) -> bool:
        if is_in_place(dataset):
            return dataset.key not in last.fetched
        return required or dataset.key not in last.missing or might_be_obtained(dataset, access)

    deselected = set(last.missing) - {dataset.key for dataset in datasets}
    return last.attempt + (bool(deselected) or any(map(worth_trying, datasets)))


def fetch_all(datasets: Sequence[Dataset], access: Access, required: bool, attempt: int) -> None:
    # Side by side, so that a dead network costs one wait and not one for each file.
    with ThreadPoolExecutor(max_workers=8) as pool:
        problems = list(pool.map(lambda dataset: fetch(dataset, access), datasets))
    missing = {
        dataset.key: _advice(dataset, found)
        for dataset, found in zip(datasets, problems, strict=True)
        if found
    }
    if missing and required:
        raise TriadwalkError("required data was not fetched:\n" + "\n".join(missing.values()))
    fetched = [dataset.key for dataset in datasets if dataset.key not in missing]
    write_text(RECEIPT, json.dumps(asdict(Receipt(attempt, fetched, missing)), indent=2))


def _advice(dataset: Dataset, problems: list[str]) -> str:
    lines = [f"  {dataset.key}: {'; '.join(problems)}."]
    lines += [f"    Get {url}" for url in dataset.urls[:1]]
    return "\n".join([*lines, f"    and save it as {Path(dataset.path).resolve()}"])
