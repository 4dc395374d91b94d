"""Our value for each number that the η paper prints, and the tables that show them."""

from typing import Any

import pandas as pd

from triadwalk.papers import published
from triadwalk.papers.claim import (
    DIFFERS,
    REPRODUCED,
    UNKNOWN_CAUSE,
    Counterpart,
    Estimate,
    UncheckableError,
    is_other_edition,
    judge,
    verdict,
)
from triadwalk.papers.eta.simulate import BARABASI_ALBERT, READINGS
from triadwalk.papers.evidence import Evidence, stacked, why_no_fit
from triadwalk.pipeline.datasets import ORIGINAL
from triadwalk.support.table import Table
from triadwalk.support.text import as_printed, number, percent, with_spread

SYMBOL = {"eta": "η", "m": "m"}
VARIED = {"table2": "eta", "table3": "m"}
_PUBLISHED_COLUMN = 2
_GRID_QUANTITIES = {
    "mean distance": "mean_distance",
    "clustering": "mean_local_clustering",
    "mean degree": "mean_degree",
    "edges": "edges",
}
_CONJECTURE = "A conjecture, found after seeing the numbers (Study 1): the paper may {}."
_REPEATS = _CONJECTURE.format("count repeated edges")
_CONJECTURES = {
    "mean_distance": _CONJECTURE.format("measure from a single source"),
    "edges": _REPEATS,
    "mean_degree": _REPEATS,
}


def _simulated(
    evidence: Evidence, table: str, row: str, column: str, basis: str = "eta"
) -> dict[str, Estimate]:
    """One statistic of one row under each reading. Barabási–Albert's is the same under both."""
    graphs = evidence.rows("eta_ensembles", exhibit=table, row=row)
    estimates = {}
    for reading in READINGS:
        variant = BARABASI_ALBERT if basis == BARABASI_ALBERT else reading
        estimates[reading] = Estimate.of(graphs[column][graphs.variant == variant])
    return estimates


def _measured(printed: Any, evidence: Evidence) -> tuple[float, float]:
    """A real network's value as a simple undirected graph, and as the paper seems to count it."""
    view, column = printed.measure.split(".")
    simple = evidence.measured(printed.row)["edges" if column == "arcs" else column]
    return simple, evidence.measured(printed.row, view)[column]


def counterpart(printed: Any, evidence: Evidence) -> Counterpart:
    if printed.basis == "data":
        return _of_network(printed, evidence)
    return _of_model(printed, evidence)


def _of_network(printed: Any, evidence: Evidence) -> Counterpart:
    other_edition = is_other_edition(evidence, printed.row)
    simple, counted = _measured(printed, evidence)
    ours = Estimate(counted)
    if printed.measure.startswith("padded"):
        reading = "a vertex for each unused label"
    elif printed.measure.endswith("arcs"):
        reading = "edges counted as arcs"
    else:
        return Counterpart(ours, other_edition=other_edition)
    note = f"With {reading}, chosen to match; the simple graph has {number(simple, 4)}."
    return Counterpart(ours, note, other_edition, chosen_reading=reading, as_printed=simple)


def _of_model(printed: Any, evidence: Evidence) -> Counterpart:
    eta = evidence.config["eta"]
    estimates = _simulated(evidence, printed.exhibit, printed.row, printed.measure, printed.basis)
    ours = estimates.pop(eta["linked_pair"])
    same = printed.exhibit == "table1" or published.is_published_grid(eta, printed.exhibit)
    if not ours.runs or not same:
        raise UncheckableError("This config does not simulate the paper's setting.")
    other, rival = estimates.popitem()
    cause = _CONJECTURES.get(printed.measure, UNKNOWN_CAUSE)
    if rival.value == ours.value:  # Without closures the readings do not differ.
        return Counterpart(ours, cause=cause)
    result = verdict(printed.value, printed.precision, rival)
    note = f"Under {other}: {with_spread(rival.value, rival.sd)} ({result})."
    if result == REPRODUCED:
        return Counterpart(ours, note, cause="")
    if (printed.value - ours.value) * (printed.value - rival.value) < 0:
        note += " The published value lies between the two readings."
    return Counterpart(ours, note, cause=cause)


def table1(evidence: Evidence) -> Table:
    settings, records, marked = published.table1_settings(), [], set()
    rows: list[list[str]] = []
    for printed in published.numbers("eta").query("exhibit == 'table1'").itertuples():
        record = {"row": printed.row, "quantity": printed.quantity, "published": printed.published}
        quantity, setting = printed.quantity, settings.loc[printed.row]
        if printed.basis == "data":
            record |= _network_columns(printed, evidence)
            if record.get("standing", ORIGINAL) != ORIGINAL:
                quantity += f" ({record['standing']})"
            cells = [number(record["measured"], 4), number(record.get("as_counted", ""), 4), "", ""]
        else:
            estimates = _simulated(evidence, "table1", printed.row, printed.measure, printed.basis)
            record |= _reading_columns(estimates)
            if printed.measure == "edges":
                quantity += f" (m = {setting.m:g}, η = {setting.eta:g})"
            cells = ["", "", *_reading_cells(estimates)]
        if _differs(printed, evidence):
            marked.add((len(rows), _PUBLISHED_COLUMN))
        records.append(record)
        rows.append([setting.title, quantity, as_printed(printed.published), *cells])
    notes = [
        "Measured: our file as a simple undirected graph. As counted: the same file counted as "
        "the paper seems to, with arcs for edges, or with a vertex for each unused label. A "
        "stand-in is a different network from the published one.",
        _spread_note(evidence) + " BA is Barabási–Albert, or η = 0, under either reading.",
        _mark_note(evidence),
    ]
    header = ["Network", "Quantity", "Published", "Measured", "As counted", *READINGS]
    columns = ["row", "quantity", "published", "standing", "measured", "as_counted"]
    columns += [f"{reading}{part}" for reading in READINGS for part in ("", "_sd")]
    data = pd.DataFrame(records, columns=columns, dtype=object)
    return Table(data, header, rows, "llrrrrr", notes, marked=marked)


