from triadwalk.experiments.random_graphs import simulate
from triadwalk.experiments.wandering_reading import Sizes
from triadwalk.pipeline.job import start
from triadwalk.tidy import write_each

start(snakemake)
sizes = Sizes.of(snakemake.params.sizes)
write_each(simulate(sizes, **snakemake.params.settings), snakemake.output)
