from triadwalk.pipeline.job import start
from triadwalk.warmup import compile_kernels

start(snakemake)
compile_kernels()
