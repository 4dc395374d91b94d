from pathlib import Path

from triadwalk.pipeline.job import start
from triadwalk.pipeline.provenance import Provenance

start(snakemake)
prefix = Path(snakemake.output[0]).parents[1]  # Empty unless the workflow is another's module.
files = [Path(file).relative_to(prefix) for file in snakemake.input]
Provenance.of_run(files=files, **snakemake.params.settings).write(snakemake.output[0])
