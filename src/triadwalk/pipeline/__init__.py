"""What the workflow needs beyond its rules. Nothing here imports Snakemake."""
