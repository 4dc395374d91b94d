"""The five questions that we put to the corpus: their numbers by family, and their answers.

The networks of a family are related, so every total gives each family the same weight.
"""

import numpy as np
import pandas as pd

from triadwalk.comparison.results import PART_COLUMNS
from triadwalk.comparison.score import GOOD, NOT_GOOD, PARTS
from triadwalk.papers.corpus.collect import PUBLISHED
from triadwalk.support.text import counted, listing, percent

TOTAL = "All, by equal weights"
PAPERS_MODELS = {"eta": "The η model", "wandering": "Wandering"}
RIVALS = ("holme_kim", "geometric")
# The verdicts of Clauset's method that do not speak against a power law.
POWER_LAWS = ("plausible", "favoured")
UNTESTABLE = ("no fit", "tail too short")
# The parts of the score that neither rewiring nor the look-alike is fitted to.
UNFITTED_PARTS = ["part_distances", "part_cores"]
CREDIT = (
    "Nagy and Molontay collected the networks (Network Science 10(2), 2022, "
    "doi:10.1017/nws.2022.14). The families are model-labelled from their domains and file names."
)


def by_family(networks: pd.DataFrame, models: pd.DataFrame) -> pd.DataFrame:
    """Return a row for each family and one for the total.

    Most columns are shares, and have the number of networks behind them in COLUMN_count. Those
    named explained_ are medians, and those named worst_ hold a part of the score.
    """
    networks = networks.set_index("network")
    family = networks["family"]

    def of(model: str) -> pd.DataFrame:
        return models[models["model"] == model].set_index("network").reindex(networks.index)

    def beats(model: str, rival: str) -> pd.Series:
        is_tied = [rival in str(ties).split() for ties in of(model)["level_with"]]
        return (of(model)["score"] < of(rival)["score"]) & ~np.array(is_tied, bool)

    ours, theirs = (
        networks[[f"{prefix}{m}" for m in PUBLISHED]].to_numpy(float)
        for prefix in ("", "published_")
    )
    facts = {
        "agrees": pd.Series(np.isclose(ours, theirs, 1e-6, 1e-10).all(axis=1), networks.index),
        "power_law": networks["power_law"].isin(POWER_LAWS),
        "short_tail": networks["power_law"].isin(UNTESTABLE),
        "small_world": networks["small_world"],
        "small_world_as_printed": networks["small_world_as_printed"],
        "lookalike_fails": of("lookalike")["likeness"] == NOT_GOOD,
    }
    facts["both"] = facts["power_law"] & facts["small_world"]
    for model in (*PAPERS_MODELS, *RIVALS, "rewiring", "lookalike"):
        facts[f"{model}_good"] = of(model)["likeness"] == GOOD
    parts = {"lookalike": of("lookalike")[PART_COLUMNS]}
    for model in PAPERS_MODELS:
        facts[f"{model}_reached"] = reached = of(model)["reached"].eq(True)
        facts[f"{model}_wins"] = beats(model, RIVALS[0]) & beats(model, RIVALS[1])
        facts[f"{model}_loses"] = beats(RIVALS[0], model) | beats(RIVALS[1], model)
        parts[model] = of(model)[PART_COLUMNS].where(reached, axis=0)
    explained = {}
    for model in ("rewiring", "lookalike"):
        for suffix, columns in (("", PART_COLUMNS), ("_unfitted", UNFITTED_PARTS)):
            left, whole = (of(key)[columns].sum(axis=1, min_count=1) for key in (model, "uniform"))
            explained[f"explained_{model}{suffix}"] = 1 - left / whole.where(whole > 0)

    counts = pd.DataFrame(facts).astype(int).assign(networks=1).groupby(family).sum()
    sizes = counts.pop("networks")
    table = pd.concat(
        [counts.div(sizes, axis=0), pd.DataFrame(explained).groupby(family).median()], axis=1
    )
    table = with_total(table).join(with_total(counts, "sum").add_suffix("_count"))
    for model, values in parts.items():
        means = with_total(values.groupby(family).mean()).set_axis(list(PARTS), axis=1)
        table[f"worst_{model}"] = means.dropna().idxmax(axis=1)
    table.insert(0, "networks", with_total(sizes.to_frame(), "sum"))
    return table


