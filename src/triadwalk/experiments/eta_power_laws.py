"""Maximum-likelihood exponents, and goodness of fit, on the first graphs of Tables 2 and 3."""

from collections.abc import Sequence
from itertools import product

import pandas as pd

from triadwalk.experiments.rows import Row
from triadwalk.measures.power_law import fit_power_law
from triadwalk.measures.power_law_test import goodness_of_fit
from triadwalk.models.eta import eta_graph
from triadwalk.seeds import derive_seed


def simulate(
    rows: Sequence[Row], linked_pair: str, seed: int, fitted: int, tested: int, resamples: int
) -> pd.DataFrame:
    records = []
    for row, replicate in product(rows, range(max(fitted, tested))):
        own_seed = row.seed(seed, replicate)
        degrees = eta_graph(row.vertices, row.m, row.eta, own_seed, linked_pair).degrees
        record = row.columns() | {"replicate": replicate}
        if law := fit_power_law(degrees):
            record |= {"alpha": law.alpha, "xmin": law.xmin, "tail": law.tail}
            if replicate < tested:
                record["p"] = goodness_of_fit(degrees, resamples, derive_seed(own_seed, "test"))
        records.append(record)
    columns = [*rows[0].columns(), "replicate", "alpha", "xmin", "tail", "p"]
    return pd.DataFrame(records, columns=columns)
