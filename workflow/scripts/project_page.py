"""The report of a run without the papers: the page of `triadwalk compare`."""

from pathlib import Path

from triadwalk.comparison.page import comparison_page, comparison_section
from triadwalk.pipeline.job import folders_of, start
from triadwalk.support.files import write_text

start(snakemake)
page = Path(snakemake.output[0])
sections = [comparison_section(data, data.parent) for data in folders_of(snakemake.input.data)]
stems = (page.parent / "datasets" / name for name in ("comparison", "comparison_overview"))
write_text(page, comparison_page(sections, *stems, **snakemake.params.settings))
