from triadwalk.papers.eta.fits import FitOptions, fit_network
from triadwalk.pipeline.job import start
from triadwalk.readers.read import read_graph
from triadwalk.support.csv_files import write_each

start(snakemake)
key, settings = snakemake.wildcards.dataset, snakemake.params.settings
graph = read_graph(settings["dataset"]["path"], **settings["dataset"]["read"])
options = FitOptions(**settings["options"])
frames = fit_network(key, graph, snakemake.params.stated, settings["replicates"], options)
write_each(frames, snakemake.output, dataset=key)
