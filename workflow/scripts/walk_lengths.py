from triadwalk.papers.studies.shorter_walks import from_network
from triadwalk.pipeline.job import start
from triadwalk.readers.read import read_graph
from triadwalk.support.csv_files import write_each

start(snakemake)
settings = dict(snakemake.params.settings)
dataset = settings.pop("dataset")
graph = read_graph(dataset["path"], **dataset["read"])
sweep = from_network(graph, **settings)
write_each({"walk_lengths": sweep}, snakemake.output, dataset=snakemake.wildcards.dataset)
