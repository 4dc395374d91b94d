from triadwalk.comparison.results import Comparison
from triadwalk.papers.corpus.collect import collect
from triadwalk.pipeline.datasets import read_corpus
from triadwalk.pipeline.job import folders_of, start
from triadwalk.support.csv_files import write_each

start(snakemake)
corpus, folders = read_corpus(), folders_of(snakemake.input)  # Each is KEY/data.
found = ((corpus[folder.parent.name], Comparison.load(folder)) for folder in folders)
write_each(collect(found), snakemake.output)
