"""The parts of the docs that are written from the baseline. `make findings` rewrites them."""

import re

import pandas as pd

from triadwalk.papers.report import conclusions, main_findings
from triadwalk.papers.verdicts import PAPERS, scorecard
from triadwalk.shipped import SHIPPED
from triadwalk.support.csv_files import read_csv
from triadwalk.support.table import Table
from triadwalk.support.text import as_printed, number, with_spread

BASELINE = SHIPPED / "data" / "baseline" / "full"
PAGES = [SHIPPED / "README.md", SHIPPED / "docs" / "findings.md"]
BLOCK = re.compile(r"(<!-- from the baseline: (.+?) -->\n).*?(<!-- end -->)", re.DOTALL)


def table(header, rows, align):
    return Table(pd.DataFrame(), header, [list(map(str, row)) for row in rows], align).markdown()


def bullets(pairs, mark=""):
    return "".join(f"- **{heading}{mark}** {text}\n".replace("|", r"\|") for heading, text in pairs)


def blocks():
    verdicts = read_csv(BASELINE / "verdicts.csv", text=("published", "note")).fillna({"note": ""})
    counts = scorecard(verdicts)
    made = {
        "scorecard": table(["", *counts], counts.itertuples(), "lrrrr"),
        "findings": bullets(main_findings(verdicts, read_csv(BASELINE / "eta" / "fits.csv")), "."),
        "answers": bullets(conclusions(BASELINE / "beyond")),
    }
    for paper in PAPERS:
        own = verdicts[verdicts.paper == paper]
        claims = own[own.exhibit == "claim"].itertuples()
        made[f"{paper} claims"] = table(
            ["Claim", "Verdict", "Statistic", "Needs", "Ours", "Note"],
            [(c.row, c.verdict, c.quantity, c.published, number(c.ours), c.note) for c in claims],
            "lllrrl",
        )
        differing = own[(own.exhibit != "claim") & (own.verdict == "differs")].itertuples()
        made[f"{paper} differences"] = table(
            ["Place", "Row", "Quantity", "Published", "Ours", "Note"],
            [
                (
                    d.exhibit,
                    d.row,
                    d.quantity,
                    as_printed(d.published),
                    with_spread(d.ours, d.sd),
                    d.note,
                )
                for d in differing
            ],
            "lllrrl",
        )
    return made


def refreshed(text):
    made = blocks()
    return BLOCK.sub(lambda found: found[1] + made[found[2]] + found[3], text)


if __name__ == "__main__":
    for page in PAGES:
        page.write_text(refreshed(page.read_text(encoding="utf-8")), encoding="utf-8")
