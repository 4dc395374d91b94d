from triadwalk.comparison.page import draw_comparison
from triadwalk.pipeline.job import folders_of, start

start(snakemake)
for data in folders_of(snakemake.input):
    draw_comparison(data, data.parent)
