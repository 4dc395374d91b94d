from triadwalk.experiments.eta_power_laws import simulate
from triadwalk.experiments.rows import Row
from triadwalk.pipeline.job import start
from triadwalk.tidy import write_csv

start(snakemake)
rows = [Row(**row) for row in snakemake.params.rows]
write_csv(simulate(rows, **snakemake.params.settings), snakemake.output[0])
