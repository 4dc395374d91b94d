"""The comparison's summary for the datasets of a run, some of which may be missing."""

from collections.abc import Mapping
from dataclasses import replace

import pandas as pd

from triadwalk.comparison.results import Comparison
from triadwalk.exhibits.comparison.tables import summary_table
from triadwalk.exhibits.table import Table
from triadwalk.tidy import NOT_FETCHED


def overview(labels: Mapping[str, str], comparisons: Mapping[str, Comparison]) -> Table:
    present = [key for key in labels if key in comparisons]
    absent = [key for key in labels if key not in comparisons]
    table = summary_table([comparisons[key] for key in present])
    lacking = pd.DataFrame({"network": [labels[key] for key in absent], "conclusion": NOT_FETCHED})
    data = pd.concat([table.data, lacking], ignore_index=True)
    data.insert(0, "dataset", present + absent)
    blanks = [""] * (len(table.header) - 2)
    rows = [*table.rows, *([labels[key], NOT_FETCHED, *blanks] for key in absent)]
    return replace(table, data=data, rows=rows)
