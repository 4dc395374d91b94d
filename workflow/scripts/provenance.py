from pathlib import Path

from triadwalk.pipeline.job import start
from triadwalk.pipeline.provenance import Provenance

start(snakemake)
path = Path(snakemake.output[0])
run = Provenance.of_run(results=path.parent, files=snakemake.input, **snakemake.params.settings)
run.write(path)
