"""The package as users get it: installed in a new environment, away from the checkout."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from running import command, configure, finished_run, numbers, run

from triadwalk import __version__

ROOT = Path(__file__).parents[2]
# Settings through which the checkout could leak into an install.
LEAKS = ("PYTHONPATH", "VIRTUAL_ENV", "NUMBA_CACHE_DIR")


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=ROOT)
    return next(folder.glob("*.whl"))


def tracked(*folders):
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    return run(["git", "ls-files", *folders], cwd=ROOT).splitlines()


def test_the_wheel_has_what_a_run_needs_and_no_download(wheel):
    names = set(zipfile.ZipFile(wheel).namelist())
    needed = tracked("Snakefile", "workflow", "config", "profiles", "data", "envs/environment.yaml")
    assert {f"triadwalk/_shipped/{name}" for name in needed} <= names
    assert {name.removeprefix("src/") for name in tracked("src")} <= names
    assert "triadwalk/py.typed" in names
    assert not [name for name in names if "data/raw" in name or "__pycache__" in name]


def interpreter(version):
    """One of pyenv's if it has the version, and otherwise whichever uv finds."""
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))
    for python in pyenv.glob(f"versions/{version}.*/bin/python"):
        return python
    found = subprocess.run(["uv", "python", "find", "--system", version], capture_output=True)
    return found.stdout.decode().strip() or pytest.skip(f"Python {version} is not installed")


def contents(folder):
    return {path: path.lstat().st_mtime_ns for path in folder.rglob("*")}


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("uv"), reason="uv is not installed")
@pytest.mark.parametrize("source", ["wheel", "git"])
@pytest.mark.parametrize("version", ["3.11", "3.13"])
def test_an_install_reproduces_and_compares(version, source, wheel, tmp_path, tmp_path_factory):
    home, work = tmp_path / "mon environnement", tmp_path / "work"
    if source == "git":
        tracked()
    package = wheel if source == "wheel" else f"triadwalk @ git+{ROOT.as_uri()}"
    env = {name: value for name, value in os.environ.items() if name not in LEAKS}
    # Python's own bytecode goes elsewhere, so that any write into the install is ours.
    env["PYTHONPYCACHEPREFIX"] = str(tmp_path_factory.getbasetemp() / "bytecode")
    env.pop("PYTHONDONTWRITEBYTECODE", None)
    options = {"cwd": tmp_path, "env": env}
    run(["uv", "venv", "--python", interpreter(version), home], **options)
    locked = ["--constraints", ROOT / "envs/requirements.txt"]
    run(["uv", "pip", "install", "--python", home, *locked, package], **options)
    installed, triadwalk = contents(home), home / "bin" / "triadwalk"

    assert run([triadwalk, "--version"], **options) == f"triadwalk {__version__}\n"
    run([triadwalk, "init", work], **options)
    assert "seed: 1" in (work / "config/config.yaml").read_text()
    # A file after `--` goes over --quick, and keeps the run to the size of the one to compare with.
    tiny = configure(tmp_path / "tiny") / "config/config.yaml"
    run(command(work, "--quick", "--", "--configfile", tiny, program=[triadwalk]), **options)
    network = work / "data/raw/celegansneural.gml"
    small = ["--replicates", "3", "--resamples", "20", "--no-wandering"]
    run([triadwalk, "compare", network, "-o", "compared", *small], **options)

    assert list((tmp_path / "compared").glob("*.html"))
    assert contents(home) == installed
    ours, theirs = numbers(finished_run(tmp_path_factory)), numbers(work)
    # The lock may give another Python other libraries, and with them other last digits.
    same_python = version == "{}.{}".format(*sys.version_info)
    assert theirs == ours if same_python else theirs.keys() == ours.keys()
