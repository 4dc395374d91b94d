"""results/report.html: the whole run as a short replication article."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd
import yaml

from triadwalk import published
from triadwalk.judging.scorecard import scorecard
from triadwalk.provenance import Provenance
from triadwalk.report import studies
from triadwalk.report.comparison import comparison_section
from triadwalk.report.findings import main_findings
from triadwalk.report.page import render_page
from triadwalk.tidy import read_csv


@dataclass(frozen=True)
class Exhibit:
    stem: str
    section: str
    title: str
    caption: str
    table: str | None  # escaped when it was written
    picture: Path | None
    verdicts: pd.DataFrame


def article(
    results: Path, catalogue: dict[str, dict[str, Any]], compared: dict[str, list[str]]
) -> str:
    run = Provenance.read(results)
    verdicts = read_csv(results / "verdicts.csv", text=("published", "note")).fillna({"note": ""})
    return render_page(
        "article.html",
        run=run,
        config=run.config,
        config_text=yaml.safe_dump(
            run.config, allow_unicode=True, sort_keys=False, default_flow_style=None
        ),
        scorecard=scorecard(verdicts),
        findings=main_findings(verdicts, read_csv(results / "eta" / "fits.csv")),
        verdicts=verdicts,
        exhibits=[_exhibit(results, stem, entry, verdicts) for stem, entry in catalogue.items()],
        studies=studies.section(results / "beyond") if run.with_studies else None,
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


def _comparisons(results: Path, group: str, keys: list[str]) -> dict[str, Any]:
    folders = (results / "datasets" / key / "comparison" for key in keys)
    return {
        "table": (results / group / "comparison.html").read_text(encoding="utf-8"),
        "sections": [comparison_section(folder / "data", folder) for folder in folders],
    }


def _exhibit(results: Path, stem: str, entry: dict[str, Any], verdicts: pd.DataFrame) -> Exhibit:
    is_table = entry["kind"] == "table"
    own = verdicts.paper + "/" + verdicts.exhibit == stem
    return Exhibit(
        stem,
        entry["section"],
        entry["title"],
        entry["caption"],
        table=(results / f"{stem}.html").read_text(encoding="utf-8") if is_table else None,
        picture=None if is_table else results / f"{stem}.png",
        verdicts=verdicts[own | verdicts.row.isin(entry.get("claims", []))],
    )
