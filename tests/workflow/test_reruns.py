"""No edit to the source can leave a result stale, and an edited plot reruns no simulation."""

import os
import runpy
import shutil
import sys
from pathlib import Path

import pytest
from running import command, copy_of_finished_run, run

from triadwalk.shipped import SHIPPED
from triadwalk.support import sources

STAGES = set(sources.OUT_OF_REACH)


@pytest.fixture
def product(tmp_path):
    for part in ("src", "workflow", "config", "profiles", "envs", "data/published", "data/bundled"):
        shutil.copytree(SHIPPED / part, tmp_path / part, ignore=shutil.ignore_patterns("*.pyc"))
    shutil.copy(SHIPPED / "Snakefile", tmp_path)
    return tmp_path


def module_of(name):
    return "triadwalk." + name.removesuffix(".py").replace("/", ".")


def test_every_file_is_either_in_a_stages_hash_or_barred_from_its_jobs(product, monkeypatch):
    package = product / "src" / "triadwalk"
    monkeypatch.setattr("triadwalk.shipped.PACKAGE", package)
    monkeypatch.setattr("triadwalk.shipped.SHIPPED", product)
    copy = runpy.run_path(sources.__file__)  # It has caches of its own.

    def hashes():
        for cached in ("stage_hash", "_file_hash"):
            copy[cached].cache_clear()
        return {stage: copy["stage_hash"](stage) for stage in STAGES}

    before = hashes()
    assert before == {stage: sources.stage_hash(stage) for stage in STAGES}  # wherever it lies
    files = [path for path in package.rglob("*") if path.is_file()]
    assert len(files) > 50
    for path in [*files, *product.glob("workflow/scripts/*.py")]:
        path.write_bytes(path.read_bytes() + b"\n# edited\n")
        after = hashes()
        for stage in (stage for stage in STAGES if after[stage] == before[stage]):
            name = path.relative_to(package).as_posix()
            if path.suffix == ".py":
                with pytest.raises(ImportError, match=f"a {stage} job may not import"):
                    sources._ImportGuard(stage).find_spec(module_of(name))
            else:
                assert name.startswith("cli/") or ("templates" in name and stage != "presentation")
        before = after


def test_a_job_cannot_import_by_name_what_its_hash_leaves_out():
    program = (
        "from importlib import import_module; from triadwalk.support.sources import confine_to\n"
        "confine_to('simulation'); import_module('triadwalk.support.seeds')\n"
        "try: import_module('triadwalk.support.plot_style')\n"
        "except ImportError as error: print(error)"
    )
    assert "may not import triadwalk.support.plot_style" in run([sys.executable, "-c", program])


@pytest.mark.slow
def test_a_dry_run_follows_the_hashes(product, tmp_path_factory):
    """One file of each kind: the test above shows that every other is of one of these kinds."""
    folder = copy_of_finished_run(tmp_path_factory)
    environment = os.environ | {"PYTHONPATH": str(product / "src")}

    def rules_after_editing(name):
        with Path(product, "src", "triadwalk", name).open("a") as source:
            source.write("# edited\n")
        words = command(folder, "--", "--dry-run")
        lines = run(words, env=environment).splitlines()
        return {line.split()[1].rstrip(":") for line in lines if line.startswith("rule ")}

    assert rules_after_editing("cli/measure.py") == set()
    presentation = {"table", "figure", "verdicts", "provenance", "report_page", "default"}
    assert rules_after_editing("papers/eta/figures.py") == presentation
    simulations = {"eta_batch", "sweep_batch", "measure_dataset", "fit_dataset"}
    assert rules_after_editing("readers/read.py") > simulations
