"""The ranking of the models, and what it says in words: which is nearest, and where it fails."""

import math
import shlex
from collections.abc import Mapping
from typing import Any

from triadwalk.comparison.profile import Row
from triadwalk.comparison.score import BORDERLINE, GOOD, NOT_GOOD, PARTS, good_up_to
from triadwalk.models.model import Model
from triadwalk.support.text import listing, number

MECHANISM, COPY = KINDS = ("mechanism", "copies degrees")
MISSED = "missed fit"
IS_IT_GOOD = {
    GOOD: "a good likeness",
    BORDERLINE: "a borderline likeness",
    NOT_GOOD: "not a good likeness",
}
# For each part but assortativity: the statistic that shows how it fails, and how to say that the
# model's value is too low, too high, or right although the part as a whole is not.
FAILURES = {
    "degrees": (
        "degree_spread",
        "degrees vary {} too little",
        "degrees vary {} too much",
        "degrees vary as much as they should but have the wrong distribution",
    ),
    "distances": (
        "mean_distance",
        "distances are {} too short",
        "distances are {} too long",
        "distances have the right mean but the wrong distribution",
    ),
    "clustering": (
        "clustering",
        "clustering is {} too low",
        "clustering is {} too high",
        "clustering falls on vertices of the wrong degrees",
    ),
    "cores": (
        "largest_core",
        "the largest core number is {} too low",
        "the largest core number is {} too high",
        "the cores hold the wrong shares of the vertices",
    ),
}
MOST_FAILURES = 3
SAME_WITHIN = 0.05
# The values that the models' options have when they are not given.
DEFAULT_OPTIONS = (None, False, "skip")


def ranked(rows: list[Row]) -> list[Row]:
    """Add `rank` and `level_with` (its ties) within each kind of model, and put the nearest first.

    Models that were not run come last in their kind, unranked.
    """
    ordered = []
    for kind in KINDS:
        of_kind = [row for row in rows if row["kind"] == kind]
        scored = sorted((row for row in of_kind if row["graphs"]), key=lambda row: row["score"])
        for row in scored:
            row["rank"] = 1 + sum(other["score"] < row["score"] for other in scored)
            row["level_with"] = " ".join(other["model"] for other in scored if tied(row, other))
        ordered += scored + [row for row in of_kind if not row["graphs"]]
    return ordered


def tied(row: Row, other: Row) -> bool:
    """Two models are tied if their intervals overlap, or their order hangs on a single part."""
    if row is other:
        return False
    leads = [other[f"part_{part}"] - row[f"part_{part}"] for part in PARTS]
    without_each = [round(sum(leads) - lead, 9) for lead in leads]
    overlap = row["low"] <= other["high"] and other["low"] <= row["high"]
    return overlap or min(without_each) <= 0 <= max(without_each)


def marked(label: str, reached: object) -> str:
    """Return a model's name as it is shown anywhere."""
    return label if reached else f"{label} ({MISSED})"


def answer(ranking: list[Row], statistics: list[Row], vertices: int) -> list[str]:
    """Return a paragraph on each kind of model."""
    paragraphs = []
    for kind, heading in ((MECHANISM, "mechanism"), (COPY, "model that copies the degrees")):
        if scored := [row for row in ranking if row["kind"] == kind and row["graphs"]]:
            own = {
                row["statistic"]: row for row in statistics if row["model"] == scored[0]["model"]
            }
            limit = good_up_to(vertices)
            paragraphs.append(f"{nearest(heading, scored)} {verdict(scored, own, limit)}")
    return paragraphs or ["No model was fitted."]


def nearest(heading: str, scored: list[Row]) -> str:
    best = scored[0]
    name, score = marked(best["label"], best["reached"]), f"{best['score']:.3f}"
    rivals = [marked(row["label"], row["reached"]) for row in scored if tied(best, row)]
    if not rivals:
        return f"Nearest {heading}: {name}, with a score of {score}."
    return f"Nearest {heading}: a tie of {listing([name, *rivals])}. The best score is {score}."


def verdict(scored: list[Row], statistics: Mapping[str, Row], limit: float) -> str:
    """Say how good the first of these models is, and name its worst parts."""
    best = scored[0]
    if best["high"] == 0:
        return "All its graphs score 0, so the network is too constrained to test it."
    worst_first = sorted(PARTS, key=lambda part: -best[f"part_{part}"])[:MOST_FAILURES]
    failures = [failure(part, statistics) for part in worst_first if best[f"part_{part}"] > limit]
    subject = marked(best["label"], best["reached"]) if best["level_with"] else "It"
    sentence = f"{subject} is {IS_IT_GOOD[best['likeness']]}"
    if failures:
        sentence += f"{', although' if best['good'] else ':'} {'; '.join(failures)}"
    if others := [marked(row["label"], row["reached"]) for row in scored[1:] if row["good"]]:
        sentence += f". Also good: {listing(others)}"
    return f"{sentence}."


def failure(part: str, statistics: Mapping[str, Row]) -> str:
    if part == "assortativity":
        ours, real = (
            0 if math.isnan(value) else value
            for value in (statistics[part]["mean"], statistics[part]["real"])
        )
        return f"assortativity is {number(round(ours, 2), 2)}, not {number(round(real, 2), 2)}"
    statistic, too_low, too_high, misshapen = FAILURES[part]
    ours, real = statistics[statistic]["mean"], statistics[statistic]["real"]
    if math.isnan(ours):
        return "its graphs have no edges"
    if math.isclose(ours, real, rel_tol=SAME_WITHIN):
        return misshapen
    wording = too_low if ours < real else too_high
    if min(ours, real) == 0:
        return f"{wording.format('far')} ({number(ours, 2)}, not {number(real, 2)})"
    ratio = max(ours, real) / min(ours, real)
    share = abs(ours - real) / real
    return wording.format(f"{number(ratio, 2)} times" if ratio >= 1.5 else f"{share:.0%}")


def command_for(
    model: str | Model,
    seed: int,
    options: Mapping[str, Any],
    file: str | None,
    reading_options: Mapping[str, Any],
) -> str:
    """Return the shell command, or without a file the Python call, that samples this same fit."""
    options = {name: value for name, value in options.items() if value not in DEFAULT_OPTIONS}
    if file is None or isinstance(model, Model):
        which = "model" if isinstance(model, Model) else repr(model)
        keywords = "".join(f", {name}={value!r}" for name, value in options.items())
        return f"tw.fit(graph, {which}, seed={seed}{keywords}).sample(seed={seed})"
    words = ["triadwalk", "generate", "like", f"./{file}" if file.startswith("-") else file]
    for name, value in {**reading_options, "model": model, **options, "seed": seed}.items():
        words += flag("wandering" if name == "unlimited" else name.replace("_", "-"), value)
    return shlex.join([*words, "-o", "alike.graphml"])


def flag(name: str, value: object) -> list[str]:
    if isinstance(value, bool):
        return [f"--{name}" if value else f"--no-{name}"]
    text = ",".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    return [f"--{name}={text}"] if text.startswith("-") else [f"--{name}", text]
