"""Find where a noisy function of one parameter first rises to zero, or comes nearest to it."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

# Standard errors, in tolerances. Most trials are rough, and only the last one or two are fine.
ROUGH, MEDIUM, FINE = 1.0, 0.35, 0.12
# A rough trial of a large graph is one graph, of unknown noise, so a slope needs a long chord.
CLEAR = 6


class Trial(NamedTuple):
    """The miss at x and its standard error, in tolerances. x is where the trial really ran."""

    x: float
    miss: float
    noise: float


Trying = Callable[[float, float], Trial]


def find_zero(attempt: Trying, grid: Iterable[float], finest: float = FINE) -> float:
    """Climb an ascending grid with `attempt(x, precision)`, then close in by the secant method.

    An attempt that runs at a smaller x than it was given has met the end of the range.
    """
    trials = climb(attempt, grid)
    if trials[0].miss > 3 * trials[0].noise + 1 or trials[0].miss == 0:
        return trials[0].x
    if trials[-1].miss < 0:
        top = summit(attempt, trials)
        if top.miss < -3 * top.noise - 1:
            return top.x
        trials = [trial for trial in trials if trial.x < top.x] + [top]
    low, high = trials[0].x, trials[-1].x * (1.25 if trials[-1].miss >= 0 else 1)
    x = secant(trials, low, high)
    for precision in (ROUGH, MEDIUM, finest):
        for _ in range(4):
            trials.append(attempt(x, precision))
            x = secant(trials, low, high)
            # The step just taken removes most of a miss this small.
            if abs(trials[-1].miss) < 3 * precision or abs(x - trials[-1].x) < 5e-4:
                break
    return x


def climb(attempt: Trying, grid: Iterable[float]) -> list[Trial]:
    """Stop past the zero, past the peak or at the end, with two trials for a slope if possible."""
    trials: list[Trial] = []
    for x in grid:
        trial = attempt(x, ROUGH)
        trials.append(trial)
        fallen = max(earlier.miss for earlier in trials) - trial.miss > 5 * trial.noise + 2
        crossed = trial.miss >= (3 * trial.noise + 1 if len(trials) == 1 else 0)
        if crossed or fallen or trial.x < x - 1e-3:
            break
    return trials


def summit(attempt: Trying, trials: list[Trial]) -> Trial:
    """Halve the gaps beside the highest trial twice, adding to `trials`, and return the highest."""
    for _ in range(2):
        trials.sort()
        top = max(range(len(trials)), key=lambda i: trials[i].miss)
        sides = [trials[i].x for i in (top - 1, top + 1) if 0 <= i < len(trials)]
        trials += [attempt((side + trials[top].x) / 2, ROUGH) for side in sides]
    trials.sort()
    return max(trials, key=lambda trial: trial.miss)


def secant(trials: list[Trial], low: float, high: float) -> float:
    """Step from the last trial, along its chord to the nearest one that clearly differs."""
    last = trials[-1]
    rising = [trial for trial in trials if (trial.x - last.x) * (trial.miss - last.miss) > 0]
    if not rising:
        return last.x
    clear = [
        trial
        for trial in rising
        if abs(trial.miss - last.miss) > 3 * (trial.noise + last.noise) + CLEAR
    ]
    if clear:
        other = min(clear, key=lambda trial: abs(trial.x - last.x))
    else:
        other = max(rising, key=lambda trial: abs(trial.x - last.x))
    x = last.x - last.miss * (other.x - last.x) / (other.miss - last.miss)
    return min(max(x, low), high)
