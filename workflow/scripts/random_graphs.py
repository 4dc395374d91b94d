from triadwalk.papers.wandering.readings import Sizes
from triadwalk.papers.wandering.simulate import simulate_random_graphs
from triadwalk.pipeline.job import start
from triadwalk.support.csv_files import write_each

start(snakemake)
sizes = Sizes.of(snakemake.params.sizes)
write_each(simulate_random_graphs(sizes, **snakemake.params.settings), snakemake.output)
