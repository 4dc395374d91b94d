# The checked config, and the functions that need Snakemake. The rest is in triadwalk.pipeline.

import os
import re
import shlex
import sys
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

from triadwalk.papers import published
from triadwalk.pipeline.config import complete
from triadwalk.pipeline.fetch import Access
from triadwalk.pipeline.fetch import RECEIPT, Receipt, next_attempt
from triadwalk.pipeline.datasets import read_registry, select
from triadwalk.errors import TriadwalkError
from triadwalk.pipeline import working_folder
from triadwalk.pipeline import result_files
from triadwalk.pipeline.code import source_of
from triadwalk.pipeline.job_costs import Needs
from triadwalk.pipeline.job import exit_with_parent
from triadwalk.pipeline.job_settings import Settings
from triadwalk.pipeline.closing_summary import CALLER_PRINTS, closing_summary
from triadwalk.support.sources import stage_hash
from triadwalk.support.yaml_files import read_yaml
from triadwalk.shipped import SHIPPED


@contextmanager
def plain_errors():
    """Stop on bad input with its message alone, where Snakemake would add a traceback."""
    try:
        yield
    except (TriadwalkError, OSError) as error:
        sys.exit(f"triadwalk: error: {error}")


# Snakemake puts this path into shell commands unquoted, which fails if it has a space.
if os.path.exists(sys.executable):
    sys.executable = shlex.quote(sys.executable)

OWN_CONFIG = Path("config/config.yaml")
with plain_errors():
    # Read here first, because Snakemake names no line in a faulty file and refuses an empty one.
    CONFIGURED = OWN_CONFIG.exists() and read_yaml(OWN_CONFIG)

if CONFIGURED:

    configfile: str(OWN_CONFIG)


def fetched():
    """The keys of the datasets at hand. Until the fetch has run, this suspends its caller."""
    checkpoints.fetch.get()
    arrived = Receipt.read().fetched
    return [key for key, dataset in DATASETS.items() if key in arrived or not dataset.sha256]


with plain_errors():
    CONFIG = complete(config)
    DATASETS = select(CONFIG["datasets"], read_registry(CONFIG["registry"]))
    ACCESS = Access(CONFIG["offline"], CONFIG["mirror"], **CONFIG["download"])
    DOWNLOADS = [dataset for dataset in DATASETS.values() if dataset.sha256]
    ATTEMPT = None  # A job on a cluster reads this file too, and fetches nothing.
    if workflow.is_main_process:
        ATTEMPT = next_attempt(DOWNLOADS, ACCESS, CONFIG["require_data"])
    # A workflow that has this one as a module keeps the folder in its own way.
    if workflow.is_main_process and workflow.modifier.is_main_snakefile():
        working_folder.discard_unfinished()

SEED, REPLICATES, ETA, WANDERING = (
    CONFIG[key] for key in ("seed", "replicates", "eta", "wandering")
)
ENVIRONMENT = str(SHIPPED / "envs" / "environment.yaml")
# A rule's `code`: what its jobs may run, and a hash of that, so that an edit reruns them.
COMPARISON, SIMULATION, PRESENTATION = (
    {"stage": stage, "hash": stage_hash(stage)}
    for stage in ("comparison", "simulation", "presentation")
)
FILES = result_files.Layout(CONFIG, DATASETS, fetched)
SETTINGS = Settings(CONFIG, DATASETS, FILES)
NEEDS = Needs(CONFIG, DATASETS, SETTINGS.rows_of)


wildcard_constraints:
    batch=r"\d+-\d+",
    dataset="[A-Za-z0-9_-]+",
    table=r"table\d",


def one_of(names):
    return "|".join(map(re.escape, names)) or "(?!)"


def targets():
    last = ["results/provenance.json", "results/report.html"]
    return [*FILES.simulations(), local(RECEIPT), lambda wildcards: FILES.findings(), *last]


def fetch_settings():
    downloads = [asdict(dataset) for dataset in DOWNLOADS]
    return {"datasets": downloads, "access": asdict(ACCESS), "required": CONFIG["require_data"]}


def dataset_file(wildcards):
    """Its checksum is a parameter, so its date does not count. Scripts read `dataset.path`."""
    fetched()
    dataset = DATASETS[wildcards.dataset]
    # Snakemake would take braces in a user's path for wildcards. `local` keeps off any prefix.
    return ancient(local(dataset.path)) if dataset.sha256 else []


def dataset_settings(**others):
    return lambda wildcards: {"dataset": SETTINGS.dataset(wildcards.dataset), **others}


def exhibit_inputs(wildcards):
    return FILES.evidence(FILES.exhibits[wildcards.stem]["needs"])


def exhibit_report(path):
    return report(
        path,
        caption="../report/exhibit.rst",
        category=lambda wildcards: FILES.exhibits[wildcards.stem]["section"],
        labels=lambda wildcards: {"exhibit": FILES.exhibits[wildcards.stem]["title"]},
    )


def threads_for(cost):
    return lambda wildcards, input: cost(wildcards, input).threads


def resources_for(cost):
    return {
        "mem_mb": lambda wildcards, input, attempt: cost(wildcards, input).mem_mb(attempt),
        "runtime": lambda wildcards, input, attempt: cost(wildcards, input).minutes(attempt),
    }


def begin_run():
    if CALLER_PRINTS in os.environ:
        exit_with_parent()
    with plain_errors():
        working_folder.claim(lambda path: any(each.is_producer(path) for each in workflow.rules))
    if set(workflow.dag_settings.targets) != {"fetch"}:
        compile_once()


def compile_once():
    """Before parallel jobs would each do so.

    This is no rule, because Snakemake lets a rule that all others wait for either rerun them all,
    or hide their own reasons to rerun.
    """
    try:
        from triadwalk.pipeline.warmup import compile_kernels

        compile_kernels()
    except KeyboardInterrupt:
        sys.exit(130)


def end_run(succeeded):
    working_folder.release()
    if succeeded and CALLER_PRINTS not in os.environ:
        print(closing_summary(Path(), workflow.dag_settings.targets), end="")
