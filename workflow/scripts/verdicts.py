from triadwalk.experiments.evidence import Evidence
from triadwalk.judging.verdicts import verdicts
from triadwalk.pipeline.job import start
from triadwalk.tidy import write_csv

start(snakemake)
write_csv(
    verdicts(Evidence.load(snakemake.input, **snakemake.params.settings)), snakemake.output[0]
)
