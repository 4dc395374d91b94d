"""Imports run one way, as docs/architecture.md says."""

import re

import pytest

from triadwalk.shipped import PACKAGE

# The papers and the pipeline share the last layer: each paper reads the pipeline's datasets.
LAYERS = ["support", "kernels", "graph", "readers", "writers", "measures", "models", "comparison"]


def imports_of(part):
    paths = [*(PACKAGE / part).rglob("*.py"), *PACKAGE.glob(f"{part}.py")]
    source = "".join(path.read_text(encoding="utf-8") for path in paths)
    return set(re.findall(r"^\s*(?:from|import) (?:triadwalk\.)?(\w+)", source, re.MULTILINE))


@pytest.mark.parametrize("part", LAYERS)
def test_no_part_imports_from_a_later_layer(part):
    later = {*LAYERS[LAYERS.index(part) + 1 :], "papers", "pipeline", "cli"}
    assert imports_of(part)
    assert imports_of(part) & later == set()


@pytest.mark.parametrize("part", ["kernels", "measures", "models"])
def test_the_numerical_core_knows_nothing_of_tables_plots_or_snakemake(part):
    assert imports_of(part) & {"pandas", "matplotlib", "snakemake"} == set()
