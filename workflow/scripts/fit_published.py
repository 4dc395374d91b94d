from triadwalk.papers.eta.fits import FitOptions, fit_published
from triadwalk.pipeline.job import start
from triadwalk.support.csv_files import write_csv

start(snakemake)
settings = snakemake.params.settings
write_csv(fit_published(settings["rows"], FitOptions(**settings["options"])), snakemake.output[0])
