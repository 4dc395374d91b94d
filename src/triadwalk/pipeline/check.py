"""What `triadwalk check` finds, and the comparison with the literal algorithms."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pandas as pd

from triadwalk.papers.wandering.readings import Sizes
from triadwalk.pipeline.provenance import Provenance
from triadwalk.shipped import SHIPPED
from triadwalk.support.csv_files import read_csv
from triadwalk.support.files import write_text
from triadwalk.support.text import number

# In standard errors. About 200 means are compared, some of them skewed; a sound kernel should pass
# under nearly every seed, and η off by 2% still misses by far more.
LIMIT = 5.5


@dataclass(frozen=True)
class Outcome:
    part: str  # results, data, baseline or reference
    name: str
    compared: int = 0
    faults: Sequence[str] = field(default_factory=list)
    skipped: str | None = None


def write_junit(outcomes: Sequence[Outcome], path: Path) -> None:
    suite = ElementTree.Element(
        "testsuite",
        name="triadwalk check",
        tests=str(len(outcomes)),
        failures=str(sum(bool(outcome.faults) for outcome in outcomes)),
        skipped=str(sum(bool(outcome.skipped) for outcome in outcomes)),
    )
    for outcome in outcomes:
        case = ElementTree.SubElement(suite, "testcase", classname=outcome.part, name=outcome.name)
        if outcome.faults:
            failure = ElementTree.SubElement(case, "failure", message=outcome.faults[0])
            failure.text = "\n".join(outcome.faults)
        elif outcome.skipped:
            ElementTree.SubElement(case, "skipped", message=outcome.skipped)
    ElementTree.indent(suite)
    write_text(path, ElementTree.tostring(suite, "unicode", xml_declaration=True) + "\n")


def against_references(run: Provenance, results: Path) -> Iterator[Outcome]:
    input_edges = Sizes.of(run.config["wandering"]).input_edges
    for model, name in (("eta", "eta/ensembles.csv"), ("wandering", "wandering/sweep.csv")):
        if (results / name).is_file():  # A missing file is reported on its own.
            graphs = read_csv(results / name).assign(input_edges=input_edges)
            reference = read_csv(SHIPPED / "data" / "reference" / f"{model}.csv")
            yield compare_means(name, graphs, reference)


def compare_means(name: str, graphs: pd.DataFrame, reference: pd.DataFrame) -> Outcome:
    """`reference` has a row for each setting and quantity, with `mean`, `sd` and `graphs`."""
    setting = list(reference.columns[: reference.columns.get_loc("quantity")])
    quantities = list(reference.quantity.unique())
    if lacking := [column for column in setting + quantities if column not in graphs]:
        return Outcome("reference", name, faults=[f"it has no column {lacking[0]}"])
    values = graphs.melt(setting, quantities, var_name="quantity")
    ours = values.groupby([*setting, "quantity"]).value.agg(ours="mean", spread="std", runs="count")
    both = reference.merge(ours.reset_index())
    if both.empty:
        return Outcome("reference", name, skipped="this config has no setting with a reference")
    # The larger spread, since a few graphs may by chance show too little of their own.
    error = np.fmax(both.sd, both.spread) * np.sqrt(1 / both.graphs + 1 / both.runs)
    both["z"] = (both.ours - both["mean"]) / np.fmax(error, 1e-8)
    # Written so that an undefined mean fails too.
    faults = [
        f"{', '.join(f'{key} {row[key]}' for key in setting)}: {row.quantity} is "
        f"{number(row.ours, 5)}, and the literal algorithm gives {number(row['mean'], 5)}"
        + (f" ({row.z:+.1f} standard errors)" if row.sd or row.spread else "")
        for _, row in both[~(both.z.abs() <= LIMIT)].iterrows()
    ]
    return Outcome("reference", name, len(both), faults)
