"""A user's output folder: safe names in it, and no overwriting of what others wrote."""

import json
import os
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from triadwalk.errors import TriadwalkError
from triadwalk.support.files import sha256_of, write_text

LEDGER = ".triadwalk-compare.json"
PACKING = re.compile(r"(\.tar)?\.(gz|bz2|xz|zst|zip|tgz)$", re.IGNORECASE)


def network_names(paths: Sequence[Path]) -> list[str]:
    """Name each file by its stem, or by as much of its path as sets it apart."""
    names = [stem_of(path) for path in paths]
    for longer in ([path.name for path in paths], [str(path) for path in paths]):
        counts = Counter(names)
        names = [new if counts[old] > 1 else old for old, new in zip(names, longer, strict=True)]
    return names


def stem_of(path: Path) -> str:
    if path.name.startswith("out."):  # KONECT puts the name last.
        return path.name
    unpacked = PACKING.sub("", path.name) or path.name
    return Path(unpacked).stem


def folder_names(names: Sequence[str]) -> list[str]:
    """Return plain names that differ even on a file system that ignores case."""
    folders: list[str] = []
    for name in names:
        plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
        stem = "-".join(re.findall(r"[a-z0-9_]+", plain))[:60] or "network"
        choices = (stem, *(f"{stem}-{i}" for i in range(2, len(names) + 2)))
        folders.append(next(choice for choice in choices if choice not in folders))
    return folders


class OutputFolder:
    """A ledger holds the hashes of the files written here. Any other file is the user's."""

    def __init__(self, path: Path, force: bool = False) -> None:
        self.path, self.force = path, force

    def check(self, files: Iterable[str]) -> None:
        """Refuse if writing these relative paths would destroy anything."""
        ledger = self.ledger()
        for file in files:
            target = self.path / file
            for parent in target.parents:
                if os.path.lexists(parent) and not parent.is_dir():
                    raise TriadwalkError(f"{parent} is not a folder")
            if target.is_dir():
                raise TriadwalkError(f"{target} is a folder; choose another place with -o")
            ours = target.is_file() and sha256_of(target) in ledger.get(file, ())
            if os.path.lexists(target) and not (ours or self.force):
                cause = "has been edited" if file in ledger else "was not written by compare"
                raise TriadwalkError(f"{target} {cause}; choose another folder or give --force")

    def move_in(self, scratch: Path, files: Sequence[str]) -> None:
        """The ledger accepts both versions during the move, so an interrupted run can be redone."""
        self.check(files)
        old, new = self.ledger(), {file: [sha256_of(scratch / file)] for file in files}
        self.record(old | {file: old.get(file, []) + new[file] for file in files})
        for file in files:
            (self.path / file).parent.mkdir(parents=True, exist_ok=True)
            (scratch / file).replace(self.path / file)
        self.record(old | new)

    def ledger(self) -> dict[str, list[str]]:
        try:
            entries = json.loads((self.path / LEDGER).read_text(encoding="utf-8"))
            return {file: list(hashes) for file, hashes in entries["sha256"].items()}
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except (ValueError, KeyError, TypeError, AttributeError):
            if self.force:
                return {}
            raise TriadwalkError(f"{self.path / LEDGER} is damaged; give --force") from None

    def record(self, ledger: dict[str, list[str]]) -> None:
        write_text(self.path / LEDGER, json.dumps({"sha256": ledger}, indent=1, sort_keys=True))
