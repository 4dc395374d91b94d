"""Running the whole workflow as a user would, on a config that takes seconds."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import yaml
from filelock import FileLock

from triadwalk.shipped import SHIPPED
from triadwalk.support.files import sha256_of

TRIADWALK = (sys.executable, "-P", "-m", "triadwalk")
SNAKEMAKE = (sys.executable, "-m", "snakemake", "--snakefile", str(SHIPPED / "Snakefile"))
TINY = {
    "replicates": 3,
    "datasets": ["celegans"],
    "eta": {
        "vertices": 200,
        "table2": {"eta": [0, 1]},
        "table3": {"m": [2, 3]},
        "scaling": {"vertices": [100, 200]},
        "power_law": {"fitted": 2, "tested": 1, "resamples": 20},
    },
    "fit": {"max_replicates": 2},
    "compare": {"replicates": 3, "resamples": 20, "wandering": False},
    "wandering": {
        "vertices": 100,
        "input_edges": 400,
        "edges": 1000,
        "t": {"first": 1, "last": 4},
        "walk": {"steps": 5},
    },
}


def configure(folder, **keys):
    """Give `folder` the tiny config, with these top-level keys replaced."""
    path = Path(folder, "config", "config.yaml")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(yaml.safe_dump(TINY | keys, allow_unicode=True), encoding="utf-8")
    return folder


def command(folder, *arguments, offline=True, program=TRIADWALK):
    return [*program, "reproduce", str(folder), *["--offline"] * offline, *map(str, arguments)]


def run(words, succeeds=True, **options):
    """Return all that a command printed. It must succeed or fail as expected, and plainly."""
    done = subprocess.run(
        words, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, timeout=1800, **options
    )
    assert (done.returncode == 0) == succeeds, done.stdout
    assert "Traceback" not in done.stdout, done.stdout
    return done.stdout


def reproduce(folder, *arguments, succeeds=True, offline=True, **options):
    """Run `triadwalk reproduce FOLDER --offline ARGUMENTS`, and return what it printed."""
    return run(command(folder, *arguments, offline=offline), succeeds, **options)


def finished_run(tmp_path_factory):
    """A folder with a whole tiny run, made once for all of pytest's workers. Leave it unchanged."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "finished"
    with FileLock(f"{folder}.lock"):
        if not (folder / "results" / "report.html").exists():
            reproduce(configure(folder), "--cores", 2)
    return folder


def copy_of_finished_run(tmp_path_factory):
    return shutil.copytree(finished_run(tmp_path_factory), tmp_path_factory.mktemp("run") / "copy")


def numbers(folder):
    """The checksum of each CSV result. Batches are left out, since `batch_size` names them."""
    results = Path(folder, "results")
    paths = {path.relative_to(results).as_posix(): path for path in results.rglob("*.csv")}
    return {name: sha256_of(path) for name, path in paths.items() if "batches/" not in name}


def stamps(folder):
    """When each result was written."""
    results = Path(folder, "results")
    files = (path for path in results.rglob("*") if path.is_file())
    return {path.relative_to(results).as_posix(): path.stat().st_mtime_ns for path in files}


def rewritten(folder, before):
    """The results that are new or were written again since `stamps` gave `before`."""
    return {name for name, stamp in stamps(folder).items() if before.get(name) != stamp}
