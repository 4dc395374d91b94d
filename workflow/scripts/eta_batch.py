from triadwalk.experiments.eta_ensembles import simulate
from triadwalk.experiments.rows import Row
from triadwalk.pipeline.batches import replicates_in
from triadwalk.pipeline.job import start
from triadwalk.tidy import write_each

start(snakemake)
settings = snakemake.params.settings
rows = [Row(**row) for row in settings["rows"]]
replicates = replicates_in(snakemake.wildcards.batch)
write_each(simulate(rows, replicates, settings["seed"]), snakemake.output)
