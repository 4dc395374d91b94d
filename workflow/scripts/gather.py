from triadwalk.files import join_csv_files
from triadwalk.pipeline.job import start

start(snakemake)
join_csv_files(snakemake.input, snakemake.output[0])
