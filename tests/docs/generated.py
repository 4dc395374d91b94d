"""The parts of the docs that are written from the baseline. `make findings` rewrites them."""

import re

import pandas as pd

from triadwalk.papers.answers import main_findings, paper_answers
from triadwalk.papers.claim import CLAIM, DIFFERS, EXTENSION, REPRODUCED
from triadwalk.papers.corpus import questions
from triadwalk.papers.verdicts import HEADLINES, PAPERS, read_verdicts, scorecard
from triadwalk.papers.wandering.figures import draw_figure4
from triadwalk.pipeline.config import complete
from triadwalk.shipped import SHIPPED
from triadwalk.support.csv_files import read_csv
from triadwalk.support.table import Table
from triadwalk.support.text import ABSENT, as_printed, markdown, number, with_spread

BASELINE = SHIPPED / "data" / "baseline" / "full"
CONFIG = complete({})
PAGES = [SHIPPED / "README.md", SHIPPED / "docs" / "findings.md"]
BLOCK = re.compile(r"(<!-- from the baseline: (.+?) -->\n).*?(<!-- end -->)", re.DOTALL)


def table(header, rows, align):
    return Table(pd.DataFrame(), header, [list(map(str, row)) for row in rows], align).markdown()


def bullets(pairs):
    return "".join(f"- **{heading}** {markdown(text)}\n" for heading, text in pairs)


def claims_of(rows):
    """A table of the claims that need a comment, and a list of those that simply hold."""
    claims = rows[rows.kind.isin([CLAIM, EXTENSION])]
    simply_hold = (claims.verdict == REPRODUCED) & (claims.chosen_reading == "")
    simply_hold &= ~claims.row.isin(HEADLINES.values())
    lines = []
    for claim in claims[~simply_hold].itertuples():
        statement = f"{claim.row} (our extension)" if claim.kind == EXTENSION else claim.row
        without = f"; without our reading, {claim.as_printed}" if claim.chosen_reading else ""
        lines.append((statement, claim.verdict + without, claim.note))
    others = markdown(". ".join(claims.row[simply_hold]))
    return f"{table(['Claim', 'Verdict', 'Why'], lines, 'lll')}\nThese are reproduced: {others}.\n"


def differences_of(rows):
    lines = [
        (
            f"{row.row.replace('eta=', 'η=')}: {row.quantity}",
            as_printed(row.published),
            with_spread(row.ours, row.sd),
            ABSENT if pd.isna(row.z) else number(row.z, 2),
        )
        for row in rows[(rows.exhibit != "claim") & (rows.verdict == DIFFERS)].itertuples()
    ]
    return table(["Number that differs", "Published", "Ours", "z"], lines, "lrrr")


def blocks():
    verdicts = read_verdicts(BASELINE / "verdicts.csv")
    counts = scorecard(verdicts)
    findings = dict(main_findings(verdicts, read_csv(BASELINE / "eta" / "fits.csv")))
    corpus = (read_csv(BASELINE / "corpus" / f"{name}.csv") for name in ("networks", "models"))
    families = questions.by_family(*corpus)
    answers = questions.answers(families).values()
    made = {
        "corpus": bullets([questions.conclusion(families)]),
        "corpus answers": "".join(f"- {markdown(answer)}\n" for answer in answers),
        "scorecard": table(["", *counts], counts.itertuples(), "lrrrr"),
        "papers": bullets(paper_answers(verdicts, CONFIG["eta"]["linked_pair"])),
        "simulations": markdown(findings["The η paper's simulations"]) + "\n",
    }
    for paper in PAPERS:
        made[f"{paper} claims"] = claims_of(verdicts[verdicts.paper == paper])
        made[f"{paper} differences"] = differences_of(verdicts[verdicts.paper == paper])
    return made


def refreshed(text):
    made = blocks()
    return BLOCK.sub(lambda found: found[1] + made[found[2]] + found[3], text)


if __name__ == "__main__":
    for page in PAGES:
        page.write_text(refreshed(page.read_text(encoding="utf-8")), encoding="utf-8")
    figure = draw_figure4(read_csv(BASELINE / "wandering" / "figure4.csv"), CONFIG["wandering"])
    figure.savefig(SHIPPED / "docs" / "figure4.png", dpi=130)
