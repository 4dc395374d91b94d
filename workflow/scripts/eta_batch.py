from triadwalk.experiments.eta_ensembles import simulate
from triadwalk.experiments.rows import Row
from triadwalk.pipeline.job import start
from triadwalk.tidy import write_each

start(snakemake)
settings = snakemake.params.settings
rows = [Row(**row) for row in settings["rows"]]
write_each(simulate(rows, range(*snakemake.params.replicates), settings["seed"]), snakemake.output)
