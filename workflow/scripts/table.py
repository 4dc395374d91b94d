from pathlib import Path
from pkgutil import resolve_name

from triadwalk.papers.evidence import Evidence
from triadwalk.pipeline.job import start

start(snakemake)
settings = snakemake.params.settings
table = resolve_name(settings["maker"])(Evidence.load(snakemake.input, **settings["evidence"]))
table.save(Path(snakemake.output[0]).with_suffix(""), forms=("md", "tex", "html"))
