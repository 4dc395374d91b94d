"""Bad configs, bad networks, odd names, and settings that must change no number."""

import os
import pty
import subprocess
import termios
from contextlib import suppress

import networkx as nx
import pytest
from running import SNAKEMAKE, command, configure, numbers, reproduce, run

from triadwalk.support.csv_files import read_csv

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("seed: 1\neta: {vertices: 200\n", "line 2"),
        ("- seed\n", "must hold `key: value` pairs"),
        ("replicats: 5\n", "replicats: unknown key; did you mean replicates?"),
        ("eta: {linked_pair: again}\n", "eta.linked_pair: 'again'"),
        ("datasets: [{name: a, path: absent.csv}]\n", "'absent.csv', which is no file"),
        ("registry: absent.yaml\n", "absent.yaml"),
    ],
)
def test_a_bad_config_is_named_before_any_job(text, cause, tmp_path):
    (configure(tmp_path) / "config/config.yaml").write_text(text)
    assert cause in reproduce(tmp_path, succeeds=False)
    assert not (tmp_path / "logs").exists()


def test_a_bad_config_file_is_named_however_it_is_given(tmp_path):
    bad = configure(tmp_path) / "config/config.yaml"
    bad.write_text("seed: 1\n\treplicates: 2\n")
    assert "line 2" in run([*SNAKEMAKE, "--config", "offline=True"], succeeds=False, cwd=tmp_path)
    assert "line 2" in reproduce(tmp_path / "other", "--", "--configfile", bad, succeeds=False)


def test_a_config_of_comments_means_the_defaults(tmp_path):
    (configure(tmp_path) / "config/config.yaml").write_text("# seed: 2\n")
    assert "dicosyn: the run is offline" in reproduce(tmp_path, "--", "fetch")


def test_a_network_that_cannot_be_read_is_named_in_the_terminal(finished, undisturbed):
    (finished / "mine.csv").write_text("source,target\na,b\nc\nd,e\n")
    configure(finished, datasets=["celegans", {"name": "mine", "path": "mine.csv"}])
    printed = reproduce(finished, succeeds=False)
    assert "mine.csv" in printed
    assert "line 3" in printed
    assert len(printed.splitlines()) < 10
    reproduce(configure(finished))
    assert numbers(finished) == undisturbed


def test_odd_dataset_names_stay_text(finished):
    path = "réseau {x} $(touch made); 'a'.txt"
    nx.write_edgelist(nx.karate_club_graph(), finished / path, data=False)
    names = ["../x", "a;b", "{x} $(touch made) <i>é_%"]
    reproduce(configure(finished, datasets=[{"name": name, "path": path} for name in names]))
    measured = list(finished.glob("results/datasets/*-*/measures.csv"))
    assert [read_csv(file).vertices[0] for file in measured] == [34] * 3
    page = (finished / "results/report.html").read_text()
    assert all(name.replace("<i>", "&lt;i&gt;") in page for name in names)
    assert list(finished.parent.iterdir()) == [finished]
    assert not list(finished.rglob("made"))


def test_folder_batch_size_and_cores_change_no_number(tmp_path, undisturbed):
    folder = configure(tmp_path / "mes données {1}; l'été", batch_size=2)
    (folder / "random.py").write_text("raise SystemExit('a file of the user was imported')")
    reproduce(folder, "--cores", 1, cwd=folder)
    assert len(list(folder.glob("results/batches/sweep/*.csv"))) == 2
    assert numbers(folder) == undisturbed


def test_a_terminal_gets_one_bar_and_a_failures_cause(tmp_path):
    configure(tmp_path, datasets=["dicosyn"])
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 200))
    words, shown = command(tmp_path, "--require-data", "--", "fetch"), b""
    with subprocess.Popen(words, stdout=theirs, stderr=theirs), suppress(OSError):
        os.close(theirs)
        while chunk := os.read(ours, 4096):
            shown += chunk
    os.close(ours)
    assert b"0/1 jobs" in shown
    # What stays on the screen is what follows a line's last carriage return.
    lines = [line.split("\r")[-1].removeprefix("\x1b[K") for line in shown.decode().split("\r\n")]
    assert lines[0] == "triadwalk: error in fetch: required data was not fetched:"
    assert lines[4:] == ["triadwalk: fetch failed. The same command resumes the run.", ""]
