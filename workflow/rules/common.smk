# What the rules share: the checked config, the files of each stage, and input functions.
#
# A rule passes its values in one `settings` dictionary. Snakemake compares parameters as a set, so
# it would miss a seed that changed to the value of another parameter.

import os
import re
import shlex
import sys
from contextlib import contextmanager
from dataclasses import asdict
from functools import cache
from importlib.metadata import version
from pathlib import Path

from triadwalk import published
from triadwalk.comparison.results import DATA_FILES, EXHIBIT_FILES
from triadwalk.config import complete, scientific
from triadwalk.datasets.dataset import OWN, STAND_IN
from triadwalk.datasets.fetch import Access
from triadwalk.datasets.receipt import RECEIPT, Receipt, next_attempt
from triadwalk.datasets.registry import read_registry, select
from triadwalk.errors import TriadwalkError
from triadwalk.experiments.rows import GRIDS, Row, grid_rows
from triadwalk.files import sha256_of
from triadwalk.pipeline import code, folder
from triadwalk.pipeline.needs import Needs
from triadwalk.pipeline.orphans import exit_with_parent
from triadwalk.pipeline.study_needs import StudyNeeds
from triadwalk.pipeline.summary import CALLER_PRINTS, closing_summary
from triadwalk.schema import read_yaml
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
        folder.discard_unfinished()

SEED, REPLICATES, ETA, WANDERING = (
    CONFIG[key] for key in ("seed", "replicates", "eta", "wandering")
)
ENVIRONMENT = str(SHIPPED / "envs" / "environment.yaml")
EXHIBITS = {
    stem: exhibit
    for stem, exhibit in read_yaml(SHIPPED / "workflow" / "exhibits.yaml").items()
    if CONFIG["all"] or not stem.startswith("beyond")
}
FORMS = {"table": ("csv", "md", "tex", "html"), "figure": ("csv", "png", "pdf")}
PUBLISHED_ROWS = published.table1_targets()
STUDIES = ("readings", "threshold", "shorter_walks", "window", "reach")

# The results that exhibits and verdicts ask for by name.
SHARED = {
    "eta_ensembles": ["results/eta/ensembles.csv"],
    "eta_degrees": ["results/eta/degrees.csv"],
    "scaling": ["results/eta/scaling.csv"],
    "power_laws": expand("results/eta/power_laws/{table}.csv", table=GRIDS),
    "published_fits": ["results/eta/published_fits.csv"],
    "sweep": ["results/wandering/sweep.csv"],
    "random_graphs": ["results/wandering/random_graphs.csv"],
    "random_walk": ["results/wandering/random_walk.csv"],
    "verdicts": ["results/verdicts.csv"],
}
OF_DATASETS = ("measures", "degrees", "distances", "reading", "fit", "fitted", "fitted_degrees")
OF_VERBS = ("verb_degrees", "twin_degrees", "walks")
JUDGED = (
    *("eta_ensembles", "scaling", "power_laws", "measures", "fitted"),
    *("sweep", "random_graphs", "random_walk", "walks"),
)
REPORTED = ("verdicts", "reading")
# Which networks get the comparison of models, by the folder of their common table.
COMPARED = {
    "datasets": [key for key, dataset in DATASETS.items() if dataset.standing == OWN],
    "beyond": [
        key for key, dataset in DATASETS.items() if dataset.standing != OWN and CONFIG["all"]
    ],
}
BATCHED = {
    "results/eta/ensembles.csv": "results/batches/{table}/{batch}.ensembles.csv",
    "results/eta/degrees.csv": "results/batches/{table}/{batch}.degrees.csv",
    "results/wandering/sweep.csv": "results/batches/sweep/{batch}.csv",
}
if CONFIG["all"]:
    OF_DATASETS += ("walk_lengths",)
    for study in STUDIES:
        SHARED[study] = [f"results/beyond/ensembles/{study}.csv"]
        BATCHED[SHARED[study][0]] = f"results/batches/beyond/{study}/{{batch}}.csv"


wildcard_constraints:
    batch=r"\d+-\d+",
    dataset="[A-Za-z0-9_-]+",
    table=r"table\d",


def source_of(script, *modules):
    """A digest of the code that a job runs. As a parameter, it reruns the job after an edit."""
    files = code.reachable(
        SHIPPED / "workflow" / "scripts" / f"{script}.py", *map(code.module_file, modules)
    )
    if Path(published.__file__).resolve() in files:
        files |= {*published.FOLDER.glob("*.csv"), *published.FOLDER.glob("*.yaml")}
    return code.digest(files)


