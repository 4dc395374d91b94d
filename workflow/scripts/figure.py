from pathlib import Path
from pkgutil import resolve_name

from triadwalk.exhibits.style import save_figure
from triadwalk.experiments.evidence import Evidence
from triadwalk.pipeline.job import start

start(snakemake)
settings = snakemake.params.settings
draw = resolve_name(settings["maker"])
figure, data = draw(Evidence.load(snakemake.input, **settings["evidence"]))
save_figure(figure, data, Path(snakemake.output[0]).with_suffix(""))
