"""Compiled code is reused, is never stale, and stays out of the install."""

import ast
import os
import shutil
import subprocess
import sys

import pytest

from triadwalk.shipped import PACKAGE

CALLER = """
from triadwalk.kernels.jit import kernel
from triadwalk.toy.middle import answer

@kernel
def ask():
    return answer()
"""
CALLEE = """
from triadwalk.kernels.jit import inline
from triadwalk.toy.constants import ANSWER

@inline
def answer():
    return ANSWER
"""
UNCOMPILED = """
import importlib
from triadwalk.shipped import PACKAGE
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
    shutil.copytree(PACKAGE, package, ignore=lambda *_: ["__pycache__"])
    (package / "toy").mkdir()
    (package / "toy/constants.py").write_text("ANSWER = 41\n")
    (package / "toy/caller.py").write_text(CALLER)
    (package / "toy/middle.py").write_text("from triadwalk.toy.callee import answer\n")
    (package / "toy/callee.py").write_text(CALLEE)
    return package


def ask(package, first="", last="", **settings):
    """Return the kernel's answer in a new process, and whether that had to compile it."""
    home = package.parent.parent
    environment = os.environ | {"HOME": str(home), "XDG_CACHE_HOME": "", "NUMBA_CACHE_DIR": ""}
    done = subprocess.run(
        [
            sys.executable,
            "-B",
            "-c",
            f"{first}\nfrom triadwalk.toy.caller import ask; print(ask())\n{last}",
        ],
        cwd=package.parent,
        env=environment | settings,
        capture_output=True,
        text=True,
        check=True,
    )
    return int(done.stdout), "compiling" in done.stderr


def test_code_is_cached_outside_the_install_until_what_it_uses_changes(install, tmp_path):
    files = set(install.rglob("*"))
    assert ask(install) == (41, True)
    (install / "models/eta.py").write_text("# Code outside its folder is no concern of a kernel.")
    # This fails if Numba changes the undocumented names that kernels/jit.py uses.
    unrefreshed = "import sys; assert 'numba.np.linalg' not in sys.modules"
    assert ask(install, last=unrefreshed) == (41, False)
    (install / "toy/constants.py").write_text("ANSWER = 42\n")
    assert ask(install) == (42, True)
    assert set(install.rglob("*")) == files
    assert len(list(tmp_path.rglob("*.nbi"))) == 2


def test_an_edit_in_mid_run_is_not_filed_under_the_old_source(install):
    edit = "import shutil, triadwalk.toy.callee; shutil.copy('new', 'triadwalk/toy/middle.py')"
    (install.parent / "new").write_text(CALLEE.replace("return ANSWER", "return 43"))
    middle = (install / "toy/middle.py").read_text()
    assert ask(install, first=edit)[0] == 43
    (install / "toy/middle.py").write_text(middle)
    assert ask(install) == (41, True)


def test_compiled_code_uses_only_the_folders_that_its_hash_covers():
    """Importing a name that a sibling took from elsewhere counts as taking it from there."""
    trees = {file: ast.parse(file.read_bytes()) for file in PACKAGE.rglob("*.py")}

    def sources(file, code):
        """Yield the files that the globals in this code come from, at any remove."""
        names = {node.id for node in ast.walk(code) if isinstance(node, ast.Name)}
        for node in trees[file].body:
            if isinstance(node, ast.Assign) and names & {getattr(node.targets[0], "id", "")}:
                yield from sources(file, node.value)
            if isinstance(node, ast.ImportFrom) and node.module.startswith("triadwalk"):
                other = PACKAGE.parent / f"{node.module.replace('.', '/')}.py"
                for alias in node.names:
                    if (alias.asname or alias.name) in names:
                        yield other
                        yield from sources(other, ast.Name(alias.name))

    used = {
        (file, source)
        for file, tree in trees.items()
        for function in ast.walk(tree)
        if {"kernel", "inline"} & set(map(ast.unparse, getattr(function, "decorator_list", [])))
        for statement in function.body
        for source in sources(file, statement)
    }
    assert (PACKAGE / "measures/clustering.py", PACKAGE / "kernels/threads.py") in used
    assert [(a, b) for a, b in used if not {a.parent, PACKAGE / "kernels"} & {*b.parents}] == []


def test_a_chosen_cache_is_used_and_recovers_from_damage(install, tmp_path):
    chosen = {"NUMBA_CACHE_DIR": str(tmp_path / "chosen")}
    ask(install, **chosen)
    (index,) = (tmp_path / "chosen").rglob("*.nbi")
    index.write_bytes(index.read_bytes()[:40])
    assert ask(install, **chosen) == (41, True)
    assert ask(install, **chosen) == (41, False)


def test_an_unusable_cache_does_not_stop_the_run(install):
    assert ask(install, NUMBA_CACHE_DIR=str(install / "toy/caller.py")) == (41, True)


@pytest.mark.slow
def test_the_warm_up_compiles_every_model_and_measure(tmp_path):
    environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}
    assert subprocess.check_output([sys.executable, "-c", UNCOMPILED], env=environment) == b""
