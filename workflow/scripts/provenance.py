from triadwalk.pipeline.job import start
from triadwalk.provenance import Provenance

start(snakemake)
Provenance.of_run(files=snakemake.input, **snakemake.params.settings).write(snakemake.output[0])
