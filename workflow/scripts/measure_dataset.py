from triadwalk.datasets.dataset import Dataset
from triadwalk.experiments.networks import measure_network
from triadwalk.pipeline.job import start
from triadwalk.tidy import write_each

start(snakemake)
dataset = Dataset(**snakemake.params.settings["dataset"])
write_each(measure_network(dataset), snakemake.output, dataset=dataset.key)
