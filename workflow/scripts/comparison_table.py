"""The table and the map of one group's networks against the models."""

from pathlib import Path

from triadwalk.comparison.figures import overview_figure
from triadwalk.comparison.results import Comparison
from triadwalk.comparison.tables import overview
from triadwalk.pipeline.job import folders_of, start
from triadwalk.support.plot_style import save_figure

start(snakemake)
folders = folders_of(snakemake.input)  # Each is KEY/comparison/data.
comparisons = {folder.parents[1].name: Comparison.load(folder) for folder in folders}
stem = Path(snakemake.output[0]).with_suffix("")
overview(snakemake.params.labels, comparisons).save(stem, forms=("md", "tex", "html"))
save_figure(*overview_figure(list(comparisons.values())), f"{stem}_overview")
