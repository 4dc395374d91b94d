from pkgutil import resolve_name

from triadwalk.experiments.wandering_reading import Sizes
from triadwalk.pipeline.batches import replicates_in
from triadwalk.pipeline.job import start
from triadwalk.tidy import write_csv

start(snakemake)
simulate = resolve_name(f"triadwalk.studies.{snakemake.wildcards.study}.simulation:simulate")
settings = dict(snakemake.params.settings)
if "sizes" in settings:
    settings["sizes"] = Sizes.of(settings["sizes"])
write_csv(simulate(replicates_in(snakemake.wildcards.batch), **settings), snakemake.output[0])
