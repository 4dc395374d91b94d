"""Random numbers, threads, long work, interrupts and the memory guard."""

import os
import signal
import subprocess
import sys
import threading
import time
from collections import Counter
from types import SimpleNamespace

import numpy as np
import pytest

from triadwalk.errors import TriadwalkError
from triadwalk.kernels import memory, threads
from triadwalk.kernels.random import random_integers, random_order, random_stream
from triadwalk.kernels.threads import Meter, announce, parallel_map, thread_count, thread_limit


def test_the_generator_is_splitmix64():
    # The first outputs of Vigna's splitmix64.c from the state 1234567.
    words = [6457827717110365317, 3203168211198807973, 9817491932198370423]
    drawn = random_integers(np.array([1234567], np.uint64), 2**62, 3)
    assert drawn.tolist() == [word >> 2 for word in words]


def test_seeds_and_purposes_give_different_streams():
    assert len({int(random_stream(seed, use)[0]) for seed in range(50) for use in "ab"}) == 100


def test_every_order_is_equally_likely():
    stream = random_stream(1, "orders")
    counts = Counter(tuple(random_order(stream, 3)) for _ in range(6000))
    assert list(counts.values()) == pytest.approx([1000] * 6, rel=0.1)


def test_a_parallel_map_keeps_order_and_does_not_nest():
    together = threading.Barrier(3, timeout=30)

    def work(item):
        together.wait()
        return item, thread_count()

    with thread_limit(3):
        assert parallel_map(work, range(9)) == [(item, 1) for item in range(9)]


AFTER_A_FORK = """
import multiprocessing, triadwalk as tw

def mean(seed):
    return tw.distances(tw.eta_graph(10_000, 2, 1, seed)).mean

here = mean(1)
with multiprocessing.get_context("fork").Pool(1) as pool:
    print(pool.map_async(mean, [1]).get(timeout=600) == [here])
"""


def test_a_forked_process_gets_threads_of_its_own():
    environment = os.environ | {"NUMBA_NUM_THREADS": "2"}
    printed = subprocess.check_output([sys.executable, "-c", AFTER_A_FORK], env=environment)
    assert printed.strip() == b"True"


def test_numba_num_threads_is_the_limit():
    code = "from triadwalk.kernels.threads import *; print(thread_count())"
    environment = os.environ | {"NUMBA_NUM_THREADS": "5"}
    assert subprocess.check_output([sys.executable, "-c", code], env=environment).strip() == b"5"


@pytest.mark.parametrize("in_the_caller", [True, False])
def test_a_failure_stops_the_other_workers(in_the_caller):
    caller = threading.current_thread()

    def work(item):
        if (threading.current_thread() is caller) == in_the_caller:
            raise TriadwalkError("the cause")
        with Meter("endless", 1) as meter:
            while True:
                meter.advance(0)

    with thread_limit(2):
        with pytest.raises(TriadwalkError, match="the cause"):
            parallel_map(work, range(4))
        assert thread_count() == 2
        assert parallel_map(abs, [-1, -2, -3]) == [1, 2, 3]


@pytest.mark.parametrize("terminal", [True, False])
def test_long_work_shows_a_bar_on_a_terminal_only(terminal, monkeypatch, capsys):
    monkeypatch.setattr(threads, "QUIET_SECONDS", -1)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    parallel_map(abs, range(3), "counting")
    assert ("counting" in capsys.readouterr().err) == terminal


@pytest.mark.parametrize(
    ("seconds", "length"), [(29, ""), (30, "a minute"), (170, "3 minutes"), (9000.1, "3 hours")]
)
def test_long_work_is_announced(seconds, length, monkeypatch, capsys):
    monkeypatch.setattr(Meter, "announced_until", 0)
    announce("this", seconds)
    expected = f"triadwalk: this will take about {length}.\n" if length else ""
    assert capsys.readouterr() == ("", expected)


def test_without_a_terminal_a_meter_announces_the_rest_once(monkeypatch, capsys):
    monkeypatch.setattr(Meter, "announced_until", 0)
    clock = SimpleNamespace(now=0)
    monkeypatch.setattr(threads, "time", SimpleNamespace(monotonic=lambda: clock.now))
    with Meter("counting", 100) as meter:
        clock.now += 60  # Compiling is no part of the pace.
        for _ in range(100):
            clock.now += 2
            meter.advance()
    assert capsys.readouterr().err == "triadwalk: counting will take about 3 minutes.\n"


AFTER_THE_MAIN_THREAD = """
import threading, triadwalk as tw

def work():
    threading.main_thread().join()
    from triadwalk.kernels.threads import parallel_map
    graph = tw.eta_graph(5000, 2, 1, seed=1)
    print(tw.measure(graph).vertices, len(graph.to_pandas()) > 0, parallel_map(abs, [-1, -2]))

threading.Thread(target=work).start()
"""


def test_the_api_works_in_a_thread_that_outlives_the_main_one():
    environment = os.environ | {"NUMBA_NUM_THREADS": "2"}
    command = [sys.executable, "-c", AFTER_THE_MAIN_THREAD]
    assert subprocess.check_output(command, env=environment).strip() == b"5000 True [1, 2]"


def test_ctrl_c_stops_a_kernel_that_would_run_for_days():
    code = (
        "import triadwalk as tw; g = tw.eta_graph(5000, 2, 1); tw.confluence_graph(g, 1, 9);"
        "print(flush=True); tw.confluence_graph(g, 10**9, 9)"
    )
    with subprocess.Popen(
        [sys.executable, "-c", code],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=os.environ | {"NUMBA_NUM_THREADS": "2"},
        # A test run in the background would hand down an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            process.stdout.readline()
            time.sleep(0.3)
            process.send_signal(signal.SIGINT)
            assert b"KeyboardInterrupt" in process.communicate(timeout=30)[1]
        finally:
            process.kill()


INTERRUPT_EVERYWHERE = """
import signal, time, triadwalk as tw

def work():
    graph = tw.eta_graph(1500, 4, 2, seed=1)
    tw.clustering(graph), tw.distances(graph), tw.confluence_graph(graph, 1, 9000, seed=1)

work()
started = time.perf_counter()
work()
length = time.perf_counter() - started
signal.signal(signal.SIGALRM, signal.default_int_handler)
for moment in range(1, 200):
    try:
        signal.setitimer(signal.ITIMER_REAL, length * moment / 200)
        work()
        time.sleep(5)
    except KeyboardInterrupt:
        print(end=".")
"""


def test_an_interrupt_at_any_moment_is_only_an_interrupt():
    environment = os.environ | {"NUMBA_NUM_THREADS": "1"}
    printed = subprocess.check_output([sys.executable, "-c", INTERRUPT_EVERYWHERE], env=environment)
    assert len(printed) > 190  # Python itself drops the few that land in a finaliser.


def test_the_memory_guard_heeds_a_containers_limit(monkeypatch):
    monkeypatch.setattr(memory, "_cgroup_limits", lambda: [10**12, 10**8])
    with pytest.raises(TriadwalkError, match=r"this needs about 0\.2 GB"):
        memory.require_memory(2e8, "this")
