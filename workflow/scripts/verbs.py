from triadwalk.experiments.verbs import study
from triadwalk.pipeline.job import start
from triadwalk.readers.read import read_graph
from triadwalk.tidy import write_each

start(snakemake)
key, settings = snakemake.wildcards.dataset, dict(snakemake.params.settings)
graph = read_graph(snakemake.input.network, **settings.pop("dataset")["read"])
write_each(study(key, graph, **settings), snakemake.output, dataset=key)
