"""Verdicts under ten seeds.

Small ensembles vary the most, so each model gets only 20 graphs.
"""

from collections.abc import Iterator
from dataclasses import replace

import pandas as pd

import triadwalk as tw
from benchmarks.harness import DATASETS, Row
from triadwalk.pipeline.datasets import read_corpus

EVERY, SEEDS = 19, range(1, 11)


def run() -> Iterator[Row]:
    networks = {}
    for dataset in read_corpus(EVERY).values():
        path = DATASETS / dataset.name_in_mirror
        networks[dataset.title] = replace(dataset, path=str(path)).read_network().graph
    rankings = (tw.compare(networks, None, None, 20, seed, resamples=0).ranking for seed in SEEDS)
    verdicts = pd.concat(rankings).groupby(["network", "model"])["likeness"].agg(set)
    yield {
        "Networks": str(len(networks)),
        "Pairs of network and model": str(len(verdicts)),
        "Same verdict throughout": str(sum(len(seen) == 1 for seen in verdicts)),
        "Both good and not good": str(sum({"good", "not good"} <= seen for seen in verdicts)),
    }
