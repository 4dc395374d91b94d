from triadwalk.pipeline.job import start
from triadwalk.support.files import join_csv_files

start(snakemake)
join_csv_files(snakemake.input, snakemake.output[0])
