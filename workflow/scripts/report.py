from pathlib import Path

from triadwalk.files import write_text
from triadwalk.pipeline.job import start
from triadwalk.report.article import article

start(snakemake)
page = Path(snakemake.output[0])
write_text(page, article(page.parent, snakemake.params.exhibits, snakemake.params.compared))
