"""Make one of the calls of triadwalk.pipeline.paper_jobs, and write the tables that it returns."""

from pkgutil import resolve_name

from triadwalk.pipeline.job import start
from triadwalk.support.csv_files import write_each

start(snakemake)
call = snakemake.params.call
arguments = dict(call["arguments"])
if "graph" in arguments:
    arguments["graph"] = arguments["graph"].read_network().graph
found = resolve_name(call["function"])(**arguments)
labels = {name: value for name, value in snakemake.wildcards.items() if name == "dataset"}
write_each(found if isinstance(found, dict) else {0: found}, snakemake.output, **labels)
