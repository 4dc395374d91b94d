"""Imports run one way, as docs/architecture.md says."""

import re

import pytest

from triadwalk.pipeline.code import imported_by, module_file, reachable
from triadwalk.shipped import PACKAGE

LAYERS = [
    *("errors", "seeds", "files", "wording", "plain", "shipped", "arcs"),
    *("tidy", "schema", "config", "published", "datasets", "provenance"),
    *("kernels", "graph", "readers", "writers", "measures", "models", "fitting"),
    *("experiments", "comparison", "judging", "studies", "warmup", "regression"),
    *("exhibits", "report", "pipeline", "cli", "__main__", "__init__"),
]
MODULES = sorted(PACKAGE.rglob("*.py"))


def layer(path):
    return path.relative_to(PACKAGE).parts[0].removesuffix(".py")


def test_no_module_imports_from_a_later_layer():
    upward = [
        (path, other)
        for path in MODULES
        for other in imported_by(path)
        if LAYERS.index(layer(other)) > LAYERS.index(layer(path))
    ]
    assert upward == []


@pytest.mark.parametrize("name", ["kernels", "measures", "models", "fitting"])
def test_the_library_knows_nothing_of_tables_plots_or_snakemake(name):
    files = reachable(*(PACKAGE / name).glob("*.py"))
    heavy = re.compile(r"^\s*(import|from) (pandas|matplotlib|snakemake)", re.MULTILINE)
    assert [path for path in files if heavy.search(path.read_text(encoding="utf-8"))] == []


def test_a_simulation_reaches_its_model_and_no_plot():
    files = reachable(module_file("triadwalk.experiments.eta_ensembles"))
    assert module_file("triadwalk.models.growth") in files
    assert "exhibits" not in map(layer, files)
