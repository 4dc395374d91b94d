"""Networks that a user adds to the config, awkward ones included."""

import shutil
import subprocess

import pytest
from browsing import browse
from running import TRIADWALK, configure, reproduce, run

from triadwalk.shipped import SHIPPED
from triadwalk.support.csv_files import read_csv

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("own networks")]
NAME = "<b>&_%$x=1"
ODD = {
    "edgeless": "*Vertices 3\n*Edges\n",
    "one vertex": "*Vertices 1\n*Edges\n",
    "one edge": "*Vertices 2\n*Edges\n1 2\n",
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    shutil.copy(SHIPPED / "examples" / "teams.csv", folder)
    datasets = [{"name": NAME, "path": "teams.csv", "read": {"columns": [1, 2], "header": True}}]
    for name, text in ODD.items():
        (folder / f"{name}.net").write_text(text)
        datasets.append({"name": name, "path": f"{name}.net"})
    reproduce(configure(folder, datasets=datasets))
    return folder


def test_they_join_the_tables_and_get_the_comparison(folder):
    results = folder / "results"
    assert read_csv(results / "datasets" / "comparison.csv").network.tolist() == [NAME, *ODD]
    for table in ("eta/fits", "wandering/table1", "datasets/summary", "datasets/comparison"):
        assert r"\<b\>\&\_%\$x=1" in (results / f"{table}.md").read_text(encoding="utf-8")


def test_the_report_shows_the_name_as_text(folder):
    text, faults = browse(folder / "results" / "report.html")
    assert faults == []
    assert f"{NAME} has " in text


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs pdftotext")
def test_the_figure_shows_the_name_as_text(folder):
    figure = folder / "results" / "eta" / "fitted_degrees.pdf"
    assert NAME in subprocess.check_output(["pdftotext", figure, "-"], text=True)


def test_they_can_be_guarded(folder):
    assert "no baseline" in run([*TRIADWALK, "check", folder], succeeds=False)
    run([*TRIADWALK, "check", folder, "--update"])
    assert "Passed" in run([*TRIADWALK, "check", folder])