def report_source():
    templates = (code.PACKAGE / "report" / "templates").iterdir()
    return source_of("report") + code.digest(templates)


def one_of(names):
    return "|".join(map(re.escape, names)) or "(?!)"


# Datasets


def fetched():
    """The keys of the datasets at hand. Until the fetch has run, this suspends its caller."""
    checkpoints.fetch.get()
    arrived = Receipt.read().fetched
    return [key for key, dataset in DATASETS.items() if key in arrived or not dataset.sha256]


def fetch_settings():
    downloads = [asdict(dataset) for dataset in DOWNLOADS]
    return {"datasets": downloads, "access": asdict(ACCESS), "required": CONFIG["require_data"]}


def dataset_file(wildcards):
    """Its checksum is a parameter, so its date does not count. Scripts read `dataset.path`."""
    fetched()
    dataset = DATASETS[wildcards.dataset]
    # Snakemake would take braces in a user's path for wildcards. `local` keeps off any prefix.
    return ancient(local(dataset.path)) if dataset.sha256 else []


@cache
def described(key):
    """A dataset, with the checksum that a user's own file has now."""
    dataset = DATASETS[key]
    with plain_errors():
        return asdict(dataset) | {"sha256": dataset.sha256 or sha256_of(dataset.path)}


def essentials(key):
    """A dataset without its prose and addresses, whose edits change no number."""
    idle = ("about", "terms", "citation", "urls", "bundled")
    return {name: value for name, value in described(key).items() if name not in idle}


def dataset_settings(**others):
    return lambda wildcards: {"dataset": essentials(wildcards.dataset), **others}


def fit_options():
    return {"seed": SEED, "linked_pair": ETA["linked_pair"], **CONFIG["fit"]}


def stated_parameters(wildcards):
    """The paper's choice for this network. It says nothing about a stand-in."""
    if DATASETS[wildcards.dataset].standing != STAND_IN:
        return PUBLISHED_ROWS.get(wildcards.dataset)


# Ensembles


def rows_of(table):
    if table in GRIDS:
        return [asdict(row) for row in grid_rows(table, ETA)]
    return [
        asdict(Row(table, label, stated["vertices"], stated["m"], stated["eta"]))
        for label, stated in PUBLISHED_ROWS.items()
    ]


def replicates_of(wildcards):
    first, last = map(int, wildcards.batch.split("-"))
    return [first, last + 1]


