"""Unbroken runs of walk lengths."""

from itertools import groupby

import pandas as pd


def longest_run(passes: pd.Series) -> list[int]:
    """The labels of the longest run of true values, the earliest if several are as long."""
    runs = (list(run) for passed, run in groupby(passes.index, passes.to_dict().get) if passed)
    return max(runs, key=len, default=[])
