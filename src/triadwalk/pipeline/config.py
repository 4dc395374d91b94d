"""The config of a run: the shipped defaults under the user's values."""

from collections.abc import Mapping
from typing import Any

from triadwalk.errors import TriadwalkError
from triadwalk.shipped import SHIPPED
from triadwalk.support.yaml_files import read_yaml, validated

type Config = dict[str, Any]

# These say how much a run does, and how. They change no number.
OPERATIONAL = (
    *("all", "corpus", "corpus_step", "corpus_figures", "title", "batch_size"),
    *("offline", "mirror", "require_data", "registry", "download"),
)


def shipped_config(name: str) -> Config:
    return read_yaml(SHIPPED / "config" / f"{name}.yaml")


def complete(given: Mapping[str, Any]) -> Config:
    """Fill in the defaults, and refuse what no job could run."""
    config = validated(merged(shipped_config("config"), given), "config")
    _check_wandering(config["wandering"])
    if not (config["papers"] or config["datasets"] or config["corpus"]):
        raise TriadwalkError("bad config: with `papers: false` and no datasets, there is no work")
    return config


def scientific(config: Config) -> Config:
    return {key: value for key, value in config.items() if key not in OPERATIONAL}


def merged(base: Mapping[str, Any], over: Mapping[str, Any]) -> Config:
    """Merge sections key by key. Anything else in `over` replaces what `base` has."""
    both = dict(base)
    for key, value in over.items():
        nested = isinstance(value, Mapping) and isinstance(base.get(key), Mapping)
        both[key] = merged(base[key], value) if nested else value
    return both


def _check_wandering(wandering: Config) -> None:
    first, last = wandering["t"]["first"], wandering["t"]["last"]
    if first > last:
        raise TriadwalkError(f"bad config: wandering.t runs from {first} down to {last}")
    n = wandering["vertices"]
    arcs = wandering["reading"]["edge_counts"] == "arcs"
    allowed = range(n + 2, n * n + 1, 2) if arcs else range(1, n * (n - 1) // 2 + 1)
    for key in ("input_edges", "edges"):
        if wandering[key] not in allowed:
            how = " in steps of 2 (two arcs an edge, and a loop a vertex)" if arcs else ""
            raise TriadwalkError(
                f"bad config: wandering.{key} is {wandering[key]}, but on {n} vertices it runs "
                f"from {allowed[0]} to {allowed[-1]}{how}"
            )
