"""Files, seeds, text, tables, plots and pages, with no knowledge of networks."""
