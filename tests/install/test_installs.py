"""The package as users get it: installed in a new environment, away from the checkout."""

import os
import re
import shutil
import sys
import zipfile
from pathlib import Path

import pytest
from running import command, configure, finished_run, numbers, run

from triadwalk import __version__
from triadwalk.pipeline.drift import drift

ROOT = Path(__file__).parents[2]
HOME = "mon environnement"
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


def contents(folder):
    return {path: path.lstat().st_mtime_ns for path in folder.rglob("*")}


def install(package, home, *options):
    run(["uv", "venv", "--python", sys.executable, home])
    locked = ["--constraints", ROOT / "envs/requirements.txt"]
    run(["uv", "pip", "install", "--python", home, *locked, *options, package])


@pytest.fixture
def away(tmp_path, tmp_path_factory):
    """The options that run a command outside the checkout, with `tmp_path / HOME` on the PATH."""
    if not shutil.which("uv"):
        pytest.skip("uv is not installed")
    env = {name: value for name, value in os.environ.items() if name not in LEAKS}
    env["PATH"] = f"{tmp_path / HOME / 'bin'}{os.pathsep}{env['PATH']}"
    # Python's own bytecode goes elsewhere, so that any write into the install is ours.
    env["PYTHONPYCACHEPREFIX"] = str(tmp_path_factory.getbasetemp() / "bytecode")
    env.pop("PYTHONDONTWRITEBYTECODE", None)
    return {"cwd": tmp_path, "env": env}


@pytest.mark.slow
@pytest.mark.usefixtures("away")
def test_an_install_from_git_has_the_wheels_files(wheel, tmp_path):
    names = set(zipfile.ZipFile(wheel).namelist())
    tracked()
    install(f"triadwalk @ git+{ROOT.as_uri()}", tmp_path / HOME, "--no-deps")
    (packages,) = (tmp_path / HOME).glob("lib/*/site-packages")
    assert {name for name in names if not (packages / name).is_file()} == set()


@pytest.mark.slow
def test_a_wheel_gives_the_same_numbers_as_the_checkout(wheel, away, tmp_path, tmp_path_factory):
    home, work = tmp_path / HOME, tmp_path / "work"
    install(wheel, home)
    installed = contents(home)

    assert run(["triadwalk", "--version"], **away) == f"triadwalk {__version__}\n"
    run(["triadwalk", "init", work], **away)
    assert "seed: 1" in (work / "config/config.yaml").read_text()
    # A file after `--` goes over --quick, and keeps the run to the size of the one to compare with.
    tiny = configure(tmp_path / "tiny") / "config/config.yaml"
    run(command(work, "--quick", "--", "--configfile", tiny, program=["triadwalk"]), **away)

    assert contents(home) == installed
    ours = finished_run(tmp_path_factory)
    assert numbers(work).keys() == numbers(ours).keys()
    for name in numbers(ours):
        found = drift(ours / "results" / name, work / "results" / name, lambda row: False)
        assert found.moved == [], name


@pytest.mark.slow
def test_the_guide_leads_from_a_wheel_to_a_failing_check(wheel, away, tmp_path):
    install(wheel, tmp_path / HOME)
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    guide = (ROOT / "docs/your-network.md").read_text(encoding="utf-8")

    def blocks(language):
        return re.findall(rf"^```{language}\n(.*?)^```", guide, re.DOTALL | re.MULTILINE)

    printed = "".join(run(["bash", "-euc", script], **away) for script in blocks("sh"))
    run(["python", "-c", "".join(blocks("python"))], **away)
    assert printed.index("Passed: no number moved") < printed.rindex("FAILED")
    (repository,) = tmp_path.glob("*/.git")
    committed = run(["git", "ls-tree", "-r", "--name-only", "HEAD"], cwd=repository.parent)
    assert "baseline.json" in committed
    assert "results/" not in committed
