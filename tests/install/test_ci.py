"""What our CI and Snakemake's workflow catalog need of a plain clone."""

import os
import re
import shutil
import sys
from pathlib import Path

import pytest
from running import run

ROOT = Path(__file__).parents[2]
NODE_24_SINCE = {"checkout": 5, "setup-python": 6, "upload-artifact": 6}
needs_uv = pytest.mark.skipif(not shutil.which("uv"), reason="uv is not installed")


def stub(path, script):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)


@pytest.mark.parametrize("has_mirror", [False, True])
def test_ci_uses_the_mirror_only_if_it_exists(has_mirror, tmp_path):
    clone = tmp_path / "clone"
    shutil.copytree(ROOT / ".ci", clone / ".ci")
    programs = clone / ".venv" / "bin"
    for name in ("make", "triadwalk", "chromium", "pdftotext", "kpsewhich"):
        stub(programs / name, f'echo {name} "$@"')
    if has_mirror:
        (tmp_path / "shared" / "datasets").mkdir(parents=True)
    printed = run([clone / ".ci" / "run"], env={"PATH": f"{programs}:{os.defpath}", "HOME": clone})
    assert ("--offline --mirror" in printed) == has_mirror
    assert "make lint" in printed


def test_no_action_runs_on_a_deprecated_node():
    text = (ROOT / ".github/workflows/ci.yml").read_text()
    actions = re.findall(r"uses: actions/(\S+)@v(\d+)", text)
    assert len(actions) == text.count("uses:")
    assert all(int(version) >= NODE_24_SINCE[name] for name, version in actions)


@pytest.mark.parametrize("minor", [11, 14])
def test_make_says_at_once_which_pythons_work(minor, tmp_path):
    for name in ("Makefile", "pyproject.toml", "envs/requirements.txt"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / name)
    pretend = f"import sys; sys.version_info = (3, {minor}, 0)"
    stub(tmp_path / "python", f'exec "{sys.executable}" -c "{pretend}; $2"')
    printed = run(["make", "install", "PYTHON=./python"], succeeds=False, cwd=tmp_path)
    assert "needs Python 3.15" in printed
    assert not (tmp_path / ".venv").exists()


@pytest.mark.slow
@needs_uv
@pytest.mark.parametrize("platform", ["aarch64-manylinux_2_28", "aarch64-apple-darwin"])
def test_only_immutables_needs_a_compiler(platform, tmp_path):
    """The developers' lock holds the other. connection-pool has no wheel, but is pure Python."""
    install = ["uv", "pip", "install", "--dry-run", "--no-deps", "--target", tmp_path]
    install += ["--only-binary", ":all:", "--no-binary", "connection-pool,immutables"]
    install += ["--python-platform", platform, "--python", sys.executable]
    printed = run(
        [*install, "--requirement", ROOT / "envs/requirements-dev.txt"],
        env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": "12.0"},
    )
    assert "numba==" in printed


@pytest.mark.slow
@needs_uv
def test_the_catalog_can_lint_with_snakemake_alone(tmp_path):
    run(["uv", "venv", "--python", sys.executable, tmp_path])
    locked = ["--constraints", ROOT / "envs/requirements.txt"]
    run(["uv", "pip", "install", "--python", tmp_path, *locked, "snakemake"])
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    assert "good condition" in run([tmp_path / "bin/snakemake", "--lint"], cwd=ROOT, env=env)
