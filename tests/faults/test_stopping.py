"""Ctrl-C, `kill -9`, and a second run in the same folder."""

import os
import random
import signal
import subprocess
import time
from contextlib import contextmanager, suppress

import psutil
import pytest
from running import SNAKEMAKE, command, configure, numbers, reproduce, run

pytestmark = pytest.mark.slow

FIT = "results/datasets/celegans/fit.csv"
SCALING = "results/eta/scaling.csv"


@contextmanager
def live(folder, *arguments):
    """A run in a process group of its own, as a shell would start it."""
    with subprocess.Popen(
        command(folder, "--cores", 2, *arguments),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            yield process
        finally:
            family = descendants(process)
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            wait_until(lambda: not any(map(is_alive, family)))


def descendants(process):
    return psutil.Process(process.pid).children(recursive=True) if process.poll() is None else []


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def wait_until(condition):
    deadline = time.monotonic() + 600
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def await_jobs(process, count):
    """Return once this many jobs have finished."""
    assert any(line.startswith(f"[{count}/") for line in process.stdout)


def start_long_job(folder):
    """Return the arguments of a job that takes hours, and the log that shows it has begun."""
    log = folder / "logs/eta_scaling.log"
    log.unlink()
    return ["--", SCALING, "--config", "replicates=10000000", "batch_size=10000000"], log


def test_ctrl_c(tmp_path, undisturbed):
    configure(tmp_path)
    for jobs, send in ((2, os.killpg), (5, os.kill)):
        with live(tmp_path) as process:
            await_jobs(process, jobs)
            send(process.pid, signal.SIGINT)
            printed = process.stdout.read()
            assert process.wait() == 130
        assert "interrupted" in printed
        assert "Traceback" not in printed
        assert numbers(tmp_path).items() <= undisturbed.items()
    reproduce(tmp_path)
    assert numbers(tmp_path) == undisturbed


def test_kill_at_random_moments(tmp_path, undisturbed):
    configure(tmp_path)
    chance = random.Random(1)
    for _ in range(8):
        with live(tmp_path) as process:
            if chance.random() < 0.75:
                any(line.startswith("[2/") for line in process.stdout)
            time.sleep(chance.uniform(0, 2))
        assert numbers(tmp_path).items() <= undisturbed.items()
    (tmp_path / "results/eta").mkdir(parents=True, exist_ok=True)
    (tmp_path / "results/eta/.partial-1-table1.tmp").write_text("as a kill in mid-write leaves")
    reproduce(tmp_path)
    assert numbers(tmp_path) == undisturbed
    assert not list(tmp_path.rglob(".partial-*"))


def test_a_result_that_was_written_but_never_recorded_is_not_kept(finished, undisturbed):
    outputs = [finished / FIT.replace("fit.", f"{n}.") for n in ("fit", "fitted", "fitted_degrees")]
    log = finished / "logs/fit/celegans.log"
    log.unlink()
    with live(finished, "--", FIT, "--config", "seed=2") as process:
        wait_until(log.exists)
        descendants(process)[0].suspend()  # Snakemake stops, and its job runs on.
        wait_until(lambda: all(output.exists() for output in outputs))
    assert numbers(finished) != undisturbed
    reproduce(finished)
    assert numbers(finished) == undisturbed


def test_killing_only_the_command_ends_its_jobs(finished, undisturbed):
    arguments, log = start_long_job(finished)
    with live(finished, *arguments) as process:
        wait_until(log.exists)
        family = descendants(process)
        process.kill()
        wait_until(lambda: not any(map(is_alive, family)))
    reproduce(finished)
    assert numbers(finished) == undisturbed


def test_a_job_that_the_system_kills_is_reported(finished):
    arguments, log = start_long_job(finished)
    with live(finished, *arguments) as process:
        wait_until(log.exists)
        descendants(process)[-1].kill()
        printed = process.stdout.read()
        assert process.wait() == 1
    assert "SIGKILL, as when memory runs out" in printed
    assert "eta_scaling failed" in printed


def test_a_second_run_is_refused_and_the_first_is_unharmed(tmp_path, undisturbed):
    with live(configure(tmp_path)) as first:
        await_jobs(first, 5)
        os.killpg(first.pid, signal.SIGSTOP)  # It must still be live however slow the second is.
        bare = [*SNAKEMAKE, "--config", "offline=True", "seed=2"]
        for second in (command(tmp_path), command(tmp_path, "--", "--forceall"), bare):
            assert "another run is at work" in run(second, succeeds=False, cwd=tmp_path)
        os.killpg(first.pid, signal.SIGCONT)
        printed = first.stdout.read()
        assert first.wait() == 0, printed
    assert numbers(tmp_path) == undisturbed
