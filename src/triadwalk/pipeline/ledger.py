"""Which files of the working folder our runs wrote, so that no run replaces any other.

Between runs the ledger has the checksums of our files. During a run, and so after a kill, it has
the names of everyone else's.
"""

import json
import os
from pathlib import Path

from triadwalk.files import is_scratch, sha256_of, write_text

LEDGER = Path(".snakemake/triadwalk/ledger.json")
WATCHED = ("results", "logs", "data/raw")


def others_files() -> set[str]:
    """The files that no run wrote, and those that have been edited since."""
    try:
        record = json.loads(LEDGER.read_bytes())
    except (FileNotFoundError, ValueError):
        return _files()
    if "others" in record:
        return _files() & set(record["others"])
    ours = record["ours"]
    return {path for path in _files() if path not in ours or ours[path] != _checksum(path)}


def open_ledger(others: set[str]) -> None:
    _remove_scratch(others)
    write_text(LEDGER, json.dumps({"others": sorted(others)}))


def close_ledger() -> None:
    others = others_files()
    _remove_scratch(others)
    write_text(LEDGER, json.dumps({"ours": {path: _checksum(path) for path in _files() - others}}))


def _files() -> set[str]:
    walks = (os.walk(top, followlinks=True) for top in WATCHED)
    return {f"{folder}/{name}" for walk in walks for folder, _, names in walk for name in names}


def _checksum(path: str) -> str | None:
    return sha256_of(path) if Path(path).is_file() else None


def _remove_scratch(others: set[str]) -> None:
    for path in [*(_files() - others), *map(str, LEDGER.parent.glob("*"))]:
        if is_scratch(path):
            Path(path).unlink()
