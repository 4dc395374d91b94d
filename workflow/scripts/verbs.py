from triadwalk.papers.wandering.simulate import simulate_verbs
from triadwalk.pipeline.job import start
from triadwalk.readers.read import read_graph
from triadwalk.support.csv_files import write_each

start(snakemake)
key, settings = snakemake.wildcards.dataset, dict(snakemake.params.settings)
dataset = settings.pop("dataset")
graph = read_graph(dataset["path"], **dataset["read"])
write_each(simulate_verbs(key, graph, **settings), snakemake.output, dataset=key)
