from triadwalk.papers.networks import measure_network
from triadwalk.pipeline.datasets import Dataset
from triadwalk.pipeline.job import start
from triadwalk.support.csv_files import write_each

start(snakemake)
dataset = Dataset(**snakemake.params.settings["dataset"])
write_each(measure_network(dataset), snakemake.output, dataset=dataset.key)
