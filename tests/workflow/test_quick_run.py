import re
import shutil
import subprocess
import sys

import pytest
from running import reproduce, rewritten, run, stamps

from triadwalk.papers import published
from triadwalk.papers.verdicts import CLAIMS
from triadwalk.shipped import SHIPPED
from triadwalk.support.csv_files import read_csv

pytestmark = pytest.mark.xdist_group("quick run")
DOWNLOADED = ["circuits", "email", "foodweb", "dicosyn", "silwood"]


def test_every_exhibit_is_written_in_every_form(results):
    tables = ["eta/table1", "eta/table2", "eta/table3", "eta/fits", "wandering/table1"]
    figures = [f"{paper}/figure{i}" for paper in ("eta", "wandering") for i in (1, 2, 3, 4)]
    names = [f"{stem}.{form}" for stem in tables for form in ("csv", "md", "tex")]
    names += [f"{stem}.{form}" for stem in figures for form in ("csv", "png", "pdf")]
    assert all((results / name).stat().st_size > 200 for name in names)


def test_the_terminal_gets_the_scorecard_the_path_and_what_is_missing(quick_run):
    folder, printed = quick_run
    assert re.search(r"reproduced +close +differs +not checkable", printed)
    assert str(folder / "results" / "report.html") in printed
    assert str(folder / "data" / "raw" / "b17s.bench") in printed
    assert all(f"{name}:" in printed for name in DOWNLOADED)


@pytest.mark.parametrize(
    ("name", "vertices", "edges", "clustering", "distance"),
    [
        ("celegans", 297, 2148, 0.292, 2.455),
        ("roget", 1022, 3648, 0.150, 4.075),
        ("french_verbs", 4645, 38007, 0.554, 3.676),
    ],
)
def test_bundled_networks_measure_as_known(results, name, vertices, edges, clustering, distance):
    found = read_csv(results / "datasets" / name / "measures.csv").iloc[0]
    assert (found.vertices, found.edges) == (vertices, edges)
    assert (found.mean_local_clustering, found.mean_distance) == pytest.approx(
        (clustering, distance), abs=6e-4
    )


def test_missing_data_is_marked_and_never_replaced(results):
    table = read_csv(results / "eta" / "table1.csv", text=("measured",))
    measured = table.dropna(subset="measured").groupby("row").measured.agg(set)
    assert {row for row, cells in measured.items() if cells == {"not fetched"}} == set(
        DOWNLOADED[:3]
    )
    assert "not fetched" in (results / "wandering" / "figure1.csv").read_text()
    assert "French verbs (stand-in)" in (results / "eta" / "fits.md").read_text()


def test_every_number_and_claim_has_one_verdict(results):
    verdicts = read_csv(results / "verdicts.csv")
    assert ",".join(verdicts).startswith(
        "paper,exhibit,row,quantity,published,ours,sd,verdict,note"
    )
    assert not verdicts.duplicated(["paper", "exhibit", "row", "quantity"]).any()
    for paper, claims in CLAIMS.items():
        assert (verdicts.paper == paper).sum() == len(published.numbers(paper)) + len(claims)
    simulated = verdicts[
        verdicts.exhibit.isin(["table2", "table3"]) | verdicts.quantity.str.contains("simulated|BA")
    ]
    assert len(simulated) == 45
    assert "not checkable" not in set(simulated.verdict)
    assert set(verdicts[verdicts.row == "dicosyn"].verdict) == {"not checkable"}


def test_a_second_run_recomputes_nothing(quick_run):
    folder, _ = quick_run
    before = stamps(folder)
    assert "report.html" in reproduce(folder, "--quick")
    assert rewritten(folder, before) == set()


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
def test_every_latex_table_compiles_and_fits_the_page(results, tmp_path):
    inputs = "\n\n".join(rf"\input{{{path}}}" for path in sorted(results.rglob("*.tex")))
    preamble = (
        r"\documentclass{article}\usepackage[a4paper,margin=15mm]{geometry}\usepackage{booktabs}"
    )
    (tmp_path / "all.tex").write_text(f"{preamble}\\begin{{document}}{inputs}\\end{{document}}")
    log = subprocess.check_output(
        ["pdflatex", "-halt-on-error", "all.tex"], cwd=tmp_path, text=True
    )
    assert "Overfull" not in log


def test_snakemakes_own_report_has_captions_and_categories(quick_run, tmp_path):
    page = tmp_path / "snakemake.html"
    command = [
        sys.executable,
        "-m",
        "snakemake",
        "--directory",
        str(quick_run[0]),
        "--report",
        str(page),
    ]
    run([*command, "--configfile", "config/quick.yaml", "--config", "offline=True"], cwd=SHIPPED)
    text = page.read_text(encoding="utf-8")
    assert "Wandering" in text
    assert "A panel for each row of Table 3" in text
