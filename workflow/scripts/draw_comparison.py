from pathlib import Path

from triadwalk.comparison.page import draw_comparison
from triadwalk.pipeline.job import start

start(snakemake)
draw_comparison(Path(snakemake.input[0]).parent, Path(snakemake.output[0]).parent)
