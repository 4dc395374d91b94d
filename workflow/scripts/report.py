from pathlib import Path

from triadwalk.papers.report import article
from triadwalk.pipeline.job import start
from triadwalk.support.files import write_text

start(snakemake)
page = Path(snakemake.output[0])
write_text(page, article(page.parent, snakemake.params.exhibits, snakemake.params.compared))
