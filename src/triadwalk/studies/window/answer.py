"""What the map of windows says, in sentences."""

import pandas as pd

from triadwalk.models.window import CENTRE
from triadwalk.studies.window.summary import windows
from triadwalk.wording import number, percent

QUESTION = "Where does the window of small worlds lie?"
_NAMES = {"mixing_time": "mixing time", "relaxation_time": "relaxation time"}


def answer(data: pd.DataFrame) -> str:
    settings = windows(data)
    found = settings.dropna(subset="centre")
    shares = settings.share_at_prediction
    worst = settings.loc[shares.idxmin()]
    rule = (
        f"A walk of {CENTRE:g} times the input's own mixing time, which “generate wandering” tries "
        f"first, gives a small world in {percent(shares.mean())} of the "
        f"{number(settings.graphs.sum())} graphs"
    )
    if shares.min() < shares.max():
        rule += (
            f"; at worst in {percent(shares.min())}, at n = {number(worst.vertices)} and mean "
            f"degree {worst.degree:g}"
        )
    if found.empty:
        return f"No window opens and closes within t ≤ {data.t.max()}. {rule}."
    sentences = [
        _trend(found, "degree", "vertices", "At n = {fixed} the window", "mean degree {}"),
        _trend(found, "vertices", "degree", "At mean degree {fixed} the window", "n = {}"),
        _time_scales(found),
        f"Of the {len(settings)} settings, {len(settings) - len(found)} had no whole window within "
        f"t ≤ {data.t.max()}." * (len(found) < len(settings)),
        f"{rule}.",
    ]
    return " ".join(filter(None, sentences))


def _trend(found: pd.DataFrame, varied: str, fixed: str, opening: str, place: str) -> str:
    rows = found[found[fixed] == found[fixed].mode()[0]].sort_values(varied)
    if len(rows) < 2:
        return ""
    first, last = (
        f"t = {row.opens:.0f}–{row.closes:.0f} for {place.format(f'{row[varied]:,g}')}"
        for row in (rows.iloc[0], rows.iloc[-1])
    )
    return f"{opening.format(fixed=f'{rows[fixed].iloc[0]:,g}')} goes from {first} to {last}."


def _time_scales(found: pd.DataFrame) -> str:
    ratios = pd.DataFrame({name: found.centre / found[time] for time, name in _NAMES.items()})
    low, high = ratios.min(), ratios.max()
    spans = [f"{low[name]:.1f} to {high[name]:.1f} {name}s" for name in ratios]
    text = f"The window's centre lies at {' and at '.join(spans)}"
    if len(found) < 2:
        return f"{text}."
    return f"{text}, so the {(high / low).idxmin()} is the better guide."
