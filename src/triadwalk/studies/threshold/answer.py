"""What the curves of edges against the threshold say, in sentences."""

import numpy as np
import pandas as pd

from triadwalk.wording import number, percent

QUESTION = "How many edges does a threshold on confluence give?"
_FLAT = 0.1  # A power of n below this is as good as none.


def answer(data: pd.DataFrame) -> str:
    curves, matching = data[data.given == "threshold"], data[data.given == "edges"]
    fullest = (curves.edges * curves.threshold / curves.vertices).max()
    density = (matching.edges / matching.vertices).iloc[0]
    text = (
        "A walk's chances sum to 1, so a threshold s gives fewer than n / s edges; the curves "
        f"reach {percent(fullest)} of that at most."
    )
    usable = matching[matching.threshold > 0]
    if usable.empty:
        return f"{text} At these t no positive threshold gives {density:g} edges a vertex."
    first, last = usable.t.min(), usable.t.max()
    at = [_at(usable[usable.t == t], curves[curves.t == t]) for t in sorted({first, last})]
    return " ".join([text, f"Take the s that gives {density:g} edges a vertex.", *at])


def _at(matching: pd.DataFrame, curves: pd.DataFrame) -> str:
    small, large = matching.iloc[0], matching.iloc[-1]
    text = f"At t = {small.t} it is {number(small.threshold, 2)} for n = {small.vertices:,}"
    if len(matching) > 1:
        power = np.polyfit(np.log(matching.vertices), np.log(matching.threshold), 1)[0]
        law = f"goes as n to the power {number(power, 2)}"
        text += (
            f" and {number(large.threshold, 2)} for n = {large.vertices:,}, so it "
            f"{law if abs(power) > _FLAT else 'hardly depends on n'}"
        )
    curve = curves[(curves.vertices == large.vertices) & (curves.edges > 0)]
    if curve.empty:
        return f"{text}."
    near = curve.loc[np.log(curve.threshold / large.threshold).abs().idxmin()]
    return (
        f"{text}; held fixed, an s near it gives an m whose standard deviation is "
        f"{percent(near.sd / near.edges)} over inputs of n = {large.vertices:,}."
    )
