"""These fail when Snakemake changes something that it does not document, and that we use."""

import json
import sys

import pytest
from running import run

SNAKEFILE = """
import json, sys
from triadwalk.pipeline import snakemake_internals as internals

def note(name, **facts):
    with open(f"{name}.json", "w") as file:
        json.dump(facts, file)

note(config.get("name", "main") if workflow.is_main_process else "job",
     owns=internals.owns_folder(workflow))

if "name" not in config:
    module inner:
        snakefile: "Snakefile"
        config: {"name": "module"}

    use rule * from inner as inner_*

    onstart:
        note(
            "start",
            targets=sorted(internals.targets_of(workflow)),
            config_files=[path.name for path in internals.config_files_of(workflow)],
            writes=[internals.can_write(workflow, path) for path in ("b.out", "b.txt")],
        )

    rule write:
        output: "{stem}.out"
        run:  # Snakemake starts another process for this, as it does on a cluster.
            note("running", unfinished=sorted(internals.unfinished_outputs()))
            open(output[0], "w").close()
"""


@pytest.fixture(scope="module")
def noted(tmp_path_factory):
    folder = tmp_path_factory.mktemp("internals")
    (folder / "Snakefile").write_text(SNAKEFILE)
    for name in "ba":
        (folder / f"{name}.yaml").write_text("key: 1")
    words = ["a.out", "--cores", "1", "--configfile", "b.yaml", "a.yaml"]
    run([sys.executable, "-m", "snakemake", *words], cwd=folder)
    return {path.stem: json.loads(path.read_bytes()) for path in folder.glob("*.json")}


def test_only_the_main_snakefile_of_the_main_process_owns_the_folder(noted):
    assert [noted[name]["owns"] for name in ("main", "module", "job")] == [True, False, False]


def test_targets_config_files_and_outputs_are_known(noted):
    assert noted["start"] == {
        "targets": ["a.out"],
        "config_files": ["b.yaml", "a.yaml"],
        "writes": [True, False],
    }


def test_a_running_jobs_output_is_unfinished(noted):
    assert noted["running"]["unfinished"] == ["a.out"]