def with_total(families: pd.DataFrame, how: str = "mean") -> pd.DataFrame:
    total = families.agg(how).to_frame(TOTAL).T
    return pd.concat([families, total]).rename_axis("family")


def conclusion(table: pd.DataFrame) -> tuple[str, str]:
    """Return a sentence on whether the papers' models resemble the corpus, and the evidence."""
    total = table.loc[TOTAL]
    if not total["networks"]:
        return "No network of the corpus was fetched.", ""
    good = {model: total[f"{model}_good"] for model in (*PAPERS_MODELS, *RIVALS, "lookalike")}
    most = [name for model, name in PAPERS_MODELS.items() if good[model] > 0.5]
    subject = {0: "Neither paper's model", 1: "".join(most), 2: "Each paper's model"}[len(most)]
    return (
        f"{subject} is a good likeness of most of {counted(total['networks'], 'real network')}.",
        f"With each family of networks weighted equally, the η model is a good likeness of "
        f"{percent(good['eta'])} and wandering of {percent(good['wandering'])}, against "
        f"{percent(good['holme_kim'])} for Holme–Kim, {percent(good['geometric'])} for the "
        f"geometric model and {percent(good['lookalike'])} for the look-alike, which starts from "
        f"the network itself. A power law is plausible for {percent(total['power_law'])}, and "
        f"{percent(total['small_world'])} pass the wandering paper's test of a small world.",
    )


def answers(table: pd.DataFrame) -> dict[str, str]:
    """Return the answer to each question, by the name of the table that shows it."""
    families, total = table.drop(TOTAL), table.loc[TOTAL]
    if families.empty:
        return {}

    def share(column: str) -> str:
        return f"{percent(total[column])} ({counted(total[f'{column}_count'], 'network')})"

    def fits(model: str) -> str:
        sentence = f"{PAPERS_MODELS[model]} meets its targets for {share(f'{model}_reached')}"
        if isinstance(worst := total[f"worst_{model}"], str):
            sentence += f", and is then furthest off in {worst}"
        return f"{sentence}; it is a good likeness of {share(f'{model}_good')}."

    def rivalry(model: str) -> str:
        ahead = families.index[families[f"{model}_wins"] > families[f"{model}_loses"]]
        return (
            f"{PAPERS_MODELS[model]} beats both on {share(f'{model}_wins')} and loses to one on "
            f"{share(f'{model}_loses')}. It wins more often than it loses "
            + (f"in these families: {listing(ahead)}." if len(ahead) else "in no family.")
        )

    hardest = families.index[families["lookalike_fails"] > 0.25]
    where = f", and over a quarter of {listing(hardest)}" if len(hardest) else ""
    return {
        "assumptions": f"Our measures equal the published ones on {total['agrees_count']:,} of "
        f"{counted(total['networks'], 'network')}. With each family weighted equally, a power law "
        f"is plausible for {share('power_law')}, and in {share('short_tail')} the tail is too "
        "short to tell. The wandering paper's test finds a small world in "
        f"{share('small_world')} when its r² is read as |r|, and in "
        f"{share('small_world_as_printed')} as printed.",
        "fits": " ".join(map(fits, PAPERS_MODELS)),
        "rivals": f"Holme–Kim is a good likeness of {share('holme_kim_good')}, and the geometric "
        f"model of {share('geometric_good')}. {' '.join(map(rivalry, PAPERS_MODELS))}",
        "explained": f"Keeping the degrees removes {percent(total['explained_rewiring'])} of a "
        "uniform graph's score, and keeping communities and clustering too removes "
        f"{percent(total['explained_lookalike'])}. In distances and cores, which neither is "
        f"fitted to, they remove {percent(total['explained_rewiring_unfitted'])} and "
        f"{percent(total['explained_lookalike_unfitted'])}. The look-alike is not a good likeness "
        f"of {share('lookalike_fails')}{where}; its worst part is {total['worst_lookalike']}.",
    }
