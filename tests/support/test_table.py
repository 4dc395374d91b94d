import shutil
import subprocess
from dataclasses import replace

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from triadwalk.support.csv_files import read_csv, write_csv
from triadwalk.support.table import Table
from triadwalk.support.text import as_printed, listing, number, spans, with_spread

AWKWARD = ["<b>&_%$x=1", "a|b*c*[d](e)", "\\input{x}~^#", "[1]--`q`", "Łódź η 北京", '"quoted"']


def table_of(names):
    rows = [[name, "1"] for name in names]
    return Table(pd.DataFrame({"network": names}), ["Network", "n"], rows, "lr", names)


def test_markdown_shows_text_as_it_is():
    tokens = MarkdownIt("commonmark").enable("table").parse(table_of(AWKWARD).markdown())
    cells = [token.children for token in tokens if token.type == "inline"]
    assert {child.type for cell in cells for child in cell} == {"text"}
    shown = ["".join(child.content for child in cell) for cell in cells]
    assert all(shown.count(name) == 2 for name in AWKWARD)


def test_only_a_marked_cell_stands_out_in_each_form():
    table = replace(table_of(["a", "<b>"]), marked={(1, 0)}, notes=())
    assert table.html().count("<mark>") == table.html().count("<mark>&lt;b&gt;</mark>") == 1
    assert table.markdown().endswith("| a | 1 |\n| **\\<b\\>** | 1 |\n")
    assert "a & 1 \\\\\n\\textbf{\\textless{}b\\textgreater{}} & 1" in table.latex()


def test_html_holds_no_markup_from_the_text():
    page = table_of(AWKWARD).html()
    assert "<b>" not in page
    assert page.count("&lt;b&gt;&amp;_%$x=1") == 2


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
def test_latex_compiles_and_shows_the_text(tmp_path):
    body = table_of(AWKWARD).latex()
    preamble = r"\documentclass{article}\usepackage[T1]{fontenc}\usepackage{lmodern,booktabs}"
    source = f"{preamble}\\begin{{document}}\n{body}\\end{{document}}"
    (tmp_path / "t.tex").write_text(source, encoding="utf-8")
    subprocess.run(["pdflatex", "-halt-on-error", "t.tex"], cwd=tmp_path, check=True)
    shown = subprocess.check_output(["pdftotext", "t.pdf", "-"], cwd=tmp_path, text=True)
    for name in AWKWARD[:2]:
        assert name in shown


@given(st.lists(st.text("=+-@'aNA0 ,\"\né", min_size=1).filter(str.strip), min_size=1))
def test_names_survive_a_csv_file(tmp_path_factory, names):
    path = tmp_path_factory.mktemp("csv") / "t.csv"
    write_csv(pd.DataFrame({"network": names, "n": 1}), path)
    assert read_csv(path).network.tolist() == names


def test_a_spreadsheet_finds_no_formula(tmp_path):
    write_csv(pd.DataFrame({"network": ["=1+1", "@x"], "slope": [-2.5, 1]}), tmp_path / "t.csv")
    assert (tmp_path / "t.csv").read_text() == "network,slope\n'=1+1,-2.5\n'@x,1\n"


def test_numbers_read_well():
    assert with_spread(0.10694, 0.00191) == "0.1069 ± 0.0019"
    assert with_spread(33112.4, 109.2) == "33,112 ± 109"
    assert with_spread(19997.0, 0) == "19,997"
    assert [number(x) for x in (-2.0224, 0.030018, float("nan"))] == ["−2.02", "0.0300", "–"]
    assert [as_printed(text) for text in ("6.900", "24097")] == ["6.900", "24,097"]
    assert spans([9, 2, 3, 4, 11, 12]) == "2 to 4, 9 and 11 to 12"
    assert listing([]) == "none"


@pytest.mark.parametrize(
    ("name", "lines"),
    [("ab_cd ef.txt", r"ab\_cd\\ef.txt"), ("abcdefghij", r"abcdefgh\\ij")],
)
def test_latex_folds_a_long_name_at_its_punctuation_if_it_can(name, lines):
    assert lines in replace(table_of([name]), fold=8).latex()
