from triadwalk.pipeline.datasets import Dataset
from triadwalk.pipeline.fetch import Access, fetch_all
from triadwalk.pipeline.job import start

start(snakemake)
settings = snakemake.params.settings
datasets = [Dataset(**entry) for entry in settings["datasets"]]
fetch_all(datasets, Access(**settings["access"]), settings["required"], snakemake.params.attempt)
