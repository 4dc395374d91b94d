"""What whole runs fetch, and what they rebuild when the data changes."""

import hashlib
import os
import subprocess
import time

import networkx as nx
import pytest
import yaml
from running import (
    SNAKEMAKE,
    command,
    configure,
    copy_of_finished_run,
    reproduce,
    rewritten,
    run,
    stamps,
)

from triadwalk.pipeline.fetch import Receipt
from triadwalk.shipped import SHIPPED
from triadwalk.support.csv_files import read_csv

pytestmark = pytest.mark.slow

KARATE = "".join(f"{u:02} {v:02}\n" for u, v in nx.karate_club_graph().edges).encode()
# Of the same size, with one more vertex.
EDITED = KARATE.replace(b"00 01\n", b"00 99\n")
# Results that are about every dataset at once.
ABOUT_ALL = ("datasets/summary.", "eta/table1.", "eta/fit", "wandering/table1.", "verdicts.")
ABOUT_ALL += ("datasets/comparison", "provenance.", "report.")


@pytest.fixture
def folder(tmp_path_factory):
    return copy_of_finished_run(tmp_path_factory)


def register(folder, url, content=KARATE, datasets=("celegans", "club"), retries=0):
    """Use a registry whose only addresses are on the test's server."""
    celegans = yaml.safe_load((SHIPPED / "config" / "datasets.yaml").read_bytes())["celegans"]
    club = {"title": "Club", "standing": "original", "about": "", "terms": "", "citation": ""}
    club |= {"file": "club.txt", "read": {}, "sha256": hashlib.sha256(content).hexdigest()}
    entries = {"celegans": celegans | {"urls": []}, "club": club | {"urls": [url]}}
    (folder / "registry.yaml").write_text(yaml.safe_dump(entries))
    download = {"retries": retries}
    configure(folder, registry="registry.yaml", datasets=list(datasets), download=download)


def vertices(folder):
    return read_csv(folder / "results/datasets/club/measures.csv").vertices[0]


def assert_only_club_was_rebuilt(folder, before):
    changed = rewritten(folder, before)
    assert {"datasets/club/measures.csv", "datasets/club/fit.csv", "report.html"} <= changed
    assert {
        name for name in changed if not name.startswith(("datasets/club/", *ABOUT_ALL))
    } == set()


def test_a_missing_file_is_marked_then_tried_again_then_picked_up(folder, server):
    register(folder, server.serve("/club", 500))
    printed = reproduce(folder, offline=False)
    assert "answered 500" in printed
    assert f"save it as {folder / 'data/raw/club.txt'}" in printed
    assert "not fetched" in (folder / "results/datasets/summary.md").read_text()

    before = stamps(folder)
    assert "answered 500" in reproduce(folder, offline=False)
    assert server.asked == ["/club", "/club"]
    assert stamps(folder) == before

    server.serve("/club", KARATE)
    assert "not fetched" not in reproduce(folder, offline=False)
    assert vertices(folder) == 34
    assert_only_club_was_rebuilt(folder, before)
    assert "Nothing to be done" in reproduce(folder, offline=False)
    assert len(server.asked) == 3

    # A changed checksum gets neither the old file nor its numbers.
    register(folder, server.url("/club"), EDITED)
    assert "wrong checksum" in reproduce(folder, "--", "fetch", offline=False)
    before = stamps(folder)
    server.serve("/club", EDITED)
    reproduce(folder, offline=False)
    assert vertices(folder) == 35
    assert_only_club_was_rebuilt(folder, before)


def test_offline_opens_no_connection_and_takes_a_file_put_in_place(tmp_path, server):
    def fetch(*options, succeeds=True):
        return reproduce(tmp_path, *options, "--", "fetch", succeeds=succeeds)

    register(tmp_path, server.serve("/club.txt", KARATE))
    assert "the run is offline" in fetch("--mirror", server.url("/"))
    again = fetch()
    assert "Nothing to be done" in again
    assert "save it as" in again
    assert "required data was not fetched" in fetch("--require-data", succeeds=False)

    (tmp_path / "data/raw/club.txt").write_bytes(KARATE)
    fetch("--require-data")
    assert Receipt.read(tmp_path).fetched == ["celegans", "club"]
    assert server.connections == 0


def test_a_corrupted_cache_is_restored_and_changes_no_result(folder):
    cached, before = folder / "data/raw/celegansneural.gml", stamps(folder)
    whole = cached.read_bytes()
    cached.write_bytes(whole[:5000])
    reproduce(folder)
    assert cached.read_bytes() == whole
    assert stamps(folder) == before


def test_an_own_file_is_followed_by_its_content_alone(folder):
    own, before = folder / "club.txt", stamps(folder)
    own.write_bytes(KARATE)
    reproduce(configure(folder, datasets=["celegans", {"name": "club", "path": "club.txt"}]))
    assert_only_club_was_rebuilt(folder, before)

    before, date = stamps(folder), own.stat().st_mtime_ns
    own.write_bytes(EDITED)
    os.utime(own, ns=(date, date))
    reproduce(folder)
    assert vertices(folder) == 35
    assert_only_club_was_rebuilt(folder, before)

    own.touch()
    assert "Nothing to be done" in reproduce(folder)


@pytest.mark.parametrize("program", ["triadwalk", "snakemake"])
def test_fetch_is_a_target_of_its_own(program, tmp_path, server):
    register(tmp_path, server.url("/absent"))
    server.serve("/mirror/club.txt", KARATE)
    if program == "triadwalk":
        reproduce(tmp_path, "--mirror", server.url("/mirror"), "--", "fetch", offline=False)
    else:
        run([*SNAKEMAKE, "fetch", "--config", f"mirror={server.url('/mirror')}"], cwd=tmp_path)
    assert Receipt.read(tmp_path).fetched == ["celegans", "club"]
    assert server.asked == ["/mirror/club.txt"]
    assert not (tmp_path / "results").exists()


def test_with_no_network_the_fetch_gives_up_in_seconds(tmp_path):
    if subprocess.run("unshare --net true", shell=True, capture_output=True).returncode:
        pytest.skip("cannot make an empty network namespace")

    def seconds(folder, offline):
        started = time.monotonic()
        run(["unshare", "--net", *command(folder, "--", "fetch", offline=offline)])
        return time.monotonic() - started

    # Beside an offline run, so that a loaded machine slows both.
    assert seconds(tmp_path, offline=False) < 3 * seconds(tmp_path / "offline", offline=True) + 20
    assert Receipt.read(tmp_path).fetched == ["celegans", "roget", "french_verbs"]
    assert len(Receipt.read(tmp_path).missing) == 5