def batches_of(gathered):
    pattern = BATCHED[gathered]
    tables = ("table1", *GRIDS) if "{table}" in pattern else [None]
    total, size = REPLICATES, CONFIG["batch_size"]
    if "/beyond/" in pattern:  # A study's replicate is a whole grid, so a job takes fewer.
        total, size = CONFIG["studies"]["replicates"], max(1, size // 5)
    batches = [f"{first}-{min(first + size, total) - 1}" for first in range(0, total, size)]
    return [pattern.format(table=table, batch=batch) for table in tables for batch in batches]


def wandering_sizes():
    sizes = {key: WANDERING[key] for key in ("vertices", "input_edges", "edges")}
    return sizes | {"reading": {"edge_counts": WANDERING["reading"]["edge_counts"]}}


def study_settings(wildcards):
    settings = {"seed": SEED, **CONFIG["studies"].get(wildcards.study, {})}
    settings.pop("max_vertices", None)  # It concerns the datasets alone.
    if wildcards.study == "reach":
        settings["linked_pair"] = ETA["linked_pair"]
    elif wildcards.study != "readings":
        settings["sizes"] = wandering_sizes()
    return settings


# Comparisons


def comparison_files(key, names, folder=""):
    return [f"results/datasets/{key}/comparison/{folder}{name}" for name in names]


def compared_files(group, names, folder=""):
    keys = [key for key in fetched() if key in COMPARED[group]]
    return [path for key in keys for path in comparison_files(key, names, folder)]


def comparison_results(wildcards=None):
    files = []
    for group in filter(COMPARED.get, COMPARED):
        files += expand(f"results/{group}/comparison.{{form}}", form=FORMS["table"])
        files += compared_files(group, DATA_FILES, "data/") + compared_files(group, EXHIBIT_FILES)
    return files


# Exhibits, verdicts and the report


def files_of(name):
    if name in SHARED:
        return SHARED[name]
    keys = [key for key in fetched() if name in OF_DATASETS or key in published.VERB_NETWORKS]
    return [f"results/datasets/{key}/{name}.csv" for key in keys]


def evidence_files(needs):
    return {name: files_of(name) for name in needs}


def evidence_settings(needs, sections):
    """What `Evidence.load` takes beside the files. Only what uses a dataset hears of them."""
    settings = {"config": {section: CONFIG[section] for section in sections}}
    keys = DATASETS if set(needs) & set(OF_DATASETS) else published.VERB_NETWORKS
    if set(needs) - set(SHARED):
        settings["datasets"] = [essentials(key) for key in DATASETS if key in keys]
        settings["fetched"] = [key for key in fetched() if key in keys]
    return settings


def exhibits_of(kind):
    return one_of(stem for stem, exhibit in EXHIBITS.items() if exhibit["kind"] == kind)


def exhibit_inputs(wildcards):
    return evidence_files(EXHIBITS[wildcards.stem]["needs"])


def exhibit_settings(wildcards):
    exhibit = EXHIBITS[wildcards.stem]
    return {
        "maker": exhibit["maker"],
        "code": source_of(exhibit["kind"], exhibit["maker"].partition(":")[0]),
        "evidence": evidence_settings(exhibit["needs"], exhibit.get("config", [])),
    }


def exhibit_report(path):
    return report(
        path,
        caption="../report/exhibit.rst",
        category=lambda wildcards: EXHIBITS[wildcards.stem]["section"],
        labels=lambda wildcards: {"exhibit": EXHIBITS[wildcards.stem]["title"]},
    )


def exhibit_files():
    return [
        f"results/{stem}.{form}"
        for stem, exhibit in EXHIBITS.items()
        for form in FORMS[exhibit["kind"]]
    ]


def findings(wildcards=None):
    """Every result but the record of the run and the report. Each is rebuilt if it is deleted."""
    named = [path for name in (*SHARED, *OF_DATASETS, *OF_VERBS) for path in files_of(name)]
    return named + exhibit_files() + comparison_results()


def provenance_settings(wildcards):
    return {
        "config": scientific(CONFIG),
        "with_studies": CONFIG["all"],
        "datasets": [described(key) for key in DATASETS],
        "fetched": fetched(),
        "only_with_all": [
            "beyond/",
            *(f"datasets/{key}/walk_lengths.csv" for key in DATASETS),
            *(f"datasets/{key}/comparison/" for key in COMPARED["beyond"]),
        ],
        "snakemake_version": version("snakemake"),
    }


def simulations():
    """What needs no dataset, and so need not wait for the fetch."""
    # Snakemake would not notice that a batch is out of date if it were neither there nor asked for.
    batches = [path for gathered in BATCHED for path in batches_of(gathered)]
    return batches + [
        path for name, paths in SHARED.items() if name != "verdicts" for path in paths
    ]


def targets():
    last = ["results/provenance.json", "results/report.html"]
    return [*simulations(), local(RECEIPT), findings, *last]


# What jobs ask of a scheduler

NEEDS = Needs(CONFIG, DATASETS, rows_of)
STUDY_NEEDS = StudyNeeds(CONFIG, DATASETS, rows_of)


def threads_for(cost):
    return lambda wildcards, input: cost(wildcards, input).threads


def resources_for(cost):
    return {
        "mem_mb": lambda wildcards, input, attempt: cost(wildcards, input).mem_mb(attempt),
        "runtime": lambda wildcards, input, attempt: cost(wildcards, input).minutes(attempt),
    }


# Handlers


def begin_run():
    if CALLER_PRINTS in os.environ:
        exit_with_parent()
    with plain_errors():
        folder.claim(lambda path: any(each.is_producer(path) for each in workflow.rules))
    if set(workflow.dag_settings.targets) != {"fetch"}:
        compile_once()


def compile_once():
    """Before parallel jobs would each do so.

    This is no rule, because Snakemake lets a rule that all others wait for either rerun them all,
    or hide their own reasons to rerun.
    """
    try:
        from triadwalk.warmup import compile_kernels

        compile_kernels()
    except KeyboardInterrupt:
        sys.exit(130)


def end_run(succeeded):
    folder.release()
    if succeeded and CALLER_PRINTS not in os.environ:
        print(closing_summary(Path(), workflow.dag_settings.targets), end="")
