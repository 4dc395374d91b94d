"""Write one network's tables, figures and methods paragraph from its data files."""

from pathlib import Path

from triadwalk.comparison.results import Comparison
from triadwalk.exhibits.comparison.figures import curves_figure, numbers_figure
from triadwalk.exhibits.comparison.tables import network_tables
from triadwalk.exhibits.escaping import latex, markdown
from triadwalk.exhibits.style import save_figure
from triadwalk.files import write_text


def draw_comparison(data_dir: str | Path, out_dir: str | Path) -> None:
    """Write `results.EXHIBIT_FILES` into `out_dir`, which must not be `data_dir`."""
    comparison = Comparison.load(data_dir)
    for stem, table in network_tables(comparison).items():
        table.save(Path(out_dir, stem))
    save_figure(*curves_figure(comparison), Path(out_dir, "distributions"))
    save_figure(*numbers_figure(comparison), Path(out_dir, "ranges"))
    paragraphs = [comparison.network["methods"], *comparison.network["references"]]
    write_text(Path(out_dir, "methods.md"), "\n\n".join(map(markdown, paragraphs)) + "\n")
    write_text(Path(out_dir, "methods.tex"), "".join(f"{latex(p)}\\par\n" for p in paragraphs))
