"""Importing and calling the models and statistics that users write."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from pkgutil import resolve_name

from triadwalk.errors import TriadwalkError


def imported(name: str) -> object:
    """Import `package.module:NAME`, from an installed package or from the current folder."""
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))  # Last, so that a user's random.py hides no library.
    with blaming(f"importing {name}"):
        return resolve_name(name)


@contextmanager
def blaming(what: str) -> Iterator[None]:
    """Report any error inside the block as bad input, which the command line gives one line."""
    try:
        yield
    except TriadwalkError:
        raise
    except Exception as error:
        raise TriadwalkError(f"{what} failed: {type(error).__name__}: {error}") from error
