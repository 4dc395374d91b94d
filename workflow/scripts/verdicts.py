from triadwalk.papers.evidence import Evidence
from triadwalk.papers.verdicts import verdicts
from triadwalk.pipeline.job import start
from triadwalk.support.csv_files import write_csv

start(snakemake)
write_csv(
    verdicts(Evidence.load(snakemake.input, **snakemake.params.settings)), snakemake.output[0]
)
