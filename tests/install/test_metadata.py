"""Files that repeat what pyproject.toml says must agree with it."""

import tomllib
from pathlib import Path

import yaml

from triadwalk import __version__

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def load(name):
    return yaml.safe_load((ROOT / name).read_bytes())


def test_the_conda_environment_has_the_packages_dependencies():
    environment = load("envs/environment.yaml")
    python, _pip, from_pip = environment["dependencies"]
    assert python == f"python {PROJECT['requires-python']}"
    assert from_pip["pip"] == PROJECT["dependencies"]
    assert environment["channels"] == ["conda-forge"]


def test_the_citation_is_of_this_version():
    assert load("CITATION.cff")["version"] == PROJECT["version"] == __version__
