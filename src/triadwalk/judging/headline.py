"""The η paper's main claim, judged on what the fit did not aim at."""

from triadwalk import published
from triadwalk.datasets.dataset import STAND_IN
from triadwalk.experiments.evidence import Evidence
from triadwalk.judging.claim import Claim, Finding
from triadwalk.judging.numbers import UncheckableError
from triadwalk.judging.rule import DIFFERS, Estimate, verdict
from triadwalk.wording import listing, number

UNFITTED = {
    "transitivity": "transitivity",
    "mean_distance": "mean distance",
    "max_degree": "largest degree",
    "assortativity": "assortativity",
}


def _unfitted_statistics(evidence: Evidence) -> Finding:
    rows = published.table1_settings().index
    absent = [f"{key} was {absence}" for key in rows if (absence := evidence.absence(key))]
    left_out = f"Left out: {listing(absent)}." if absent else ""
    keys = [
        key
        for key in rows
        if not evidence.absence(key) and evidence.datasets[key].standing != STAND_IN
    ]
    if not keys:
        raise UncheckableError(f"None of the paper's networks is at hand. {left_out}")
    matches, widest = [], []
    for key in keys:
        real, fitted = evidence.measured(key), evidence.rows("fitted", dataset=key)
        for column, name in UNFITTED.items():
            ours = Estimate.of(fitted[column])
            matches.append(verdict(real[column], 0, ours) != DIFFERS)
            values = f"{number(real[column])}, against {number(ours.value)} in the model"
            distance = abs(real[column] - ours.value) / (ours.sd or 1)
            widest.append((distance, f"{name} of {evidence.label(key)}: {values}"))
    detail = (
        f"{sum(matches)} of {len(matches)} values of {listing(UNFITTED.values())}, on {len(keys)} "
        "of the paper's networks, are reproduced by or close to the fitted ensemble. The farthest "
        f"is the {max(widest)[1]}. {left_out}"
    )
    return Finding(sum(matches) / len(matches), detail.strip())


HEADLINE = Claim(
    "The model simulates real networks precisely",
    "share of unfitted statistics that match",
    _unfitted_statistics,
    at_least=0.9,
)
