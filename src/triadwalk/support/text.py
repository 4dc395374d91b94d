"""Numbers and lists as a reader sees them, and text escaped for Markdown and LaTeX."""

import math
import re
import unicodedata
from collections.abc import Iterable
from itertools import groupby

ABSENT = "–"

_LATEX = {
    **{sign: f"\\{sign}" for sign in "&%$#_{}"},
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r"\texttt{\char34}",
    "`": r"\textasciigrave{}",
    # At the start of a row these would be read as options of the `\\` before them.
    "[": "{[}",
    "*": "{*}",
    "–": "--",
    "’": "'",
    "²": "$^2$",
    "†": r"$\dagger$",
    "−": "$-$",
    "±": r"$\pm$",
    "×": r"$\times$",
    "≥": r"$\geq$",
    "≤": r"$\leq$",
    "∞": r"$\infty$",
    "ℓ": r"$\ell$",
    "α": r"$\alpha$",
    "γ": r"$\gamma$",
    "η": r"$\eta$",
    "λ": r"$\lambda$",
}
_IN_EVERY_FONT = set("ßàáâãäåæçèéêëìíîïñòóôõöøùúûüýÿćčďěğłńňőœřśşšťůűźżž")


def number(value: float | str | None, digits: int = 3) -> str:
    """A count in full, anything else to `digits` significant digits. Text passes through."""
    if isinstance(value, str):
        return value
    if value is None or math.isnan(value):
        return ABSENT
    if math.isinf(value):
        return "∞" if value > 0 else "−∞"
    if value == round(value):
        return _fixed(value, 0)
    if abs(value) < 1e-6:
        return f"{value:.1e}"
    return _fixed(value, digits - 1 - _magnitude(value))


def counted(count: int, one: str, many: str | None = None) -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def with_spread(mean: float | str | None, spread: float | None) -> str:
    """`mean ± spread`, both cut where the spread has two significant digits."""
    if isinstance(mean, str) or mean is None or not spread or not math.isfinite(spread + mean):
        return number(mean, 4)
    decimals = 1 - _magnitude(spread)
    return f"{_fixed(mean, decimals)} ± {_fixed(spread, decimals)}"


def as_printed(text: str | None) -> str:
    """A published number with all its digits and no more."""
    if not text:
        return ABSENT
    return _fixed(float(text), len(text.partition(".")[2]))


def percent(share: float, decimals: int = 0) -> str:
    return ABSENT if math.isnan(share) else f"{_fixed(100 * share, decimals)}%"


def listing(items: Iterable[object]) -> str:
    """`a, b and c`."""
    *most, last = [str(item) for item in items] or ["none"]
    return f"{', '.join(most)} and {last}" if most else last


def spans(values: Iterable[int]) -> str:
    """`2 to 5 and 9`, for 2, 3, 4, 5, 9."""
    runs = (
        [value for _, value in run]
        for _, run in groupby(enumerate(sorted(values)), lambda pair: pair[1] - pair[0])
    )
    return listing(f"{run[0]} to {run[-1]}" if len(run) > 1 else run[0] for run in runs)


def _magnitude(value: float) -> int:
    return math.floor(math.log10(abs(value)))


def _fixed(value: float, decimals: int) -> str:
    return f"{value:z,.{max(decimals, 0)}f}".replace("-", "−")


_IN_EVERY_FONT |= {letter.upper() for letter in _IN_EVERY_FONT}


def markdown(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>|&$~#])", r"\\\1", _one_line(text))


def latex(text: str) -> str:
    escaped = "".join(map(_latex_character, unicodedata.normalize("NFC", _one_line(text))))
    return re.sub(r"(?<=-)(?=-)", "{}", escaped) if "--" in text else escaped


def _latex_character(character: str) -> str:
    if character in _LATEX:
        return _LATEX[character]
    if character.isascii() or character in _IN_EVERY_FONT:
        return character
    # XeTeX and LuaTeX take any character; pdfTeX would stop, so it prints the code point.
    return rf"\ifdefined\Umathchar {character}\else[U+{ord(character):04X}]\fi{{}}"


def _one_line(text: str) -> str:
    return re.sub(r"[\x00-\x1f\x7f]+", " ", text)
