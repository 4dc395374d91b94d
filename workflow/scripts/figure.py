from pathlib import Path
from pkgutil import resolve_name

from triadwalk.papers.evidence import Evidence
from triadwalk.pipeline.job import start
from triadwalk.support.plot_style import save_figure

start(snakemake)
settings = snakemake.params.settings
draw = resolve_name(settings["maker"])
figure, data = draw(Evidence.load(snakemake.input, **settings["evidence"]))
save_figure(figure, data, Path(snakemake.output[0]).with_suffix(""))
