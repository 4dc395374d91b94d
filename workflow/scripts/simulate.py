"""Call the rule's `function` with its `settings`, and write the tables that it returns."""

from pkgutil import resolve_name

from triadwalk.pipeline.datasets import Dataset
from triadwalk.pipeline.job import start
from triadwalk.pipeline.result_files import replicates_in
from triadwalk.support.csv_files import write_csv, write_each

start(snakemake)
settings, labels = dict(snakemake.params.settings), {}
if batch := snakemake.wildcards.get("batch"):
    settings["replicates"] = replicates_in(batch)
if "dataset" in settings:
    settings["dataset"] = Dataset(**settings["dataset"])
    labels["dataset"] = settings["dataset"].key
found = resolve_name(snakemake.params.function)(**settings)
if isinstance(found, dict):
    write_each(found, snakemake.output, **labels)
else:
    write_csv(found, snakemake.output[0])
