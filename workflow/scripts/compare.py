"""Compare each of the job's networks with the models, and save its data folder."""

from triadwalk.comparison.effort import Effort
from triadwalk.comparison.run import compare_network
from triadwalk.pipeline.datasets import Dataset
from triadwalk.pipeline.job import folders_of, start

start(snakemake)
settings = snakemake.params.settings
for entry, folder in zip(snakemake.params.networks, folders_of(snakemake.output), strict=True):
    dataset = Dataset(**entry)
    comparison = compare_network(
        dataset.read_network(),
        dataset.label,
        settings["seed"],
        Effort(**settings["effort"], interface="config"),
        options=settings["options"],
        file=dataset.path,
        reading_options=dataset.read,
    )
    comparison.save(folder)
