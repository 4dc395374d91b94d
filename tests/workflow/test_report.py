"""The report and the comparison's page, as a reader meets them in a browser and on paper."""

import re
import shutil
import subprocess

import networkx as nx
import pytest
from browsing import chromium, layout_faults, opened

from triadwalk.cli.main import main
from triadwalk.papers.verdicts import read_verdicts
from triadwalk.support.plot_style import WIDTH

pytestmark = pytest.mark.xdist_group("quick run")

PHONE, A4_TEXT_WIDTH = 390, 680
SHOWN = "#verdict-table tbody tr:visible"


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="module")
def comparison(tmp_path_factory):
    """Two networks make the widest tables, and a long name without spaces widens them."""
    folder = tmp_path_factory.mktemp("comparison")
    files = [folder / "club.txt", folder / "the_members_of_a_university_karate_club.txt"]
    for file in files:
        nx.write_edgelist(nx.karate_club_graph(), file, data=False)
    arguments = [*files, "-o", folder / "out", "--replicates", 3, "--resamples", 0]
    assert main(["compare", *map(str, arguments)]) == 0
    return folder / "out"


@pytest.fixture(params=["results", "comparison"])
def folder(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def page(browser, folder):
    with opened(browser, folder / "report.html") as either:
        yield either


@pytest.fixture
def report(browser, results):
    with opened(browser, results / "report.html") as article:
        yield article


def test_the_report_opens_with_its_answer(report):
    assert report.locator(".answer").nth(1).bounding_box()["y"] < 800
    text = report.inner_text("main")
    assert text.index("The η model paper") < text.index("Scorecard") < text.index("Table 1.")
    assert "Not fetched: circuits, email, foodweb, dicosyn and silwood" in text
    assert "ensemble of 8 graphs" in text
    assert "reproduce --all" in text
    assert not re.search(r"\b(nan|None|inf)\b", text)


def test_the_filters_narrow_the_table_of_all_verdicts(report, results):
    verdicts = read_verdicts(results / "verdicts.csv")
    assert report.locator(SHOWN).count() == len(verdicts)
    report.select_option("[name=verdict]", "differs")
    differing = verdicts[verdicts.verdict == "differs"]
    assert report.locator(SHOWN).count() == len(differing) > 0
    report.select_option("[name=paper]", "eta")
    report.fill("[name=search]", "η = 0.4 DISTANCE")
    assert report.locator(f"{SHOWN} strong").all_inner_texts() == ["η = 0.4: mean distance"]
    assert report.inner_text("output") == f"1 of {len(verdicts)} shown."
    report.click("text=Show all")
    assert report.locator(SHOWN).count() == len(verdicts)


def test_each_count_leads_to_as_many_verdicts(report):
    follow = """links => links.map(link => {
        link.click();
        const shown = document.querySelectorAll('#verdict-table tbody tr:not([hidden])');
        return [Number(link.innerText), shown.length];
    })"""
    pairs = report.locator(".scorecard td.r a, .tally a").evaluate_all(follow)
    assert len(pairs) > 10
    assert all(promised == shown for promised, shown in pairs)
    assert 0 <= report.locator("#verdicts").bounding_box()["y"] < 100


def test_each_verdict_links_to_its_exhibit_where_differing_cells_are_marked(report, results):
    verdicts = read_verdicts(results / "verdicts.csv")
    targets = report.locator("#verdict-table a").evaluate_all("links => links.map(a => a.hash)")
    assert sorted(targets) == sorted("#" + stem.replace("/", "-") for stem in verdicts.shown_in)
    differing = verdicts.query("paper == 'eta' and exhibit == 'table2' and verdict == 'differs'")
    assert report.locator("#eta-table2 + p + .table mark").count() >= len(differing) > 0
    assert "η model: Table 2" in report.inner_text("nav a[href='#eta-table2']")


def test_nothing_is_clipped_or_broken_at_any_width(page):
    assert layout_faults(page) == []


def test_each_exhibit_downloads_its_own_file(page, folder):
    exhibits = page.locator("figure, .caption + .table").count()
    assert page.locator("a[download]").count() >= exhibits - 1 > 0  # The scorecard has no file.
    link = page.locator("figure a[download]").first
    with page.expect_download() as started:
        link.click()
    name, data = started.value.suggested_filename, started.value.path().read_bytes()
    assert any(name.endswith(x.name) and x.read_bytes() == data for x in folder.rglob("*.csv"))


def test_the_contents_stay_in_reach_beside_the_text_and_on_a_phone(page):
    first, button = page.locator("nav a").first, page.locator("nav button")
    page.locator("footer").scroll_into_view_if_needed()
    assert 0 <= first.bounding_box()["y"] < 100
    page.set_viewport_size({"width": PHONE, "height": 800})
    page.locator("footer").scroll_into_view_if_needed()
    assert button.bounding_box()["y"] == 0
    button.click()
    first.click()
    assert 0 < page.locator(first.get_attribute("href")).bounding_box()["y"] < 100
    assert not first.is_visible()


def test_a_phone_shows_figures_large_enough_to_read_and_enlarges_them(page):
    def text_pixels(image):
        return image.bounding_box()["width"] / WIDTH * 8 / 72  # Figures are set in 8 points.

    page.set_viewport_size({"width": PHONE, "height": 800})
    figure = page.locator("figure").first
    assert text_pixels(figure.locator("img")) > 8.5
    figure.get_by_text("Enlarge").click()
    assert text_pixels(page.locator("dialog img")) > 14
    assert page.get_attribute("dialog img", "src") == figure.locator("img").get_attribute("src")
    page.click("dialog button")
    assert not page.locator("dialog").is_visible()


def test_print_keeps_tables_as_tables_and_hides_no_row(page):
    page.evaluate("document.querySelector('.scorecard td.r a')?.click()")
    page.emulate_media(media="print")
    page.set_viewport_size({"width": A4_TEXT_WIDTH, "height": 800})
    rows = "rows => rows.map(row => row.checkVisibility() && getComputedStyle(row).display)"
    assert set(page.locator("tr").evaluate_all(rows)) == {"table-row"}
    assert layout_faults(page, [A4_TEXT_WIDTH]) == []


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs pdftotext")
def test_on_a4_each_heading_is_on_the_page_of_its_figure(page, tmp_path):
    def squeezed(text):
        return "".join(text.split())

    pairs = page.locator("figure").evaluate_all(
        """figures => figures
            .map(figure => [
                figure.closest('section')?.firstElementChild ?? figure.previousElementSibling,
                figure.querySelector('figcaption')])
            .filter(([above]) => above.matches('h2, h3, h4'))
            .map(pair => pair.map(element => element.textContent.trim().slice(0, 40)))"""
    )
    folded = page.locator("details th, details pre").first.text_content()
    page.pdf(path=tmp_path / "page.pdf", prefer_css_page_size=True)
    text = subprocess.check_output(["pdftotext", "-raw", tmp_path / "page.pdf", "-"], text=True)
    sheets = [squeezed(sheet) for sheet in text.split("\f")]
    assert squeezed(folded)[:40] in "".join(sheets)
    assert pairs
    for heading, caption in pairs:
        assert any(squeezed(heading) in x and squeezed(caption) in x for x in sheets), heading
