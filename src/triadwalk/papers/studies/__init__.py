"""Questions that the papers leave open, answered by `reproduce --all`.

A study is a module NAME.py that defines `STUDY`, and NAME_figure.py that defines `draw`.
"""

from importlib import import_module
from typing import Any

lazy from triadwalk.papers.studies.study import Study

STUDIES = ("readings", "threshold", "shorter_walks", "window", "reach")


def load_study(name: str) -> Study:
    return import_module(f"{__name__}.{name}").STUDY


def study_exhibits() -> dict[str, dict[str, Any]]:
    """Each study's figure, as an entry like those of workflow/exhibits.yaml."""
    exhibits = {}
    for number, name in enumerate(STUDIES, 1):
        study = load_study(name)
        exhibits[f"beyond/{name}"] = {
            "kind": "figure",
            "section": "Beyond",
            "title": f"Study {number}. {study.question}",
            "caption": study.caption,
            "maker": f"{__name__}.{name}_figure:draw",
            "needs": [name, *study.needs],
            "config": list(study.config),
        }
    return exhibits
