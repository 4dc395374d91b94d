"""One table, as CSV for programs and as Markdown, LaTeX and HTML for readers."""

import html
import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from triadwalk.support.csv_files import write_csv
from triadwalk.support.files import write_text
from triadwalk.support.text import latex, markdown


@dataclass(frozen=True)
class Table:
    """`data` holds the numbers; `header`, `rows` and `notes` hold plain text, escaped on output.

    `align` has an `l` or `r` for each column. Neighbouring rows with the same first cell form a
    block, which shows that cell once. LaTeX, which wraps no cell itself, folds the body's at
    `fold` characters. `marked` has the (row, column) of each cell of `rows` to show in bold; say in
    a note what that means.
    """

    data: pd.DataFrame
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    align: str
    notes: Sequence[str] = ()
    fold: int | None = None
    marked: Collection[tuple[int, int]] = ()

    def save(self, stem: str | Path, forms: Sequence[str] = ("md", "tex")) -> None:
        """Write STEM.csv and the given forms, out of `md`, `tex` and `html`."""
        write_csv(self.data, f"{stem}.csv")
        render = {"md": self.markdown, "tex": self.latex, "html": self.html}
        for form in forms:
            write_text(f"{stem}.{form}", render[form]())

    def markdown(self) -> str:
        rule = [":--" if side == "l" else "--:" for side in self.align]
        body = [row for block in self._blocks(markdown, "**{}**") for row in block]
        lines = [f"| {' | '.join(row)} |" for row in (map(markdown, self.header), rule, *body)]
        return "\n\n".join(["\n".join(lines), *map(markdown, self.notes)]) + "\n"

    def latex(self) -> str:
        cells = self._blocks(self._latex_cell, r"\textbf{{{}}}")
        blocks = ["".join(map(_latex_row, block)) for block in cells]
        gap = "\\addlinespace\n" if len(blocks) < len(self.rows) else ""
        notes = "".join(f"\\par\\smallskip\\noindent {latex(note)}\n" for note in self.notes)
        return (
            "% Needs \\usepackage{booktabs}.\n"
            "\\begingroup\\footnotesize\\setlength{\\tabcolsep}{3pt}\\noindent\n"
            f"\\begin{{tabular}}{{@{{}}{self.align}@{{}}}}\n\\toprule\n"
            f"{_latex_row([latex(name) for name in self.header])}\\midrule\n"
            f"{gap.join(blocks)}\\bottomrule\n\\end{{tabular}}\n{notes}\\par\\endgroup\n"
        )

    def html(self) -> str:
        blocks = self._blocks(html.escape, "<mark>{}</mark>")
        body = "".join(
            f"<tbody>{''.join(self._html_row('td', row) for row in block)}</tbody>\n"
            for block in blocks
        )
        head = self._html_row("th", [html.escape(name) for name in self.header])
        notes = "".join(f'<p class="note">{html.escape(note)}</p>\n' for note in self.notes)
        return (
            f'<div class="table" tabindex="0"><table><thead>{head}</thead>\n{body}</table></div>\n'
            + notes
        )

    def _blocks(self, escape: Callable[[str], str], mark: str) -> list[list[list[str]]]:
        blocks: list[list[list[str]]] = []
        for index, row in enumerate(self.rows):
            cells = [
                mark.format(escape(cell)) if (index, column) in self.marked else escape(cell)
                for column, cell in enumerate(row)
            ]
            if index and row[0] == self.rows[index - 1][0]:
                blocks[-1].append(["", *cells[1:]])
            else:
                blocks.append([cells])
        return blocks

    def _latex_cell(self, text: str) -> str:
        if self.fold is None or len(text) <= self.fold:
            return latex(text)
        # File names have no spaces, so a line may also end at their punctuation.
        pieces = re.findall(rf"(?s).{{1,{self.fold}}}(?:(?<=[ _./-])|$)|.{{{self.fold}}}", text)
        lines = "\\\\".join(latex(piece.strip()) for piece in pieces)
        return f"\\begin{{tabular}}[t]{{@{{}}l@{{}}}}{lines}\\end{{tabular}}"

    def _html_row(self, tag: str, cells: Sequence[str]) -> str:
        # A narrow screen stacks the cells, and shows `data-label` before each.
        columns = zip(self.align, map(html.escape, self.header), cells, strict=True)
        inner = ""
        for side, label, cell in columns:
            kind = f"{side} short" if len(cell) < 12 else side
            inner += f'<{tag} class="{kind}" data-label="{label}">{cell}</{tag}>'
        return f"<tr>{inner}</tr>"


def _latex_row(cells: Sequence[str]) -> str:
    return " & ".join(cells) + " \\\\\n"
