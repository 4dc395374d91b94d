"""Fetch every dataset of a run, and record which arrived."""

import json
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import TypedDict

from triadwalk.datasets.dataset import Dataset
from triadwalk.datasets.fetch import Access, fetch, is_in_place, might_be_obtained
from triadwalk.errors import TriadwalkError
from triadwalk.files import write_text

# Lives with Snakemake's record of parameters: without that record, the fetch must run again.
RECEIPT = ".snakemake/triadwalk/receipt.json"


class Missing(TypedDict):
    path: str
    urls: list[str]
    problems: list[str]


@dataclass(frozen=True)
class Receipt:
    attempt: int = 0
    fetched: list[str] = field(default_factory=list)
    missing: dict[str, Missing] = field(default_factory=dict)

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
        if required or dataset.key not in last.missing or might_be_obtained(dataset, access):
            return True
        # Nothing can arrive, but the user should hear of a wrong file or mirror.
        return last.missing[dataset.key] != _missing(dataset, fetch(dataset, access))

    deselected = set(last.missing) - {dataset.key for dataset in datasets}
    return last.attempt + (bool(deselected) or any(map(worth_trying, datasets)))


def fetch_all(datasets: Sequence[Dataset], access: Access, required: bool, attempt: int) -> None:
    # Side by side, so that a dead network costs one wait and not one for each file.
    with ThreadPoolExecutor(max_workers=8) as pool:
        outcomes = list(pool.map(lambda dataset: fetch(dataset, access), datasets))
    missing = {
        dataset.key: _missing(dataset, problems)
        for dataset, problems in zip(datasets, outcomes, strict=True)
        if problems
    }
    if missing and required:
        raise TriadwalkError(f"required data was not fetched:\n{advice(missing)}")
    fetched = [dataset.key for dataset in datasets if dataset.key not in missing]
    write_text(RECEIPT, json.dumps(asdict(Receipt(attempt, fetched, missing)), indent=2))


def advice(missing: Mapping[str, Missing], folder: Path = Path()) -> str:
    """For each dataset, what went wrong and where the user can put the file."""
    lines = []
    for key, entry in missing.items():
        source = entry["urls"][0] if entry["urls"] else "the file"
        lines += [f"  {key}: {'; '.join(entry['problems'])}.", f"    Get {source}"]
        lines += [f"    and save it as {folder.resolve() / entry['path']}"]
    return "\n".join(lines)


def _missing(dataset: Dataset, problems: list[str]) -> Missing:
    return {"path": dataset.path, "urls": list(dataset.urls), "problems": problems}
