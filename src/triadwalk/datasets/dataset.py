"""One real network, as the registry or the user's config describes it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

ORIGINAL, OTHER_EDITION, STAND_IN, OWN = "original", "another edition", "stand-in", "your own"


@dataclass(frozen=True)
class Dataset:
    key: str  # safe as a folder name, whatever the title
    title: str
    standing: str
    path: str
    read: Mapping[str, Any] = field(default_factory=dict)
    sha256: str | None = None  # None for a user's local file, which is read where it lies
    urls: Sequence[str] = ()
    bundled: str | None = None
    about: str = ""
    terms: str = ""
    citation: str = ""
    environment_vertex: str | None = None
    padded_in_paper: bool = False

    @property
    def label(self) -> str:
        """The title, with a warning wherever the data is not what a paper used."""
        borrowed = self.standing in (OTHER_EDITION, STAND_IN)
        return f"{self.title} ({self.standing})" if borrowed else self.title
