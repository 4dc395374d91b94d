from pathlib import Path

from triadwalk.comparison.results import Comparison
from triadwalk.comparison.tables import overview
from triadwalk.pipeline.job import start

start(snakemake)
folders = {Path(path).parent for path in snakemake.input}  # each is KEY/comparison/data
comparisons = {folder.parents[1].name: Comparison.load(folder) for folder in folders}
table = overview(snakemake.params.labels, comparisons)
table.save(Path(snakemake.output[0]).with_suffix(""), forms=("md", "tex", "html"))
