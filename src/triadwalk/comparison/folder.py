"""An output folder, which gains each network as it is finished and keeps those of earlier runs."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from triadwalk.comparison.figures import overview_figure
from triadwalk.comparison.files import (
    DATA_FILES,
    EXHIBIT_FILES,
    FIGURE_FORMS,
    TABLE_FORMS,
    folder_names,
)
from triadwalk.comparison.page import comparison_page, comparison_section, draw_comparison
from triadwalk.comparison.results import Comparison
from triadwalk.comparison.tables import summary_table
from triadwalk.support.files import write_text
from triadwalk.support.ledger import OutputFolder
from triadwalk.support.plot_style import save_figure

NETWORK_FILES = (*EXHIBIT_FILES, *(f"data/{file}" for file in DATA_FILES))
REPORT_FILES = (
    *(f"summary.{form}" for form in TABLE_FORMS),
    *(f"overview.{form}" for form in FIGURE_FORMS),
    "report.html",
)


class ReportFolder:
    """Making one refuses at once if writing the named networks would destroy anyone's file."""

    def __init__(self, path: Path, names: Sequence[str], force: bool = False) -> None:
        self.path, self.output = path, OutputFolder(path, force)
        self.earlier = finished_in(path)
        folders = {network["name"]: folder for folder, network in self.earlier.items()}
        new = [name for name in names if name not in folders]
        folders |= zip(new, folder_names(new, taken=self.earlier), strict=True)
        # Networks that this run does not name come first, so a resumed run ends as a whole one.
        self.folders = {name: folders[name] for name in folders if name not in names}
        self.folders |= {name: folders[name] for name in names}
        self.output.check([*(file for name in names for file in self.files(name)), *REPORT_FILES])

    def files(self, name: str) -> list[str]:
        return [f"{self.folders[name]}/{file}" for file in NETWORK_FILES]

    def finished(self, name: str, fingerprint: str) -> dict[str, Any] | None:
        """Return a network's summary if its files are whole and came from this same request."""
        network = self.earlier.get(self.folders[name], {})
        is_same = network.get("fingerprint") == fingerprint
        return network if is_same and self.output.holds(self.files(name)) else None

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Hold the folder while networks are added, and then write the report on all of them."""
        with self.output.scratch() as self.scratch:
            yield
            self._write_report()

    def add(self, comparison: Comparison) -> None:
        name = comparison.network["name"]
        exhibits = self.scratch / self.folders[name]
        comparison.save(exhibits / "data")
        draw_comparison(exhibits / "data", exhibits)
        self.output.move_in(self.scratch, self.files(name))

    def _write_report(self) -> None:
        homes = [self.path / folder for folder in self.folders.values()]
        sections = [comparison_section(home / "data", home) for home in homes]
        comparisons = [section["comparison"] for section in sections]
        summary, overview = self.scratch / "summary", self.scratch / "overview"
        summary_table(comparisons).save(summary)
        save_figure(*overview_figure(comparisons), overview)
        write_text(self.scratch / "report.html", comparison_page(sections, summary, overview))
        self.output.move_in(self.scratch, REPORT_FILES)


def finished_in(path: Path) -> dict[str, dict[str, Any]]:
    """Return the summary of each network that earlier runs finished, by its folder."""
    networks = {}
    for file in sorted(path.glob("[!.]*/data/network.json")):
        try:
            network = json.loads(file.read_bytes())
        except ValueError:
            continue
        if isinstance(network, dict) and {"name", "conclusion"} <= network.keys():
            networks[file.parents[1].name] = network
    return networks


def write_report(comparisons: Sequence[Comparison], path: Path, force: bool) -> Path:
    folder = ReportFolder(path, [each.network["name"] for each in comparisons], force)
    with folder.writing():
        for comparison in comparisons:
            folder.add(comparison)
    return path / "report.html"
