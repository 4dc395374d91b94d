from triadwalk.datasets.dataset import Dataset
from triadwalk.datasets.fetch import Access
from triadwalk.datasets.receipt import fetch_all
from triadwalk.pipeline.job import start

start(snakemake)
settings = snakemake.params.settings
datasets = [Dataset(**entry) for entry in settings["datasets"]]
fetch_all(datasets, Access(**settings["access"]), settings["required"], snakemake.params.attempt)
