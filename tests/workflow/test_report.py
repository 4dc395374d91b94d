import re

import pytest
from browsing import browse

from triadwalk.papers.report import main_findings
from triadwalk.support.csv_files import read_csv

pytestmark = pytest.mark.xdist_group("quick run")


def test_the_page_is_whole_at_any_width(results):
    text, faults = browse(results / "report.html")
    assert faults == []
    assert text.index("Scorecard") < text.index("Main findings") < text.index("Table 1.")
    assert "Not fetched: circuits, email, foodweb, dicosyn and silwood" in text
    assert "ensemble of 8 graphs" in text
    assert "reproduce --all" in text
    assert not re.search(r"\b(nan|None|inf)\b", text)


def test_findings_follow_from_the_verdicts(results):
    verdicts, fits = read_csv(results / "verdicts.csv"), read_csv(results / "eta" / "fits.csv")
    assert "do not: “Edges follow Eq. 3”" in str(main_findings(verdicts, fits))
    rosy = main_findings(verdicts.replace({"differs": "reproduced", "close": "reproduced"}), fits)
    assert "do not" not in str(rosy)
    assert rosy[0][1].startswith("0 of 45 simulated numbers")
