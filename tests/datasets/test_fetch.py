import gzip
import hashlib
import lzma
import multiprocessing
import time
from dataclasses import replace
from email.utils import formatdate
from pathlib import Path

import pytest

from triadwalk import __version__
from triadwalk.errors import TriadwalkError
from triadwalk.pipeline import download
from triadwalk.pipeline import fetch as fetching
from triadwalk.pipeline.datasets import CORPUS, ORIGINAL, Dataset, read_registry
from triadwalk.pipeline.fetch import (
    CONNECTIONS,
    Access,
    Receipt,
    advice,
    fetch,
    fetch_all,
    is_in_place,
    next_attempt,
)

DATA = b"1 2\n2 3\n3 1\n" * 400
PAGE = b"<!doctype html><title>Sign in to the network</title>"
TARGET = Path("data/raw/net.txt")
NET = Dataset("net", "Net", ORIGINAL, str(TARGET), sha256=hashlib.sha256(DATA).hexdigest())
ONCE, OFFLINE = Access(retries=0), Access(offline=True)


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(download, "FIRST_PAUSE", 0.01)


def put(path, content):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_bytes(content)


def raw_files():
    return {path.name: path.read_bytes() for path in TARGET.parent.glob("*")}


@pytest.mark.parametrize("first_good", range(5))
def test_sources_are_tried_in_order_until_one_verifies(first_good, server, monkeypatch):
    local, bundled, mirror, first, second = (DATA if i >= first_good else PAGE for i in range(5))
    monkeypatch.setattr(fetching, "SHIPPED", Path("shipped"))
    put(TARGET, local)
    put("shipped/data/bundled/net.txt.xz", lzma.compress(bundled))
    server.serve("/mirror/net.txt", mirror)
    urls = [server.serve("/first", first), server.serve("/second", second)]
    dataset, before = replace(NET, bundled="net.txt.xz", urls=urls), TARGET.stat().st_ino

    assert fetch(dataset, replace(ONCE, mirror=server.url("/mirror/"))) == []
    assert TARGET.read_bytes() == DATA
    assert server.asked == ["/mirror/net.txt", "/first", "/second"][: max(first_good - 1, 0)]
    assert (TARGET.stat().st_ino == before) == (first_good == 0)


@pytest.mark.parametrize(("content", "asked"), [(DATA, []), (PAGE, ["/net"])], ids=["good", "bad"])
def test_a_mirror_folder_comes_before_the_urls(content, asked, server):
    put("mirror/net.txt", content)
    dataset = replace(NET, urls=[server.serve("/net", DATA)])
    assert fetch(dataset, replace(ONCE, mirror="mirror")) == []
    assert (server.asked, raw_files()) == (asked, {"net.txt": DATA})


