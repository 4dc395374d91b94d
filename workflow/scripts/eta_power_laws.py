from triadwalk.papers.eta.simulate import Row, simulate_power_laws
from triadwalk.pipeline.job import start
from triadwalk.support.csv_files import write_csv

start(snakemake)
rows = [Row(**row) for row in snakemake.params.rows]
write_csv(simulate_power_laws(rows, **snakemake.params.settings), snakemake.output[0])
