from triadwalk.measures.assortativity import assortativity
from triadwalk.measures.power_law_test import goodness_of_fit
from triadwalk.models.eta import eta_graph
from triadwalk.pipeline.job import start
from triadwalk.warmup import compile_kernels

start(snakemake)
compile_kernels()
graph = eta_graph(200, 2, 1, seed=1)
assortativity(graph)
goodness_of_fit(graph.degrees, 20, 1)