def table2(evidence: Evidence) -> Table:
    return _grid(evidence, "table2", fixed="m")


def table3(evidence: Evidence) -> Table:
    return _grid(evidence, "table3", fixed="eta")


def _grid(evidence: Evidence, table: str, fixed: str) -> Table:
    records, marked = [], set()
    rows: list[list[str]] = []
    for _, setting in evidence.eta_graphs(exhibit=table).drop_duplicates("row").iterrows():
        for quantity, column in _GRID_QUANTITIES.items():
            printed = published.printed_in_grid(
                evidence.config["eta"], table, setting.row, quantity
            )
            text = printed.published if printed else None
            estimates = _simulated(evidence, table, setting.row, column)
            record = {"row": setting.row, "m": setting.m, "eta": setting.eta, "quantity": quantity}
            records.append(record | {"published": text} | _reading_columns(estimates))
            if printed and _differs(printed, evidence):
                marked.add((len(rows), _PUBLISHED_COLUMN))
            varied = f"{setting[VARIED[table]]:g}"
            rows.append([varied, quantity, as_printed(text), *_reading_cells(estimates)])
    note = (
        f"n = {setting.vertices:,} and {SYMBOL[fixed]} = {setting[fixed]:g}. "
        f"{_spread_note(evidence)} The paper calls the mean distance the diameter."
    )
    header = [SYMBOL[VARIED[table]], "Quantity", "Published", *READINGS]
    notes = [note, _mark_note(evidence)]
    return Table(pd.DataFrame(records), header, rows, "llrrr", notes, marked=marked)


def _differs(printed: Any, evidence: Evidence) -> bool:
    return judge(printed, counterpart, evidence)["verdict"] == DIFFERS


def _mark_note(evidence: Evidence) -> str:
    reading = evidence.config["eta"]["linked_pair"]
    return f"A published value in bold differs from ours, under {reading}."


def _network_columns(printed: Any, evidence: Evidence) -> dict[str, Any]:
    if absence := evidence.absence(printed.row):
        return {"measured": absence}
    simple, counted = _measured(printed, evidence)
    columns = {"standing": evidence.datasets[printed.row].standing, "measured": simple}
    return columns if counted == simple else columns | {"as_counted": counted}


def _reading_columns(estimates: dict[str, Estimate]) -> dict[str, float]:
    columns = {}
    for reading, estimate in estimates.items():
        columns[reading], columns[f"{reading}_sd"] = estimate.value, estimate.sd
    return columns


def _reading_cells(estimates: dict[str, Estimate]) -> list[str]:
    return [with_spread(estimate.value, estimate.sd) for estimate in estimates.values()]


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
        rows += _fit_rows(evidence.label(key), found, why_no_fit(evidence, key, found))
    for row, found in printed.groupby("row", sort=False):
        rows += _fit_rows(f"{titles[row]} (published)", found, None)
    data = pd.concat([measured, printed], ignore_index=True)
    data = data[list(dict.fromkeys(["dataset", "row", *data]))]
    note = (
        "Ensemble mean ± standard error, on seeds that the search did not use. A target is reached "
        "when the mean is within 1% on edges and 2% on mean local clustering; a fit that misses "
        "gives the nearest point found. The outcome is unsure if a standard error is above a "
        "quarter of its tolerance. Published counts of edges are taken at face value, though some "
        "are arcs. The paper's parameters are held to its own precision: "
        f"{percent(published.table1_error('edges'), 1)} on edges and "
        f"{percent(published.table1_error('clustering'), 1)} on clustering, the largest errors in "
        "its Table 1."
    )
    header = ["Network", "Fit", "m", "η", "Edges", "Error", "Clustering", "Error"]
    return Table(data, [*header, "Graphs", "Reached"], rows, "llrrrrrrrl", [note], fold=24)


def _fit_rows(label: str, found: pd.DataFrame, absence: str | None) -> list[list[str]]:
    if absence:
        return [[label, absence, *[""] * 8]]
    first = found.iloc[0]
    target = [number(first.target_edges), "", number(first.target_clustering, 4), ""]
    fitted = [[label, fit.method, *_fit_cells(fit)] for fit in found.itertuples()]
    return [[label, "target", "", "", *target, "", ""], *fitted]


def _fit_cells(fit: Any) -> list[str]:
    return [
        f"{fit.m:g}",
        f"{fit.eta:g}",
        with_spread(fit.edges, fit.edges_se),
        signed_error(fit.edges, fit.target_edges),
        with_spread(fit.clustering, fit.clustering_se),
        signed_error(fit.clustering, fit.target_clustering),
        number(fit.replicates),
        fit.reached,
    ]


def signed_error(achieved: float, target: float) -> str:
    return f"{achieved / target - 1:+z.1%}".replace("-", "−") if target else ""
