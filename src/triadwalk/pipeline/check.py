"""The checks of a run that need no baseline, and the form in which every check reports."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pandas as pd

from triadwalk.errors import TriadwalkError
from triadwalk.papers.wandering.readings import Sizes
from triadwalk.pipeline.drift import change, read_rows
from triadwalk.pipeline.provenance import Provenance
from triadwalk.pipeline.working_folder import others_files
from triadwalk.shipped import SHIPPED
from triadwalk.support.csv_files import NOT_FETCHED, read_csv
from triadwalk.support.files import sha256_of, write_text
from triadwalk.support.text import listing, number

# In standard errors. About 200 means are compared, some of them skewed; a sound kernel should pass
# under nearly every seed, and η off by 2% still misses by far more.
LIMIT = 5.5
CORPUS_NETWORKS = "corpus/networks.csv"
PUBLISHED_MEASURES = ("vertices", "edges", "clustering", "transitivity", "mean_distance")
PUBLISHED_PRECISION = 1e-10  # The collectors' values have ten decimals.
SUITE = "triadwalk check"


@dataclass(frozen=True)
class Outcome:
    part: str  # results, data, baseline, reference or published
    name: str
    compared: int = 0
    faults: Sequence[str] = ()
    skipped: str | None = None  # why something was not compared
    new: str | None = None  # what the baseline does not guard yet


def of_results(run: Provenance, folder: Path) -> Iterator[Outcome]:
    """Whether the results are all there, and come from the present config, data and code."""
    for name in (*run.files, "report.html"):
        if not (folder / "results" / name).is_file():
            yield Outcome("results", name, faults=["the file is missing"])
    try:
        changes = list(run.changes_since(folder))
    except TriadwalkError as error:
        changes = [f"the run could not be made again: {error}"]
    changes += (f"a later run has rewritten {name}" for name in _rewritten(run, folder))
    if changes:
        advice = "these results are stale; run `triadwalk reproduce` again"
        yield Outcome("results", "stale", faults=[advice, *changes])


def _rewritten(run: Provenance, folder: Path) -> list[str]:
    """What a run replaced that stopped early or had other targets, and so left no provenance.

    A file that was edited by hand is left to the baseline, which can say what moved.
    """
    changed = [
        name
        for name, sha256 in run.checksums.items()
        if (path := folder / "results" / name).is_file() and sha256_of(path) != sha256
    ]
    edited = others_files(folder) if changed else set()
    return [name for name in changed if f"results/{name}" not in edited]


def of_data(run: Provenance, required: bool) -> Iterator[Outcome]:
    """The datasets that the run had to do without."""
    lacks = dict.fromkeys(run.not_fetched, NOT_FETCHED)
    if run.corpus_not_fetched:
        lacks["corpus"] = f"{NOT_FETCHED}: {listing(run.corpus_not_fetched)}"
    for key, lack in lacks.items():
        yield (
            Outcome("data", key, faults=[lack]) if required else Outcome("data", key, skipped=lack)
        )


def against_published(results: Path) -> Outcome:
    """Our measures of the corpus's networks must equal those that its collectors published."""
    columns, rows = read_rows(results / CORPUS_NETWORKS)
    needed = ["network", *PUBLISHED_MEASURES, *(f"published_{m}" for m in PUBLISHED_MEASURES)]
    if lacking := [column for column in needed if column not in columns]:
        return Outcome("published", CORPUS_NETWORKS, faults=[f"it has no column {lacking[0]}"])
    rows = [row for row in rows if NOT_FETCHED not in row.values()]
    faults = [
        f"network {row['network']}: {measure} is {row[measure] or 'undefined'}, "
        f"and {row[f'published_{measure}']} is published"
        for row in rows
        for measure in PUBLISHED_MEASURES
        if change(row[f"published_{measure}"], row[measure], PUBLISHED_PRECISION)
    ]
    return Outcome("published", CORPUS_NETWORKS, len(rows) * len(PUBLISHED_MEASURES), faults)


def against_references(run: Provenance, results: Path) -> Iterator[Outcome]:
    """The ensembles' means must agree with those of the literal algorithms."""
    input_edges = Sizes.of(run.config["wandering"]).input_edges
    for model, name in (("eta", "eta/ensembles.csv"), ("wandering", "wandering/sweep.csv")):
        if name in run.files and (results / name).is_file():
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


def write_junit(outcomes: Sequence[Outcome], path: Path) -> None:
    suite = ElementTree.Element("testsuite", name=SUITE, tests=str(len(outcomes)))
    for outcome in outcomes:
        case = ElementTree.SubElement(suite, "testcase", classname=outcome.part, name=outcome.name)
        if outcome.faults:
            failure = ElementTree.SubElement(case, "failure", message=outcome.faults[0])
            failure.text = "\n".join(outcome.faults)
        elif reason := outcome.skipped or outcome.new:
            ElementTree.SubElement(case, "skipped", message=reason)
    suite.set("failures", str(len(suite.findall("*/failure"))))
    suite.set("skipped", str(len(suite.findall("*/skipped"))))
    ElementTree.indent(suite)
    write_text(path, ElementTree.tostring(suite, "unicode", xml_declaration=True) + "\n")


def is_our_junit(path: Path) -> bool:
    """Whether `write_junit` wrote the whole of this file."""
    if not path.is_file():
        return False
    try:
        root = ElementTree.parse(path).getroot()
    except ElementTree.ParseError, LookupError, ValueError:  # The last two: a foreign encoding.
        return False
    return root.tag == "testsuite" and root.get("name") == SUITE
