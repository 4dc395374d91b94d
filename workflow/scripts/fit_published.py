from triadwalk.experiments.fits import FitOptions, fit_published
from triadwalk.pipeline.job import start
from triadwalk.tidy import write_csv

start(snakemake)
settings = snakemake.params.settings
write_csv(fit_published(settings["rows"], FitOptions(**settings["options"])), snakemake.output[0])
