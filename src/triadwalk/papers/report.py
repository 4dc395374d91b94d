"""results/report.html: the whole run as a short replication article."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd
import yaml

from triadwalk.comparison.page import comparison_section
from triadwalk.papers import published
from triadwalk.papers.answers import main_findings, paper_answers, study_answers, study_data
from triadwalk.papers.studies import STUDIES, readings
from triadwalk.papers.verdicts import PAPERS, read_verdicts, score_rows, scorecard
from triadwalk.pipeline.provenance import Provenance
from triadwalk.support.csv_files import read_csv
from triadwalk.support.page import render_page


@dataclass(frozen=True)
class Section:
    """A part of the report after the papers. It appears if the run has exhibits in it."""

    name: str  # The `section` of its exhibits.
    heading: str
    opening: Callable[[Path], str]  # From the folder of results.


def _studies_opening(results: Path) -> str:
    graphs = Provenance.read(results).config["studies"]["replicates"]
    return f"Questions that the papers leave open, with {graphs:,} graphs at each setting."


FURTHER_SECTIONS = (Section("Beyond", "Beyond the papers", _studies_opening),)


@dataclass(frozen=True)
class Exhibit:
    stem: str
    section: str
    title: str
    caption: str
    table: str | None  # Its HTML, escaped when it was written. None for a figure.

    @property
    def id(self) -> str:
        return self.stem.replace("/", "-")

    @property
    def name(self) -> str:
        """Such as `η model, Table 2`."""
        return f"{self.section}, {self.title.partition('. ')[0]}"


def article(
    results: Path, catalogue: dict[str, dict[str, Any]], compared: dict[str, list[str]]
) -> str:
    """`catalogue` has each exhibit's entry, and `compared` the keys of each group of datasets."""
    run, verdicts = Provenance.read(results), read_verdicts(results / "verdicts.csv")
    exhibits = {stem: _exhibit(results, stem, entry) for stem, entry in catalogue.items()}
    in_use = {exhibit.section for exhibit in exhibits.values()}
    return render_page(
        "article.html",
        results=results,
        run=run,
        config=run.config,
        config_text=yaml.safe_dump(
            run.config, allow_unicode=True, sort_keys=False, default_flow_style=None
        ),
        papers=PAPERS,
        answers=paper_answers(verdicts, run.config["eta"]["linked_pair"]),
        scorecard=scorecard(verdicts),
        findings=main_findings(verdicts, read_csv(results / "eta" / "fits.csv")),
        verdicts=verdicts.assign(group=score_rows(verdicts), label=_labels(verdicts, run)),
        exhibits=exhibits,
        judged_exhibits={
            x.stem: x.name for x in exhibits.values() if x.stem in set(verdicts.shown_in)
        },
        sections=[section for section in FURTHER_SECTIONS if section.name in in_use],
        studies=_studies(results / "beyond", run) if run.with_studies else {"answers": {}},
        comparisons={
            group: _comparisons(results, group, [key for key in keys if key in run.fetched])
            for group, keys in compared.items()
            if keys
        },
        reading_notes={
            key: read_csv(results / "datasets" / key / "reading.csv").note for key in run.fetched
        },
        is_published_sweep=published.is_published_sweep(run.config["wandering"]),
    )


def _exhibit(results: Path, stem: str, entry: dict[str, Any]) -> Exhibit:
    is_table = entry["kind"] == "table"
    table = (results / f"{stem}.html").read_text(encoding="utf-8") if is_table else None
    return Exhibit(stem, entry["section"], entry["title"], entry["caption"], table)


def _labels(numbers: pd.DataFrame, run: Provenance) -> pd.Series:
    """The rows of the papers' tables as a reader knows them."""
    titles = {key: dataset.title for key, dataset in run.networks.items()}
    in_table1 = numbers.row.replace(published.table1_settings().title.to_dict())
    labels = in_table1.where(numbers.paper == "eta", numbers.row.replace(titles))
    return labels.str.replace("eta=", "η = ").str.replace("m=", "m = ")


def _studies(folder: Path, run: Provenance) -> dict[str, Any]:
    answers = zip(STUDIES, study_answers(folder), strict=True)
    unreached = readings.unreached(study_data(folder, "readings"))
    return {
        "answers": {f"beyond/{name}": answer for name, (_, answer) in answers},
        "unreached": unreached.assign(label=_labels(unreached, run)),
    }


def _comparisons(results: Path, group: str, keys: list[str]) -> dict[str, Any]:
    folders = (results / "datasets" / key / "comparison" for key in keys)
    overview = results / group / "comparison_overview"
    return {
        "stem": results / group / "comparison",
        "table": (results / group / "comparison.html").read_text(encoding="utf-8"),
        "overview": overview if overview.with_suffix(".png").exists() else None,
        "sections": [comparison_section(folder / "data", folder) for folder in folders],
    }
