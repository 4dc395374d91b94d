"""Checks of parameters, made before compiled code that trusts them."""

import math
import operator
from collections.abc import Collection
from numbers import Real
from typing import Any

from triadwalk.errors import TriadwalkError

MAX_VERTICES = 2**31 - 1
MAX_EDGES = 2**31 - 1


def whole_number(name: str, value: Any, least: int = 0, most: float = math.inf) -> int:
    """Return `value` as an int. 1e6 passes; 2.5, "3" and True do not."""
    try:
        number = operator.index(value)
    except TypeError:
        number = int(value) if isinstance(value, Real) and float(value).is_integer() else least - 1  # type: ignore[call-overload]
    if isinstance(value, bool) or not least <= number <= most:
        bounds = f"of at least {least}" if most == math.inf else f"from {least} to {most:,}"
        raise TriadwalkError(f"{name} must be a whole number {bounds}, not {value!r}")
    return number


def real_number(name: str, value: Any, least: float = 0) -> float:
    is_number = isinstance(value, (float, int, Real)) and not isinstance(value, bool)
    if not (is_number and least <= value < math.inf):
        raise TriadwalkError(f"{name} must be a finite number of at least {least}, not {value!r}")
    return float(value)


def edge_count(name: str, value: Any, n: int) -> int:
    """Return a number of edges that a simple graph on n vertices can have."""
    edges, pairs = whole_number(name, value, 0, MAX_EDGES), n * (n - 1) // 2
    if edges > pairs:
        raise TriadwalkError(f"{name} is {edges:,}, but {n:,} vertices have only {pairs:,} pairs")
    return edges


def one_of(name: str, value: Any, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise TriadwalkError(f"{name} must be {' or '.join(map(repr, choices))}, not {value!r}")
    return value
