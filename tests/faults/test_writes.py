"""Wherever a write is cut short, the error names the file and no part passes for the whole."""

import resource
from contextlib import contextmanager

import pandas as pd
import pytest
from matplotlib.figure import Figure

import triadwalk as tw
from triadwalk.errors import TriadwalkError
from triadwalk.support.files import replacing
from triadwalk.support.plot_style import save_figure


@contextmanager
def room_for(size):
    """Unlike a full disk, a limit on the size of files fails at the same byte every time."""
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


def test_a_failed_write_keeps_the_old_file_and_names_it(tmp_path):
    path = tmp_path / "a.csv"
    path.write_text("old")
    with pytest.raises(OSError, match=r"No space: '.*/a\.csv'"), replacing(path):
        raise OSError(28, "No space")
    assert path.read_text() == "old"


def test_a_file_being_written_does_not_look_like_a_result(tmp_path):
    with replacing(tmp_path / "a.csv") as scratch:
        scratch.write_text("half")
        assert not list(tmp_path.glob("*.csv"))
    assert list(tmp_path.iterdir()) == [tmp_path / "a.csv"]


def test_a_figure(tmp_path):
    def save(folder):
        # The text lies off the page, so that its font makes the PDF much larger than the PNG.
        figure = Figure(figsize=(0.5, 0.5))
        figure.text(2, 2, "".join(map(chr, range(0xC0, 0x180))))
        save_figure(figure, pd.DataFrame({"x": [1]}), folder / "figure")

    save(tmp_path)
    png, pdf = ((tmp_path / f"figure.{form}").stat().st_size for form in ("png", "pdf"))
    for size in (png // 2, *range(png, pdf, pdf // 6)):
        folder = tmp_path / str(size)
        with pytest.raises(OSError, match=r"too large: '.*/figure\.p"), room_for(size):
            save(folder)
        assert {path.name for path in folder.iterdir()} <= {"figure.csv", "figure.png"}


@pytest.mark.parametrize("name", ["a.txt", "a.csv.gz", "a.graphml.bz2", "a.gml.xz", "a.mtx"])
def test_a_graph(name, tmp_path):
    graph = tw.eta_graph(5000, 2, 1, seed=1)
    tw.write_graph(graph, tmp_path / name)
    whole = (tmp_path / name).stat().st_size
    (tmp_path / name).unlink()
    for size in (0, whole // 2, whole - 1):
        with pytest.raises(TriadwalkError, match=f"{name}: File too large"), room_for(size):
            tw.write_graph(graph, tmp_path / name)
        assert not list(tmp_path.iterdir())
