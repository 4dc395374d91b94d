from triadwalk.papers.wandering.readings import Sizes
from triadwalk.papers.wandering.simulate import simulate_sweep
from triadwalk.pipeline.job import start
from triadwalk.pipeline.result_files import replicates_in
from triadwalk.support.csv_files import write_csv

start(snakemake)
settings = snakemake.params.settings
lengths = range(settings["t"]["first"], settings["t"]["last"] + 1)
replicates = replicates_in(snakemake.wildcards.batch)
sweep = simulate_sweep(Sizes.of(settings["sizes"]), lengths, replicates, settings["seed"])
write_csv(sweep, snakemake.output[0])
