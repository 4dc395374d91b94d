"""Files that repeat what pyproject.toml says must agree with it."""

import tomllib
from pathlib import Path

import yaml
from packaging.requirements import Requirement

from triadwalk import __version__

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def load(name):
    return yaml.safe_load((ROOT / name).read_bytes())


def test_the_conda_environment_has_the_packages_dependencies():
    environment = load("envs/environment.yaml")
    _python, *from_conda, _pip, from_pip = environment["dependencies"]
    listed = [entry.replace("matplotlib-base", "matplotlib") for entry in from_conda]
    # Markers concern PyPI's wheels alone.
    wanted = {entry for entry in map(Requirement, PROJECT["dependencies"]) if not entry.marker}
    assert set(map(Requirement, listed + from_pip["pip"])) == wanted
    assert environment["channels"] == ["conda-forge"]


def test_the_citation_is_of_this_version():
    assert load("CITATION.cff")["version"] == PROJECT["version"] == __version__
