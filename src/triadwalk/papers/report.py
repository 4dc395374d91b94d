"""results/report.html: the whole run as a short replication article."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pandas as pd
import yaml

from triadwalk.comparison.page import comparison_section
from triadwalk.papers import published
from triadwalk.papers.answers import main_findings, paper_answers, study_answers, study_data
from triadwalk.papers.corpus import questions
from triadwalk.papers.studies import STUDIES, readings
from triadwalk.papers.verdicts import PAPERS, read_verdicts, score_rows, scorecard
from triadwalk.pipeline.provenance import Provenance
from triadwalk.support.csv_files import read_csv
from triadwalk.support.page import render_page
from triadwalk.support.text import counted, listing


@dataclass(frozen=True)
class Section:
    """A part of the report after the papers."""

    heading: str
    opening: list[str]
    answers: dict[str, str]  # By the stem of the exhibit that each stands above.
    data: dict[str, str] = field(default_factory=dict)  # More CSV files: what each stem holds.
    conclusion: tuple[str, str] | None = None  # For the top of the page: a claim and its evidence.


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
        sections={
            name: make(results, run) for name, make in FURTHER_SECTIONS.items() if name in in_use
        },
        unreached=_unreached(results, run) if run.with_studies else None,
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


def _studies(results: Path, run: Provenance) -> Section:
    graphs = run.config["studies"]["replicates"]
    answers = zip(STUDIES, study_answers(results / "beyond"), strict=True)
    return Section(
        "Beyond the papers",
        [f"Questions that the papers leave open, studied with {graphs:,} graphs at each setting."],
        {f"beyond/{name}": answer for name, (_, answer) in answers},
    )


def _corpus(results: Path, run: Provenance) -> Section:
    data = {"corpus/networks": "every network's measures", "corpus/models": "every model's fits"}
    networks, models = (read_csv(results / f"{stem}.csv") for stem in data)
    families = questions.by_family(networks, models)
    opening = [
        "Every model is fitted to each network and scored. Each table answers one question, and "
        f"its total gives every family of networks the same weight. {questions.CREDIT}"
    ]
    if run.corpus_not_fetched:
        opening.append(f"Not fetched, and so left out: {listing(run.corpus_not_fetched)}.")
    return Section(
        f"Both papers against {counted(len(networks), 'real network')}",
        opening,
        {f"corpus/{name}": answer for name, answer in questions.answers(families).items()},
        data,
        questions.conclusion(families),
    )


# By the `section` of their exhibits. Each appears if the run has such exhibits.
FURTHER_SECTIONS = {"Beyond": _studies, "Corpus": _corpus}


def _unreached(results: Path, run: Provenance) -> pd.DataFrame:
    numbers = readings.unreached(study_data(results / "beyond", "readings"))
    return numbers.assign(label=_labels(numbers, run))


def _comparisons(results: Path, group: str, keys: list[str]) -> dict[str, Any]:
    folders = (results / "datasets" / key / "comparison" for key in keys)
    overview = results / group / "comparison_overview"
    return {
        "stem": results / group / "comparison",
        "table": (results / group / "comparison.html").read_text(encoding="utf-8"),
        "overview": overview if overview.with_suffix(".png").exists() else None,
        "sections": [comparison_section(folder / "data", folder) for folder in folders],
    }
