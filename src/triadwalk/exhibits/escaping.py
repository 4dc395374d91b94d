"""Any text, made to stay text in Markdown and LaTeX."""

import re
import unicodedata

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
