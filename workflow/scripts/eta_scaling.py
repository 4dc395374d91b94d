from triadwalk.experiments.eta_scaling import simulate
from triadwalk.pipeline.job import start
from triadwalk.tidy import write_csv

start(snakemake)
write_csv(simulate(**snakemake.params.settings), snakemake.output[0])
