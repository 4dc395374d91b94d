# The checked config, and the functions that need Snakemake. The rest is in triadwalk.pipeline.

import os
import re
import sys
from contextlib import contextmanager
from dataclasses import asdict
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from pkgutil import resolve_name

# A clone can be read and linted before triadwalk is installed.
if not find_spec("triadwalk"):
    sys.path.append(str(Path(str(workflow.current_basedir)).parents[1] / "src"))

from triadwalk.errors import TriadwalkError
from triadwalk.pipeline import costs, snakemake_internals, working_folder
from triadwalk.pipeline.config import complete
from triadwalk.pipeline.datasets import folder_name
from triadwalk.pipeline.fetch import RECEIPT, Access, Receipt, next_attempt
from triadwalk.pipeline.job import exit_with_parent
from triadwalk.pipeline.plan import JUDGED, REPORTED, Plan, comparison_data, comparison_exhibits
from triadwalk.pipeline.provenance import config_files
from triadwalk.shipped import SHIPPED
from triadwalk.support.sources import stage_hash
from triadwalk.support.yaml_files import read_yaml


@contextmanager
def plain_errors():
    """Stop on bad input with its message alone, where Snakemake would add a traceback."""
    try:
        yield
    except (TriadwalkError, OSError) as error:
        sys.exit(f"triadwalk: error: {error}")


def arrived():
    """The keys of the downloads at hand. Until the fetch has run, this suspends its caller."""
    checkpoints.fetch.get()
    return Receipt.read().fetched


snakemake_internals.quote_python()

OWN_CONFIG = Path("config/config.yaml")
with plain_errors():
    # Read here first, because Snakemake names no line in a faulty file and refuses an empty one.
    CONFIGURED = OWN_CONFIG.exists() and read_yaml(OWN_CONFIG)

if CONFIGURED:

    configfile: str(OWN_CONFIG)


with plain_errors():
    CONFIG = complete(config)
    PLAN = Plan(CONFIG, arrived)
    ACCESS = Access(CONFIG["offline"], CONFIG["mirror"], **CONFIG["download"])
    DOWNLOADS = [dataset for dataset in PLAN.networks.values() if dataset.sha256]
    CONFIG_FILES = {}  # A module's config comes from the workflow that uses it.
    if snakemake_internals.owns_folder(workflow):
        CONFIG_FILES = config_files(snakemake_internals.config_files_of(workflow))
        working_folder.discard_unfinished()

ENVIRONMENT = str(SHIPPED / "envs" / "environment.yaml")
# A rule's `code`: what its jobs may run, and a hash of that, so that an edit reruns them.
COMPARISON, SIMULATION, PRESENTATION = (
    {"stage": stage, "hash": stage_hash(stage)}
    for stage in ("comparison", "simulation", "presentation")
)


wildcard_constraints:
    batch=r"\d+-\d+",
    dataset="[A-Za-z0-9_-]+",
    table=r"table\d",


def one_of(names):
    return "|".join(map(re.escape, names)) or "(?!)"


def targets():
    """Every result, so that each is rebuilt if it is deleted."""
    return [
        *PLAN.simulations(),
        local(RECEIPT),
        lambda wildcards: PLAN.findings() + PLAN.corpus_networks_files(),
        "results/provenance.json",
        "results/report.html",
    ]


@cache
def fetch_attempt():
    """Decided once, since the fetch itself changes the answer."""
    with plain_errors():
        return next_attempt(DOWNLOADS, ACCESS, CONFIG["require_data"])


def fetch_settings():
    downloads = [asdict(dataset) for dataset in DOWNLOADS]
    return {"datasets": downloads, "access": asdict(ACCESS), "required": CONFIG["require_data"]}


def after_fetch(*keys):
    """An input that waits for the fetch, and then rules the job out if a network did not arrive.

    The network's file is no input: its checksum is a parameter, and its date does not count.
    """

    def lacking(wildcards):
        titles = PLAN.not_fetched(keys or [wildcards.dataset])
        return [f"{folder_name(title)} (not fetched)" for title in titles]

    return lacking


def paper_job(name, wildcards, **others):
    """The `Call` of that name. Its module needs NumPy, so it is imported only now."""
    job = resolve_name(f"triadwalk.pipeline.paper_jobs:{name}")
    return job(PLAN, **dict(wildcards.items()), **others)


def call_of(name, **others):
    return lambda wildcards: paper_job(name, wildcards, **others).as_parameter()


def cost_of(name, **others):
    return lambda wildcards, input: paper_job(name, wildcards, **others).cost


def cost_of_tables(wildcards, input):
    return costs.tables(input)


def cost_of_comparing(group, *keys):
    def cost(wildcards, input):
        paths = [PLAN.networks[key].path for key in keys or [wildcards.dataset]]
        return costs.comparisons(paths, PLAN.comparison_settings(group)["effort"])

    return cost


def threads_for(cost):
    return lambda wildcards, input: cost(wildcards, input).threads


def resources_for(cost):
    return {
        "mem_mb": lambda wildcards, input, attempt: cost(wildcards, input).mem_mb(attempt),
        "runtime": lambda wildcards, input, attempt: cost(wildcards, input).minutes(attempt),
    }


def comparison_params(group, *keys):
    """For a batch of these networks, or else for the one that the wildcard names."""

    def members(wildcards):
        return keys or [wildcards.dataset]

    return {
        "code": COMPARISON,
        "settings": PLAN.comparison_settings(group),
        "batch": lambda wildcards: PLAN.batch_of(members(wildcards)[0]),
        # Derived from the output, so Snakemake does not track it: `batch` says when to rerun.
        "networks": lambda wildcards, output: list(map(PLAN.dataset, members(wildcards))),
    }


def exhibit_inputs(wildcards):
    return PLAN.evidence(PLAN.exhibits[wildcards.stem]["needs"])


def exhibit_report(path):
    return report(
        path,
        caption="../report/exhibit.rst",
        category=lambda wildcards: PLAN.exhibits[wildcards.stem]["section"],
        labels=lambda wildcards: {"exhibit": PLAN.exhibits[wildcards.stem]["title"]},
    )


def begin_run():
    if working_folder.CALLER_PRINTS in os.environ:
        exit_with_parent()
    with plain_errors():
        working_folder.claim(lambda path: snakemake_internals.can_write(workflow, path))
        PLAN.batches.save()
    if snakemake_internals.targets_of(workflow) != {"fetch"}:
        compile_once()


def compile_once():
    """Compile the kernels before parallel jobs would each do so.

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
    if succeeded and working_folder.CALLER_PRINTS not in os.environ:
        targets = snakemake_internals.targets_of(workflow)
        print(working_folder.closing_summary(Path(), targets), end="")
