from triadwalk.experiments.verbs import study
from triadwalk.pipeline.job import start
from triadwalk.readers.read import read_graph
from triadwalk.tidy import write_each

start(snakemake)
key, settings = snakemake.wildcards.dataset, dict(snakemake.params.settings)
dataset = settings.pop("dataset")
graph = read_graph(dataset["path"], **dataset["read"])
write_each(study(key, graph, **settings), snakemake.output, dataset=key)
