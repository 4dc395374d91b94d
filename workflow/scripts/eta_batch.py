from triadwalk.papers.eta.simulate import Row, simulate_tables
from triadwalk.pipeline.job import start
from triadwalk.pipeline.result_files import replicates_in
from triadwalk.support.csv_files import write_each

start(snakemake)
settings = snakemake.params.settings
rows = [Row(**row) for row in settings["rows"]]
replicates = replicates_in(snakemake.wildcards.batch)
write_each(simulate_tables(rows, replicates, settings["seed"]), snakemake.output)
