"""Tables 1 to 3: each published value beside ours, under both readings."""

from typing import Any

import pandas as pd

from triadwalk.papers import published
from triadwalk.papers.eta.simulate import BARABASI_ALBERT, READINGS
from triadwalk.papers.eta.summaries import printed_in_grid
from triadwalk.papers.evidence import Evidence, stacked, why_no_fit
from triadwalk.pipeline.datasets import ORIGINAL
from triadwalk.support.table import Table
from triadwalk.support.text import as_printed, number, with_spread

_GRID_QUANTITIES = {
    "mean distance": "mean_distance",
    "clustering": "mean_local_clustering",
    "mean degree": "mean_degree",
    "edges": "edges",
}

_HEADER = ["Network", "Fit", "m", "η", "Edges", "Error", "Clustering", "Error", "Graphs", "Reached"]
_NOTE = (
    "Ensemble mean ± standard error, on seeds that the search did not use. A target is reached "
    "when the mean is within 1% on edges and 2% on mean local clustering; a fit that misses gives "
    "the nearest point found. The outcome is unsure if a standard error is above a quarter of its "
    "tolerance. Published counts of edges are taken at face value, though some are arcs."
)


def table1(evidence: Evidence) -> Table:
    settings, records, rows = published.table1_settings(), [], []
    for printed in published.numbers("eta").query("exhibit == 'table1'").itertuples():
        record = {"row": printed.row, "quantity": printed.quantity, "published": printed.published}
        quantity, setting = printed.quantity, settings.loc[printed.row]
        if printed.basis == "data":
            record |= _measured(evidence, printed)
            if record.get("standing", ORIGINAL) != ORIGINAL:
                quantity += f" ({record['standing']})"
            cells = [number(record["measured"], 4), number(record.get("as_counted", ""), 4), "", ""]
        else:
            graphs = evidence.rows("eta_ensembles", exhibit="table1", row=printed.row)
            record |= _simulated(graphs, printed.measure, printed.basis == BARABASI_ALBERT)
            if printed.measure == "edges":
                quantity += f" (m = {setting.m:g}, η = {setting.eta:g})"
            cells = ["", "", *_reading_cells(record)]
        records.append(record)
        rows.append([setting.title, quantity, as_printed(printed.published), *cells])
    notes = [
        "Measured: our file as a simple undirected graph. As counted: the same file counted as "
        "the paper seems to, with arcs for edges, or with a vertex for each unused label. A "
        "stand-in is a different network from the published one.",
        _spread_note(evidence) + " BA is Barabási–Albert, or η = 0, under either reading.",
    ]
    header = ["Network", "Quantity", "Published", "Measured", "As counted", *READINGS]
    columns = ["row", "quantity", "published", "standing", "measured", "as_counted"]
    columns += [f"{reading}{part}" for reading in READINGS for part in ("", "_sd")]
    return Table(
        pd.DataFrame(records, columns=columns, dtype=object), header, rows, "llrrrrr", notes
    )


def table2(evidence: Evidence) -> Table:
    return _grid(evidence, "table2", varied="eta", fixed="m")


def table3(evidence: Evidence) -> Table:
    return _grid(evidence, "table3", varied="m", fixed="eta")


def _grid(evidence: Evidence, table: str, varied: str, fixed: str) -> Table:
    symbol = {"m": "m", "eta": "η"}
    records, rows = [], []
    for row, graphs in evidence.rows("eta_ensembles", exhibit=table).groupby("row", sort=False):
        setting = graphs.iloc[0]
        for quantity, column in _GRID_QUANTITIES.items():
            printed = printed_in_grid(evidence, table, row, quantity)
            record = {"row": row, "m": setting.m, "eta": setting.eta, "quantity": quantity}
            records.append(record | {"published": printed} | _simulated(graphs, column))
            cells = [as_printed(printed), *_reading_cells(records[-1])]
            rows.append([f"{setting[varied]:g}", quantity, *cells])
    note = (
        f"n = {setting.vertices:,} and {symbol[fixed]} = {setting[fixed]:g}. "
        f"{_spread_note(evidence)} The paper calls the mean distance the diameter."
    )
    header = [symbol[varied], "Quantity", "Published", *READINGS]
    return Table(pd.DataFrame(records), header, rows, "llrrr", [note])


def _measured(evidence: Evidence, printed: Any) -> dict[str, Any]:
    if absence := evidence.absence(printed.row):
        return {"measured": absence}
    view, column = printed.measure.split(".")
    simple = evidence.measured(printed.row)["edges" if column == "arcs" else column]
    record = {"standing": evidence.datasets[printed.row].standing, "measured": simple}
    counted = evidence.measured(printed.row, view)[column]
    return record | ({"as_counted": counted} if counted != simple else {})


def _simulated(
    graphs: pd.DataFrame, column: str, without_closing: bool = False
) -> dict[str, float]:
    summary: dict[str, float] = {}
    for reading in READINGS:
        values = graphs.loc[
            graphs.variant == (BARABASI_ALBERT if without_closing else reading), column
        ]
        summary |= {reading: values.mean(), f"{reading}_sd": values.std()}
    return summary


def _reading_cells(record: dict[str, Any]) -> list[str]:
    return [with_spread(record[reading], record[f"{reading}_sd"]) for reading in READINGS]


def _spread_note(evidence: Evidence) -> str:
    graphs = evidence.frames["eta_ensembles"]["replicate"].nunique()
    return (
        f"Mean ± standard deviation of {graphs:,} graphs. When the chosen pair is linked already, "
        "skip does nothing and redraw draws again."
    )


def fits(evidence: Evidence) -> Table:
    measured = stacked(evidence, "fit", list(evidence.datasets))
    printed = evidence.frames["published_fits"].assign(standing="as published")
    titles = published.table1_settings()["title"]
    rows = []
    for key, found in measured.groupby("dataset", sort=False):
        rows += _block(evidence.label(key), found, why_no_fit(evidence, key, found))
    for row, found in printed.groupby("row", sort=False):
        rows += _block(f"{titles[row]} (published)", found, None)
    data = pd.concat([measured, printed], ignore_index=True)
    data = data[list(dict.fromkeys(["dataset", "row", *data]))]
    return Table(data, _HEADER, rows, "llrrrrrrrl", [_NOTE])


def _block(label: str, found: pd.DataFrame, absence: str | None) -> list[list[str]]:
    if absence:
        return [[label, absence, *[""] * 8]]
    first = found.iloc[0]
    target = [number(first.target_edges), "", number(first.target_clustering, 4), ""]
    fitted = [[label, fit.method, *_cells(fit)] for fit in found.itertuples()]
    return [[label, "target", "", "", *target, "", ""], *fitted]


def _cells(fit: Any) -> list[str]:
    return [
        f"{fit.m:g}",
        f"{fit.eta:g}",
        with_spread(fit.edges, fit.edges_se),
        _error(fit.edges, fit.target_edges),
        with_spread(fit.clustering, fit.clustering_se),
        _error(fit.clustering, fit.target_clustering),
        number(fit.replicates),
        fit.reached,
    ]


def _error(achieved: float, target: float) -> str:
    return f"{achieved / target - 1:+z.1%}".replace("-", "−") if target else ""
