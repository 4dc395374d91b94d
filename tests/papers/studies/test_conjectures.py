import random

import numpy as np
import pandas as pd
import pytest
from scipy.stats import ttest_ind

from triadwalk.kernels.random import random_stream
from triadwalk.papers.studies import conjectures


def literal_arcs(n, m, eta, seed):
    """Algorithm 1 on lists that keep repeats, with a chance for every vertex at every step."""
    chance, neighbours = random.Random(seed), [[1], [0]]
    for new in range(2, n):
        targets = set()
        while len(targets) < min(m, new):
            targets.update(chance.choices(range(new), map(len, neighbours)))
        neighbours.append(list(targets))
        for target in targets:
            neighbours[target].append(new)
        total = sum(map(len, neighbours))
        for around in [x for x in neighbours if chance.random() < eta * len(x) / total]:
            u, v = chance.choices(around, k=2)
            neighbours[u].append(v)
            if u != v:
                neighbours[v].append(u)
    return np.array([(u, v) for u, around in enumerate(neighbours) for v in around])


def test_growth_with_repeats_agrees_with_the_literal_algorithm():
    def counts(arcs):
        return len(arcs), (arcs[:, 0] == arcs[:, 1]).sum(), len(np.unique(arcs, axis=0))

    seeds = range(100)
    ours = [conjectures.grow_with_repeats(100, 2, 1.5, random_stream(s, "test")) for s in seeds]
    literal = [literal_arcs(100, 2, 1.5, seed) for seed in seeds]
    assert ttest_ind(list(map(counts, ours)), list(map(counts, literal))).pvalue.min() > 0.001


def judged(misses):
    """Ten numbers of each kind under each rule, of which `misses[rule]` are five deviations off."""
    rows = [
        {"reading": rule, "quantity": quantity, "row": "m=2", "published": 1, "sd": 1}
        | ({"ours": 6, "verdict": "differs"} if i < count else {"ours": 1, "verdict": "reproduced"})
        for rule, count in zip(("skip", "redraw", *conjectures.CONJECTURES), misses, strict=True)
        for quantity in ("mean degree", "mean distance", "clustering")
        for i in range(10)
    ]
    return pd.DataFrame(rows)


@pytest.mark.parametrize(
    ("misses", "said"),
    [
        ((4, 2, 0, 0), "reject both skip and redraw: χ² is 100 under skip and 50 under redraw"),
        ((1, 2, 0, 0), "reject only redraw"),
        ((0, 0, 0, 0), "reject neither reading"),
        ((4, 2, 1, 0), "are compatible with the mean distance from one random vertex"),
        ((4, 2, 3, 0), "distances reject the mean distance from one random vertex"),
        ((4, 2, 0, 0), "do not reject this rule, and it reproduces 10 of 10"),
        ((4, 2, 0, 3), "still reject this rule, and it reproduces 7 of 10"),
    ],
)
def test_the_answer_follows_the_numbers(misses, said):
    text = conjectures.answer(judged(misses))
    assert said in text
    assert "found after seeing the numbers" in text
