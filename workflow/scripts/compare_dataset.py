from pathlib import Path

from triadwalk.comparison.effort import Effort
from triadwalk.comparison.run import compare_network
from triadwalk.pipeline.datasets import Dataset
from triadwalk.pipeline.job import start
from triadwalk.readers.read import read_network

start(snakemake)
settings = snakemake.params.settings
dataset = Dataset(**settings["dataset"])
reading = read_network(dataset.path, **dataset.read)
comparison = compare_network(
    reading, dataset.label, settings["seed"], Effort(**settings["effort"]), settings["options"]
)
comparison.save(Path(snakemake.output[0]).parent)
