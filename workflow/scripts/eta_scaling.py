from triadwalk.papers.eta.simulate import simulate_scaling
from triadwalk.pipeline.job import start
from triadwalk.support.csv_files import write_csv

start(snakemake)
write_csv(simulate_scaling(**snakemake.params.settings), snakemake.output[0])
