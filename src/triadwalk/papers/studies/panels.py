"""Figures whose panels differ in size."""

import string

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator

from triadwalk.support import plot_style


def canvas(height: float) -> Figure:
    return Figure(figsize=(plot_style.WIDTH, height), layout="constrained")


def letter(axes: Axes, index: int, text: str) -> None:
    axes.set_title(f"({string.ascii_lowercase[index]}) {text}")


def fine_log_scale(axes: Axes, which: str = "xy") -> None:
    """Ticks at 1, 2 and 5, for the two or three decades that walk lengths span."""
    plot_style.log_scale(axes, which)
    for name in which:
        (axes.xaxis if name == "x" else axes.yaxis).set_major_locator(LogLocator(subs=(1, 2, 5)))


def list_rows(axes: Axes, labels: list[str]) -> None:
    """Label the rows y = 0, 1, 2 and so on, from the top down."""
    axes.set_yticks(range(len(labels)), labels)
    axes.set_ylim(max(len(labels), 1) - 0.4, -0.6)
    axes.tick_params(axis="y", length=0)