FAULTS = {
    "404": (404, "answered 404"),
    "429": (429, "answered 429"),
    "500": (500, "answered 500"),
    "stall": ("stall", "no answer in 0.5 s"),
    "stall in body": (("stall in body", DATA), "127.0.0.1: "),
    "cut": (("cut", DATA), "cut short"),
    "endless redirect": (("redirect", "/net"), "redirects"),
    "page": (PAGE, "wrong checksum"),
    "empty": (b"", "wrong checksum"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_faulty_server_leaves_no_file_and_the_next_attempt_succeeds(fault, server):
    answer, cause = FAULTS[fault]
    dataset = replace(NET, urls=[server.serve("/net", answer)])
    (problem,) = fetch(dataset, replace(ONCE, timeout=0.5) if "stall" in fault else ONCE)
    assert cause in problem
    assert raw_files() == {}

    server.serve("/net", DATA)
    assert fetch(dataset, ONCE) == []
    assert raw_files() == {"net.txt": DATA}


@pytest.mark.parametrize("fault", ["429", "500", "cut"])
def test_a_passing_fault_is_retried(fault, server):
    dataset = replace(NET, urls=[server.serve("/net", FAULTS[fault][0], DATA)])
    assert fetch(dataset, Access(retries=1)) == []
    assert server.asked == ["/net", "/net"]


def test_a_redirect_is_followed(server):
    server.serve("/moved", DATA)
    assert fetch(replace(NET, urls=[server.serve("/net", ("redirect", "/moved"))]), ONCE) == []
    assert raw_files() == {"net.txt": DATA}


def many(server, count, *answers):
    urls = [server.serve(f"/{index}", *answers) for index in range(count)]
    return [
        replace(NET, key=f"net{index}", path=f"data/raw/{index}.txt", urls=[url])
        for index, url in enumerate(urls)
    ]


@pytest.mark.parametrize(
    "answer",
    ["endless", ("announce", 5 << 30), DATA + b"\n", ("gzip", gzip.compress(bytes(1 << 20)))],
    ids=["endless", "announced", "by a byte", "once decoded"],
)
@pytest.mark.parametrize("is_declared", [True, False])
def test_a_download_stops_at_its_size_or_the_readers_limit(
    answer, is_declared, server, monkeypatch
):
    dataset = replace(NET, urls=[server.serve("/net", answer)])
    if is_declared:
        dataset = replace(dataset, size=len(DATA))
    else:
        monkeypatch.setattr(fetching, "MAX_BYTES", len(DATA))
    assert fetch(dataset, Access()) == ["127.0.0.1: the download is larger than 4,800 bytes"]
    assert (server.asked, raw_files()) == (["/net"], {})
    server.serve("/net", DATA)
    assert fetch(dataset, ONCE) == []


def test_a_kill_during_a_download_leaves_no_file(server, tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    dataset = replace(NET, urls=[server.serve("/net", ("stall in body", bytes(1 << 20)))])
    child = multiprocessing.get_context("spawn").Process(target=fetch, args=[dataset, ONCE])
    child.start()
    while child.is_alive() and not server.asked:
        time.sleep(0.01)
    time.sleep(0.1)
    child.kill()
    child.join()
    assert server.asked == ["/net"]
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == []


@pytest.mark.parametrize("packings", [0, 1], ids=["text", "a .gz file"])
@pytest.mark.parametrize("encodings", [0, 1], ids=["as stored", "compressed"])
def test_content_encoding_never_changes_the_file(packings, encodings, server):
    stored = gzip.compress(DATA) if packings else DATA
    url = server.serve("/net", ("gzip", gzip.compress(stored) if encodings else stored))
    dataset = replace(NET, urls=[url], sha256=hashlib.sha256(stored).hexdigest(), size=len(stored))
    assert fetch(dataset, ONCE) == []
    assert raw_files() == {"net.txt": stored}


@pytest.mark.parametrize("is_date", [False, True])
def test_retry_after_holds_back_every_download_from_the_host(is_date, server):
    first, second = many(server, 2, DATA)
    server.serve("/0", ("wait", formatdate(time.time() + 1.9, usegmt=True) if is_date else 1))
    downloader = download.Downloader(timeout=5, retries=0)
    assert fetch(first, ONCE, downloader) == ["127.0.0.1: the server answered 429"]
    assert fetch(second, ONCE, downloader) == []
    assert server.times[1] - server.times[0] > 0.7


def test_a_host_that_asks_for_an_hour_is_left_alone(server):
    fetch_all(many(server, 30, ("wait", 3600)), Access(), required=False, attempt=1)
    assert len(server.asked) <= CONNECTIONS
    assert "asks us to wait" in Receipt.read().missing["net29"]["problems"][0]


def test_a_senseless_retry_after_is_an_ordinary_fault(server):
    assert fetch(replace(NET, urls=[server.serve("/net", ("wait", "soon"), DATA)]), Access()) == []


def test_many_files_share_a_few_connections_that_name_us(server):
    datasets = many(server, 40, 500, DATA)
    server.serve("/0", 404)
    fetch_all(datasets, Access(), required=False, attempt=1)
    assert list(Receipt.read().missing) == ["net0"]
    assert server.asked.count("/0") == 1
    assert server.connections <= CONNECTIONS
    assert server.agent == f"triadwalk/{__version__}"


def test_a_host_that_never_answers_is_given_up(server):
    fetch_all(many(server, 100, "stall"), Access(timeout=0.1, retries=1), required=False, attempt=1)
    missing = Receipt.read().missing
    assert len(missing) == 100
    assert len(server.asked) <= 3 * CONNECTIONS
    assert "given up, since for other files there was no answer" in missing["net99"]["problems"][0]
    assert advice(missing).count("\n") == 30
    assert "net99" in advice(missing)


def test_one_file_that_stalls_does_not_cost_the_others(server):
    stalled, sound = many(server, 2, DATA)
    server.serve("/0", "stall")
    downloader = download.Downloader(timeout=0.5, retries=0)
    assert "no answer" in fetch(stalled, ONCE, downloader)[0]
    assert fetch(sound, ONCE, downloader) == []


def test_a_bad_certificate_path_is_named(server, monkeypatch):
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", "absent.pem")
    (problem,) = fetch(replace(NET, urls=[server.url("/net").replace("http", "https")]), ONCE)
    assert "absent.pem" in problem


@pytest.mark.parametrize("is_url", [False, True])
def test_a_mirror_holds_the_corpus_under_its_paths(is_url, server):
    dataset = replace(NET, standing=CORPUS, path="data/raw/corpus/food/a b#1.txt")
    put("mirror/corpus/food/a b#1.txt", DATA)
    server.serve("/corpus/food/a%20b%231.txt", DATA)
    assert fetch(dataset, replace(ONCE, mirror=server.url("") if is_url else "mirror")) == []
    assert is_in_place(dataset)


def test_a_copy_that_breaks_off_never_has_the_final_name(monkeypatch):
    def break_off(source, sink):
        sink.write(source.read(10))
        assert not TARGET.exists()
        raise KeyboardInterrupt

    put("mirror/net.txt", DATA)
    monkeypatch.setattr(fetching.shutil, "copyfileobj", break_off)
    with pytest.raises(KeyboardInterrupt):
        fetch(NET, replace(OFFLINE, mirror="mirror"))
    assert raw_files() == {}


def test_offline_asks_neither_a_url_nor_a_mirror(server):
    dataset = replace(NET, urls=[server.serve("/net.txt", DATA)])
    assert fetch(dataset, replace(OFFLINE, mirror=server.url(""))) == ["the run is offline"]
    assert server.connections == 0


def test_a_wrong_file_stays_until_it_can_be_replaced_and_is_kept_even_then():
    put(TARGET, PAGE)
    assert "wrong checksum" in fetch(NET, OFFLINE)[0]
    assert raw_files() == {"net.txt": PAGE}

    put("mirror/net.txt", DATA)
    assert fetch(NET, replace(OFFLINE, mirror="mirror")) == []
    assert TARGET.read_bytes() == DATA
    assert PAGE in raw_files().values()


def test_a_mirror_that_is_not_there_is_named():
    with pytest.raises(TriadwalkError, match="'nowhere' is neither"):
        Access(mirror="nowhere")


def test_the_bundled_networks_match_the_registry():
    bundled = [dataset for dataset in read_registry().values() if dataset.bundled]
    assert [dataset.key for dataset in bundled] == ["celegans", "roget", "french_verbs"]
    assert all(fetch(dataset, OFFLINE) == [] and is_in_place(dataset) for dataset in bundled)


def test_missing_data_is_an_error_only_when_required(tmp_path):
    with pytest.raises(TriadwalkError, match="required data was not fetched"):
        fetch_all([NET], OFFLINE, required=True, attempt=1)
    fetch_all([NET], OFFLINE, required=False, attempt=1)
    assert f"save it as {tmp_path.resolve() / TARGET}" in advice(Receipt.read().missing)


def test_another_attempt_is_made_only_when_it_could_tell_something_new(server):
    dataset = replace(NET, urls=[server.url("/net")])
    fetch_all([dataset], OFFLINE, required=False, attempt=1)
    assert next_attempt([dataset], OFFLINE, required=False) == 1
    assert next_attempt([dataset], OFFLINE, required=True) == 2
    assert next_attempt([dataset], ONCE, required=False) == 2
    assert next_attempt([], OFFLINE, required=False) == 2
    for content in (PAGE, DATA):
        put(TARGET, content)
        assert next_attempt([dataset], OFFLINE, required=False) == 2

    fetch_all([dataset], ONCE, required=False, attempt=2)
    assert next_attempt([dataset], ONCE, required=True) == 2
    assert next_attempt([replace(dataset, sha256="0" * 64)], OFFLINE, required=False) == 3
    assert server.connections == 0
