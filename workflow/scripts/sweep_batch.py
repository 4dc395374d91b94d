from triadwalk.experiments.wandering_reading import Sizes
from triadwalk.experiments.wandering_sweep import simulate
from triadwalk.pipeline.batches import replicates_in
from triadwalk.pipeline.job import start
from triadwalk.tidy import write_csv

start(snakemake)
settings = snakemake.params.settings
lengths = range(settings["t"]["first"], settings["t"]["last"] + 1)
replicates = replicates_in(snakemake.wildcards.batch)
sweep = simulate(Sizes.of(settings["sizes"]), lengths, replicates, settings["seed"])
write_csv(sweep, snakemake.output[0])
