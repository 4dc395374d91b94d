"""Make one table or figure, and save it in each of its forms."""

from pathlib import Path
from pkgutil import resolve_name

from triadwalk.papers.evidence import Evidence
from triadwalk.pipeline.job import start

start(snakemake)
settings, stem = snakemake.params.settings, Path(snakemake.output[0]).with_suffix("")
exhibit = resolve_name(settings["maker"])(Evidence.load(snakemake.input, **settings["evidence"]))
if settings["kind"] == "table":
    exhibit.save(stem, forms=("md", "tex", "html"))
else:
    from triadwalk.support.plot_style import save_figure  # A table need not wait for matplotlib.

    save_figure(*exhibit, stem)
