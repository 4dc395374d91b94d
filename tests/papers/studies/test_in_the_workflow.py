import html

import networkx as nx
import pytest
from running import configure, reproduce, rewritten, stamps

from triadwalk.papers.answers import study_answers
from triadwalk.papers.studies import STUDIES
from triadwalk.support.csv_files import read_csv

NAME = "_<b>&_%$x=1"
SMALL = {
    "replicates": 2,
    "threshold": {"vertices": [100], "t": [2]},
    "shorter_walks": {"vertices": [100], "last_t": 3},
    "window": {"degrees": [4], "vertices": [100], "last_t": 3},
    "reach": {"vertices": 100, "m": [1, 2], "eta": [0, 1]},
}


@pytest.mark.slow
def test_a_users_network_joins_the_studies_and_reruns_no_grid(tmp_path):
    reproduce(configure(tmp_path, datasets=["dicosyn"], studies=SMALL), "--all")
    folder, before = tmp_path / "results" / "beyond", stamps(tmp_path)
    assert all("not fetched" in study_answers(folder)[study][1] for study in (0, 2, 4))

    nx.write_edgelist(nx.karate_club_graph(), tmp_path / "club.txt", data=False)
    datasets = ["dicosyn", {"name": NAME, "path": "club.txt"}]
    reproduce(configure(tmp_path, datasets=datasets, studies=SMALL), "--all")
    again = rewritten(tmp_path, before)
    assert not [name for name in again if "batches/" in name or "ensembles/" in name]
    assert NAME in set(read_csv(folder / "reach.csv").network)
    assert NAME in set(read_csv(folder / "shorter_walks.csv").input)
    assert all((folder / f"{name}.{form}").is_file() for name in STUDIES for form in ("png", "pdf"))

    page = (tmp_path / "results" / "report.html").read_text(encoding="utf-8")
    assert NAME not in page
    paragraphs = [line for _, answer in study_answers(folder) for line in answer.splitlines()]
    assert all(paragraph in html.unescape(page) for paragraph in paragraphs)
