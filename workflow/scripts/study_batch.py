from pkgutil import resolve_name

from triadwalk.papers.wandering.readings import Sizes
from triadwalk.pipeline.job import start
from triadwalk.pipeline.result_files import replicates_in
from triadwalk.support.csv_files import write_csv

start(snakemake)
simulate = resolve_name(f"triadwalk.papers.studies.{snakemake.wildcards.study}:simulate")
settings = dict(snakemake.params.settings)
if "sizes" in settings:
    settings["sizes"] = Sizes.of(settings["sizes"])
write_csv(simulate(replicates_in(snakemake.wildcards.batch), **settings), snakemake.output[0])
