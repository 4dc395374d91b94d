"""The comparison's report, and the section that one network gets in any report."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from triadwalk.comparison.figures import curves_figure, numbers_figure
from triadwalk.comparison.methods import size_in_words
from triadwalk.comparison.results import (
    LARGEST_GOOD_SCORE,
    LARGEST_GOOD_Z,
    NEGLIGIBLE_SCORE,
    Comparison,
)
from triadwalk.comparison.tables import network_tables, summary_table
from triadwalk.support.files import write_text
from triadwalk.support.page import render_page
from triadwalk.support.plot_style import save_figure
from triadwalk.support.text import latex, markdown

REPORT_FILES = ("report.html", "summary.csv", "summary.md", "summary.tex")


def comparison_section(data_dir: str | Path, exhibit_dir: str | Path) -> dict[str, Any]:
    """Return the `section` that comparison_section.html needs. The page adds a heading."""
    comparison = Comparison.load(data_dir)
    return {
        **comparison.network,
        "comparison": comparison,
        "size": size_in_words(comparison.network["vertices"], comparison.network["edges"]),
        "any_good": bool(comparison.ranking["good"].any()),
        "good_score": LARGEST_GOOD_SCORE,
        "good_z": LARGEST_GOOD_Z,
        "negligible_score": NEGLIGIBLE_SCORE,
        "any_model": not comparison.ranking.empty,
        "tables": network_tables(comparison),
        "figures": {stem: Path(exhibit_dir, f"{stem}.png") for stem in ("distributions", "ranges")},
    }


def write_comparison_report(sections: Sequence[dict[str, Any]], out_dir: Path) -> None:
    """Write REPORT_FILES."""
    summary = summary_table([section["comparison"] for section in sections])
    summary.save(out_dir / "summary")
    page = render_page("comparison.html", sections=sections, summary=summary)
    write_text(out_dir / "report.html", page)


def draw_comparison(data_dir: str | Path, out_dir: str | Path) -> None:
    """Write `results.EXHIBIT_FILES` into `out_dir`, which must not be `data_dir`."""
    comparison = Comparison.load(data_dir)
    for stem, table in network_tables(comparison).items():
        table.save(Path(out_dir, stem))
    save_figure(*curves_figure(comparison), Path(out_dir, "distributions"))
    save_figure(*numbers_figure(comparison), Path(out_dir, "ranges"))
    paragraphs = [comparison.network["methods"], *comparison.network["references"]]
    write_text(Path(out_dir, "methods.md"), "\n\n".join(map(markdown, paragraphs)) + "\n")
    write_text(Path(out_dir, "methods.tex"), "".join(f"{latex(p)}\\par\n" for p in paragraphs))
