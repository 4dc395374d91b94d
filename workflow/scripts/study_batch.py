from triadwalk.papers.studies import load_study
from triadwalk.pipeline.job import start
from triadwalk.pipeline.result_files import replicates_in
from triadwalk.support.csv_files import write_csv

start(snakemake)
study, replicates = load_study(snakemake.wildcards.study), replicates_in(snakemake.wildcards.batch)
write_csv(study.simulate(replicates, **snakemake.params.settings), snakemake.output[0])
