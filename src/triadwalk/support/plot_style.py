"""The one look of every figure, and how a figure is saved."""

import io
import math
import string
import textwrap
import warnings
from pathlib import Path
from typing import Any

import matplotlib as mpl
import pandas as pd
from cycler import cycler
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, LogLocator, NullFormatter
from numpy.typing import ArrayLike

from triadwalk.support.csv_files import write_csv
from triadwalk.support.files import write_bytes

# Okabe and Ito's palette, which survives the common kinds of colour blindness.
BLUE, VERMILION, GREEN, ORANGE, PURPLE, SKY = PALETTE = (
    "#0072B2",
    "#D55E00",
    "#009E73",
    "#E69F00",
    "#CC79A7",
    "#56B4E9",
)
BLACK, GREY, SHADE = "#000000", "#707070", "#E8E8E8"
MARKERS = "os^Dv<"
WIDTH = 7.0  # inches: two journal columns
_SUPERSCRIPT = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")

mpl.rcParams.update(
    {
        "axes.prop_cycle": cycler(color=PALETTE),
        "axes.spines.right": False,
        "axes.spines.top": False,
        "axes.titlelocation": "left",
        "axes.titlesize": 8.5,
        "font.family": "DejaVu Sans",
        "font.size": 8,
        "legend.frameon": False,
        "lines.linewidth": 1.3,
        "lines.markersize": 3.5,
        "pdf.fonttype": 42,
        "savefig.dpi": 200,
        "text.parse_math": False,  # A `$` in a network's name is a dollar sign.
    }
)


def panels(
    count: int, columns: int, height: float = 2.3, **shared: bool
) -> tuple[Figure, list[Axes]]:
    """A full-width figure of `count` panels, `height` inches a row. Takes `sharex`, `sharey`."""
    columns = max(1, min(columns, count))
    rows = max(1, math.ceil(count / columns))
    figure = canvas(rows * height + 0.3)
    axes = list(figure.subplots(rows, columns, squeeze=False, **shared).flat)  # type: ignore[call-overload]
    for spare in axes[count:]:
        spare.remove()
    return figure, axes[:count]


def canvas(height: float) -> Figure:
    """An empty full-width figure, for panels that differ in size."""
    return Figure(figsize=(WIDTH, height), layout="constrained")


def letter(axes: Axes, index: int, text: str) -> None:
    """Letter a panel, and leave its title on one line."""
    axes.set_title(f"({string.ascii_lowercase[index]}) {text}")


def title(axes: Axes, index: int, text: str) -> None:
    """Letter a panel, and fold its title to the panel's width."""
    grid = axes.get_gridspec()
    width = 90 // (grid.ncols if grid else 1)
    letter = f"({string.ascii_lowercase[index]}) " if index < 26 else ""
    lines = [textwrap.fill(line, width, max_lines=3) for line in f"{letter}{text}".splitlines()]
    axes.set_title("\n".join(lines))


def band(axes: Axes, x: ArrayLike, low: ArrayLike, high: ArrayLike, colour: str = BLUE) -> None:
    axes.fill_between(x, low, high, color=colour, alpha=0.2, linewidth=0)


def log_scale(axes: Axes, which: str = "xy") -> None:
    """Call this after plotting: an axis that spans little gets ticks at 1, 2 and 5."""
    for name in which:
        axes.set(**{f"{name}scale": "log"})
        axis = axes.xaxis if name == "x" else axes.yaxis
        low, high = sorted(axis.get_view_interval())
        narrow = high < 40 * low
        axis.set_major_locator(LogLocator(subs=(1, 2, 5) if narrow else (1,), numticks=7))
        plain = low > 5e-4 and high < 2e4
        axis.set_major_formatter(FuncFormatter(_plain_tick if plain else _power_tick))
        axis.set_minor_formatter(NullFormatter())


def fine_log_scale(axes: Axes, which: str = "xy") -> None:
    """Ticks at 1, 2 and 5, even over two or three decades."""
    log_scale(axes, which)
    for name in which:
        (axes.xaxis if name == "x" else axes.yaxis).set_major_locator(LogLocator(subs=(1, 2, 5)))


def list_rows(axes: Axes, labels: list[str]) -> None:
    """Label the rows y = 0, 1, 2 and so on, from the top down."""
    axes.set_yticks(range(len(labels)), labels)
    axes.set_ylim(max(len(labels), 1) - 0.4, -0.6)
    axes.tick_params(axis="y", length=0)


def blank(axes: Axes, reason: str) -> None:
    """Keep a panel's place, and say why it is empty."""
    axes.set(xticks=[], yticks=[], facecolor="#F2F2F2")
    axes.spines[:].set_visible(False)
    axes.text(0.5, 0.5, reason, ha="center", va="center", color=GREY, transform=axes.transAxes)


def legend_below(figure: Figure, columns: int = 4) -> None:
    """One legend for all panels, where it can cover no data."""
    entries: dict[str, Artist] = {}
    for axes in figure.axes:
        handles, labels = axes.get_legend_handles_labels()
        entries.update(zip(labels, handles, strict=True))
    if entries:
        figure.legend(entries.values(), entries.keys(), loc="outside lower center", ncols=columns)


def save_figure(figure: Figure, data: pd.DataFrame, stem: str | Path) -> None:
    """Write STEM.png, STEM.pdf and the numbers behind them, STEM.csv."""
    write_csv(data, f"{stem}.csv")
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from font")
        write_bytes(f"{stem}.png", _rendered(figure, format="png"))
        figure.set_layout_engine("none")  # The PDF reuses the layout just solved.
        write_bytes(f"{stem}.pdf", _rendered(figure, format="pdf", metadata={"CreationDate": None}))


def _rendered(figure: Figure, **options: Any) -> bytes:
    """In memory, because Matplotlib's PDF writer hides a full disk behind an error of its own."""
    buffer = io.BytesIO()
    figure.savefig(buffer, **options)
    return buffer.getvalue()


def _plain_tick(value: float, _position: int) -> str:
    return f"{value:,g}"


def _power_tick(value: float, _position: int) -> str:
    mantissa, exponent = f"{value:.0e}".split("e")
    power = "10" + str(int(exponent)).translate(_SUPERSCRIPT)
    return power if mantissa == "1" else f"{mantissa}×{power}"
