"""Refusing work that cannot fit in memory, before it starts."""

from contextlib import suppress
from pathlib import Path

lazy import psutil

from triadwalk.errors import TriadwalkError

# Asking the system takes longer than a small graph does.
ALWAYS_FITS = 100e6


def available_memory() -> float:
    """Return the bytes that are free, within any limit set by a container or a batch system."""
    free = psutil.virtual_memory().available
    return min([free, *(limit - psutil.Process().memory_info().rss for limit in _cgroup_limits())])


def _cgroup_limits() -> list[int]:
    limits = []
    with suppress(OSError):
        group = Path(Path("/proc/self/cgroup").read_text().rpartition("::/")[2].strip())
        for folder in (group, *group.parents):
            with suppress(OSError, ValueError):  # An unlimited group says "max".
                limits.append(int(Path("/sys/fs/cgroup", folder, "memory.max").read_text()))
    return limits


def require_memory(n_bytes: float, what: str) -> None:
    if n_bytes > ALWAYS_FITS and n_bytes > (free := available_memory()):
        raise TriadwalkError(
            f"{what} needs about {n_bytes / 1e9:,.1f} GB of memory, "
            f"and {free / 1e9:,.1f} GB are free"
        )
