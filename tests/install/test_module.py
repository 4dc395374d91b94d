"""Our workflow as a module of somebody else's."""

import json
import sys

import pytest
from running import TINY, finished_run, numbers, run

HOST = """
from triadwalk.shipped import SHIPPED

configfile: "config/config.yaml"

module triadwalk:
    snakefile: str(SHIPPED / "workflow" / "Snakefile")
    config: config["triadwalk"]
    prefix: "papers"

use rule * from triadwalk as triadwalk_*

rule all:
    default_target: True
    input: rules.triadwalk_all.input, "results/report.html"

rule report_page:
    input: "papers/results/verdicts.csv"
    output: "results/report.html"
    shell: "cp {input} {output}"
"""


@pytest.mark.slow
def test_another_workflow_gets_the_same_numbers_under_its_own_prefix(tmp_path, tmp_path_factory):
    (tmp_path / "Snakefile").write_text(HOST)
    (tmp_path / "config").mkdir()
    config = {"samples": ["of the host"], "triadwalk": TINY | {"offline": True}}
    (tmp_path / "config/config.yaml").write_text(json.dumps(config))
    snakemake = [sys.executable, "-m", "snakemake", "--cores", "2"]
    run(snakemake, cwd=tmp_path)

    assert numbers(tmp_path / "papers") == numbers(finished_run(tmp_path_factory))
    assert (tmp_path / "papers/results/report.html").read_text().lower().startswith("<!doctype")
    verdicts = (tmp_path / "papers/results/verdicts.csv").read_bytes()
    assert (tmp_path / "results/report.html").read_bytes() == verdicts
    assert "Nothing to be done" in run(snakemake, cwd=tmp_path)
