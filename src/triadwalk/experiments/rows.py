"""The rows of the η paper's three tables, as settings to simulate."""

from dataclasses import dataclass
from typing import Any

from triadwalk.seeds import derive_seed

GRIDS = ("table2", "table3")
READINGS = ("skip", "redraw")
BARABASI_ALBERT = "ba"


@dataclass(frozen=True)
class Row:
    table: str
    label: str
    vertices: int
    m: float
    eta: float

    def seed(self, master: int, replicate: int) -> int:
        return derive_seed(master, f"eta/{self.table}", self.label, replicate)

    def columns(self) -> dict[str, Any]:
        return {
            "exhibit": self.table,
            "row": self.label,
            "vertices": self.vertices,
            "m": self.m,
            "eta": self.eta,
        }


def grid_rows(table: str, eta: dict[str, Any]) -> list[Row]:
    """Table 2 or 3, from the config's `eta` section."""
    n, grid = eta["vertices"], eta[table]
    if table == "table2":
        return [Row(table, f"eta={x:g}", n, grid["m"], x) for x in sorted(grid["eta"])]
    return [Row(table, f"m={m:g}", n, m, grid["eta"]) for m in sorted(grid["m"])]
