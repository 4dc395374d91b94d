"""The exhibits of one network's comparison, and the page that shows one network or many."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from triadwalk.comparison.answer import MECHANISM
from triadwalk.comparison.figures import curves_figure, numbers_figure
from triadwalk.comparison.files import folder_names
from triadwalk.comparison.methods import size_in_words
from triadwalk.comparison.results import FORMAT, Comparison
from triadwalk.comparison.tables import (
    SIGNS_NOTE,
    network_tables,
    parameters_across,
    summary_table,
)
from triadwalk.support.files import write_text
from triadwalk.support.page import render_page
from triadwalk.support.plot_style import save_figure
from triadwalk.support.text import counted, latex, listing, markdown

Section = dict[str, Any]


def draw_comparison(data_dir: str | Path, out_dir: str | Path) -> None:
    """Write EXHIBIT_FILES into `out_dir`, which must not be `data_dir`."""
    comparison = Comparison.load(data_dir)
    for stem, table in network_tables(comparison).items():
        table.save(Path(out_dir, stem))
    save_figure(*curves_figure(comparison), Path(out_dir, "distributions"))
    save_figure(*numbers_figure(comparison), Path(out_dir, "ranges"))
    paragraphs = [comparison.network["methods"], *comparison.network["references"]]
    write_text(Path(out_dir, "methods.md"), "\n\n".join(map(markdown, paragraphs)) + "\n")
    write_text(Path(out_dir, "methods.tex"), "".join(f"{latex(p)}\\par\n" for p in paragraphs))


def comparison_section(data_dir: str | Path, exhibit_dir: str | Path) -> Section:
    """Return the `section` of comparison_section.html, which shows the exhibits that exist."""
    comparison = Comparison.load(data_dir)
    return {
        **comparison.network,
        "comparison": comparison,
        "is_current": comparison.network["format"] == FORMAT,
        "size": size_in_words(comparison.network["vertices"], comparison.network["edges"]),
        "any_model": not comparison.ranking.empty,
        "tables": network_tables(comparison),
        "folder": Path(exhibit_dir),
        "plain_name": folder_names([comparison.network["name"]])[0],
    }


def comparison_page(
    sections: Sequence[Section],
    summary: Path,
    overview: Path,
    missing: Sequence[str] = (),
    title: str | None = None,
) -> str:
    """`summary` and `overview` are the saved table and map of all networks, without a suffix."""
    comparisons = [section["comparison"] for section in sections]
    several = len(sections) > 1
    return render_page(
        "comparison.html",
        sections=sections,
        missing=missing,
        own_title=title,
        tally=tally(comparisons),
        summary=summary,
        overview=overview,
        signs_note=SIGNS_NOTE,
        summary_table=summary_table(comparisons) if several else None,
        parameters_table=parameters_across(comparisons) if several else None,
    )


def tally(comparisons: Sequence[Comparison]) -> str:
    """Say how often each mechanism leads, and how often any model is a good likeness."""
    leads: Counter[str] = Counter()
    ties = good_mechanism = good_copy = 0
    for each in comparisons:
        rows = [row for row in each.ranking.itertuples() if row.graphs]
        mechanisms = [row for row in rows if row.kind == MECHANISM]
        if mechanisms and mechanisms[0].level_with:
            ties += 1
        elif mechanisms:
            leads[mechanisms[0].label] += 1
        good_mechanism += any(row.good for row in mechanisms)
        good_copy += any(row.good for row in rows if row.kind != MECHANISM)
    outcomes = [f"{label} for {count:,}" for label, count in leads.most_common()]
    if ties:
        outcomes.append(f"a tie for {ties:,}")
    return (
        f"The nearest mechanism is {listing(outcomes)} of the "
        f"{counted(len(comparisons), 'network')}. Some mechanism is a good likeness of "
        f"{good_mechanism:,}, and some model that copies the degrees of {good_copy:,}."
    )
