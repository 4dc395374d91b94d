"""Compiled code is reused, is never stale, and stays out of the install."""

import os
import shutil
import subprocess
import sys

import pytest

from triadwalk.kernels.jit import PACKAGE

CALLER = """
from triadwalk.kernels.jit import kernel
from triadwalk.middle import answer

@kernel
def ask():
    return answer()
"""
CALLEE = """
from triadwalk.kernels.jit import inline

@inline
def answer():
    return 41
"""
UNCOMPILED = """
import importlib
from triadwalk.kernels.jit import PACKAGE
from triadwalk.pipeline.warmup import compile_kernels
compile_kernels()
for folder in ("kernels", "models", "measures"):
    for file in (PACKAGE / folder).rglob("*.py"):
        name = ".".join(file.relative_to(PACKAGE.parent).with_suffix("").parts)
        for value in vars(importlib.import_module(name)).values():
            if getattr(value, "signatures", None) == [] and value.__module__ == name:
                print(name, value.__name__)
"""


@pytest.fixture
def install(tmp_path):
    package = tmp_path / "install/triadwalk"
    shutil.copytree(PACKAGE / "kernels", package / "kernels", ignore=lambda *_: ["__pycache__"])
    (package / "__init__.py").touch()
    (package / "caller.py").write_text(CALLER)
    (package / "middle.py").write_text("from triadwalk.callee import answer\n")
    (package / "callee.py").write_text(CALLEE)
    return package


def ask(package, **settings):
    """Return the kernel's answer in a new process, and whether that had to compile it."""
    home = package.parent.parent
    environment = os.environ | {"HOME": str(home), "XDG_CACHE_HOME": "", "NUMBA_CACHE_DIR": ""}
    done = subprocess.run(
        [sys.executable, "-B", "-c", "from triadwalk.caller import ask; print(ask())"],
        cwd=package.parent,
        env=environment | settings,
        capture_output=True,
        text=True,
        check=True,
    )
    return int(done.stdout), "compiling" in done.stderr


def test_code_is_cached_outside_the_install_until_a_callee_changes(install, tmp_path):
    files = set(install.rglob("*"))
    assert ask(install) == (41, True)
    assert ask(install) == (41, False)
    (install / "callee.py").write_text(CALLEE.replace("41", "42"))
    assert ask(install) == (42, True)
    assert set(install.rglob("*")) == files
    assert len(list(tmp_path.rglob("*.nbi"))) == 2


def test_a_chosen_cache_is_used_and_recovers_from_damage(install, tmp_path):
    chosen = {"NUMBA_CACHE_DIR": str(tmp_path / "chosen")}
    ask(install, **chosen)
    (index,) = (tmp_path / "chosen").rglob("*.nbi")
    index.write_bytes(index.read_bytes()[:40])
    assert ask(install, **chosen) == (41, True)
    assert ask(install, **chosen) == (41, False)


def test_an_unusable_cache_does_not_stop_the_run(install):
    assert ask(install, NUMBA_CACHE_DIR=str(install / "caller.py")) == (41, True)


@pytest.mark.slow
def test_the_warm_up_compiles_every_model_and_measure(tmp_path):
    environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}
    assert subprocess.check_output([sys.executable, "-c", UNCOMPILED], env=environment) == b""
