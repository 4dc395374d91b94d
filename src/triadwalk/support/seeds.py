"""Seeds that depend on what is simulated, never on when or where."""

import hashlib
import json
from functools import lru_cache


@lru_cache(maxsize=1 << 15, typed=True)  # Every trial of a fit asks for the same seeds again.
def derive_seed(master: int, *labels: str | int) -> int:
    """Return a 63-bit seed for, say, (experiment, row label, replicate) under a master seed."""
    path = json.dumps([str(part) for part in (master, *labels)])
    return int.from_bytes(hashlib.blake2b(path.encode(), digest_size=8).digest()) >> 1
