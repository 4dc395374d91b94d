"""Random numbers that depend on the seed alone, not on the machine or the NumPy version.

The generator is SplitMix64 (Steele, Lea and Flood, 2014): a counter, scrambled. Its state is an
array of one word, and any later number can be read without drawing the ones before it.
"""

import secrets

import numpy as np
from numpy.typing import NDArray

from triadwalk.kernels.checks import whole_number
from triadwalk.kernels.jit import inline, kernel
from triadwalk.kernels.machine import high_product
from triadwalk.support.seeds import derive_seed

type Stream = NDArray[np.uint64]
INCREMENT = np.uint64(0x9E3779B97F4A7C15)
MULTIPLIERS = (0xBF58476D1CE4E5B9, 0x94D049BB133111EB)
FIRST, SECOND = map(np.uint64, MULTIPLIERS)
UNDO_FIRST, UNDO_SECOND = (np.uint64(pow(factor, -1, 2**64)) for factor in MULTIPLIERS)


def resolve_seed(seed: int | None) -> int:
    """Return the seed checked, or a fresh one for None."""
    return secrets.randbits(63) if seed is None else whole_number("seed", seed)


def random_stream(seed: int | None, purpose: str) -> Stream:
    """Return a generator's state. One seed gives unrelated streams for different purposes."""
    return np.array([derive_seed(resolve_seed(seed), purpose)], np.uint64)


@inline
def scramble(word: np.uint64) -> np.uint64:
    """Map 64-bit words one to one, so that similar words have unrelated images."""
    word = (word ^ (word >> np.uint64(30))) * FIRST
    word = (word ^ (word >> np.uint64(27))) * SECOND
    return word ^ (word >> np.uint64(31))


@inline
def unscramble(word: np.uint64) -> np.uint64:
    word = (word ^ (word >> np.uint64(31)) ^ (word >> np.uint64(62))) * UNDO_SECOND
    word = (word ^ (word >> np.uint64(27)) ^ (word >> np.uint64(54))) * UNDO_FIRST
    return word ^ (word >> np.uint64(30)) ^ (word >> np.uint64(60))


@inline
def peek_below(stream: Stream, bound: int, ahead: int) -> int:
    """Return what `random_below` will return `ahead` draws after the last one."""
    word = scramble(stream[0] + np.uint64(ahead) * INCREMENT)
    return high_product(word, np.uint64(bound))


@inline
def random_below(stream: Stream, bound: int) -> int:
    """Draw from 0 to bound − 1. Each chance is within 2⁻⁶⁴ of 1 / bound."""
    stream[0] += INCREMENT
    return peek_below(stream, bound, 0)


@inline
def random_unit(stream: Stream) -> float:
    """Draw uniformly from [0, 1)."""
    return random_below(stream, 1 << 53) * 2.0**-53


@kernel
def random_integers(stream: Stream, bound: int, count: int) -> NDArray[np.int64]:
    numbers = np.empty(count, np.int64)
    for i in range(count):
        numbers[i] = random_below(stream, bound)
    return numbers


@kernel
def random_order(stream: Stream, n: int) -> NDArray[np.int32]:
    """Return 0 to n − 1 shuffled, every order being equally likely (Fisher and Yates)."""
    order = np.empty(n, np.int32)
    for item in range(n):
        place = random_below(stream, item + 1)
        order[item] = order[place]
        order[place] = item
    return order


@kernel
def random_subset(stream: Stream, n: int, count: int) -> NDArray[np.bool_]:
    """Mark `count` of n items, every choice being equally likely (Floyd's algorithm)."""
    chosen = np.zeros(n, np.bool_)
    for last in range(n - count, n):
        item = random_below(stream, last + 1)
        chosen[last if chosen[item] else item] = True
    return chosen
