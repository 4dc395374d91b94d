"""results/report.html: the whole run as a short replication article."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd
import yaml

from triadwalk.comparison.page import comparison_section
from triadwalk.papers import published
from triadwalk.papers.claim import CLOSE, DIFFERS, NOT_CHECKABLE, REPRODUCED, misses_by_chance
from triadwalk.papers.eta.claims import HEADLINE
from triadwalk.papers.studies import STUDIES, load_study, readings
from triadwalk.papers.verdicts import PAPERS, scorecard
from triadwalk.pipeline.provenance import Provenance
from triadwalk.support.csv_files import read_csv
from triadwalk.support.page import render_page
from triadwalk.support.text import listing

# What each simulated number is about, by the last word of its quantity.
_KINDS = {"clustering": "clustering", "edges": "size", "degree": "size", "distance": "distance"}
_KIND_NAMES = {
    "clustering": "clustering values",
    "size": "edge counts and degrees",
    "distance": "distances",
}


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
        studies=section(results / "beyond") if run.with_studies else None,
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


def main_findings(verdicts: pd.DataFrame, fits: pd.DataFrame) -> list[tuple[str, str]]:
    """Pairs of a heading and its sentences. `fits` has the rows of the table of fits."""
    judged = verdicts[verdicts.verdict != NOT_CHECKABLE]
    claims, numbers = judged[judged.exhibit == "claim"], judged[judged.exhibit != "claim"]
    simulated = numbers[numbers.sd.notna()]
    findings = [
        ("The η paper's simulations", _simulations(simulated)),
        ("Its claims", _claims(claims[claims.paper == "eta"])),
        ("Fitting real networks", _fits(fits, claims[claims.row == HEADLINE.statement])),
        ("The wandering paper's claims", _claims(claims[claims.paper == "wandering"])),
        ("Its window", _window(claims[claims.row.str.contains("is a small world")])),
        ("The real networks", _data(numbers[numbers.sd.isna() & (numbers.row != "random graph")])),
    ]
    return [(heading, text) for heading, text in findings if text]


def _tally(rows: pd.DataFrame) -> str:
    counts = rows.verdict.value_counts()
    names = {REPRODUCED: "reproduced", CLOSE: "close", DIFFERS: "different"}
    return listing(
        f"{counts[verdict]} {name}" for verdict, name in names.items() if verdict in counts
    )


def _simulations(simulated: pd.DataFrame) -> str:
    kinds = simulated.groupby(simulated.quantity.str.split().str[-1].map(_KINDS))
    by_kind = " ".join(
        f"Of {len(rows)} {_KIND_NAMES[kind]}: {_tally(rows)}." for kind, rows in kinds
    )
    missed = (simulated.verdict != REPRODUCED).sum()
    return (
        f"{missed} of {len(simulated)} simulated numbers lie outside our 99% interval, where "
        f"chance alone predicts at most {misses_by_chance(len(simulated)):.2f}. {by_kind}"
    )


def _claims(claims: pd.DataFrame) -> str:
    failed = claims.row[claims.verdict == DIFFERS]
    text = f"{len(claims) - len(failed)} of the {len(claims)} that could be checked hold."
    if failed.empty:
        return text
    these = "This one does" if len(failed) == 1 else "These do"
    return f"{text} {these} not: {listing(f'“{row}”' for row in failed)}."


def _window(claims: pd.DataFrame) -> str:
    return " ".join(
        f"“{claim.row}” {'does not hold' if claim.verdict == DIFFERS else 'holds'}. {claim.note}"
        for claim in claims.itertuples()
    )


def _fits(fits: pd.DataFrame, headline: pd.DataFrame) -> str:
    def reached(method: str) -> str:
        outcomes = fits.reached[fits.method == method]
        unsure = (outcomes == "unsure").sum()
        doubt = f" (and {unsure} unsure, for lack of graphs)" if unsure else ""
        return f"{(outcomes == 'yes').sum()} of {len(outcomes)}{doubt}"

    return (
        "The η model meets both the edges and the clustering of a network or a published row in "
        f"{reached('real m')} cases when m is a real number, in {reached('whole m')} when it is "
        f"whole, and in {reached('paper')} at the paper's parameters."
    ) + "".join(f" As for what was not fitted, {note}" for note in headline.note)


def _data(measured: pd.DataFrame) -> str:
    return " ".join(
        f"{PAPERS[paper]}: of {len(rows)} numbers that could be checked, {_tally(rows)}."
        for paper, rows in measured.groupby("paper")
    )


def conclusions(folder: Path) -> list[tuple[str, str]]:
    """Pairs of a question and its answer, as plain text. `folder` is results/beyond or a copy."""
    studies = {name: load_study(name) for name in STUDIES}
    return [(x.question, x.answer(_study_data(folder, name))) for name, x in studies.items()]


def section(folder: Path) -> dict[str, object]:
    """What templates/studies.html needs."""
    answers = zip(STUDIES, conclusions(folder), strict=True)
    return {
        "answers": {f"beyond/{name}": answer for name, (_, answer) in answers},
        "unreached": readings.unreached(_study_data(folder, "readings")),
    }


def _study_data(folder: Path, name: str) -> pd.DataFrame:
    return read_csv(folder / f"{name}.csv", text=("input", "not_run"))
